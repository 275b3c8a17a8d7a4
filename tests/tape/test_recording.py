"""A recording replaces the cassette only when it is fit to, and leaks nothing on the way."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import openai
import pytest

import wirepin
from tests import fakes
from tests.fakes import TOOL, asking
from wirepin import CassetteError, ContractViolation, ReplayMiss, WirepinError
from wirepin.cassette import load

KEY = "sk-" + "proj-" + "Zq7" * 14
BROKEN = fakes.edited(rb"\"checkout\"}", b"42}")
BASELINE = 'format = 1\n[[accept]]\nrule = "{}"\nfile = "tape.yaml"\nreason = "a small model"\n'


@pytest.fixture
def good(upstream, cassette, monkeypatch):
    """The bytes of a good cassette that is in place."""
    monkeypatch.chdir(cassette.parent)
    with wirepin.use(cassette, mode="record"):
        httpx.post(upstream.responses, json=asking("old"))
    return cassette.read_bytes()


def tool_loop(url, **more):
    first = httpx.post(url, json=asking(tools=[TOOL], **more)).json()
    call = first["output"][0]
    result = {"type": "function_call_output", "call_id": call["call_id"], "output": "degraded"}
    httpx.post(url, json=asking([{"role": "user", "content": "?"}, call, result], tools=[TOOL]))


@pytest.mark.parametrize("error", [AssertionError, KeyboardInterrupt])
def test_a_failed_or_interrupted_test_keeps_the_old_file_and_sets_the_new_aside(
    good, upstream, cassette, error
):
    with pytest.raises(error) as raised, wirepin.use(cassette, mode="record"):
        httpx.post(upstream.responses, json=asking("new"), headers={"authorization": f"Bearer {KEY}"})
        raise error
    assert raised.value.__notes__ == ["tape.yaml is left as it was; kept aside in tape.yaml.rejected"]
    assert cassette.read_bytes() == good
    aside = Path("tape.yaml.rejected").read_text()
    assert "You asked: new" in aside
    assert KEY not in aside
    assert wirepin.check(".").summary.files == 1


def failed_response(handler):
    body = handler.server.model_reply(handler.sent).body
    body = body.replace(b'"status":"completed"', b'"status":"failed"', 1)
    handler.reply(200, body.replace(b'"error":null', b'"error":{"code":"server_error","message":"no"}'))


@pytest.mark.parametrize(
    ("step", "path", "stream"),
    [
        (fakes.status(500), "/v1/responses", False),
        (fakes.status(401), "/v1/responses", False),
        (fakes.status(429), "/v1/responses", False),
        (failed_response, "/v1/responses", False),
        (fakes.cut_after(3), "/v1/responses", True),
        (fakes.silent, "/v1/responses", False),
        (fakes.status(503), "/status", False),
    ],
)
def test_a_failure_that_the_app_swallowed_needs_expect_errors(good, upstream, cassette, step, path, stream):
    def run(**options):
        upstream.then(step)
        with wirepin.use(cassette, **options), suppress(httpx.TransportError):
            httpx.post(
                upstream.url + path, json=asking(stream=stream), timeout=0.05 if step is fakes.silent else 9
            )

    with pytest.raises(WirepinError, match=r"to accept: wirepin.use\(..., expect_errors=True\)"):
        run(mode="record")
    assert cassette.read_bytes() == good
    run(mode="record", expect_errors=True)
    assert cassette.read_bytes() != good
    assert not Path("tape.yaml.rejected").exists()
    run(expect_errors=True)


def test_a_dead_server_keeps_the_old_file_and_an_earlier_rejected_one(good, cassette, dead_url):
    Path("tape.yaml.rejected").write_text("paid for")
    with pytest.raises(httpx.ConnectError), wirepin.use(cassette, mode="record"):
        httpx.post(f"{dead_url}/v1/responses", json=asking())
    assert (cassette.read_bytes(), Path("tape.yaml.rejected").read_text()) == (good, "paid for")


def test_a_retried_429_and_a_tools_404_are_fine(upstream, cassette):
    upstream.then(fakes.status(404), fakes.status(429, retry_after_ms="1"))
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode) as tape:
            assert httpx.get(f"{upstream.url}/status").status_code == 404
            assert openai.OpenAI(base_url=upstream.base_url).responses.create(**asking()).output_text
        assert [each.response.status for each in tape.exchanges] == [404, 429, 200]


def test_a_violation_gives_the_line_that_accepts_it(good, upstream, cassette):
    def run(**options):
        upstream.then(BROKEN)
        with wirepin.use(cassette, mode="record", **options), suppress(ContractViolation):
            httpx.post(upstream.responses, json=asking(tools=[TOOL]))

    with pytest.raises(ContractViolation, match=r"kept aside in tape\.yaml\.rejected") as raised:
        run()
    assert cassette.read_bytes() == good
    run(accept=[str(raised.value).split('accept=["')[1].split('"')[0]])
    assert b"42}" in cassette.read_bytes()


def test_a_baseline_entry_applies_to_recording_and_replay(good, upstream, cassette):
    upstream.then(BROKEN, BROKEN)
    with pytest.raises(ContractViolation), wirepin.use(cassette, mode="record") as tape:
        httpx.post(upstream.responses, json=asking(tools=[TOOL]))
    Path("pyproject.toml").write_text('[tool.wirepin]\nbaseline = "known.toml"\n')
    Path("known.toml").write_text(BASELINE.format(tape.findings[0].rule))
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode) as tape:
            httpx.post(upstream.responses, json=asking(tools=[TOOL]))
        assert (tape.tool_calls[0].arguments, tape.findings) == ({"name": 42}, [])


def test_a_run_that_made_no_call_does_not_empty_the_cassette(good, cassette):
    with pytest.raises(CassetteError, match="nothing was recorded"), wirepin.use(cassette, mode="record"):
        pass
    assert cassette.read_bytes() == good


def test_kill_9_while_recording_leaves_the_old_file(good, upstream, cassette):
    program = f"""
import os, httpx, wirepin
with wirepin.use("tape.yaml", mode="record"):
    httpx.post({upstream.responses!r}, json={asking("new")})
    os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL
    assert (cassette.read_bytes(), os.listdir()) == (good, ["tape.yaml"])


def test_missing_records_once_and_then_replays(upstream, cassette):
    modes = []
    for _ in range(2):
        with wirepin.use(cassette, mode="missing") as tape:
            httpx.post(upstream.responses, json=asking())
        modes.append(tape.mode)
    assert (modes, len(upstream.requests)) == (["record", "replay"], 1)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:300], lambda data: b"\xff" + data])
def test_missing_never_takes_an_unreadable_file_for_none(good, upstream, cassette, damage):
    cassette.write_bytes(damage(good))
    with pytest.raises(CassetteError, match=r"tape\.yaml"), wirepin.use(cassette, mode="missing"):
        httpx.post(upstream.responses, json=asking())
    assert (cassette.read_bytes(), len(upstream.requests)) == (damage(good), 1)


def test_recording_the_same_conversation_with_new_ids_leaves_the_file_alone(upstream, cassette):
    outcomes, files = [], set()
    for mode in ("record", "record", "replay"):
        with wirepin.use(cassette, mode=mode) as tape:
            tool_loop(upstream.responses)
        outcomes.append(tape.outcome)
        files.add(cassette.read_bytes())
    assert (outcomes, len(files)) == (["new: 2 exchanges", "unchanged", ""], 1)


def test_a_changed_request_is_recorded_although_the_replies_are_the_same(upstream, cassette):
    for mode, user in (("record", "a"), ("record", "b"), ("replay", "b")):
        with wirepin.use(cassette, mode=mode):
            tool_loop(upstream.responses, user=user)
    assert load(cassette).exchanges[0].request.json["user"] == "b"


def test_a_changed_answer_is_recorded_and_described(good, upstream, cassette):
    upstream.then(fakes.edited(b"You asked", b"You said"))
    with wirepin.use(cassette, mode="record") as tape:
        httpx.post(upstream.responses, json=asking("old"))
    assert tape.saved.state == "changed"
    assert "wording" in tape.saved.detail


def test_an_old_file_that_holds_a_secret_is_not_kept(upstream, cassette):
    for secrets in ((), ["hunter2"]):
        with wirepin.use(cassette, mode="record", secrets=secrets):
            httpx.post(upstream.responses, json=asking("my word is hunter2"))
    assert "hunter2" not in cassette.read_text()


def test_a_key_in_a_request_is_removed_and_the_test_replays_under_another(upstream, cassette):
    def run(mode, key):
        with wirepin.use(cassette, mode=mode) as tape:
            httpx.post(upstream.responses, json=asking(f"the token {key} is next"))  # not yet known for one
            httpx.get(f"{upstream.url}/status?api_key={key}", headers={"authorization": f"Bearer {key}"})
        return tape

    first = "a1B2c3D4" * 4
    tape = run("record", first)
    assert first not in cassette.read_text() + repr(tape.turns) + repr(tape.turns[0].request)
    assert run("replay", "z9Y8x7W6" * 3).turns[0].text == "You asked: the token REDACTED is next"
    with pytest.raises(ReplayMiss), wirepin.use(cassette):
        httpx.post(upstream.responses, json=asking("the token that we spoke of is next"))


def test_a_miss_does_not_print_a_key(good, cassette):
    with pytest.raises(ReplayMiss) as raised, wirepin.use(cassette):
        httpx.post(f"http://me:{KEY}@127.0.0.1:9/v1/responses?key={KEY}", json=asking(KEY))
    assert "REDACTED" in str(raised.value)
    assert "Zq7Zq7" not in str(raised.value)


def test_an_unchanged_app_records_with_the_endpoint_of_dotenv(good, upstream, cassette):
    Path(".env").write_text(f"OPENAI_BASE_URL={upstream.base_url}\nOPENAI_API_KEY={KEY}\n")
    with wirepin.use(cassette, mode="record"):
        openai.OpenAI().responses.create(**asking())
    assert dict(upstream.requests[-1].headers)["authorization"] == f"Bearer {KEY}"
    assert not {"OPENAI_API_KEY", "OPENAI_BASE_URL"} & set(os.environ)


def test_the_key_of_dotenv_goes_to_no_other_server(good, upstream, cassette, dead_url):
    Path(".env").write_text(f"OPENAI_BASE_URL={dead_url}/v1\nOPENAI_API_KEY={KEY}\n")
    with pytest.raises(ReplayMiss, match="to another server"), wirepin.use(cassette, mode="record"):
        openai.OpenAI(base_url=upstream.base_url).responses.create(**asking())
    assert len(upstream.requests) == 1


def test_a_file_that_would_swap_the_replies_is_not_kept(upstream, cassette):
    def run(mode, sides):
        with wirepin.use(cassette, mode=mode, ignore=["user"]):
            for side in sides:
                upstream.then(fakes.edited(b"You asked", side.encode()))
                assert side in httpx.post(upstream.responses, json=asking("Toss.", user=side)).text

    run("record", ["Heads", "Tails"])
    run("record", ["Tails", "Heads"])
    run("replay", ["Tails", "Heads"])


def test_masked_text_is_not_reported_as_a_changed_request(upstream, cassette):
    for clock, opening in (("9:00", b"You asked"), ("9:05", b"You said")):
        upstream.then(fakes.edited(b"You asked", opening))
        with wirepin.use(cassette, mode="record", masks=[r"\d:\d\d"]) as tape:
            httpx.post(upstream.responses, json=asking(instructions=f"It is {clock}."))
    assert tape.outcome == "changed: 1 wording change"
