"""For a CI server's test tab: a file is a test case, which its errors fail."""

from collections import Counter

from wirepin.report.findings import CheckResult, FileResult, one_line
from wirepin.report.markup import xml
from wirepin.wire.text import counted

__all__ = ["render"]


def render(result: CheckResult) -> str:
    cases = [_case(file) for file in result.files]
    tally = Counter(outcome for outcome, _ in cases)
    counts = f'tests="{len(cases)}" failures="{tally["failure"]}" errors="{tally["error"]}"'
    notes = "\n".join(map(xml, [*result.stale_notes, str(result.summary)]))
    return "\n".join(
        [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<testsuites name="wirepin" {counts}>',
            f'  <testsuite name="wirepin check" {counts} skipped="{tally["skipped"]}">',
            *(text for _, text in cases),
            f"    <system-out>{notes}</system-out>",
            "  </testsuite>",
            "</testsuites>",
        ]
    )


def _case(file: FileResult) -> tuple[str | None, str]:
    errors = [finding for finding in file.findings if finding.severity == "error"]
    warnings = [xml(one_line(finding)) for finding in file.findings if finding.severity != "error"]
    outcome, message, detail = None, "", []
    if file.unreadable:
        outcome, message = "error", file.unreadable
    elif errors:
        rules = ", ".join(dict.fromkeys(finding.rule for finding in errors))
        outcome, message = "failure", f"{counted(len(errors), 'error')}: {rules}"
        detail = [f"{xml(one_line(finding))}\n  fix: {xml(finding.fix)}" for finding in errors]
    elif not file.checked:
        outcome, message = "skipped", "no exchange on the Responses API"
    inside = f'<{outcome} message="{xml(message)}">' + "\n".join(detail) + f"</{outcome}>" if outcome else ""
    if warnings:
        inside += "<system-out>" + "\n".join(warnings) + "</system-out>"
    name = xml(file.file)
    return outcome, f'    <testcase classname="wirepin.check" name="{name}" file="{name}">{inside}</testcase>'
