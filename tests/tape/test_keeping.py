"""What must not replace a file, or be asked of one, although the test passed."""

from contextlib import suppress

import httpx
import openai
import pytest

import wirepin
from tests.fakes import asking
from wirepin import CassetteError, ReplayMiss, faults


def converse(upstream):
    for question in ("One?", "Two?", "Three?"):
        httpx.post(upstream.responses, json=asking(question))


def test_a_stream_that_ends_in_a_gateways_bare_error_saves_nothing(upstream, cassette):
    upstream.then(lambda h: h.stream([*h.events()[:4], b'data: {"error": {"message": "boom"}}\n\n']))
    client = openai.OpenAI(base_url=upstream.base_url, api_key="none")
    with pytest.raises(CassetteError, match="failed: boom"), wirepin.use(cassette, mode="record"):
        with suppress(openai.APIError):
            list(client.responses.create(**asking(stream=True)))
    assert not cassette.exists()


def test_a_failure_gives_the_clients_own_words_and_the_doctor_only_for_a_model(cassette, dead_url):
    with pytest.raises(CassetteError, match=r"could not connect: .*refused") as raised:
        with wirepin.use(cassette, mode="record"), suppress(httpx.ConnectError):
            httpx.get(f"{dead_url}/status")
    assert "doctor" not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "text"),
    [("ops.yaml", "script:\n  - say: Paris\n"), ("pyproject.toml", "[project]\n"), ("app.py", "def f(:\n")],
)
def test_a_file_of_another_kind_is_never_recorded_over(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with pytest.raises(CassetteError, match=f"{name} is not a cassette"):
        wirepin.use(tmp_path / name, mode="record")


@pytest.mark.parametrize("text", ["", "<<<<<<< ours\nwirepin:\n  format: 1\n=======\n", "{{{ ruined"])
def test_a_ruined_cassette_can_be_recorded_again(upstream, cassette, text):
    cassette.write_text(text)
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode):
            converse(upstream)


def test_a_fault_may_end_the_app_early_and_then_shortens_no_file(upstream, cassette):
    with wirepin.use(cassette, mode="record"):
        converse(upstream)
    whole = cassette.read_bytes()
    for mode in ("replay", "record"):
        with wirepin.use(cassette, mode=mode) as tape, pytest.raises(httpx.ReadTimeout):
            tape.inject(faults.timeout(), turn=2)
            converse(upstream)
    assert cassette.read_bytes() == whole
    assert "a fault ended the app" in tape.outcome


def test_a_fault_excuses_no_recording_before_it_and_none_once_it_is_retried(upstream, cassette):
    with wirepin.use(cassette, mode="record"):
        converse(upstream)
    for questions, owed in (["Two?"], "recording 1"), (["One?", "One?"], "recording 2"):
        with pytest.raises(ReplayMiss, match=owed), wirepin.use(cassette) as tape:
            tape.inject(faults.server_error())
            for question in questions:
                httpx.post(upstream.responses, json=asking(question))
