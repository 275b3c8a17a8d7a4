"""What the real frameworks parse from a tool loop."""

import json
import re
from dataclasses import dataclass
from datetime import date

import pytest

import wirepin
from wirepin import adapters
from wirepin.snapshot import WireSnapshotExtension
from wirepin.snapshot.extension import CallsSnapshotExtension

serialize = WireSnapshotExtension().serialize
QUESTION = "Where is my order?"
ORDER = "7d444840-9dc0-11d1-b245-5ffdce74fad2"


def get_order(id: str, created_at: str) -> dict:
    """Look up an order."""
    return {"id": "parcel-9", "timestamp": "2024-05-02T10:00:00"}


async def adk(tape, stream=False):
    from google.adk.agents import LlmAgent
    from google.adk.agents.run_config import RunConfig, StreamingMode
    from google.adk.runners import InMemoryRunner

    runner = InMemoryRunner(agent=LlmAgent(name="shop", model=adapters.adk_model(tape), tools=[get_order]))
    config = RunConfig(streaming_mode=StreamingMode.SSE if stream else StreamingMode.NONE)
    return await runner.run_debug(QUESTION, run_config=config, quiet=True)


async def adk_streamed(tape):
    return await adk(tape, stream=True)


async def adk_as_json(tape):
    return [json.loads(event.model_dump_json(by_alias=True)) for event in await adk(tape)]


def agents_agent(tape):
    from agents import Agent, function_tool

    return Agent(name="shop", model=adapters.agents_model(tape), tools=[function_tool(get_order)])


async def agents(tape):
    from agents import Runner

    return await Runner.run(agents_agent(tape), QUESTION)


async def agents_streamed(tape):
    from agents import Runner

    return [event async for event in Runner.run_streamed(agents_agent(tape), QUESTION).stream_events()]


async def pydantic_ai(tape):
    from pydantic_ai import Agent

    return await Agent(adapters.pydantic_ai_model(tape), tools=[get_order]).run(QUESTION)


async def pydantic_ai_as_json(tape):
    return json.loads((await pydantic_ai(tape)).all_messages_json())


def langchain_agent(tape):
    from langchain.agents import create_agent

    return create_agent(adapters.langchain_model(tape), tools=[get_order])


async def langchain(tape):
    return await langchain_agent(tape).ainvoke({"messages": [QUESTION]})


async def langchain_streamed(tape):
    return [
        part
        async for part in langchain_agent(tape).astream(
            {"messages": [QUESTION]}, stream_mode=["messages", "values"]
        )
    ]


@pytest.mark.parametrize(
    "run",
    [
        adk,
        adk_streamed,
        adk_as_json,
        agents,
        agents_streamed,
        pydantic_ai,
        pydantic_ai_as_json,
        langchain,
        langchain_streamed,
    ],
)
async def test_random_ids_and_clocks_go_and_the_users_stay(run):
    async def snapshot():
        replies = wirepin.call("get_order", id=ORDER, created_at="2024-05-01"), wirepin.say("It is late.")
        with wirepin.script(*replies) as tape:
            parsed = await run(tape)
        issued = re.findall(
            r'"(?:call_)?id":"(\w+)"', "".join(t.exchange.response.body.decode() for t in tape.turns)
        )
        return serialize(parsed), issued

    (first, issued), (second, _) = await snapshot(), await snapshot()
    assert first == second
    assert issued and not [each for each in issued if each in first]
    assert all(kept in first for kept in (ORDER, "2024-05-01", "parcel-9", "2024-05-02T10:00:00", "late"))


async def test_a_parsing_regression_and_a_broken_link_show():
    with wirepin.script(
        wirepin.call("get_order", id=ORDER, created_at="today"), wirepin.say("Late.")
    ) as tape:
        events = await adk(tape)
    good = serialize(events)
    events[1].content.parts[0].function_response.id = "adk-other"
    unlinked = serialize(events)
    events[0].content.parts[0].function_call.args = {}
    assert len({good, unlinked, serialize(events)}) == 3


def test_the_users_own_objects_keep_their_ids_and_dates():
    @dataclass
    class Order:
        id: str
        created_at: date

    text = serialize([Order("ord-7", date(2024, 5, 1)), {"id": "ord-8", "call_id": "c-1", "timestamp": 17}])
    assert all(kept in text for kept in ("ord-7", "2024-05-01", "ord-8", "c-1", "17"))


def test_no_key_reaches_a_snapshot(monkeypatch):
    import openai

    key, token = "gateway-" + "0123456789abcdef", "mcp-" + "token"
    monkeypatch.setenv("OPENAI_API_KEY", key)
    tool = {"type": "mcp", "authorization": token, "headers": {"x-key": token}}
    text = serialize(
        [f"It is {key}.", {key: 1}, openai.OpenAI(api_key=token), {"object": "response", "tools": [tool]}]
    )
    assert key not in text and token not in text


def test_what_cannot_be_a_snapshot_says_so():
    endless = []
    endless.append(endless)
    with pytest.raises(wirepin.WirepinError, match="holds itself"):
        serialize(endless)
    with pytest.raises(wirepin.WirepinError, match="collect its items"):
        serialize(iter([]))
    with pytest.raises(wirepin.WirepinError, match="is for a tape"):
        CallsSnapshotExtension().serialize({"a": 1})
