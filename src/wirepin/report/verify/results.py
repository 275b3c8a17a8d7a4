"""What `wirepin verify` found. All of it is redacted."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wirepin.compare import Category, Change, Comparison
from wirepin.compare.review import Review
from wirepin.contract import Finding
from wirepin.wire import Usage
from wirepin.wire.text import clip, counted

__all__ = ["Call", "Run", "Stop", "Trial", "Verification"]


@dataclass(frozen=True)
class Call:
    model: str
    status: int
    failure: str
    """Empty, or how it failed: `timeout`, `503`."""
    usage: Usage
    milliseconds: int
    answer: Hashable
    """Equal for two calls that said the same."""


@dataclass(frozen=True)
class Stop:
    turn: int
    cause: str
    unsent: int


@dataclass(frozen=True)
class Run:
    """One cassette, sent once."""

    file: str
    model: str | None
    """None where each request kept its own."""
    number: int
    calls: Sequence[Call]
    changes: Sequence[Change]
    findings: Sequence[Finding]
    stops: Sequence[Stop]
    unsent: Mapping[str, int]

    @property
    def passed(self) -> bool:
        return not any(change.breaking for change in self.changes)


@dataclass(frozen=True)
class Trial:
    """All the runs on one model."""

    runs: Sequence[Run]

    @cached_property
    def calls(self) -> list[Call]:
        return [call for run in self.runs for call in run.calls]

    @cached_property
    def model(self) -> str:
        answered = [call for call in self.calls if call.status == 200] or self.calls
        return self.runs[0].model or ", ".join(dict.fromkeys(call.model for call in answered if call.model))

    @cached_property
    def by_file(self) -> dict[str, list[Run]]:
        files: dict[str, list[Run]] = {}
        for run in self.runs:
            files.setdefault(run.file, []).append(run)
        return files

    @cached_property
    def review(self) -> Review:
        comparisons = [
            Comparison(file, [], [change for run in runs for change in run.changes])
            for file, runs in self.by_file.items()
        ]
        return Review(self.model, len(comparisons), comparisons)

    @property
    def passed(self) -> int:
        return sum(run.passed for run in self.runs)

    @property
    def answers(self) -> dict[str, int]:
        """For each cassette, how many different answers its runs gave."""
        return {
            file: len({tuple(call.answer for call in run.calls) for run in runs})
            for file, runs in self.by_file.items()
        }

    @property
    def usage(self) -> Usage:
        return sum((call.usage for call in self.calls), Usage())

    @property
    def failures(self) -> Counter[str]:
        return Counter(call.failure for call in self.calls if call.failure)

    def latency(self, percentile: int) -> int | None:
        """In milliseconds, by nearest rank, of the calls that were answered."""
        times = sorted(call.milliseconds for call in self.calls if call.status == 200 and not call.failure)
        return times[math.ceil(len(times) * percentile / 100) - 1] if times else None

    def notes(self) -> Iterator[str]:
        """What a list of changes does not show."""
        for file, runs in self.by_file.items():
            name = self.review.short(file)
            if runs[1:] and (failed := sum(not run.passed for run in runs)):
                yield f"{name} failed in {failed} of {len(runs)} runs"
            for stop in dict.fromkeys(stop for run in runs for stop in run.stops):
                unsent = counted(stop.unsent, "later turn")
                yield f"{name} stopped at turn {stop.turn}, with {unsent} not sent: {stop.cause}"
        new = {change.where for change in self.review.changes if change.category is Category.CONTRACT}
        errors = {each.rule for run in self.runs for each in run.findings if each.severity == "error"}
        if known := sorted(errors - new):
            yield f"contract errors that the recordings have too: {', '.join(known)}"


@dataclass(frozen=True)
class Verification:
    base_url: str
    runs: Sequence[Run]
    updates: Mapping[str, str]

    @cached_property
    def trials(self) -> list[Trial]:
        sent = [run for run in self.runs if run.calls]
        models = dict.fromkeys(run.model for run in sent)
        return [Trial([run for run in sent if run.model == model]) for model in models]

    @property
    def passed(self) -> bool:
        return all(run.passed for run in self.runs)

    @property
    def unsent(self) -> Counter[str]:
        """By reason, each recorded request counted once."""
        return sum(map(Counter, {run.file: run.unsent for run in self.runs}.values()), Counter[str]())

    def notes(self) -> Iterator[str]:
        for reason, count in self.unsent.items():
            yield f"not sent: {counted(count, 'request')} {reason}"
        for file, outcome in self.updates.items():
            yield f"{file}: {outcome}"

    def table(self) -> list[list[str]]:
        rows = [
            ["model", "passed", "varied", "calls", "tokens in", "tokens out", "median", "p95", "failures"]
        ]
        for trial in self.trials:
            usage, answers, runs = trial.usage, trial.answers.values(), len(trial.runs)
            rows.append(
                [
                    clip(trial.model, 60),
                    f"{trial.passed}/{runs} ({trial.passed * 100 // runs}%)",
                    f"{sum(count > 1 for count in answers)}/{len(answers)}" if runs > len(answers) else "-",
                    *(f"{count:,}" for count in (len(trial.calls), usage.input_tokens, usage.output_tokens)),
                    *("-" if time is None else f"{time:,} ms" for time in map(trial.latency, (50, 95))),
                    ", ".join(f"{count} x {how}" for how, count in trial.failures.items()) or "0",
                ]
            )
        return rows
