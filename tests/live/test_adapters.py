"""The tool loop of each framework against real Ollama, then offline from what that recorded.

With WIREPIN_KEEP=1, the recordings replace those in tests/adapters/cassettes/.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import wirepin
from tests.adapters import tool_loop
from wirepin.cli import main

pytestmark = pytest.mark.live


@pytest.fixture(autouse=True)
def settings(ollama, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", ollama.base_url)
    monkeypatch.setenv("OPENAI_API_KEY", ollama.api_key)
    monkeypatch.setenv("AGENT_MODEL", ollama.model)
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")


@pytest.mark.parametrize("case", tool_loop.CASES)
async def test_a_tool_loop_records_and_replays(case, tmp_path, monkeypatch):
    kept = Path(__file__).parents[1] / "adapters" / "cassettes"
    path = (kept if os.environ.get("WIREPIN_KEEP") else tmp_path) / f"{case}.yaml"
    with wirepin.use(path, mode="record") as tape:
        text, asked = await tool_loop.run(case, tape)
        assert asked == ["checkout"]
        assert "degraded" in text

    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:1/v1")
    with wirepin.use(path) as tape:
        assert await tool_loop.run(case, tape) == (text, asked)


def test_the_example_records_afresh_and_then_passes_with_no_server(tmp_path, monkeypatch):
    examples = Path(__file__).parents[2] / "examples"
    shutil.copytree(examples, tmp_path / "examples", ignore=shutil.ignore_patterns("cassettes"))
    command = [sys.executable, "-m", "pytest", "examples"]
    subprocess.run([*command, "--wirepin=record"], cwd=tmp_path, check=True)

    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:1/v1")
    monkeypatch.delenv("AGENT_MODEL")
    subprocess.run(command, cwd=tmp_path, check=True)


def test_doctor_passes_and_then_names_a_model_that_ollama_lacks(monkeypatch):
    healthy = CliRunner().invoke(main, ["doctor"])
    assert healthy.exit_code == 0, healthy.output
    assert "suggested AGENT_MODEL_TIMEOUT=" in healthy.output

    monkeypatch.setenv("AGENT_MODEL", "no-such-model")
    lacking = CliRunner().invoke(main, ["doctor"])
    assert lacking.exit_code == 1
    assert "ollama pull no-such-model" in lacking.output
