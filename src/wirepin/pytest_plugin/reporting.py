"""The tape's verdict in a test's report: a few lines at the top, in the place of a framework's traceback."""

import inspect
from typing import Any

import pytest

from wirepin.errors import CassetteError, ContractViolation, ReplayMiss, WirepinError
from wirepin.pytest_plugin.naming import inherited
from wirepin.pytest_plugin.redacting import redact
from wirepin.pytest_plugin.run import RUN, Run
from wirepin.tape import Tape
from wirepin.wire.text import clip, shown

__all__ = ["amend"]

_SELF_EXPLAINING = (ReplayMiss, ContractViolation, CassetteError)
_MOST_CAPTURED_LINES = 8
_NEVER_CALLING = ("_pytest", "pytest_", "wirepin", "syrupy", "anyio")


def amend(item: pytest.Item, call: pytest.CallInfo[None], report: pytest.TestReport) -> None:
    raised = call.excinfo.value if call.excinfo else None
    problem: BaseException | None = None
    if (run := item.stash.get(RUN, None)) and run.tape:
        problem = _verdict(item, run, run.tape, report, raised)
        run.passed = run.passed and report.passed and not problem
        if call.when == "teardown":
            report.wirepin = _facts(item, run, run.tape)  # type: ignore[attr-defined]
    if problem and isinstance(raised, AssertionError):
        problem = type(problem)(
            f"{problem}\nthen the test failed: {clip(str(raised).partition(chr(10))[0], 100)}"
        )
    plain = WirepinError if call.when == "setup" else _SELF_EXPLAINING
    if problem := problem or (raised if isinstance(raised, plain) else None):
        _fail(item, call, report, problem)
    if run and run.tape:
        if raised and run.tape.mode == "record" and _failed_a_snapshot(item):
            report.sections.append(
                ("wirepin", f"to record its snapshots too: {run.tape.player.hints.record}")
            )
        redact(report, run.tape.player.redactor.text)


def _verdict(
    item: pytest.Item, run: Run, tape: Tape, report: pytest.TestReport, raised: BaseException | None
) -> WirepinError | None:
    if report.when == "teardown":
        idle = run.passed and tape.mode == "record" and not tape.player.seen and not tape.player.problems
        if idle and tape.path and not tape.path.exists():  # a test that makes no call needs no file
            return tape.finish(passed=False)
        try:
            problem = tape.finish(passed=run.passed and report.passed, raised=raised)
        except CassetteError as error:
            return error
        return problem if run.passed else None  # else the test has failed already, and said why
    if report.skipped or (report.passed and not run.called):
        return None
    complete = run.passed and report.passed and not _may_still_call(item)
    return tape.problem(complete=complete, raised=raised) or (tape.outage() if raised else None)


def _failed_a_snapshot(item: pytest.Item) -> bool:
    snapshot = getattr(item, "funcargs", {}).get("wire_snapshot")
    return snapshot is not None and not all(each.success for each in snapshot.executions.values())


def _may_still_call(item: pytest.Item) -> bool:
    """Whether a fixture has a teardown to come, which may play the rest of the tape."""
    definitions = getattr(getattr(item, "_request", None), "_fixture_defs", {})
    return any(
        each.scope == "function"
        and not each.func.__module__.startswith(_NEVER_CALLING)
        and (
            inspect.isgeneratorfunction(each.func)
            or inspect.isasyncgenfunction(each.func)
            or "request" in each.argnames
        )
        for each in definitions.values()
    )


def _fail(
    item: pytest.Item, call: pytest.CallInfo[None], report: pytest.TestReport, error: BaseException
) -> None:
    if report.failed and item.config.getoption("fulltrace"):
        report.sections.append(("wirepin", str(error)))
        return
    try:
        raise error
    except BaseException:
        call.excinfo = pytest.ExceptionInfo.from_current()
    report.outcome = "failed"
    report.longrepr = longrepr = call.excinfo.getrepr(style="value", chain=False)
    if crash := getattr(longrepr, "reprcrash", None):
        crash.path, crash.lineno = str(item.path), (item.location[1] or 0) + 1
        crash.message = str(error).partition("\n")[0]
    # Frameworks log the same error again, with a traceback for each layer.
    for index, (title, text) in enumerate(report.sections):
        if "Traceback (most recent call last)" in text and text.count("\n") > _MOST_CAPTURED_LINES:
            report.sections[index] = (title, f"{text.count(chr(10)) + 1} lines, shown with --full-trace")


def _facts(item: pytest.Item, run: Run, tape: Tape) -> dict[str, Any]:
    """For the summary. Plain data, since xdist sends it to the controller."""
    played = "replayed" if tape.path else "scripted"
    state, detail = tape.saved or (played if run.passed else "not passed", "")
    if state == "new" and (old := inherited(item)):
        detail += f"; {shown(old)} is no longer used"
    return {
        "path": shown(tape.path) if tape.path and tape.saved else None,
        "state": state,
        "detail": detail,
        "calls": len(tape.player.seen),
        "variant": run.variant and run.variant.name,
        "warnings": tape.player.referee.warned() if tape.player.referee else [],
    }
