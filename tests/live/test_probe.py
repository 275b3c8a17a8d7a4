"""The probe finds real Ollama 0.24's faults by itself."""

import pytest

from tests.probe.server import failures, run, scenarios_of

pytestmark = pytest.mark.live


def probe(endpoint, folder, *names):
    only = [word for name in names for word in ("--only", name)]
    where = ["--base-url", endpoint.base_url, "--model", endpoint.model, "--out", folder]
    result = run(*where, *only, "--max-output-tokens", 80, "--timeout", 600, "--format", "json")
    assert result.exit_code == 1, result.output
    return failures(scenarios_of(result))


def test_a_cut_answer_tool_choice_and_previous_response_id(ollama, tmp_path):
    assert probe(ollama, tmp_path, "tool_call", "truncation", "tool_choice_none", "previous_response_id") == {
        "truncation": ["response/truncated"],
        "tool_choice_none": ["tool/choice-ignored"],
        "previous_response_id": ["response/previous-ignored"],
    }


def test_parallel_calls_streamed_on_one_index(ollama_large, tmp_path):
    found = probe(ollama_large, tmp_path, "parallel_calls_stream")
    assert found == {"parallel_calls_stream": ["stream/index-collision"]}
