"""The same tool loop in four frameworks. The cassettes are real: tests/live/test_adapters.py records them."""

import ssl
import sys
from pathlib import Path

import pytest

import wirepin
from tests.adapters.tool_loop import CASES, FRAMEWORKS, adk_events, run
from tests.fakes import edited
from wirepin import adapters, call, faults, say

CASSETTES = Path(__file__).parent / "cassettes"
LOOP = (call("get_service_status", name="checkout"), say("It is degraded."))
NOWHERE = "http://127.0.0.1:1"
ANOTHER_MACHINE = {
    "OPENAI_BASE_URL": f"{NOWHERE}/other/v2",
    "OPENAI_API_BASE": f"{NOWHERE}/older",
    "OPENAI_API_KEY": "clé",
    "OPENAI_ORG_ID": "société",
    "OPENAI_PROJECT_ID": "été",
    "OPENAI_CUSTOM_HEADERS": "X-Team: équipe",
    "OPENAI_PROXY": NOWHERE,
    "OPENAI_DEFAULT_MODEL": "gpt-5",
    "ALL_PROXY": "socks9://127.0.0.1:1",
    "SSL_CERT_FILE": "missing.pem",
    "LC_OUTPUT_VERSION": "v0",
    "LANGCHAIN_OPENAI_STREAM_CHUNK_TIMEOUT_S": "0.000001",
    "AGENT_MODEL": "another",
    "AGENT_MODEL_PROVIDER": "gemini",
    "AGENT_MODEL_TEMPERATURE": "hot",
}


@pytest.mark.parametrize("case", CASES)
async def test_the_tool_loop_runs_from_a_script(case):
    with wirepin.script(*LOOP) as tape:
        assert await run(case, tape) == ("It is degraded.", ["checkout"])
    assert [turn.streamed for turn in tape.turns] == [case.endswith("_stream")] * 2
    assert "degraded" in tape.turns[1].request["input"][-1]["output"]


@pytest.mark.parametrize("case", CASES)
async def test_the_tool_loop_replays_ollama_whatever_the_shell_says(case, shell, project):
    shell(**ANOTHER_MACHINE)
    (project / ".env").write_text("AGENT_MODEL_RETRIES=many\n")
    with wirepin.use(CASSETTES / f"{case}.yaml") as tape:
        text, asked = await run(case, tape)
    assert (text, asked) == (tape.turns[-1].text, ["checkout"])
    assert "degraded" in text


@pytest.mark.parametrize("case", CASES)
async def test_a_changed_tool_result_reaches_the_caller_as_a_miss(case):
    with pytest.raises(wirepin.ReplayMiss, match=r"(?s)request 2 of 2.*healthy"):
        await run(case, CASSETTES / f"{case}.yaml", status="healthy")


@pytest.mark.parametrize("framework", FRAMEWORKS)
async def test_an_agent_runs_from_a_cassettes_path_with_no_tape_open(framework):
    text, _ = await run(framework, str(CASSETTES / f"{framework}.yaml"))
    assert "degraded" in text


@pytest.mark.parametrize("framework", FRAMEWORKS)
async def test_a_retry_gets_the_real_reply(framework):
    with wirepin.script(*LOOP) as tape:
        tape.inject(faults.rate_limit(retry_after=100), turn=2)
        assert await run(framework, tape) == ("It is degraded.", ["checkout"])


@pytest.mark.parametrize("framework", ["adk", "pydantic_ai"])
async def test_call_ids_that_a_framework_makes_up_replay(framework, endpoint):
    endpoint.then(edited(b'"call_id"', b'"x_call_id"'))
    with wirepin.use("loop.yaml", mode="record", check=False) as tape:
        recorded = await run(framework, tape)
    with wirepin.use("loop.yaml", check=False) as tape:
        assert await run(framework, tape) == recorded


async def test_googles_vertex_switch_does_not_change_an_adk_replay(endpoint, shell):
    from google.adk.agents import LlmAgent

    def get_service_status(name: str, region: str | None = None) -> str:
        """Return one service status."""
        return "degraded"

    async def ask(mode):
        with wirepin.use("loop.yaml", mode=mode) as tape:
            agent = LlmAgent(name="ops", model=adapters.adk_model(tape), tools=[get_service_status])
            return len([event async for event in adk_events(agent)])

    recorded = await ask("record")
    shell(GOOGLE_GENAI_USE_ENTERPRISE="true")
    assert await ask("replay") == recorded == 3


def test_langchain_works_without_asyncio_and_hands_options_to_the_sdk():
    import openai

    with wirepin.script(say("one"), say("two")) as tape:
        model = adapters.langchain_model(tape, model="named", max_retries=0)
        assert "".join(chunk.text for chunk in model.stream("Hello")) == "one"
        tape.inject(faults.server_error(), turn=2)
        with pytest.raises(openai.InternalServerError):
            model.invoke("Hello")
    assert tape.turns[0].request["model"] == "named"


@pytest.mark.parametrize("framework", FRAMEWORKS)
async def test_a_replay_builds_no_tls_context(framework, monkeypatch):
    await run(framework, CASSETTES / f"{framework}.yaml")  # importing a framework may build one
    monkeypatch.setattr(ssl.SSLContext, "__new__", lambda *_, **__: pytest.fail("built a TLS context"))
    assert (await run(framework, CASSETTES / f"{framework}.yaml"))[1] == ["checkout"]


@pytest.mark.parametrize(
    ("adapter", "module", "extra"),
    [
        ("agents_model", "agents", "agents"),
        ("pydantic_ai_model", "pydantic_ai.models.openai", "pydantic-ai"),
        ("langchain_model", "langchain_openai", "langchain"),
    ],
)
def test_a_missing_framework_names_its_extra(adapter, module, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError, match=rf"pip install 'wirepin\[{extra}\]'"):
        getattr(adapters, adapter)(wirepin.script())
