import pytest
from click.testing import CliRunner

from tests.fakes import silent, status
from wirepin.cli import main

KEY = "key-" + "of-the-shell-0123456789"
MODELS = status(200, {"data": [{"id": "mainly"}, {"id": ["odd"]}, None]})


def doctor():
    result = CliRunner().invoke(main, ["doctor"], catch_exceptions=False)
    return result.exit_code, " ".join(result.output.split())


def test_each_setting_has_its_source_and_no_secret_shows(endpoint, shell, pins, project):
    shell(OPENAI_API_KEY=KEY, OPENAI_BASE_URL=endpoint.base_url.replace("//", "//me:hunter2@"))
    (project / ".env").write_text("AGENT_MODEL_FALLBACK=spare\nGOOGLE_API_KEY=short-one\n")
    pins("retries = 5", 'accept = ["tool/unknown-name"]')
    code, said = doctor()
    assert code == 0
    for line in (
        "model main AGENT_MODEL in the environment",
        "fallback spare AGENT_MODEL_FALLBACK in .env",
        "retries 5 retries in [tool.wirepin]",
        "accept tool/unknown-name accept in [tool.wirepin]",
        "timeout 120.0 default",
        "ok route POST /v1/responses is served",
        "ok fallback spare answers",
        "suggested AGENT_MODEL_TIMEOUT=",
    ):
        assert line in said
    assert not [secret for secret in (KEY, "hunter2", "short-one") if secret in said]


@pytest.mark.parametrize(
    ("steps", "found", "fix"),
    [
        ([status(404, b""), status(404, b"")], "FAIL route POST /v1/responses is not served", "one /v1"),
        ([MODELS, status(404, b"404 page not found")], "FAIL route", "upgrade the server"),
        ([status(200, b"<html>")] * 2, "FAIL route", "check the path"),
        ([MODELS, status(404, {"error": "model 'main' not found"})], "ollama pull main", "such as mainly"),
        ([status(401, {"error": f"bad key {KEY}"})] * 2, "FAIL key", "set OPENAI_API_KEY"),
        ([MODELS, status(308, location="/v2/responses")], "redirects to /v2/responses", "final address"),
        ([MODELS, status(502, b"<html>")], "HTTP 502", "behind the gateway"),
        ([MODELS, silent], "did not answer within 1 s", "raise AGENT_MODEL_TIMEOUT"),
    ],
)
def test_each_failure_comes_with_its_fix(endpoint, shell, steps, found, fix):
    shell(OPENAI_API_KEY=KEY, AGENT_MODEL_TIMEOUT=1)
    endpoint.then(*steps)
    code, said = doctor()
    assert code == 1 and found in said and fix in said.partition("fix:")[2] and KEY not in said


def test_a_server_that_is_down(shell):
    shell(OPENAI_BASE_URL="http://127.0.0.1:1/v1")
    code, said = doctor()
    assert code == 1 and "FAIL endpoint http://127.0.0.1:1/v1 can't be reached fix: start the server" in said


def test_a_key_that_is_held_back_explains_the_401(upstream, shell, pins):
    shell(OPENAI_API_KEY=KEY)
    pins(f'base_url = "{upstream.base_url}"')
    upstream.then(status(401), status(401))
    assert "is not sent to" in doctor()[1].partition("fix:")[2]
    assert KEY not in str([request.headers for request in upstream.requests])


def test_a_model_other_than_the_pin_fails(endpoint, pins):
    pins('model = "pinned"')
    code, said = doctor()
    assert code == 1 and "FAIL pin a recording would use main, and a replay the pin, pinned" in said


def test_an_offline_lane_is_built_and_no_endpoint_is_asked(endpoint, shell):
    shell(AGENT_MODEL_PROVIDER="scripted")
    assert doctor()[0] == 0
    shell(AGENT_MODEL_PROVIDER="replay", AGENT_MODEL_CASSETTE="absent.yaml")
    code, said = doctor()
    assert code == 1 and "no cassette at absent.yaml" in said and not endpoint.requests


def test_a_setting_that_cannot_be_used_is_exit_2(shell):
    shell(AGENT_MODEL_TIMEOUT="soon")
    code, said = doctor()
    assert code == 2 and "AGENT_MODEL_TIMEOUT" in said
