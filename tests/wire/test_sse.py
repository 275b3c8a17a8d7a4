"""The SSE parser, against the standard's rules and against the OpenAI SDK's own decoder."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openai._streaming import SSEDecoder

from wirepin.replay import Forward
from wirepin.wire import Request, sse

LINES = [
    "",
    "",
    "data: é🙂",
    "data:x",
    "data:  two",
    "data",
    "event: a",
    "event:b",
    ": hi",
    "id: 1",
    "retry: 5",
]
ENDINGS = ["\n", "\r\n", "\r"]
streams = st.lists(st.tuples(st.sampled_from(LINES), st.sampled_from(ENDINGS)), max_size=25).map(
    lambda lines: "".join(["data: first\n", *map("".join, lines), "\n\n\n"]).encode()
)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"event: a\ndata: 1\ndata: 2\n\n", [("a", b"1\n2")]),
        (b"\xef\xbb\xbfdata: 1\r\n\r\ndata:2\r\r", [(None, b"1"), (None, b"2")]),
        (b"data:  1\n\n", [(None, b" 1")]),
        (b": ping\n\nretry: 1\n\n", [(None, None), (None, None)]),
        ("data: a\u2028b\x0cc\x85\n\n".encode(), [(None, "a\u2028b\x0cc\x85".encode())]),
    ],
)
def test_fields_and_line_ends(body, expected):
    assert [(frame.event, frame.data) for frame in sse.parse(body)] == expected


@pytest.mark.parametrize("ending", [b"", b"\n", b"\r\n"])
def test_a_last_event_that_was_cut_is_kept_and_marked(ending):
    whole, cut = sse.parse(b"data: 1\n\ndata: 2" + ending)
    assert (whole.complete, cut.complete, cut.data) == (True, False, b"2")


@given(streams, st.lists(st.integers(0, 300)))
def test_any_chunking_gives_the_frames_that_the_sdk_reads(body, cuts):
    chunks = [body[start:end] for start, end in pairwise(sorted({0, *cuts, 10_000}))]
    capture = Forward(Request("POST", "http://127.0.0.1/v1/responses"))
    capture.begin(200, (("content-type", "text/event-stream"),))
    for chunk in chunks:
        capture.feed(chunk)
    capture.end()
    ours = [(frame.event, frame.data.decode()) for frame in capture.exchange.response.frames if frame.data]
    assert ours == [(each.event, each.data) for each in SSEDecoder().iter_bytes(iter(chunks)) if each.data]
