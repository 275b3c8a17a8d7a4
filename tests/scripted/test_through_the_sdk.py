"""Scripts as a user meets them: behind the real OpenAI SDK."""

import json
from contextlib import suppress

import pydantic
import pytest

import wirepin
from tests.fakes import QUESTION, TOOL
from wirepin import call, refuse, say, think, when
from wirepin.adapters import async_openai_client, openai_client


def agent(client, question=QUESTION, most_turns=5):
    history = [{"role": "user", "content": question}]
    for _ in range(most_turns):
        with client.responses.stream(model="m", input=history, tools=[TOOL]) as stream:
            reply = stream.get_final_response()
        calls = [item for item in reply.output if item.type == "function_call"]
        if not calls:
            return reply.output_text
        history += [made.model_dump(include={"type", "call_id", "name", "arguments"}) for made in calls]
        for made in calls:
            output = f"{json.loads(made.arguments)['name']} is up"
            history.append({"type": "function_call_output", "call_id": made.call_id, "output": output})
    return "gave up"


def status(name):
    return call("get_service_status", name=name)


@pytest.mark.wirepin(script=[think("Both.") + status("cart") + status("checkout"), say("Both are up.")])
def test_the_marker_takes_a_script(tape):
    assert agent(openai_client(tape)) == "Both are up."
    assert [made.arguments["name"] for made in tape.tool_calls] == ["cart", "checkout"]
    assert tape.findings == []


@pytest.mark.wirepin(script=[])
def test_no_replies_are_enough_for_a_tool_loop(tape):
    assert agent(openai_client(tape), "Get the status of checkout") == "checkout is up"
    assert agent(openai_client(tape), "Who are you?") == "I don't know."


@pytest.mark.wirepin(script=[when("cart", status("cart"), say("Fine.")), when("status", say("Of what?"))])
def test_rules_serve_any_number_of_conversations(tape):
    questions = ["Status?", "Status of the cart?", "And the cart?"]
    assert [agent(openai_client(tape), each) for each in questions] == ["Of what?", "Fine.", "Fine."]


def test_a_runaway_loop_meets_the_apps_own_limit():
    with wirepin.script(status("checkout"), repeat_last=True) as tape:
        assert agent(openai_client(tape), most_turns=3) == "gave up"
    assert len(tape.turns) == 3


async def test_the_sdk_parses_structured_output_a_refusal_and_usage():
    class Service(pydantic.BaseModel):
        name: str
        up: bool

    cart = Service(name="cart", up=True)
    with wirepin.script(say(cart).with_usage(input_tokens=7, output_tokens=3), refuse("No.")) as tape:
        responses = async_openai_client(tape).responses
        first, second = [await responses.parse(model="m", input="Go", text_format=Service) for _ in range(2)]
    assert (first.output_parsed, first.usage.total_tokens) == (cart, 10)
    assert (second.output_parsed, second.output[0].content[0].refusal) == (None, "No.")


@pytest.mark.parametrize(
    ("replies", "error", "message"),
    [
        ([status("cart")], wirepin.ReplayMiss, "the script ran out"),
        ([say("Hello"), say("Never")], wirepin.ReplayMiss, r"say\('Never'\)"),
        ([call("get_service_status", name=42)], wirepin.ContractViolation, "tool/"),
        ([lambda asked: 1 / 0], wirepin.SettingsError, "raised ZeroDivisionError"),
    ],
)
def test_a_script_that_does_not_fit_fails_even_if_the_app_catches_it(replies, error, message):
    with pytest.raises(error, match=message), wirepin.script(*replies) as tape, suppress(Exception):
        agent(openai_client(tape))


def test_the_apps_request_is_checked_too():
    orphan = [{"type": "function_call_output", "call_id": "call_1", "output": "up"}]
    with pytest.raises(wirepin.ContractViolation, match="turn/"), wirepin.script(say("Hi")) as tape:
        openai_client(tape).responses.create(model="m", input=orphan)
