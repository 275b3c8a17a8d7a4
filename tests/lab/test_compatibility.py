"""What the probe finds in the cassettes that it left on the lab's real servers."""

import re

import pytest

from lab.compatibility import OVERFLOW_TOKENS, PAGE, PROBES, page
from lab.endpoints import ENDPOINTS
from lab.state import REPOSITORY
from wirepin.probe import SCENARIOS, read
from wirepin.probe.folder import held
from wirepin.probe.scenarios import filled
from wirepin.wire import Turn


def failures(endpoint):
    run = read(PROBES / ENDPOINTS[endpoint].name)
    assert len(run.results) == len(SCENARIOS)
    return {result.name: result.rules for result in run.results if result.rules}


def test_the_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run: python -m lab.compatibility"


@pytest.mark.parametrize("endpoint", ENDPOINTS)
def test_no_recording_is_of_a_scenario_that_has_since_changed(endpoint):
    recorded = held(PROBES / ENDPOINTS[endpoint].name)
    for scenario in SCENARIOS:
        last = None
        for request, exchange in zip(scenario.requests, recorded[scenario.name], strict=False):
            if isinstance(request, dict):
                expected = filled(request, last, OVERFLOW_TOKENS)
                assert expected.items() <= exchange.request.json.items(), scenario.name
            last = Turn(exchange)


def test_the_known_faults_of_ollama_are_found():
    found = failures("ollama_large")
    assert found["truncation"] == ["response/truncated"]
    assert found["tool_choice_none"] == ["tool/choice-ignored"]
    assert found["previous_response_id"] == ["response/previous-ignored"]
    assert found["parallel_calls_stream"] == ["stream/index-collision"]
    assert "parallel_calls" not in found


def test_a_weaker_model_is_not_blamed_on_the_server():
    small, middling, large = map(failures, ("ollama_small", "ollama", "ollama_large"))
    assert middling.items() <= large.items()
    # Only the smallest model makes no call by itself, and so shows that Ollama does not force one.
    assert small == middling | {"tool_choice_required": ["tool/choice-ignored"]}


def test_no_recording_holds_a_key_or_a_path_of_the_lab():
    keys = [re.escape(endpoint.api_key) for endpoint in ENDPOINTS.values()]
    private = re.compile("|".join([*keys, "site-packages", "/blobs/sha256", "/home/", "/root/"]))
    files = [*PROBES.rglob("*.yaml"), *(REPOSITORY / "cassettes").rglob("*.yaml")]
    assert [path for path in files if private.search(path.read_text(encoding="utf-8"))] == []
