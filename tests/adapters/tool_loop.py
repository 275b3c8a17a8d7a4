"""One tool loop, as a user of each framework would write it."""

from wirepin import adapters

QUESTION = "What is the status of checkout?"
INSTRUCTION = "Look the service up with the tool, then repeat the status that it gives."
MOST_TOKENS = 64


async def _adk(tape, tool, stream):
    from google.adk.agents import LlmAgent

    config = {"temperature": 0, "max_output_tokens": MOST_TOKENS}
    model = adapters.adk_model(tape)
    agent = LlmAgent(
        name="ops", model=model, instruction=INSTRUCTION, tools=[tool], generate_content_config=config
    )
    return text_of([event async for event in adk_events(agent, stream)][-1])


async def adk_events(agent, stream=False):
    from google.adk.agents.run_config import RunConfig, StreamingMode
    from google.adk.runners import InMemoryRunner
    from google.genai.types import Content, Part

    runner = InMemoryRunner(agent)
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="me")
    async for event in runner.run_async(
        user_id="me",
        session_id=session.id,
        new_message=Content(role="user", parts=[Part(text=QUESTION)]),
        run_config=RunConfig(streaming_mode=StreamingMode.SSE if stream else StreamingMode.NONE),
    ):
        yield event


def text_of(event):
    return "".join(part.text or "" for part in event.content.parts)


async def _agents(tape, tool, stream):
    from agents import Agent, ModelSettings, Runner, function_tool

    agent = Agent(
        name="ops",
        model=adapters.agents_model(tape),
        instructions=INSTRUCTION,
        tools=[function_tool(tool)],
        model_settings=ModelSettings(temperature=0, max_tokens=MOST_TOKENS),
    )
    if not stream:
        return (await Runner.run(agent, QUESTION)).final_output
    result = Runner.run_streamed(agent, QUESTION)
    async for _ in result.stream_events():
        pass
    return result.final_output


async def _pydantic_ai(tape, tool, stream):
    from pydantic_ai import Agent

    async def drain(context, events):
        async for _ in events:
            pass

    settings = {"temperature": 0, "max_tokens": MOST_TOKENS}
    model = adapters.pydantic_ai_model(tape)
    agent = Agent(model, instructions=INSTRUCTION, tools=[tool], model_settings=settings)
    return (await agent.run(QUESTION, event_stream_handler=drain if stream else None)).output


async def _langchain(tape, tool, stream):
    from langchain.agents import create_agent

    model = adapters.langchain_model(tape, temperature=0, max_tokens=MOST_TOKENS, streaming=stream)
    agent = create_agent(model, [tool], system_prompt=INSTRUCTION)
    return (await agent.ainvoke({"messages": [("user", QUESTION)]}))["messages"][-1].text


FRAMEWORKS = {"adk": _adk, "agents": _agents, "pydantic_ai": _pydantic_ai, "langchain": _langchain}
CASES = [f"{framework}{suffix}" for framework in FRAMEWORKS for suffix in ("", "_stream")]


async def run(case, tape, status="degraded"):
    asked = []

    def get_service_status(name: str) -> dict:
        """Return one service status."""
        asked.append(name)
        return {"name": name, "status": status}

    framework = case.removesuffix("_stream")
    return await FRAMEWORKS[framework](tape, get_service_status, case != framework), asked


def agent_on(model, **options):
    from google.adk.agents import LlmAgent

    return LlmAgent(name="ops", model=model, **options)


async def ask(model):
    """One question, to either kind of model that `build_model` gives."""
    if hasattr(model, "complete"):
        return model.complete("Be brief.", QUESTION)
    return text_of([event async for event in adk_events(agent_on(model))][-1])
