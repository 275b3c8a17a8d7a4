"""Each kind of fault that broke a real client gives one finding, of the right severity, in any exchange."""

from pathlib import Path

import pytest

from scripts.calibrate import main as calibrate
from scripts.seeds import KINDS
from tests.contract.checking import document, findings, followed, two_calls
from wirepin.bundled import bundled
from wirepin.cassette import load
from wirepin.contract import Checker, Policy
from wirepin.contract.example import edited

WARNINGS = {
    "response-fields-missing",
    "sequence-not-increasing",
    "tool-output-swallowed",
    "reasoning-pairing-broken",
    "stateless-item-reference",
    "item-id-duplicated",
    "item-id-prefix",
    "call-id-too-long",
    "echoed-null-field",
    "item-status-dialect",
    "usage-details-missing",
    "usage-values-wrong",
}
HEALTHY = [*map(document, ("text", "call", "loop", "text stream", "call stream")), two_calls()]


def test_all_47_kinds_are_seeded():
    assert len(KINDS) == 47


@pytest.mark.parametrize("name", KINDS)
def test_a_seeded_fault_gives_exactly_one_finding(name):
    kind, seeded = KINDS[name], 0
    for healthy in HEALTHY:
        try:
            faulty = edited(healthy, kind.seed(healthy))
        except LookupError:
            continue
        seeded += 1
        (finding,) = findings(faulty)
        assert (finding.rule, finding.severity) == (kind.rule, "warning" if name in WARNINGS else "error")
        followed(faulty, finding.pointer)
    assert seeded


@pytest.mark.parametrize(
    ("capture", "errors"),
    [
        ("ollama-0.24.0_parallel_calls_stream", ["stream/index-collision"]),
        ("ollama-0.24.0_parallel_calls_disabled", ["tool/parallel-ignored"]),
        ("ollama-0.24.0_runner_killed_stream", ["stream/no-terminal"]),
        ("ollama-0.24.0_truncated_tool_call_stream", ["response/shape", "response/truncated"]),
        ("ollama-0.24.0_chat_style_tools", ["request/chat-tool"]),
        ("ollama-0.24.0_chat_body_on_responses", ["request/chat-parameter"]),
        ("llama-server-b9222_tool_choice_none", ["tool/call-as-text"]),
        ("llama-server-b9222_truncated_tool_call", ["response/truncated"]),
    ],
)
def test_the_faults_of_real_servers_are_named(capture, errors):
    (exchange,) = load(Path(__file__).parent / "captures" / f"{capture}.yaml").exchanges
    found = Checker(Policy()).check(exchange, 1)
    assert [finding.rule for finding in found if finding.severity == "error"] == errors


def test_the_calibration_script_measures_any_folder(capsys):
    calibrate(
        [str(bundled("cassettes") / "ollama-0.24.0/smollm2-360m"), str(Path(__file__).parent / "captures")]
    )
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["1", "stream/no-terminal", "(error)"] in lines
    *_, seeded, caught, _ = next(line for line in lines if line[:1] == ["arguments-concatenated"])
    assert int(seeded) == int(caught) > 0
