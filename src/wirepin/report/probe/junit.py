"""For a CI server's test tab: an endpoint is a suite, and a scenario a test case."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wirepin.report.findings import one_line
from wirepin.report.markup import xml
from wirepin.report.probe.results import Result, Run, Verdict

__all__ = ["render"]


def render(runs: Sequence[Run]) -> str:
    suites = (line for run in runs for line in _suite(run))
    head = '<?xml version="1.0" encoding="UTF-8"?>'
    return "\n".join([head, '<testsuites name="wirepin probe">', *suites, "</testsuites>"])


def _outcome(result: Result) -> str | None:
    if result.outage:
        return "error"
    return {Verdict.PASS: None, Verdict.FAIL: "failure"}.get(result.verdict, "skipped")


def _suite(run: Run) -> Iterator[str]:
    tally = Counter(map(_outcome, run.results))
    counts = f'failures="{tally["failure"]}" errors="{tally["error"]}" skipped="{tally["skipped"]}"'
    yield f'  <testsuite name="{xml(run.name)}" tests="{len(run.results)}" {counts}>'
    for result in run.results:
        inside = ""
        if outcome := _outcome(result):
            message = ", ".join(result.rules) or f"{result.verdict}: {result.reason}"
            detail = "\n".join(f"{xml(one_line(fault))}\n  fix: {xml(fault.fix)}" for fault in result.faults)
            inside = f'<{outcome} message="{xml(message)}">{detail}</{outcome}>'
        yield f'    <testcase classname="{xml(run.name)}" name="{result.name}">{inside}</testcase>'
    yield f"    <system-out>{run.summary}; {run.cost}</system-out>"
    yield "  </testsuite>"
