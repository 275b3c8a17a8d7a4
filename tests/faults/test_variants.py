from dataclasses import replace

import pytest

from tests.faults.healthy import EXCHANGES, broken_rules
from wirepin import faults
from wirepin.faults.variants import VARIANTS
from wirepin.wire import Exchange, Turn, sse

_TEXT = EXCHANGES["script-text_stream"]
REPLIES = EXCHANGES | {
    name: Exchange(_TEXT.request, fault.apply(_TEXT))
    for name, fault in {
        "nested-error": faults.error_event(),
        "flat-error": faults.error_event(nested=False),
        "cut": faults.cut(),
    }.items()
}


def respelled(name, exchange):
    chunks = VARIANTS[name].apply(exchange.response)
    return chunks and Exchange(exchange.request, replace(exchange.response, body=b"".join(chunks)))


def meaning(exchange):
    turn = Turn(exchange)
    said = "".join(e["delta"] for e in exchange.response.events if e["type"] == "response.output_text.delta")
    ids = [made.call_id for made in turn.tool_calls]
    return turn.status, turn.text, said, turn.tool_calls, ids, turn.usage


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_means_the_same_and_breaks_no_rule(name):
    applied = 0
    for label, exchange in REPLIES.items():
        before = repr(exchange.response.events or exchange.response.json)
        if variant := respelled(name, exchange):
            applied += 1
            assert VARIANTS[name].apply(exchange.response) != sse.split(exchange.response.body), label
            assert meaning(variant) == meaning(exchange), label
            assert broken_rules(variant) <= broken_rules(exchange), label
        assert repr(exchange.response.events or exchange.response.json) == before, label
    assert applied


@pytest.mark.parametrize("name", ["reasoning-dialect", "error-dialect", "done-marker"])
def test_a_dialect_goes_both_ways(name):
    exchange = REPLIES["nested-error"]
    other = respelled(name, exchange)
    assert other.response.body != exchange.response.body
    assert respelled(name, other).response.events == exchange.response.events


def test_only_two_variants_touch_a_buffered_reply_and_none_an_error():
    exchange = EXCHANGES["script-calls"]
    assert [name for name in VARIANTS if respelled(name, exchange)] == ["split-bytes", "unknown-fields"]
    error = Exchange(exchange.request, faults.server_error().apply(exchange))
    assert not any(respelled(name, error) for name in VARIANTS)


def test_calls_that_share_an_index_are_left_in_their_order():
    assert respelled("interleaved-calls", EXCHANGES["ollama-0.24.0-parallel_calls_stream"]) is None


def test_a_stream_that_is_not_json_is_passed_over():
    odd = replace(_TEXT.response, body=b'data: {"type": []}\n\ndata: 3\n\ndata: {\n\n')
    assert VARIANTS["vendor-events"].apply(odd) is None
