"""`--wirepin-variants`: a test that passed runs again for each legal respelling of the replies that it got.

The same item runs each time, with fresh fixtures, so its cassette and its snapshots keep their names.
"""

from typing import Any

import pytest
from _pytest.runner import runtestprotocol

from wirepin.faults.variants import VARIANTS, Variant
from wirepin.pytest_plugin import uses_tape
from wirepin.pytest_plugin.run import RUN, Run

__all__ = ["Variants"]


class Variants:
    def __init__(self, skipped: list[str]) -> None:
        if unknown := [name for name in skipped if name not in VARIANTS]:
            raise pytest.UsageError(f"there is no variant {unknown[0]!r}; there are {', '.join(VARIANTS)}")
        self._variants = [variant for name, variant in VARIANTS.items() if name not in skipped]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        if not uses_tape(item):
            return None
        item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        plain = Run()
        runs = [_run(item, plain)]
        if plain.tape and plain.passed:
            replies = [each.response for each in plain.tape.exchanges if each.route.is_responses]
            applying = [each for each in self._variants if any(map(each.apply, replies))]
            runs += [_named(_run(item, Run(variant)), variant) for variant in applying]
        # Failures last, or a later pass would take the test off the list for `--last-failed`.
        runs.sort(key=lambda reports: any(report.failed for report in reports))
        wider = pytest.CallInfo.from_call(
            lambda: item.session._setupstate.teardown_exact(nextitem), "teardown"
        )
        if wider.excinfo and not runs[-1][-1].failed:
            runs[-1][-1] = pytest.TestReport.from_item_and_call(item, wider)
        for reports in runs:
            for report in reports:
                item.ihook.pytest_runtest_logreport(report=report)
        item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
        return True


def _run(item: Any, run: Run) -> list[pytest.TestReport]:
    item.stash[RUN] = run
    item._report_sections.clear()
    if vars(item).pop("_instance", None) is not None:  # a method gets a new instance of its class
        item._obj = None
    # With its parent as the next item, pytest keeps the fixtures of wider scopes.
    return runtestprotocol(item, log=False, nextitem=item.parent)


def _named(reports: list[pytest.TestReport], variant: Variant) -> list[pytest.TestReport]:
    for report in reports:
        file, line, title = report.location
        report.location = (file, line, f"{title} with the variant {variant.name}")
        if report.failed:
            skip = f"to leave it out: --wirepin-skip-variant={variant.name}"
            report.sections.append((f"variant {variant.name}", f"{variant.summary}\n{skip}"))
            if crash := getattr(report.longrepr, "reprcrash", None):
                crash.message = f"variant {variant.name}: {crash.message}"
    return reports
