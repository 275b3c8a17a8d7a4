"""`build_model`. A test that takes `build` runs on the ADK model and on the `complete` model."""

import contextlib
from pathlib import Path

import pytest

import wirepin
from tests.adapters.tool_loop import QUESTION, adk_events, agent_on, ask, text_of
from tests.fakes import cut_after, silent, status
from wirepin import SettingsError, faults, say
from wirepin.adapters import ModelError, build_model
from wirepin.settings import load

ECHO = f"You asked: {QUESTION}"
CLOSED = "http://127.0.0.1:1/v1"
KEY = "key-" + "of-the-shell-0123456789"


def models_asked(server):
    return [request.json["model"] for request in server.requests if request.body]


def busy():
    return status(503, retry_after="0")


async def test_the_default_lane_is_the_configured_endpoint(build, endpoint, shell):
    shell(AGENT_MODEL_TEMPERATURE=0, OPENAI_API_KEY=KEY)
    assert await ask(build()) == ECHO
    (sent,) = endpoint.requests
    assert (sent.json["model"], sent.json["temperature"]) == ("main", 0)
    assert dict(sent.headers)["authorization"] == f"Bearer {KEY}"


async def test_a_key_does_not_follow_a_base_url_given_in_code(build, upstream, shell):
    shell(OPENAI_API_KEY=KEY, OPENAI_BASE_URL=CLOSED, OPENAI_CUSTOM_HEADERS=f"X-Key: {KEY}")
    assert await ask(build(load(base_url=upstream.base_url))) == ECHO
    assert KEY not in str(upstream.requests[0].headers)


async def test_no_redirect_is_followed(build, endpoint):
    endpoint.then(status(307, location=f"{endpoint.url}/elsewhere/v1/responses"))
    with pytest.raises(ModelError, match="HTTP 307"):
        await ask(build())
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"AGENT_MODEL_PROVIDER": "openai"}, "AGENT_MODEL_PROVIDER.* one of"),
        ({"AGENT_MODEL_TEMPERATURE": "hot"}, "AGENT_MODEL_TEMPERATURE"),
        ({"AGENT_MODEL_PROVIDER": "replay"}, "set AGENT_MODEL_CASSETTE"),
    ],
)
def test_a_bad_setting_fails_when_the_model_is_built(build, shell, variables, words):
    shell(**variables)
    with pytest.raises(SettingsError, match=words):
        build()


async def test_the_model_is_retried_and_then_the_fallback_is_asked(build, endpoint):
    endpoint.then(busy(), busy())
    assert await ask(build(retries=1, fallback="spare")) == ECHO
    assert models_asked(endpoint) == ["main", "main", "spare"]


async def test_the_next_call_goes_to_the_first_model_again(build, endpoint):
    endpoint.then(status(404))
    model = build(fallback="spare")
    assert [await ask(model), await ask(model)] == [ECHO, ECHO]
    assert models_asked(endpoint) == ["main", "spare", "main"]


@pytest.mark.parametrize(
    "step", [status(200, b"<html>", content_type="text/html"), status(200, b"{"), status(200)]
)
async def test_a_200_that_is_no_answer_fails_over(build, endpoint, step):
    endpoint.then(step)
    assert await ask(build(fallback="spare")) == ECHO
    assert models_asked(endpoint) == ["main", "spare"]


async def test_when_both_fail_the_error_names_both(build, endpoint):
    endpoint.then(status(404), busy())
    with pytest.raises(ModelError, match=r"^main: HTTP 404: it broke; then the fallback spare: HTTP 503"):
        await ask(build(retries=0, fallback="spare"))


def trickling(handler):
    def spaces():
        while not handler.server.released.wait(0.01):
            yield b" "

    handler.stream(spaces())


@pytest.mark.parametrize("step", [silent, trickling, status(429, retry_after="60")])
async def test_the_deadline_holds_against_silence_a_trickle_and_a_long_pause(build, endpoint, step):
    endpoint.then(step)
    with pytest.raises(ModelError, match=r"main: (timeout|HTTP 429)"):
        await ask(build(timeout=1.5))
    assert len(endpoint.requests) <= 1


def test_a_retry_waits_as_the_server_asks_or_backs_off(endpoint, waits):
    endpoint.then(status(429, retry_after="7"), status(500))
    assert build_model(kind="complete").complete("", QUESTION) == ECHO
    assert waits[0] == 7 and 0.75 <= waits[1] <= 1


async def test_failover_does_not_hide_a_miss(build):
    with pytest.raises(wirepin.ReplayMiss, match="ran out"), wirepin.script(say("only one")):
        model = build(fallback="spare")
        await ask(model)
        with pytest.raises(wirepin.ReplayMiss):
            await ask(model)


@pytest.mark.parametrize("fault", [faults.failed(after_events=1), faults.cut(after_events=1, clean=True)])
async def test_a_stream_that_fails_before_any_output_fails_over(fault):
    with wirepin.script(say("From the spare.")) as tape:
        tape.inject(fault)
        agent = agent_on(build_model(fallback="spare", retries=0))
        assert text_of([event async for event in adk_events(agent, stream=True)][-1]) == "From the spare."
    assert tape.turns[0].request["model"] == "spare"


async def test_a_failure_in_mid_stream_surfaces(endpoint):
    endpoint.then(cut_after(6))
    seen = []
    with pytest.raises(Exception, match=r"peer closed connection|Connection error"):
        async for event in adk_events(agent_on(build_model(fallback="spare")), stream=True):
            seen.append(event)
    assert seen[0].partial and models_asked(endpoint) == ["main"]


async def test_an_agents_own_temperature_wins(endpoint):
    agent = agent_on(build_model(temperature=1), generate_content_config={"temperature": 0})
    assert [event async for event in adk_events(agent)]
    assert endpoint.requests[0].json["temperature"] == 0


@pytest.mark.parametrize("retries", [0, 3])
async def test_a_recorded_failover_replays_on_a_machine_with_other_settings(build, endpoint, shell, retries):
    shell(AGENT_MODEL_FALLBACK="spare", AGENT_MODEL_RETRIES=retries, AGENT_MODEL_TEMPERATURE=0.5)
    endpoint.then(*[busy()] * (retries + 1))
    with wirepin.use("failover.yaml", mode="record", expect_errors=True):
        await ask(build())

    shell(AGENT_MODEL="other", AGENT_MODEL_FALLBACK="", AGENT_MODEL_RETRIES=1, AGENT_MODEL_TEMPERATURE=2)
    shell(AGENT_MODEL_PROVIDER="scripted", AGENT_MODEL_TIMEOUT=0.000001)
    built_at_import = build()
    shell(AGENT_MODEL_PROVIDER="gemini", AGENT_MODEL_TEMPERATURE="hot")
    for model in (built_at_import, None):
        with wirepin.use("failover.yaml", expect_errors=True):
            assert await ask(model or build()) == ECHO
    assert len(endpoint.requests) == retries + 2


async def test_a_recorded_timeout_replays_as_one(build, endpoint, shell):
    endpoint.then(silent)
    for mode in ("record", "replay"):
        with (
            wirepin.use("timeout.yaml", mode=mode, expect_errors=True),
            pytest.raises(ModelError, match="timeout"),
        ):
            await ask(build(timeout=1.5))


async def test_the_replay_lane_answers_from_the_cassette_that_dotenv_names(build, endpoint, project, shell):
    with wirepin.use("answers/status.yaml", mode="record"):
        await ask(build())
    (project / ".env").write_text("AGENT_MODEL_PROVIDER=replay\nAGENT_MODEL_CASSETTE=answers/status.yaml\n")
    with contextlib.chdir("answers"):
        Path("../pyproject.toml").touch()
        model = build()
    assert [await ask(model), await ask(model)] == [ECHO, ECHO]
    assert len(endpoint.requests) == 1


async def test_the_scripted_lane_guesses_or_reads_a_script(build, shell, project):
    shell(AGENT_MODEL_PROVIDER="scripted")
    assert "don't know" in await ask(build())
    (project / "replies.yaml").write_text("script:\n- when: checkout\n  then: [say: All is well.]\n")
    shell(AGENT_MODEL_SCRIPT="replies.yaml")
    assert await ask(build()) == "All is well."


async def test_auto_goes_live_when_it_can(build, endpoint, recwarn):
    assert await ask(build(provider="auto")) == ECHO
    assert not [each for each in recwarn if "auto" in str(each.message)]


async def test_auto_falls_back_aloud_but_never_while_recording(build, shell):
    shell(AGENT_MODEL_PROVIDER="auto", OPENAI_BASE_URL=CLOSED, AGENT_MODEL_RETRIES=0)
    with pytest.warns(UserWarning, match="answers from a script.*can't be reached.*ollama serve"):
        fallen_back = build()
    assert "don't know" in await ask(fallen_back)
    for model in (fallen_back, None):
        with pytest.raises(wirepin.WirepinError), wirepin.use("new.yaml", mode="record") as tape:
            await ask(model or build())
        assert [turn.exchange.response.failure for turn in tape.turns] == ["refused"]


async def test_a_stream_that_stops_half_way_is_not_a_finished_answer(endpoint):
    endpoint.then(lambda handler: handler.stream(handler.events()[:5]))
    with pytest.raises(ModelError, match="ended before the answer did"):
        [event async for event in adk_events(agent_on(build_model()), stream=True)]


@pytest.mark.parametrize("end", [False, True], ids=["cut", "clean"])
async def test_a_failover_from_a_stream_that_never_began_replays(endpoint, shell, cassette, end):
    shell(AGENT_MODEL_RETRIES=0, AGENT_MODEL_FALLBACK="spare")
    endpoint.then(lambda handler: handler.stream(handler.events()[:1], end=end))
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode, expect_errors=True):
            events = [event async for event in adk_events(agent_on(build_model()), stream=True)]
        assert text_of(events[-1]) == ECHO
