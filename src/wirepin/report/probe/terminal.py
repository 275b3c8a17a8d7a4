"""For a person: one endpoint as a list with reasons, and several as a grid."""

from collections.abc import Iterator, Sequence

from click import style

from wirepin.report.probe.results import Result, Run, Verdict, matrix

__all__ = ["render"]

_COLOURS = {Verdict.PASS: "green", Verdict.FAIL: "red", Verdict.UNSUPPORTED: "yellow"}
_WIDTH = max(map(len, Verdict))


def render(runs: Sequence[Run]) -> str:
    return "\n".join(line.rstrip() for line in (_list(runs[0]) if len(runs) == 1 else _grid(runs)))


def _verdict(result: Result | None) -> str:
    if result is None:
        return "-".ljust(_WIDTH)
    return style(result.verdict, fg=_COLOURS.get(result.verdict)) + " " * (_WIDTH - len(result.verdict))


def _list(run: Run) -> Iterator[str]:
    yield style(run.name, bold=True)
    width = max(len(result.name) for result in run.results)
    for group, rows in matrix([run]):
        yield from ("", style(group, bold=True))
        for result, _ in rows:
            yield f"  {_verdict(result)}  {result.name:{width}}  {result.title}"
            reasons = [f"{style(fault.rule, bold=True)}: {fault.message}" for fault in result.faults]
            yield from (f"  {'':{_WIDTH}}    {reason}" for reason in reasons or [result.reason] if reason)
    yield ""
    if run.warnings:
        yield f"warnings, which change no verdict: {', '.join(run.warnings)}"
    yield f"{run.cost}; the cassettes are in {run.folder}"
    yield style(run.summary, fg="red" if run.tally[Verdict.FAIL] else "green", bold=True)


def _grid(runs: Sequence[Run]) -> Iterator[str]:
    width = max(len(result.name) for run in runs for result in run.results)
    for number, run in enumerate(runs, 1):
        yield f"{style(f'{number}: {run.name}', bold=True)}  {run.summary}; {run.cost}"
    numbers = "  ".join(f"{number:<{_WIDTH}}" for number in range(1, len(runs) + 1))
    for group, rows in matrix(runs):
        yield from ("", style(f"{group:{width + 2}}  {numbers.rstrip()}", bold=True))
        for row, results in rows:
            rules = dict.fromkeys(rule for result in results if result for rule in result.rules)
            yield f"  {row.name:{width}}  {'  '.join(map(_verdict, results))}  {', '.join(rules)}"
