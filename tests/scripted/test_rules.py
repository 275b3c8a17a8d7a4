import json

import pytest

from tests.scripted.asking import STATUS, ask, continued, tool
from wirepin.errors import ReplayMiss, SettingsError
from wirepin.scripted import Script, call, guess, say, when
from wirepin.wire import ToolCall

WEATHER = tool("weather_lookup", city="string")
SEARCH = tool("searchDocs", query="string")


def test_the_first_listed_keyword_wins():
    script = Script([when(["refund", "money back"], say("Refunded.")), when("order", say("Shipped."))])
    assert ask(script, "Where is my ORDER?").text == "Shipped."
    assert ask(script, "My order is late: I want my money\nback").text == "Refunded."
    assert script.unused() == []


@pytest.mark.parametrize(
    ("keyword", "question", "found"),
    [("hi", "Tell me the history", False), ("get", "My budget", False), ("天气", "今天天气如何", True),
     ("c++", "Is C++17 out?", True), ("a.b", "axb", False), ("éte", "ÉTE!", True)],
)  # fmt: skip
def test_a_keyword_is_a_whole_word(keyword, question, found):
    script = Script([when(keyword, say("yes")), say("no")])
    assert ask(script, question).text == ("yes" if found else "no")


def test_only_the_last_question_counts():
    history = [
        {"role": "developer", "content": "Never refund."},
        {"role": "user", "content": "A refund?"},
        {"role": "assistant", "content": "No refund."},
        {"role": "user", "content": [{"type": "input_text", "text": "And my order?"}]},
    ]
    assert ask(Script([when("refund", say("No.")), when("order", say("Sent."))]), history).text == "Sent."


def test_conversations_that_share_a_rule_each_get_its_replies_in_turn():
    script = Script([when("status", call("a") + call("b"), call("c"), say("Fine."))])
    mine, yours = ask(script), ask(script)
    mine = ask(script, continued(mine, "1", "2"))
    assert ask(script, continued(mine, "3")).text == "Fine."
    assert ask(script, continued(yours, "1", "2")).tool_calls == [ToolCall("c", {})]


def test_a_rule_that_ends_in_a_call_answers_with_the_result():
    script = Script([when("status", call("a"))])
    assert ask(script, continued(ask(script), "degraded")).text == "degraded"


@pytest.mark.parametrize("link", ["previous_response_id", "conversation"])
def test_a_rule_follows_a_history_that_the_server_keeps(link):
    script = Script([when("status", call("a"), call("b"), say("Fine."))])
    turn = ask(script, **({"conversation": {"id": "conv_1"}} if link == "conversation" else {}))
    for _ in range(2):
        state = {link: "conv_1" if link == "conversation" else turn.response["id"]}
        turn = ask(script, continued(turn, "ok")[-1:], **state)
    assert turn.text == "Fine."


def test_a_function_sees_the_request_and_may_pass():
    script = Script(
        [lambda asked: say(asked.question.upper()) if asked["model"] == "big" else None, say("No")]
    )
    assert ask(script, "hi", model="big").text == "HI"
    assert ask(script, "hi").text == "No"


def test_a_question_that_no_rule_answers_is_a_miss():
    with pytest.raises(ReplayMiss, match="no rule of the script answers this request\n  question: Hello"):
        ask(Script([when("refund", say("No."))]), "Hello")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: ask(Script([lambda asked: "hi"])), "returned 'hi', which is no reply"),
        (
            lambda: ask(Script([lambda asked: asked["nope"]])),
            r"raised KeyError: 'nope' \(.*test_rules.py:\d+",
        ),
        (lambda: when("a", "b", say("c")), "needs one or more replies"),
        (lambda: when("a"), "needs one or more replies"),
        (lambda: when(["a", " "], say("c")), "takes a keyword or a list"),
    ],
)
def test_a_faulty_rule_is_named(mistake, message):
    with pytest.raises(SettingsError, match=message):
        mistake()


def test_with_no_replies_the_named_tool_is_called_once_and_its_result_is_the_answer():
    script, tools = Script([]), [STATUS, SEARCH, WEATHER]
    first = ask(script, "What is the weather in Paris today?", tools=tools)
    assert first.tool_calls == [ToolCall("weather_lookup", {"city": "Paris"})]
    second = ask(script, continued(first, "Sunny"), tools=tools)
    assert (second.text, second.tool_calls) == ("Sunny", [])
    again = [*continued(first, "Sunny"), *second.output, {"role": "user", "content": "Search for rain"}]
    assert ask(script, again, tools=tools).tool_calls == [
        ToolCall("searchDocs", {"query": "Search for rain"})
    ]


def test_with_no_such_tool_it_does_not_know():
    assert ask(Script([]), "Who wrote Emma?", tools=[WEATHER]).text == "I don't know."


@pytest.mark.parametrize(
    ("choice", "called"),
    [
        ("none", []),
        ({"type": "function", "name": "searchDocs"}, ["searchDocs"]),
        (
            {"type": "allowed_tools", "mode": "auto", "tools": [{"type": "function", "name": "searchDocs"}]},
            [],
        ),
        ("required", ["weather_lookup"]),
    ],
)
def test_a_guess_obeys_tool_choice(choice, called):
    turn = ask(Script([guess]), "Weather in Oslo?", tools=[WEATHER, SEARCH], tool_choice=choice)
    assert [made.name for made in turn.tool_calls] == called


def test_a_forced_call_after_the_result_goes_to_the_final_answer_tool():
    script, fields = Script([]), {"tools": [WEATHER, tool("final_result", answer="string")]}
    first = ask(script, "Weather in Oslo?", tool_choice="required", **fields)
    second = ask(script, continued(first, "Snow"), tool_choice="required", **fields)
    assert second.tool_calls == [ToolCall("final_result", {"answer": "Snow"})]


def test_a_guess_fits_the_output_format():
    schema = tool("_", answer="string", sure="boolean")["parameters"]
    turn = ask(Script([]), text={"format": {"type": "json_schema", "name": "a", "schema": schema}})
    assert json.loads(turn.text) == {"answer": "I don't know.", "sure": False}
