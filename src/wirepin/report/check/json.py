"""For a program: one object. Keys may be added to it, and none is taken away."""

import json

from wirepin.report.findings import CheckResult

__all__ = ["render"]

_FIELDS = ("rule", "severity", "side", "file", "line", "exchange", "pointer", "message", "fix")


def render(result: CheckResult) -> str:
    document = {
        "summary": result.summary._asdict(),
        "findings": [{name: getattr(finding, name) for name in _FIELDS} for finding in result],
        "unreadable": [{"file": file.file, "message": file.unreadable} for file in result.unreadable],
        "stale": [{"rule": entry.rule, "file": entry.file, "reason": entry.reason} for entry in result.stale],
    }
    return json.dumps(document, indent=2)
