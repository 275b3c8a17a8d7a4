"""For a person: each rule once, with its fix and the first few places that break it."""

from collections.abc import Iterator

from click import style

from wirepin.contract import RULES, Finding
from wirepin.report.findings import CheckResult, by_rule, place, spread, where
from wirepin.wire.text import printable

__all__ = ["render"]

_SHORT_REPORT = 20
_MOST_OF_A_RULE = 3
_COLOURS = {"error": "red", "warning": "yellow"}


def render(result: CheckResult, *, everything: bool = False) -> str:
    groups = by_rule(result)
    most = None if everything or len(result) <= _SHORT_REPORT else _MOST_OF_A_RULE
    lines = [line for group in groups for line in _rule(group, most)]
    lines += result.stale_notes
    if groups:
        shortened = most and any(len(group) > most for group in groups)
        hint = "`wirepin explain RULE` says more about a rule" + (
            "; --all lists every finding" if shortened else ""
        )
        lines.append(style(hint, dim=True))
    summary = result.summary
    failed = summary.errors or summary.unreadable
    colour = "red" if failed else "yellow" if summary.warnings or not summary.checked else "green"
    lines.append(style(str(summary), fg=colour, bold=True))
    # GitHub's runner and Azure's agent obey these anywhere in a line of a log.
    return "\n".join(lines).replace("##[", "##\\[").replace("##vso[", "##vso\\[")


def _rule(group: list[Finding], most: int | None) -> Iterator[str]:
    first = group[0]
    name = style(f"{first.severity} {first.rule}", fg=_COLOURS[first.severity], bold=True)
    count = f", {spread(group)}" if len(group) > 1 else ""
    yield f"{name} ({first.side}{count}): {RULES[first.rule].title}"
    shown = group if most is None else _varied(group, most)
    for finding in shown:
        yield f"  {style(place(finding), bold=True)}  {style(where(finding), dim=True)}"
        yield f"    {printable(finding.message)}"
    if len(group) > len(shown):
        yield f"  and {len(group) - len(shown):,} more"
    yield f"  fix: {first.fix}"
    yield ""


def _varied(group: list[Finding], most: int) -> list[Finding]:
    """Findings that say different things tell more than the first few."""
    first_of_each: dict[str, Finding] = {}
    for finding in group:
        first_of_each.setdefault(finding.message, finding)
    return list(first_of_each.values())[:most]
