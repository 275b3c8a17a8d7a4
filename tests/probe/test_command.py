"""`wirepin probe` as a user meets it: keys, budgets, outages, and the folder that it leaves."""

import json
import shutil
from pathlib import Path

import httpx
import pytest

import wirepin
from tests import fakes
from tests.probe.server import MODEL, Refusal, Server, run, scenarios_of
from wirepin.bundled import bundled
from wirepin.wire.exchange import header

KEY = "gateway-" + "k3y" * 8


def test_the_report_is_rebuilt_offline_from_the_cassettes(upstream):
    class Faulty(Server):
        def ending_of_a_cut_answer(self):
            return {}

    live = Faulty(upstream).probe("--format", "json")
    sent = len(upstream.requests)
    offline = run("out", "--format", "json")
    assert (offline.stdout, offline.exit_code) == (live.stdout, 1)
    assert len(upstream.requests) == sent


def test_the_cassettes_are_ordinary_ones(upstream, dead_url):
    Server(upstream).probe("--only", "tool_call")
    with wirepin.use("out/tool_call.yaml") as tape:
        httpx.post(f"{dead_url}/v1/responses", json=upstream.requests[-1].json)
    assert [call.name for call in tape.tool_calls] == ["get_service_status"]


def test_without_out_the_folder_is_named_after_the_endpoint(upstream):
    Server(upstream)
    result = run("--base-url", upstream.base_url, "--model", MODEL, "--only", "text")
    folder = f"probes/127.0.0.1-{upstream.server_port}/able-1b"
    assert Path(folder, "text.yaml").exists()
    assert folder in result.stdout


def test_token_use_is_capped_and_shown(upstream):
    result = Server(upstream).probe("--token-budget", 1000, "--max-output-tokens", 40, "--format", "json")
    [endpoint] = json.loads(result.stdout)["endpoints"]
    assert 0 < endpoint["usage"]["total_tokens"] <= 1000
    assert endpoint["calls"] == len(upstream.requests)
    assert scenarios_of(result)["context_overflow"]["reason"].startswith("not sent")
    assert {sent.json["max_output_tokens"] for sent in upstream.requests if isinstance(sent.json, dict)} == {
        16,
        40,
    }


def test_the_shells_key_is_not_sent_to_another_endpoint(upstream, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    Server(upstream).probe("--only", "text")
    assert KEY not in header(upstream.requests[0].headers, "authorization")


def test_a_named_key_is_sent_and_reaches_no_file_or_report(upstream, monkeypatch):
    class Indiscreet(Server):
        def validate(self, body):
            if "tools" in body:
                raise Refusal(f"the key {KEY} may not use tools", 403)

    monkeypatch.setenv("GATEWAY_KEY", KEY)
    result = Indiscreet(upstream).probe("--only", "tool_call", "--api-key-env", "GATEWAY_KEY")
    assert header(upstream.requests[0].headers, "authorization") == f"Bearer {KEY}"
    assert "the key REDACTED may not" in result.output
    assert [path for path in Path("out").iterdir() if KEY in path.read_text()] == []


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (fakes.status(401), "--api-key-env"),
        (fakes.status(404, b"404 page not found"), "404 page not found"),
        (fakes.status(302, location="/elsewhere"), "status 302"),
        (lambda handler: setattr(handler, "close_connection", True), "the connection dropped"),
    ],
)
def test_an_endpoint_that_fails_a_plain_question_is_not_probed(upstream, step, said):
    server = Server(upstream)
    server.probe("--only", "text")
    before = Path("out/text.yaml").read_bytes()
    upstream.steps[:] = [step]
    result = server.probe()
    assert (result.exit_code, len(upstream.requests)) == (2, 2)
    assert said in result.stderr
    assert Path("out/text.yaml").read_bytes() == before


def test_a_dead_endpoint_is_named_without_its_password(dead_url):
    result = run("--base-url", dead_url.replace("//", "//me:hunter2@") + "/v1", "--model", MODEL)
    assert result.exit_code == 2
    assert "no connection could be made" in result.stderr
    assert "hunter2" not in result.stderr


def test_an_outage_half_way_is_neither_a_failure_nor_a_clean_exit(upstream):
    server = Server(upstream)
    upstream.steps[1] = fakes.status(502, b"<h1>Bad Gateway</h1>")
    result = server.probe("--only", "tool_call", "--format", "json")
    assert scenarios_of(result)["tool_call"]["verdict"] == "inconclusive"
    assert result.exit_code == 2
    assert "1 scenario got no answer" in result.stderr


def test_probing_one_scenario_again_keeps_the_others(upstream):
    server = Server(upstream)
    server.probe("--only", "usage")
    server.probe("--only", "tool_call")
    assert list(scenarios_of(run("out", "--format", "json"))) == ["text", "tool_call", "usage"]


def test_a_folder_never_mixes_two_endpoints(upstream):
    server = Server(upstream)
    server.probe("--only", "usage")
    server.probe("--only", "tool_call", "--base-url", f"{upstream.url}/gateway/v1")
    assert list(scenarios_of(run("out", "--format", "json"))) == ["text", "tool_call"]


def test_cassettes_of_the_users_own_are_not_overwritten(upstream):
    shutil.copytree(bundled("cassettes") / "ollama-0.24.0/smollm2-360m", "out")
    result = Server(upstream).probe()
    assert (result.exit_code, upstream.requests) == (2, [])
    assert "out/text.yaml is not a recording of the probe's" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "give --base-url"),
        (["nowhere"], "nowhere holds no probe"),
        (["out", "--model", "m"], "--model is for a live endpoint"),
        (["--base-url", "localhost"], "base URL"),
        (["--base-url", "{dead}", "--only", "txet"], "no scenario is named txet"),
        (["--base-url", "{dead}", "--profile", "strict"], "open-responses"),
        (["--base-url", "{dead}", "--token-budget", "5"], "raise --token-budget"),
    ],
)
def test_a_mistake_is_named(arguments, said, dead_url):
    result = run(*(argument.format(dead=dead_url) for argument in arguments))
    assert result.exit_code == 2
    assert said in result.stderr
