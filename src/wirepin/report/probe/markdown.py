"""For a page or a pull request: the matrix, and under it why each cell is not a pass."""

from collections.abc import Iterator, Sequence

from wirepin.report.markup import markdown
from wirepin.report.probe.results import Result, Run, Verdict, matrix

__all__ = ["render"]


def render(runs: Sequence[Run]) -> str:
    return "\n".join([*_matrix(runs), *(line for run in runs for line in _reasons(run))])


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _cell(result: Result | None) -> str:
    if result is None:
        return ""
    return "**fail**" if result.verdict is Verdict.FAIL else result.verdict


def _matrix(runs: Sequence[Run]) -> Iterator[str]:
    yield from ("## Verdicts", "", _row("Scenario", *(markdown(run.name) for run in runs)))
    yield "|---" * (len(runs) + 1) + "|"
    for group, rows in matrix(runs):
        yield _row(f"**{group}**", *("" for _ in runs))
        for row, results in rows:
            yield _row(f"`{row.name}`: {markdown(row.title)}", *map(_cell, results))


def _reasons(run: Run) -> Iterator[str]:
    yield from ("", f"## {markdown(run.name)}", "", f"{run.summary}; {run.cost}.")
    if run.warnings:
        yield f"Warnings, which change no verdict: {', '.join(f'`{rule}`' for rule in run.warnings)}."
    said: dict[tuple[str, str], list[str]] = {}
    for result in run.results:
        reasons = [f"`{fault.rule}`: {markdown(fault.message)}" for fault in result.faults]
        if result.verdict is not Verdict.PASS:
            why = "<br>".join(reasons) or markdown(result.reason)
            said.setdefault((_cell(result), why), []).append(f"`{result.name}`")
    if said:
        yield from ("", _row("Scenario", "Verdict", "Why"), "|---|---|---|")
        yield from (_row(", ".join(names), *cells) for cells, names in said.items())
