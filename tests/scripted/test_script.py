import datetime
from dataclasses import dataclass

import pydantic
import pytest

from tests.scripted.asking import answered, ask, continued, request
from wirepin.errors import ReplayMiss, SettingsError
from wirepin.scripted import Script, call, refuse, say, think
from wirepin.wire import ToolCall, Usage


@pytest.mark.parametrize("stream", [False, True])
def test_replies_come_in_order_in_the_form_that_was_asked_for(stream):
    script = Script([call("get_service_status", name="checkout"), say("It is degraded.")])
    first = ask(script, stream=stream)
    second = ask(script, continued(first, "degraded"), stream=stream)
    assert first.tool_calls == [ToolCall("get_service_status", {"name": "checkout"})]
    assert second.text == "It is degraded."
    assert first.streamed is second.streamed is stream
    assert script.unused() == []


def test_an_argument_may_be_called_tool_or_name():
    assert answered(call("run", tool="hammer", name="x")).tool_calls == [
        ToolCall("run", {"tool": "hammer", "name": "x"})
    ]


def test_added_replies_are_one_answer():
    turn = answered(think("Two services.") + call("status", name="a") + call("status", name="b"))
    assert [item["type"] for item in turn.output] == ["reasoning", "function_call", "function_call"]
    assert len({made.call_id for made in turn.tool_calls}) == 2


def test_data_is_structured_output():
    class Model(pydantic.BaseModel):
        day: datetime.date

    @dataclass
    class Plain:
        up: bool

    assert answered(say({"città": [1, None]})).text == '{"città":[1,null]}'
    assert answered(say(Model(day=datetime.date(2025, 1, 2)))).text == '{"day":"2025-01-02"}'
    assert answered(say([Plain(True)])).text == '[{"up":true}]'


def test_a_refusal_is_not_text():
    turn = answered(refuse("I can't."), stream=True)
    assert turn.text == ""
    assert turn.output[0]["content"] == [{"type": "refusal", "refusal": "I can't."}]


def test_usage_is_as_given_and_otherwise_follows_the_size():
    reply = say("Hi").with_usage(input_tokens=100, output_tokens=20, cached_tokens=60, reasoning_tokens=5)
    assert answered(reply).usage == Usage(100, 20, 120, 60, 5)
    short, long = answered(say("Hi")).usage, answered(think("Hm.") + say("Hi " * 50), "Why? " * 50).usage
    assert 0 < short.input_tokens < long.input_tokens
    assert 0 < short.output_tokens < long.output_tokens
    assert (short.reasoning_tokens, long.reasoning_tokens) == (0, 1)


def test_the_same_script_gives_the_same_bytes():
    first, second = (Script([think("Hm.") + call("a")]).reply(request(stream=True)) for _ in range(2))
    assert first.body == second.body


def test_a_second_script_on_the_same_conversation_reuses_no_id():
    first = answered(call("a"))
    second = answered(call("a"), continued(first, "ok"))
    assert first.tool_calls[0].call_id != second.tool_calls[0].call_id


def test_running_out_says_what_was_asked_and_what_to_do():
    script = Script([call("get_service_status", name="checkout")])
    first = ask(script)
    with pytest.raises(ReplayMiss) as caught:
        ask(script, continued(first, "degraded\x1b[2J"))
    assert str(caught.value).splitlines() == [
        "the script ran out: 1 answer given, and the app asked again",
        "  question: What is the status of checkout?",
        "  tool result: degraded\\x1b[2J",
        "  to accept: add a reply, or repeat the last with repeat_last",
    ]


def test_unused_replies_are_listed_as_they_were_written():
    script = Script([say("One"), call("f", a=1) + say("Two")])
    ask(script)
    assert script.unused() == ["call('f', {\"a\":1}) + say('Two')"]


def test_the_last_reply_can_repeat_for_ever_with_fresh_ids():
    script = Script([say("Hello"), call("again")], repeat_last=True)
    turns = [ask(script) for _ in range(5)]
    assert turns[0].text == "Hello"
    assert len({turn.tool_calls[0].call_id for turn in turns[1:]}) == 4


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Script([say("a"), "b"]), "reply 2 of the script is 'b', which is no reply: use say"),
        (lambda: Script([[call("a"), call("b")]]), r"join the parts of one reply with \+"),
        (lambda: call(print), "takes the tool's name first"),
        (lambda: call("f", day=datetime.date.min), r"datetime.date\(1, 1, 1\) is not a JSON value"),
        (lambda: say({"x": float("nan")}), "can't be sent as JSON"),
        (lambda: say("\ud800"), "needs valid text"),
        (lambda: refuse(None), "needs valid text"),
        (lambda: say("a").with_usage(prompt_tokens=1), "usage has no prompt_tokens; it has input_tokens"),
        (lambda: say("a").with_usage(input_tokens=-1), "whole number from 0"),
    ],
)
def test_a_mistake_fails_where_it_was_written(mistake, message):
    with pytest.raises(SettingsError, match=message):
        mistake()
