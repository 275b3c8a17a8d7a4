"""Faults as a user meets them: on a tape, behind the real OpenAI SDK."""

import time
from contextlib import suppress
from pathlib import Path

import httpx
import openai
import pytest

import wirepin
from wirepin import faults, say
from wirepin.adapters import openai_client

RECORDED = Path(__file__).parent / "recorded"


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    return waits


def test_the_sdks_retries_get_each_fault_and_then_the_reply(waits):
    with wirepin.script(say("One"), say("Two")) as tape:
        tape.inject(faults.rate_limit(), turn=2)
        tape.inject(faults.server_error(), turn=2)
        client = openai.OpenAI()
        assert [client.responses.create(model="m", input=q).output_text for q in "ab"] == ["One", "Two"]
    assert waits == [0.001, 0.001]  # what the SDK chose to wait, where its own backoff is half a second
    assert tape.findings == []


def test_a_client_that_honours_retry_after_can_be_seen_to(waits):
    with wirepin.script(say("One")) as tape:
        tape.inject(faults.rate_limit(retry_after=7))
        openai.OpenAI().responses.create(model="m", input="a")
    assert waits == [7]


@pytest.mark.parametrize("name", ["ollama-0.24.0-tool_call", "ollama-0.24.0-tool_call_stream"])
@pytest.mark.parametrize("fault", [name for name in faults.__all__ if name not in ("Fault", "error_event")])
def test_any_fault_on_a_recording_is_no_violation_and_a_retry_gets_the_real_reply(name, fault):
    def attempt():
        reply = client.responses.create(**request)
        return (list(reply)[-1].response if request.get("stream") else reply).to_dict()

    with wirepin.use(RECORDED / f"{name}.yaml") as tape:
        client, request = openai_client(tape, max_retries=0), tape.recorded[0].request.json
        tape.inject(getattr(faults, fault)())
        try:
            first = attempt()
        except (openai.APIError, httpx.TransportError):  # openai 2 lets the latter out of a stream
            first = None
        assert attempt() != first
    assert tape.turns[0].exchange.response.body == tape.recorded[0].response.body
    assert [each for each in tape.findings if each.severity == "error"] == []


def test_a_turn_that_got_a_fault_counts_as_played():
    with wirepin.script(say("One"), say("Two")) as tape:
        tape.inject(faults.timeout())
        client = openai_client(tape, max_retries=0)
        with pytest.raises(openai.APITimeoutError):
            client.responses.create(model="m", input="a")
        assert client.responses.create(model="m", input="b").output_text == "Two"


def test_a_fault_that_does_not_apply_fails_the_test_even_if_the_app_catches_it():
    with pytest.raises(wirepin.SettingsError, match="no function call"), wirepin.script(say("Hi")) as tape:
        tape.inject(faults.malformed_call())
        with suppress(Exception):
            openai_client(tape).responses.create(model="m", input="a")


def test_pytest_names_the_variant_that_breaks_a_naive_client(pytester, upstream):
    pytester.makepyfile(f"""
        import httpx, pytest
        from wirepin import say

        @pytest.mark.wirepin(script=[say("Hi")])
        def test_naive():
            body = dict(model="m", input="a", stream=True)
            reply = httpx.post("{upstream.responses}", json=body)
            assert "response.output_text.done" in reply.text.split("\\n\\n", 1)[1]
    """)
    assert pytester.runpytest("-p", "no:asyncio").ret == 0
    result = pytester.runpytest("-p", "no:asyncio", "--wirepin-variants")
    assert result.parseoutcomes()["failed"] == 1
    result.stdout.fnmatch_lines(["*variant crlf*"])
