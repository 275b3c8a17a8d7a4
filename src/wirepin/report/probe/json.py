"""For a program: one object, of the same shape for one endpoint and for several."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from wirepin.contract import Finding
from wirepin.report.probe.results import Result, Run, Verdict

__all__ = ["render"]


def render(runs: Sequence[Run]) -> str:
    summary = {verdict: sum(run.tally[verdict] for run in runs) for verdict in Verdict}
    return json.dumps({"summary": summary, "endpoints": [_run(run) for run in runs]}, indent=2)


def _run(run: Run) -> dict[str, Any]:
    return {
        "name": run.name,
        "base_url": run.base_url,
        "model": run.model,
        "folder": run.folder,
        "summary": run.tally,
        "calls": run.calls,
        "usage": asdict(run.usage),
        "scenarios": [_result(result) for result in run.results],
    }


def _result(result: Result) -> dict[str, Any]:
    return {
        "name": result.name,
        "group": result.group,
        "title": result.title,
        "verdict": result.verdict,
        "rules": result.rules,
        "reason": result.reason,
        "tokens": result.usage.total_tokens,
        "findings": [_finding(finding) for finding in (*result.errors, *result.warnings)],
    }


def _finding(finding: Finding) -> dict[str, Any]:
    return {name: value for name, value in asdict(finding).items() if name not in ("file", "line")}
