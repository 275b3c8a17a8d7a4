"""Exchanges and strategies that the cassette tests share."""

import json
from pathlib import Path

from hypothesis import strategies as st

from wirepin.wire import Exchange, Failure, Request, Response, Timing

FOREIGN = Path(__file__).parent / "foreign"
URL = "http://127.0.0.1:11434/v1/responses"
JSON = (("content-type", "application/json"),)
QUESTION = {"model": "m", "input": [{"role": "user", "content": "Où est checkout? 😀"}]}
REPLY = (
    '{"id":"resp_1","object":"response","status":"completed","output":[{"type":"message",'
    '"role":"assistant","content":[{"type":"output_text","text":"Dégradé 😀"}]}]}'
).encode()
STREAM = (
    b'event: response.created\ndata: {"type":"response.created","response":{"id":"resp_1","output":[]}}\n\n'
    b'event: response.completed\ndata: {"type":"response.completed","response":%b}\n\n' % REPLY
)
IMAGE = b"\x89PNG\xff\x00"


def exchange(reply=REPLY, question=QUESTION, url=URL, **response):
    """The request is indented as the writer would, so that a saved exchange equals this one."""
    body = json.dumps(question, indent=2, ensure_ascii=False).encode()
    fields = {"status": 200, "headers": JSON, "reason": "OK", **response}
    return Exchange(Request("POST", url, JSON, body), Response(body=reply, **fields))


CONVERSATION = (
    exchange(timing=Timing(12, 340)),
    exchange(STREAM, {**QUESTION, "stream": True}, headers=(("content-type", "text/event-stream"),)),
    Exchange(
        Request("GET", "http://127.0.0.1:8000/logo.png"),
        Response(200, (("etag", 'W/"1"'), ("vary", "a"), ("vary", "b")), IMAGE, "OK"),
    ),
    exchange(b"", status=0, headers=(), reason="", failure=Failure.REFUSED),
    exchange(b"data: 1\r\n\r\ndata: {", failure=Failure.CUT),
)

TRAPS = [
    *" \t\n\r\0\x1b\x7f\x85\xa0\u2028\u2029\ufeff\uffff😀é\"'\\#:|-{}[]&*!%,a0",
    *("\n\n", "\r\n", "        ", "---\n", "...\n", "- request:\n", "version: 1\n", "null", "no", ": "),
    *("<<<<<<< a\n", ">>>>>>> b\n", "\\u0041", "\\ud83d\\ude00", "\\/"),
]
texts = st.text(max_size=20) | st.lists(st.sampled_from(TRAPS), max_size=8).map("".join)
bodies = texts.map(str.encode) | texts.map(lambda text: f"x{text}".encode()) | st.binary(max_size=20)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=8,
)


def mutated(data, random):
    """One to three slips of the kinds that editors, merges and disks make."""
    for _ in range(random.randint(1, 3)):
        lines = data.splitlines(keepends=True) or [b""]
        at, row = random.randrange(len(data) + 1), random.randrange(len(lines))
        trap = random.choice(TRAPS).encode()
        edge = len(b"".join(lines[:row])) - random.randrange(2 if row else 1)
        data = random.choice(
            [
                data[:at] + trap + data[at:],
                data[:at] + trap + data[at + 1 :],
                data[:at] + data[at + random.randint(1, 8) :],
                data[:edge] + trap + data[edge:],
                data[:edge] + data[edge + 1 :],
                b"".join(lines[:row] + lines[row + 1 :]),
                b"".join([*lines[:row], random.choice(lines), *lines[row:]]),
                b"".join(lines[: row + 1] + lines[row:]),
            ]
        )
    return data
