"""For code scanning: SARIF 2.1.0."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from wirepin import __version__
from wirepin.contract import RULES, Finding, Rule
from wirepin.report.findings import CheckResult, where

__all__ = ["render"]


def render(result: CheckResult) -> str:
    index = {rule: number for number, rule in enumerate(sorted({finding.rule for finding in result}))}
    notes = [
        *(_note("error", file.unreadable or "", file.file) for file in result.unreadable),
        *(_note("warning", note, result.baseline or "") for note in result.stale_notes),
    ]
    driver = {"name": "wirepin", "version": __version__, "rules": [_rule(RULES[rule]) for rule in index]}
    run = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": not result.unreadable, "toolExecutionNotifications": notes}],
        "results": [_result(finding, index[finding.rule]) for finding in result],
        "properties": {"summary": result.summary._asdict()},
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "shortDescription": {"text": rule.title},
        "fullDescription": {"text": rule.reason},
        "help": {"text": rule.fix},
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(finding: Finding, rule_index: int) -> dict[str, Any]:
    text = f"{finding.message} ({where(finding)})"
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        **_note(finding.severity, text, finding.file or "", finding.line),
        "properties": {"side": finding.side, "exchange": finding.exchange, "pointer": finding.pointer},
    }


def _note(level: str, text: str, file: str, line: int | None = None) -> dict[str, Any]:
    uri = Path(file).as_uri() if Path(file).is_absolute() else quote(file)
    location = {"artifactLocation": {"uri": uri}, "region": {"startLine": line or 1}}
    # Even in plain text, SARIF reads [text](target) as a link and {0} as a placeholder.
    plain = re.sub(r"[\\\[\]]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")
    return {"level": level, "message": {"text": plain}, "locations": [{"physicalLocation": location}]}
