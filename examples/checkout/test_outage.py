"""What users get when the model is down. No server is needed, and no test waits."""

import pytest

import wirepin
from wirepin import call, faults, say
from wirepin.adapters import ModelError

from .agent import ask
from .summary import summarise

QUESTION = "What is the status of checkout?"
INCIDENT = "14:02 checkout latency tripled; 14:20 rolled back; 14:25 recovered."


@pytest.fixture
def two_models(monkeypatch):
    monkeypatch.setenv("AGENT_MODEL", "main-model")
    monkeypatch.setenv("AGENT_MODEL_FALLBACK", "spare-model")


def test_the_fallback_takes_the_turn_on_which_the_model_times_out(two_models):
    with wirepin.script(call("get_service_status", name="checkout"), say("It is degraded.")) as tape:
        tape.inject(faults.timeout(), turn=2)
        assert ask(QUESTION) == "It is degraded."
    assert [turn.request["model"] for turn in tape.turns] == ["main-model", "spare-model"]


def test_when_both_fail_the_error_names_both(two_models):
    with wirepin.script(say("never seen")) as tape:
        tape.inject(faults.timeout())
        tape.inject(faults.timeout())
        with pytest.raises(ModelError, match=r"main-model: timeout.* spare-model: timeout"):
            ask(QUESTION)


def test_a_summary_comes_with_its_usage():
    with wirepin.script(say("Checkout was slow for 23 minutes.")):
        summary = summarise(INCIDENT)
    assert (summary.text, summary.needs_review) == ("Checkout was slow for 23 minutes.", False)
    assert summary.usage.output_tokens > 0


def test_an_outage_becomes_a_refusal(two_models):
    with wirepin.script(say("never seen")) as tape:
        tape.inject(faults.timeout())
        tape.inject(faults.timeout())
        summary = summarise(INCIDENT)
    assert summary.text == "The model did not respond."
    assert (summary.citations, summary.confidence, summary.needs_review) == ([], 0, True)
    assert "timeout" in summary.trace
