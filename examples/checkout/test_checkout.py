"""Offline, unless pytest is given --wirepin=record."""

import pytest

from wirepin.adapters import adk_model

from .agent import ask, root_agent


@pytest.mark.wirepin
def test_the_agent_reports_the_status(tape):
    assert "degraded" in ask("What is the status of checkout?")
    assert [(c.name, c.arguments) for c in tape.tool_calls] == [("get_service_status", {"name": "checkout"})]


@pytest.mark.wirepin
def test_the_agent_streams(tape):
    # The other way in, for an app that does not use build_model: hand its agent the tape's model.
    agent = root_agent.clone(update={"model": adk_model(tape)})
    assert "degraded" in ask("What is the status of checkout?", agent, stream=True)
    assert [turn.streamed for turn in tape.turns] == [True, True]
