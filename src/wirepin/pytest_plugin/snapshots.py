"""Snapshots share their test's fate: a failure deletes none, and a rejected recording updates none."""

from typing import Any

import pytest

from wirepin.pytest_plugin.run import RUN, Run
from wirepin.snapshot.extension import LEVELS

__all__ = ["Snapshots"]


class Snapshots:
    def __init__(self, config: Any, items: list[pytest.Item]) -> None:
        self._syrupy = config._syrupy
        self._tests = {item.nodeid for item in items}
        self._failed: set[str] = set()
        self._unwritten: list[dict[Any, str]] = []
        """What syrupy has queued for the test that ran last."""

    def pytest_runtest_teardown(self, item: pytest.Item) -> None:
        snapshot = getattr(item, "funcargs", {}).get("wire_snapshot")
        results = getattr(snapshot, "executions", {}).values()
        keys = [(level, result.snapshot_location) for result in results for level in LEVELS.values()]
        self._unwritten = list(filter(None, map(self._syrupy._queued_snapshot_writes.get, keys)))
        # A value may have turned out to be a credential only after the assertion.
        if tape := item.stash.get(RUN, Run()).tape:
            for writes in self._unwritten:
                writes.update({key: tape.player.redactor.values(text) for key, text in writes.items()})

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed and report.nodeid in self._tests:
            self._failed.add(report.nodeid)
        if getattr(report, "wirepin", {}).get("state") == "rejected" and report.nodeid in self._failed:
            for writes in self._unwritten:
                writes.clear()

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if nodeid in self._failed:  # syrupy 8 takes what a failed test never reached for unused
            self._syrupy.ran_item(nodeid, "skipped")
