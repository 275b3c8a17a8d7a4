"""For a pull request or a job summary: the verdict, a table of the rules, and the first places of each."""

from collections.abc import Iterator

from wirepin.contract import RULES, Finding
from wirepin.report.findings import CheckResult, by_rule, place, spread, where
from wirepin.report.markup import markdown

__all__ = ["render"]

_MOST_ROWS = 100
"""Shared among the rules, so that the report fits a GitHub comment of 65,536 characters."""


def render(result: CheckResult) -> str:
    groups = by_rule(result)
    lines = ["## wirepin check", "", f"**{result.summary}**"]
    if notes := [*(file.unreadable or "" for file in result.unreadable), *result.stale_notes]:
        lines += ["", *(f"- {markdown(note)}" for note in notes)]
    if groups:
        lines += ["", "| Rule | Severity | At fault | Found |", "|---|---|---|---|"]
        lines += [f"| `{g[0].rule}` | {g[0].severity} | {g[0].side} | {spread(g)} |" for g in groups]
    for group in groups:
        lines += _rule(group, max(1, _MOST_ROWS // len(groups)))
    return "\n".join(lines)


def _rule(group: list[Finding], most: int) -> Iterator[str]:
    first = group[0]
    yield from ("", f"### `{first.rule}`: {markdown(RULES[first.rule].title)}", "")
    yield from ("| File | Where | Finding |", "|---|---|---|")
    for finding in group[:most]:
        yield f"| {markdown(place(finding))} | {markdown(where(finding))} | {markdown(finding.message)} |"
    if len(group) > most:
        yield f"| and {len(group) - most:,} more | | |"
    yield from ("", f"Fix: {first.fix}")
