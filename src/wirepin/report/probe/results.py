"""What a probe found, and the wording that all its reports share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from wirepin.contract import Finding
from wirepin.wire import Usage
from wirepin.wire.text import counted

__all__ = ["Result", "Run", "Verdict", "matrix"]


class Verdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNSUPPORTED = "unsupported"
    """The server refused, and said so."""
    INCONCLUSIVE = "inconclusive"
    """The replies prove nothing about the server, mostly because of what the model chose to do."""


@dataclass(frozen=True)
class Result:
    name: str
    group: str
    title: str
    verdict: Verdict = Verdict.INCONCLUSIVE
    reason: str = ""
    """One printable line. Empty for a pass."""
    errors: tuple[Finding, ...] = ()
    """The server's, when it failed."""
    warnings: tuple[Finding, ...] = ()
    calls: int = 0
    usage: Usage = Usage()  # noqa: RUF009 - frozen
    outage: bool = False
    """The endpoint was down, silent or busy, so the scenario has yet to be tried."""

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(finding.rule for finding in self.errors))

    @property
    def faults(self) -> list[Finding]:
        """The first error under each rule."""
        return [next(error for error in self.errors if error.rule == rule) for rule in self.rules]


@dataclass(frozen=True)
class Run:
    name: str
    """Tells it from the other runs in a report."""
    base_url: str
    model: str
    folder: str
    results: tuple[Result, ...]

    @property
    def tally(self) -> dict[Verdict, int]:
        return {verdict: sum(result.verdict is verdict for result in self.results) for verdict in Verdict}

    @property
    def usage(self) -> Usage:
        return sum((result.usage for result in self.results), Usage())

    @property
    def calls(self) -> int:
        return sum(result.calls for result in self.results)

    @property
    def summary(self) -> str:
        return ", ".join(f"{count} {verdict}" for verdict, count in self.tally.items() if count)

    @property
    def cost(self) -> str:
        tokens = f"{self.usage.input_tokens:,} tokens in and {self.usage.output_tokens:,} out"
        return f"{tokens}, in {counted(self.calls, 'call')}"

    @property
    def warnings(self) -> list[str]:
        return sorted({finding.rule for result in self.results for finding in result.warnings})


def matrix(runs: Sequence[Run]) -> Iterator[tuple[str, list[tuple[Result, list[Result | None]]]]]:
    """Each group with its rows. A row is any one result of a scenario, and then that of each run."""
    by_name = [{result.name: result for result in run.results} for run in runs]
    groups: dict[str, dict[str, Result]] = {}
    for results in sorted(by_name, key=len, reverse=True):
        for name, result in results.items():
            groups.setdefault(result.group, {}).setdefault(name, result)
    for group, rows in groups.items():
        yield group, [(row, [results.get(name) for results in by_name]) for name, row in rows.items()]
