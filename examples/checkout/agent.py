"""An agent that says how a service is doing."""

import asyncio
from collections.abc import AsyncIterator

from google.adk.agents import LlmAgent
from google.adk.agents.run_config import RunConfig, StreamingMode
from google.adk.events import Event
from google.adk.runners import InMemoryRunner
from google.genai import types

from wirepin.adapters import build_model

STATUSES = {"checkout": "degraded", "search": "healthy"}


def get_service_status(name: str) -> dict[str, str]:
    """Return one service status."""
    return {"name": name, "status": STATUSES.get(name, "unknown")}


root_agent = LlmAgent(
    name="ops",
    model=build_model(),
    instruction="Look the service up with the tool, then repeat the status that it gives.",
    tools=[get_service_status],
    generate_content_config=types.GenerateContentConfig(temperature=0, max_output_tokens=200),
)


async def run(question: str, agent: LlmAgent = root_agent, stream: bool = False) -> AsyncIterator[Event]:
    runner = InMemoryRunner(agent)
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="on-call")
    async for event in runner.run_async(
        user_id=session.user_id,
        session_id=session.id,
        new_message=types.Content(role="user", parts=[types.Part(text=question)]),
        run_config=RunConfig(streaming_mode=StreamingMode.SSE if stream else StreamingMode.NONE),
    ):
        yield event


def ask(question: str, agent: LlmAgent = root_agent, stream: bool = False) -> str:
    async def last_words() -> str:
        events = [event async for event in run(question, agent, stream)]
        return "".join(part.text or "" for part in events[-1].content.parts)

    return asyncio.run(last_words())
