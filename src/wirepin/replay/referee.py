"""The contract, applied to a tape's exchanges as they happen."""

from dataclasses import replace
from pathlib import Path

from wirepin.cassette import Cassette
from wirepin.contract import Baseline, Checker, Finding, Policy
from wirepin.replay.misses import listed
from wirepin.wire import Exchange, Request
from wirepin.wire.redact import Redactor
from wirepin.wire.text import shown

__all__ = ["Referee", "describe"]


class Referee:
    """Each method returns the errors that it found. Warnings are only kept."""

    def __init__(
        self, policy: Policy, baseline: Baseline | None, path: Path | None, redactor: Redactor
    ) -> None:
        self.policy = policy
        self._baseline = baseline
        self._path = path
        self._redactor = redactor
        self._checkers: dict[int, Checker] = {}
        self._found: list[tuple[Finding, Cassette | None]] = []

    def afresh(self) -> "Referee":
        return Referee(self.policy, self._baseline, self._path, self._redactor)

    @property
    def findings(self) -> list[Finding]:
        return [_located(finding, cassette) for finding, cassette in self._found]

    def warned(self) -> list[str]:
        """The rule of each warning, which costs no search for its line."""
        return [finding.rule for finding, _ in self._found if finding.severity == "warning"]

    def before(self, request: Request, number: int) -> list[Finding]:
        return self._keep(self._checker(None).before(request, number), None)

    def check(self, exchange: Exchange, number: int, cassette: Cassette | None = None) -> list[Finding]:
        return self._keep(self._checker(cassette).check(exchange, number), cassette)

    def _checker(self, cassette: Cassette | None) -> Checker:
        if (checker := self._checkers.get(id(cassette))) is None:
            checker = self._checkers[id(cassette)] = Checker(self.policy)
        return checker

    def _keep(self, findings: list[Finding], cassette: Cassette | None) -> list[Finding]:
        errors = []
        path = cassette.path if cassette else self._path
        for found in findings:
            message = self._redactor.text(found.message)
            finding = replace(found, file=str(path) if path else None, message=message)
            if not (path and self._baseline and self._baseline.covers(finding)):
                self._found.append((finding, cassette))
                if finding.severity == "error":
                    errors.append(_located(finding, cassette))
        return errors


def _located(finding: Finding, cassette: Cassette | None) -> Finding:
    return replace(finding, line=cassette.line(finding.exchange, finding.pointer)) if cassette else finding


def describe(errors: list[Finding]) -> str:
    first = errors[0]
    where = f" of {shown(Path(first.file))}" if first.file else ""
    line = f":{first.line}" if first.line else ""
    lines = [f"{each.rule} ({each.side}): {each.message}" for each in errors]
    return (
        listed(f"exchange {first.exchange}{where}{line} breaks the contract", lines) + f"\n  fix: {first.fix}"
    )
