"""Real upgrades, as recorded from the real servers, models and libraries."""

from pathlib import Path

import pytest

from tests.compare.traffic import real
from wirepin.cassette import load
from wirepin.compare import changes, grouped

SCENARIOS = [
    name + form
    for name in ("text", "tool_call", "tool_loop", "structured_output")
    for form in ("", "_stream")
]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_ollama_0_24_adds_fields_and_going_back_breaks(scenario):
    old, new = real(scenario, "ollama-0.14.0"), real(scenario)
    assert {(each.category, each.kind, each.breaking) for each in changes(old, new)} == {
        ("shape", "added", False)
    }
    back = {(each.category, each.kind, each.breaking) for each in changes(new, old)}
    assert back == {("shape", "removed", True)}


@pytest.mark.parametrize("scenario", ["tool_loop", "tool_loop_stream"])
def test_a_smaller_model_makes_the_same_call_in_other_words(scenario):
    groups = grouped(changes(real(scenario), real(scenario, model="smollm2-135m")))
    assert [(group.where, group.breaking) for group in groups] == [
        ("request.model", True),
        ("response.output[message].content[0].text", False),
        ("response.usage.output_tokens", False),
    ]


def test_adk_2_17_moves_its_instructions_into_a_developer_message():
    old, new = (
        load(Path(__file__).parent / "recordings" / f"adk-{n}.yaml").exchanges for n in ("2.10", "2.17")
    )
    groups = [group for group in grouped(changes(old, new)) if group.breaking]
    assert [f"{group.where}: {group.what}".split(' "')[0] for group in groups] == [
        "request.instructions: removed",
        "request.input[0]: added developer message",
    ]
