import json
from pathlib import Path

import pytest

from tests.server.processes import run

pytestmark = pytest.mark.live

RECORDED = Path(__file__).parents[2] / "cassettes/ollama-0.24.0/smollm2-360m"


def verify(endpoint, monkeypatch, *names):
    monkeypatch.setenv("LAB_KEY", endpoint.api_key)
    options = ["--base-url", endpoint.base_url, "--api-key-env", "LAB_KEY", "--format", "json"]
    result = run("verify", *(RECORDED / name for name in names), *options)
    assert result.returncode in (0, 1), result.stderr
    return json.loads(result.stdout)


def test_the_server_that_was_recorded_passes_a_whole_tool_loop(ollama, monkeypatch):
    report = verify(ollama, monkeypatch, "tool_loop_stream.yaml")
    assert (report["passed"], report["models"][0]["calls"]) == (True, 2)
    assert {change["category"] for change in report["changes"]} <= {"text", "usage"}


def test_litellm_adds_fields_to_a_reply_and_drops_the_nulls_of_a_stream(litellm, monkeypatch):
    report = verify(litellm, monkeypatch, "tool_call.yaml", "tool_call_stream.yaml")
    shape = {
        (Path(change["file"]).stem, change["pointer"], change["breaking"])
        for change in report["changes"]
        if change["category"] == "shape"
    }
    assert ("tool_call", "/response/usage/cost", False) in shape
    assert ("tool_call_stream", "/response/error", True) in shape
    assert "tool-call" not in {change["category"] for change in report["changes"]}
