"""For programs: the figures of each model, and every change, finding and stop of every run."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from wirepin.report.verify.results import Trial, Verification

__all__ = ["render"]

_CHANGE = ("category", "breaking", "turn", "pointer", "before", "after")
_FINDING = ("rule", "severity", "side", "exchange", "pointer", "message")


def render(verification: Verification) -> str:
    def listed(kind: str, keys: Iterable[str]) -> list[dict[str, Any]]:
        return [
            {
                "model": trial.model,
                "file": run.file,
                "run": run.number,
                **{key: getattr(each, key) for key in keys},
            }
            for trial in verification.trials
            for run in trial.runs
            for each in getattr(run, kind)
        ]

    report = {
        "base_url": verification.base_url,
        "passed": verification.passed,
        "models": [_figures(trial) for trial in verification.trials],
        "changes": listed("changes", _CHANGE),
        "findings": listed("findings", _FINDING),
        "stops": listed("stops", ("turn", "cause", "unsent")),
        "not_sent": verification.unsent,
        "updates": verification.updates,
    }
    return json.dumps(report, indent=2)


def _figures(trial: Trial) -> dict[str, Any]:
    return {
        "model": trial.model,
        "runs": len(trial.runs),
        "passed": trial.passed,
        "pass_rate": trial.passed / len(trial.runs),
        "distinct_answers": trial.answers,
        "calls": len(trial.calls),
        "usage": asdict(trial.usage),
        "latency_ms": {"median": trial.latency(50), "p95": trial.latency(95), "max": trial.latency(100)},
        "failures": trial.failures,
    }
