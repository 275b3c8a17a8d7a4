"""The closing summary. xdist's workers report, and the controller judges."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from wirepin.pytest_plugin.owners import Owners

__all__ = ["Summary"]

_STATES = ("replayed", "scripted", "new", "changed", "unchanged", "rejected", "not passed")


class Summary:
    def __init__(self, config: pytest.Config) -> None:
        self.owners = Owners()
        self._config = config
        self._prune: bool = config.getoption("wirepin_prune")
        self._tapes: list[dict[str, Any]] = []
        self._orphans: list[Path] | None = None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        facts = getattr(report, "wirepin", None)
        if facts and (facts["calls"] or facts["state"] != "rejected"):
            self._tapes.append(facts)
        if not report.passed and "wirepin" not in report.keywords:
            self.owners.doubted.add(str(self._config.rootpath / report.fspath))

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        if shared := getattr(node, "workeroutput", {}).get("wirepin"):
            self.owners.merge(shared)
        self.owners.partial |= error is not None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput["wirepin"] = self.owners.shared()
        elif self.owners.is_full_run(session):
            self._orphans = self.owners.orphans()
            for path in self._orphans if self._prune else ():
                path.unlink()
                if not any(path.parent.iterdir()):
                    path.parent.rmdir()

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if lines := [*self._of_tapes(), *self._of_orphans()]:
            terminalreporter.write_sep("-", "wirepin")
            for line in lines:
                terminalreporter.write_line(line)

    def _of_tapes(self) -> Iterator[str]:
        plain = [facts for facts in self._tapes if not facts["variant"]]
        states = Counter(facts["state"] for facts in plain)
        counts = [f"{states[state]} {state}" for state in _STATES if states[state]]
        if self._config.getoption("wirepin_variants") and plain:
            counts.append(f"{len(self._tapes) - len(plain)} run again on a variant")
        if counts:
            yield f"tapes: {', '.join(counts)}"
        for facts in sorted((facts for facts in plain if facts["path"]), key=lambda facts: facts["path"]):
            yield f"  {facts['state']:9} {facts['path']}{facts['detail'] and ': '}{facts['detail']}"
        if warnings := Counter(rule for facts in plain for rule in facts["warnings"]):
            rules = ", ".join(f"{rule} ({count})" for rule, count in warnings.most_common())
            yield f"warnings: {rules}; see them with: wirepin check ."

    def _of_orphans(self) -> Iterator[str]:
        if self._orphans is None and self._prune:
            yield "nothing was pruned: that takes a full run, of whole folders and with no test left out"
        if self._orphans:
            from wirepin.wire.text import counted, shown

            number = counted(len(self._orphans), "cassette")
            next_step = "" if self._prune else "; to delete: pytest --wirepin-prune"
            yield f"{'pruned ' if self._prune else ''}{number} that no test owns{next_step}"
            yield from (f"  {shown(path)}" for path in self._orphans)
