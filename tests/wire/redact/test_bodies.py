"""A secret that comes in pieces."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.wire.redact.samples import API, GATEWAY_KEY, OPENAI_KEY, RANDOM, deltas, exchange, stream
from wirepin.contract import Checker, Policy
from wirepin.scripted import Script, call, say
from wirepin.wire import Exchange, Failure, Turn
from wirepin.wire.redact import redact


def cut_at(text, places):
    ends = sorted({0, *(place % len(text) for place in places), len(text)})
    return [text[start:end] for start, end in pairwise(ends)]


def joined(exchange, **where):
    return "".join(
        e["delta"] for e in exchange.response.events if "delta" in e and where.items() <= e.items()
    )


@given(st.lists(st.integers(0, 200), max_size=30), st.sampled_from([GATEWAY_KEY, OPENAI_KEY]))
def test_however_it_is_cut_the_deltas_add_up_to_the_clean_text(places, key):
    text = f"Use {key} or\n{key}, é, and do the task-{RANDOM}."
    pieces = cut_at(text, places)
    done = {"type": "response.output_text.done", "text": text}
    (clean,) = redact([exchange(reply=stream(*deltas(*pieces), done), key=GATEWAY_KEY)])
    assert joined(clean) == clean.response.events[-1]["text"]
    assert joined(clean).startswith("Use REDACTED or\nREDACTED, é, and do the ta")
    assert len(clean.response.events) == len(pieces) + 1
    assert redact([clean]) == [clean]


@pytest.mark.parametrize("reply", [say(f"It is {GATEWAY_KEY}."), call("login", key=GATEWAY_KEY)])
def test_a_redacted_stream_keeps_the_contract(reply):
    tool = {"type": "function", "name": "login", "parameters": {"type": "object"}}
    request = exchange(
        {"model": "m", "input": "Hi", "tools": [tool], "stream": True}, key=GATEWAY_KEY
    ).request
    (clean,) = redact([Exchange(request, Script([reply]).reply(request))])
    turn = Turn(clean)
    assert turn.text == "It is REDACTED." or turn.tool_calls[0].arguments == {"key": "REDACTED"}
    assert joined(clean) in ("It is REDACTED.", '{"key":"REDACTED"}')
    assert Checker(Policy()).check(clean, 1) == []


def test_interleaved_calls_on_one_index_are_kept_apart():
    opened = [{"type": "response.output_item.added", "item": {"id": name}} for name in "ab"]
    first, second = (deltas(GATEWAY_KEY[:9], GATEWAY_KEY[9:], item_id=name) for name in "ab")
    reply = stream(*opened, first[0], second[0], first[1], second[1])
    (clean,) = redact([exchange(reply=reply, key=GATEWAY_KEY)])
    assert joined(clean, item_id="a") == joined(clean, item_id="b") == "REDACTED"


def test_a_gateway_that_gives_each_event_a_new_id_hides_nothing():
    events = [*deltas(GATEWAY_KEY[:9], item_id="1"), *deltas(GATEWAY_KEY[9:], item_id="2")]
    assert joined(*redact([exchange(reply=stream(*events), key=GATEWAY_KEY)])) == "REDACTED"


@pytest.mark.parametrize(
    ("event", "render"),
    [
        (lambda text: {"choices": [{"index": 0, "delta": {"content": text}}]}, stream),
        (lambda text: {"type": "content_block_delta", "index": 0, "delta": {"partial_json": text}}, stream),
        (
            lambda text: {"message": {"content": text}},
            lambda *events: b"".join(json.dumps(e, separators=(",", ":")).encode() + b"\n" for e in events),
        ),
    ],
    ids=["chat completions", "anthropic", "ollama"],
)
def test_other_apis_streams_are_joined_too(event, render):
    reply = render(*map(event, ["a ", OPENAI_KEY[:11], OPENAI_KEY[11:22], OPENAI_KEY[22:] + "!"]))
    (clean,) = redact([exchange(reply=reply, url=API)])
    assert clean.response.body == render(*map(event, ["a ", "REDACTED", "", "!"]))


def test_frames_keep_their_form_and_lose_a_secret_outside_their_data():
    def body(one, two, key):
        return (
            f': hello {key}\r\n\r\nid: {key}\r\ndata: {{"type":"response.x.delta","delta":"{one}"}}\r\n\r\n'
            f'data: {{"type":"response.x.delta","delta":"{two}"}}\r\n\r\n'
            'data:{ "type": "response.x.delta", "delta": "." }\r\n\r\ndata: [DONE]\r\n\r\n'
        ).encode()

    (clean,) = redact([exchange(reply=body(GATEWAY_KEY[:5], GATEWAY_KEY[5:], GATEWAY_KEY), key=GATEWAY_KEY)])
    assert clean.response.body == body("REDACTED", "", "REDACTED")


def test_an_event_on_several_data_lines_is_cleaned():
    first = (
        b'event: e\ndata: {"type": "response.x.delta",\ndata: "delta": "%s"}\n\n' % GATEWAY_KEY[:9].encode()
    )
    reply = first + stream({"type": "response.x.delta", "delta": GATEWAY_KEY[9:]})
    (clean,) = redact([exchange(reply=reply, key=GATEWAY_KEY)])
    assert (joined(clean), clean.response.frames[0].event) == ("REDACTED", "e")


def test_a_stream_that_was_cut_inside_a_secret_does_not_keep_its_start():
    reply = stream(*deltas("It is ", GATEWAY_KEY[:9], GATEWAY_KEY[9:20]))
    (clean,) = redact([exchange(reply=reply, key=GATEWAY_KEY, failure=Failure.CUT)])
    assert joined(clean) == "It is REDACTED"


def test_logprobs_do_not_spell_the_secret():
    def part(*tokens):
        return {"text": "".join(tokens), "logprobs": [{"token": token, "logprob": 0} for token in tokens]}

    halves = GATEWAY_KEY[:9], GATEWAY_KEY[9:]
    events = [{**deltas(half)[0], "logprobs": part(half)["logprobs"]} for half in halves]
    whole, streamed = redact(
        [
            exchange(reply={"content": [part(*halves), part("a", "b")]}, key=GATEWAY_KEY),
            exchange(reply=stream(*events)),
        ]
    )
    assert whole.response.json == {"content": [{"text": "REDACTED", "logprobs": []}, part("a", "b")]}
    assert [event["logprobs"] for event in streamed.response.events] == [[], []]


NAMES = (
    "type delta item id index item_id tools headers authorization server_url token logprob content response"
)
ANY_JSON = st.recursive(
    st.sampled_from([None, 1, "mcp", "response.output_item.added", "response.x.delta", GATEWAY_KEY]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES.split()), inner),
    max_leaves=12,
)


@given(ANY_JSON, st.lists(ANY_JSON, max_size=3), st.sampled_from([API, "http://h/v1/responses", ""]))
def test_any_json_in_any_position_is_cleaned(sent, events, url):
    reply = b"".join(b"data: %s\n\n" % json.dumps(event).encode() for event in events)
    (clean,) = redact([exchange(json.dumps(sent).encode(), reply, url=url, key=GATEWAY_KEY)])
    assert RANDOM[:12].encode() not in clean.request.body + clean.response.body
    assert len(clean.response.events) == len(events)
