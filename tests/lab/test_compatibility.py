"""What the probe finds in the cassettes that it left on the lab's real servers."""

from lab.compatibility import PAGE, PROBES, page
from lab.endpoints import ENDPOINTS
from wirepin.probe import SCENARIOS, read


def failures(endpoint):
    run = read(PROBES / ENDPOINTS[endpoint].name)
    assert len(run.results) == len(SCENARIOS)
    return {result.name: result.rules for result in run.results if result.rules}


def test_the_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run: python -m lab.compatibility"


def test_the_known_faults_of_ollama_are_found():
    found = failures("ollama_large")
    assert found["truncation"] == ["response/truncated"]
    assert found["tool_choice_none"] == ["tool/choice-ignored"]
    assert found["previous_response_id"] == ["response/previous-ignored"]
    assert found["parallel_calls_stream"] == ["stream/index-collision"]
    assert "parallel_calls" not in found


def test_a_weaker_model_adds_no_failure_to_the_same_server():
    assert failures("ollama_small").keys() <= failures("ollama").keys() <= failures("ollama_large").keys()
