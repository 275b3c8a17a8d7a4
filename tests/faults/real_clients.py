"""One streamed tool loop in each real client. Each returns the text and the reasoning that its user got."""

import json

from openai.types.responses import ResponseReasoningTextDeltaEvent

from tests.fakes import TOOL
from wirepin import adapters

QUESTION = "What is the status of café and checkout?"


def get_service_status(name: str) -> str:
    """Return one service status."""
    return f"{name} is up"


def by_hand(read):
    """The loop that a user of the bare SDK writes: text from the deltas, calls from the final response."""

    async def run(tape):
        history, text, thought = [{"role": "user", "content": QUESTION}], "", ""
        while True:
            events = read(adapters.openai_client(tape, "m", max_retries=0), input=history, tools=[TOOL])
            text += "".join(e.delta for e in events if e.type == "response.output_text.delta")
            thought += "".join(e.delta for e in events if isinstance(e, ResponseReasoningTextDeltaEvent))
            done = [e.response for e in events if e.type == "response.completed"]
            calls = [item for each in done for item in each.output if item.type == "function_call"]
            if not calls:
                return text, thought
            history += [c.model_dump(include={"type", "call_id", "name", "arguments"}) for c in calls]
            for c in calls:
                output = get_service_status(**json.loads(c.arguments))
                history.append({"type": "function_call_output", "call_id": c.call_id, "output": output})

    return run


@by_hand
def create(client, **request):
    return list(client.responses.create(model="m", stream=True, **request))


@by_hand
def stream_helper(client, **request):
    with client.responses.stream(model="m", **request) as stream:
        events = list(stream)
        stream.get_final_response()
    return events


async def adk(tape):
    from google.adk.agents import LlmAgent, RunConfig
    from google.adk.agents.run_config import StreamingMode
    from google.adk.runners import InMemoryRunner
    from google.genai import types

    runner = InMemoryRunner(
        LlmAgent(name="ops", model=adapters.adk_model(tape, "m"), tools=[get_service_status])
    )
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="u")
    parts = []
    async for event in runner.run_async(
        user_id="u",
        session_id=session.id,
        new_message=types.UserContent(QUESTION),
        run_config=RunConfig(streaming_mode=StreamingMode.SSE),
    ):
        if event.error_code:
            raise Reported(event.error_code)
        if event.partial and event.content:
            parts += [part for part in event.content.parts if part.text]
    return tuple("".join(p.text for p in parts if bool(p.thought) is thought) for thought in (False, True))


class Reported(Exception):
    """The client raised nothing, but marked its result as an error."""


async def agents_sdk(tape):
    from agents import Agent, Runner, function_tool

    agent = Agent(
        name="ops", model=adapters.agents_model(tape, "m"), tools=[function_tool(get_service_status)]
    )
    run = Runner.run_streamed(agent, QUESTION)
    events = [event async for event in run.stream_events() if event.type == "run_item_stream_event"]
    thoughts = [event.item.raw_item for event in events if event.name == "reasoning_item_created"]
    return run.final_output, "".join(part.text for item in thoughts for part in item.content)


async def pydantic_ai(tape):
    from pydantic_ai import Agent

    async def consume(context, events):
        async for _ in events:
            pass

    agent = Agent(adapters.pydantic_ai_model(tape, "m"), tools=[get_service_status])
    result = await agent.run(QUESTION, event_stream_handler=consume)
    if result.response.finish_reason in ("error", "length"):
        raise Reported(result.response.finish_reason)
    parts = [part for message in result.all_messages() for part in message.parts]
    raw = [(p.provider_details or {}).get("raw_content", []) for p in parts if p.part_kind == "thinking"]
    return result.output, "".join(text for texts in raw for text in texts)


async def langchain(tape):
    from langchain.agents import create_agent

    agent = create_agent(adapters.langchain_model(tape, "m", streaming=True), [get_service_status])
    messages = (await agent.ainvoke({"messages": [("user", QUESTION)]}))["messages"]
    if (status := messages[-1].response_metadata.get("status")) in ("failed", "incomplete"):
        raise Reported(status)
    blocks = [block for message in messages if message.type == "ai" for block in message.content]
    thoughts = [part for block in blocks if block["type"] == "reasoning" for part in block.get("content", [])]
    return messages[-1].text, "".join(part["text"] for part in thoughts)


CLIENTS = {
    "SDK `create`": create,
    "SDK `stream`": stream_helper,
    "ADK": adk,
    "Agents SDK": agents_sdk,
    "pydantic-ai": pydantic_ai,
    "LangChain": langchain,
}
