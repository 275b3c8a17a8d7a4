"""Whatever a script says, its bytes are a reply that every profile and both typed libraries accept."""

import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openai.types.responses import Response, ResponseStreamEvent
from openresponses_types.types import ResponseResource

from tests.scripted.asking import STATUS, answered, ask, continued
from wirepin.contract import Checker, Policy
from wirepin.scripted import Script, call, refuse, say, think

ANYTHING = {"type": "function", "name": "anything", "parameters": {"type": "object"}}
texts = st.text(min_size=1, max_size=30).filter(str.strip)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
objects = st.dictionaries(texts, values, max_size=3)
calls = objects.map(lambda arguments: call("anything", **arguments))
words = st.builds(say, texts | objects) | st.builds(refuse, texts)
SETTINGS = {
    "instructions": texts,
    "temperature": st.floats(0, 2),
    "max_output_tokens": st.integers(16, 64),
    "store": st.booleans(),
    "metadata": st.just({"run": "1"}),
    "reasoning": st.just({"effort": "low"}),
    "text": st.just({"verbosity": "low"}),
    "tool_choice": st.just("auto"),
}


@st.composite
def replies(draw):
    parts = [*draw(st.lists(st.builds(think, texts), max_size=1)), *draw(st.lists(words, max_size=1))]
    first, *others = parts + draw(st.lists(calls, max_size=3)) + [draw(calls | words)]
    return sum(others, first)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("profile", ["default", "openai", "open-responses"])
@settings(max_examples=40)
@given(st.lists(replies(), min_size=1, max_size=3), st.fixed_dictionaries({}, optional=SETTINGS))
def test_every_script_passes_the_contract(profile, stream, listed, fields):
    script, checker = Script(listed), Checker(Policy(profile=profile))
    history = "Go on."
    for number in range(1, len(listed) + 1):
        turn = ask(script, history, tools=[STATUS, ANYTHING], stream=stream, **fields)
        assert [each for each in checker.check(turn.exchange, number) if each.side != "client"] == []
        history = continued(turn, *["ok"] * len(turn.tool_calls))


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("profile", ["default", "openai", "open-responses"])
def test_structured_output_passes_too(profile, stream):
    wanted = {"type": "json_schema", "name": "service", "schema": STATUS["parameters"], "strict": True}
    turn = answered(say({"name": "checkout"}), text={"format": wanted}, stream=stream)
    assert Checker(Policy(profile=profile)).check(turn.exchange, 1) == []


def test_the_libraries_own_types_accept_a_reply():
    reply = think("Hm.") + think("Hm!", raw=True) + say("One") + refuse("Two") + call("anything")
    turn = answered(reply, tools=[ANYTHING], stream=True)
    events = pydantic.TypeAdapter(list[ResponseStreamEvent]).validate_python(turn.exchange.response.events)
    assert events[-1].response == Response.model_validate(turn.response)
    assert len(ResponseResource.model_validate(turn.response).output) == 5


@given(st.text())
def test_the_deltas_of_any_text_add_up_to_it(text):
    turn = answered(say(text), stream=True)
    assert "".join(event.get("delta", "") for event in turn.exchange.response.events) == turn.text == text


KEYS = [
    "input", "tools", "tool_choice", "text", "format", "schema", "parameters", "type", "name", "role",
    "content", "output", "properties", "required", "items", "enum", "anyOf", "$ref", "minimum", "maximum",
    "minItems", "maxLength", "conversation", "max_output_tokens", "reasoning",
]  # fmt: skip
junk = st.recursive(
    values | st.sampled_from(["function", "user", "required", "json_schema", "array", "integer", "#"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=8,
)


@given(st.dictionaries(st.sampled_from(KEYS), junk, max_size=3), junk, st.booleans())
def test_any_json_in_a_request_gets_a_reply(fields, schema, stream):
    declared = {"tools": [ANYTHING | {"parameters": {"required": ["a"], "properties": {"a": schema}}}]}
    turn = ask(Script([]), **{"input": "Do anything", **declared, **fields}, stream=stream)
    assert turn.status == "completed"
