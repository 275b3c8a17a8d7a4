"""A marked test from set-up to teardown. The tape is open around its function-scoped fixtures too."""

import os
import shlex
import threading
from collections.abc import Generator, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from wirepin.pytest_plugin import uses_tape
from wirepin.pytest_plugin.marker import cassette_for, open_tape
from wirepin.pytest_plugin.run import RUN, Run

if TYPE_CHECKING:
    from wirepin.tape import Tape

__all__ = ["Runner"]


class Runner:
    def __init__(self, config: pytest.Config) -> None:
        self._mode: str = config.getoption("wirepin")
        self._recorded: dict[Path | None, str] = {}
        if config.getoption("wirepin_variants"):
            from wirepin.pytest_plugin.variants import Variants

            variants = Variants(config.getoption("wirepin_skip_variant"))
            config.pluginmanager.register(variants, "wirepin-variants")

    def tape_for(self, item: pytest.Item) -> Iterator["Tape"]:
        from wirepin.replay import Hints
        from wirepin.wire.text import printable

        run = item.stash.setdefault(RUN, Run())
        # Tests that name one cassette share one recording, or the last would silently replace the others'.
        owner = self._recorded.get(cassette_for(item)) if self._recorded else None
        tape = open_tape(item, "replay" if owner else self._mode, replay=run.variant is not None)
        file = os.path.relpath(item.path, item.config.invocation_params.dir)
        test = printable(f"{Path(file).as_posix()}::{item.nodeid.partition('::')[2]}")
        record = f"pytest {shlex.quote(test)} --wirepin=record"
        record += " --snapshot-update" * ("wire_snapshot" in getattr(item, "fixturenames", ()))
        if owner and owner != item.nodeid:
            record = f"give this test a cassette of its own; {owner} has just recorded this one"
        tape.player.hints = Hints(record, "@pytest.mark.wirepin({})")
        tape.player.respell = run.variant.apply if run.variant else None
        run.tape = tape.__enter__()
        outer = threading.excepthook

        def unless_reported(raised: threading.ExceptHookArgs) -> None:
            if not tape.has_reported(raised.exc_value):
                outer(raised)

        threading.excepthook = unless_reported
        try:
            yield tape
        finally:
            threading.excepthook = outer
            tape.detach()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        if not uses_tape(item):
            return (yield)
        from wirepin.tape.environment import FOR_REPLAY, lending

        # Wider fixtures are set up before the tape opens, and often build the client.
        with lending(FOR_REPLAY) if self._mode != "record" else nullcontext():
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        try:
            return (yield)
        finally:
            if RUN in item.stash:
                item.stash[RUN].called = True

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "teardown" and RUN in item.stash:
            tape = item.stash[RUN].tape
            # A test that a fault ended early may have recorded only the start.
            if tape and tape.saved and tape.saved.state != "rejected" and not tape.player.injections.waiting:
                self._recorded[tape.path] = item.nodeid
            del item.stash[RUN]
        return report

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """After Ctrl-C no teardown is reported, and what the open tape holds has been paid for."""
        for item in session.items:
            if (run := item.stash.get(RUN, None)) and run.tape:
                run.tape.finish(passed=False)
