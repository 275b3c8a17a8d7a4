"""Snapshots share their test's fate: a failure deletes none, and a rejected recording updates none."""

from collections.abc import Iterator
from typing import Any

import pytest

from wirepin.pytest_plugin.run import RUN, Run
from wirepin.snapshot import WireSnapshotExtension

__all__ = ["Snapshots"]


class Snapshots:
    def __init__(self, config: Any, items: list[pytest.Item]) -> None:
        self._syrupy = config._syrupy
        self._tests = {item.nodeid for item in items}
        self._failed: set[str] = set()

    def _unwritten(self, nodeid: str) -> Iterator[tuple[dict[Any, str], Any]]:
        if nodeid in self._tests:
            for (extension, _), writes in self._syrupy._queued_snapshot_writes.items():
                if writes and issubclass(extension, WireSnapshotExtension):
                    yield from [(writes, key) for key in writes if key[0].item.nodeid == nodeid]

    def pytest_runtest_teardown(self, item: pytest.Item) -> None:
        """A value may have turned out to be a credential only after the assertion."""
        if tape := item.stash.get(RUN, Run()).tape:
            for writes, key in self._unwritten(item.nodeid):
                writes[key] = tape.player.redactor.values(writes[key])

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed and report.nodeid in self._tests:
            self._failed.add(report.nodeid)
        if getattr(report, "wirepin", {}).get("state") == "rejected" and report.nodeid in self._failed:
            for writes, key in self._unwritten(report.nodeid):
                del writes[key]

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if nodeid in self._failed:  # syrupy 8 takes what a failed test never reached for unused
            self._syrupy.ran_item(nodeid, "skipped")
