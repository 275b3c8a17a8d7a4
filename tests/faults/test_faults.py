import json

import jsonschema
import pytest

from tests.faults.healthy import EXCHANGES, STREAMS, WITH_CALLS, broken_rules
from tests.scripted.asking import answered, tool
from wirepin import faults
from wirepin.errors import SettingsError
from wirepin.scripted import call, refuse
from wirepin.wire import Exchange, Failure, Turn


def before_and_after(name, fault):
    exchange = EXCHANGES[name]
    return Turn(exchange), Turn(Exchange(exchange.request, fault.apply(exchange)))


def deltas(turn, item):
    events = turn.exchange.response.events
    return "".join(e["delta"] for e in events if "delta" in e and e["item_id"] == item["id"])


@pytest.mark.parametrize("name", STREAMS)
@pytest.mark.parametrize("count", [0, 3])
def test_a_cut_stream_is_the_servers_own_first_events(name, count):
    whole, cut = (turn.exchange.response for turn in before_and_after(name, faults.cut(after_events=count)))
    assert whole.body.startswith(cut.body)
    assert (cut.events, cut.failure) == (whole.events[:count], Failure.CUT)


@pytest.mark.parametrize("name", EXCHANGES)
def test_by_default_a_reply_stalls_part_way(name):
    whole, stalled = (turn.exchange.response for turn in before_and_after(name, faults.stall()))
    assert 0 < len(stalled.body) < len(whole.body)
    assert (stalled.status, stalled.failure) == (200, Failure.TIMEOUT)


@pytest.mark.parametrize("name", EXCHANGES)
def test_a_failed_reply_is_the_same_response_with_an_error(name):
    healthy, failed = before_and_after(name, faults.failed())
    assert (failed.status, failed.response["error"]["code"]) == ("failed", "server_error")
    assert (failed.response["id"], failed.streamed) == (healthy.response["id"], healthy.streamed)
    assert broken_rules(failed.exchange) <= broken_rules(healthy.exchange)


def test_an_error_event_comes_in_either_dialect():
    def last(**options):
        _, turn = before_and_after("script-text_stream", faults.error_event(after_events=3, **options))
        return turn.exchange.response.events[-1]

    assert (last()["error"]["code"], last()["sequence_number"]) == ("server_error", 3)
    assert last(nested=False)["code"] == "server_error"
    assert "error" not in last(nested=False)


@pytest.mark.parametrize("name", EXCHANGES)
def test_a_truncated_reply_is_honestly_incomplete(name):
    healthy, cut = before_and_after(name, faults.truncated())
    assert (cut.status, cut.response["incomplete_details"]) == ("incomplete", {"reason": "max_output_tokens"})
    whole, half = (turn.text or turn.output[-1]["arguments"] for turn in (healthy, cut))
    assert half == whole[: len(whole) // 2] != ""
    assert not cut.streamed or deltas(cut, cut.output[-1]) == half
    assert broken_rules(cut.exchange) <= broken_rules(healthy.exchange)


@pytest.mark.parametrize("name", WITH_CALLS)
@pytest.mark.parametrize(
    ("fault", "is_broken"),
    [
        (faults.malformed_call(), lambda made: made.arguments.startswith('{"name":')),
        (faults.mistyped_call(), lambda made: made.arguments == {"name": 42}),
        (faults.undeclared_call("rm"), lambda made: made.name == "rm"),
    ],
    ids=["malformed", "mistyped", "undeclared"],
)
def test_a_bad_call_has_that_one_defect_throughout(name, fault, is_broken):
    healthy, bad = before_and_after(name, fault)
    assert is_broken(bad.tool_calls[0])
    assert bad.tool_calls[0].call_id == healthy.tool_calls[0].call_id
    assert bad.tool_calls[1:] == healthy.tool_calls[1:]
    assert not bad.streamed or deltas(bad, bad.output[0]) == bad.output[0]["arguments"]
    (rule,) = broken_rules(bad.exchange) - broken_rules(healthy.exchange)
    assert rule.startswith("tool/")


@pytest.mark.parametrize(
    ("schema", "value"),
    [
        ("number", 1.5),
        ({"type": ["string", "integer"]}, "a"),
        ({"anyOf": [{"type": "integer"}, {"type": "null"}]}, None),
        ({"type": "array"}, []),
    ],
)
def test_a_mistyped_argument_never_fits_the_schema(schema, value):
    declared = tool("f", anything={}, x=schema)
    healthy = answered(call("f", anything=1, x=value), tools=[declared])
    arguments = faults.mistyped_call().apply(healthy.exchange).json["output"][0]["arguments"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(arguments), declared["parameters"])


def test_a_rate_limit_asks_for_a_wait_only_when_told_to():
    exchange = EXCHANGES["script-text"]
    assert dict(faults.rate_limit().apply(exchange).headers)["retry-after"] == "0"
    advice = [pair for pair in faults.rate_limit(retry_after=7).apply(exchange).headers if "retry" in pair[0]]
    assert advice == [("retry-after", "7")]


@pytest.mark.parametrize(
    ("fault", "exchange", "reason"),
    [
        (faults.malformed_call(), EXCHANGES["script-text_stream"], "holds no function call"),
        (faults.undeclared_call("get_service_status"), EXCHANGES["script-calls"], "the request declares"),
        (faults.mistyped_call(), answered(call("f"), tools=[tool("f")]).exchange, "declares no argument"),
        (faults.cut(after_events=7), EXCHANGES["ollama-0.24.0-tool_call_stream"], "has 7 events"),
        (faults.error_event(), EXCHANGES["script-text"], "not a stream"),
        (faults.truncated(), answered(refuse("")).exchange, "no text or arguments"),
    ],
)
def test_a_fault_that_would_change_nothing_is_an_error(fault, exchange, reason):
    with pytest.raises(
        SettingsError, match=f"the fault {fault.name} does not apply to this turn: .*{reason}"
    ):
        fault.apply(exchange)


def test_a_reply_that_is_already_an_error_has_no_model_to_break():
    exchange = EXCHANGES["script-text"]
    with pytest.raises(SettingsError, match="status 503"):
        faults.failed().apply(Exchange(exchange.request, faults.server_error(503).apply(exchange)))


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: faults.cut(after_events=-1),
        lambda: faults.failed(after_events="3"),
        lambda: faults.server_error(200),
        lambda: faults.rate_limit(retry_after="1\r\nx: y"),
    ],
)
def test_a_senseless_option_fails_at_once(mistake):
    with pytest.raises(SettingsError, match="must be"):
        mistake()
