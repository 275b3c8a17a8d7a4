"""The second report: what a tape has to say as it closes, whatever the app did with the first."""

from pathlib import Path
from typing import TYPE_CHECKING

from wirepin.errors import CassetteError, ContractViolation, ReplayMiss, WirepinError
from wirepin.replay import Player, Recordings
from wirepin.replay.misses import explain_unplayed, listed
from wirepin.replay.recordings import Recording
from wirepin.wire import Exchange
from wirepin.wire.text import counted, shown

if TYPE_CHECKING:
    from wirepin.tape.keeping import Saved
    from wirepin.tape.tape import Options

__all__ = ["came_out", "is_same", "judge", "not_saved", "outage", "recorded"]

_MOST_SHOWN = 3


def judge(
    player: Player, options: "Options", *, complete: bool, raised: BaseException | None
) -> WirepinError | None:
    if problems := list(player.problems.values()):
        return _report(problems, raised)
    if not complete or (options.repeat and player.source):
        return None
    if failed := outage(player, options):
        return failed
    if isinstance(player.source, Recordings):
        if unplayed := _owed(player, player.source):
            return ReplayMiss(f"{explain_unplayed(unplayed)}\n  to accept: {player.hints.record}")
    elif player.source and (unused := player.source.unused()):
        return ReplayMiss(
            listed(f"the app ended with {counted(len(unused), 'scripted answer')} unused", unused)
        )
    unreached = player.injections.unreached()
    return ReplayMiss("\n".join(unreached)) if unreached else None


def _owed(player: Player, recordings: Recordings) -> list[Recording]:
    """Not those after a fault that the app gave up on: it is meant to end there."""
    given_up = {id(turn.real.response) for turns in player.injections.waiting.values() for turn in turns}
    ends = {
        id(each.cassette): each.number for each in recordings.all if id(each.exchange.response) in given_up
    }
    return [
        each
        for each in recordings.unplayed()
        if each.number <= ends.get(id(each.cassette), each.number) and player.reachable(each.exchange)
    ]


def recorded(player: Player) -> list[Exchange]:
    """The live exchanges, as the server sent them and not as a fault changed them, redacted."""
    return [player.redactor.exchange(capture.exchange) for capture in player.captures if capture.exchange]


def outage(player: Player, options: "Options") -> CassetteError | None:
    if player.source is not None or options.expect_errors:
        return None
    from wirepin.tape.keeping import failed_calls

    if not (failed := failed_calls(player)):
        return None
    title = f"{counted(len(failed), 'call')} ended in failure while recording"
    lines = [listed(title, [line for _, line in failed])]
    if any(exchange.route.is_model for exchange, _ in failed):
        lines.append("to test the model server: wirepin doctor")
    return CassetteError("\n  ".join([*lines, f"to accept: {player.hints.accepting(failure=True)}"]))


def _report(problems: list[WirepinError], raised: BaseException | None) -> WirepinError:
    first = problems[0]
    messages = [str(problem) for problem in problems[:_MOST_SHOWN]]
    if isinstance(first, ReplayMiss | ContractViolation) and not came_out(first, raised):
        title, newline, rest = messages[0].partition("\n")
        messages[0] = f"{title} (the app caught this error){newline}{rest}"
    if len(problems) > _MOST_SHOWN:
        messages.append("and more, which may follow from these")
    return type(first)("\n".join(messages))


def came_out(problem: WirepinError, error: BaseException | None) -> bool:
    """Whether `error` is the problem, or a framework's wrapping of it."""
    title = str(problem).partition("\n")[0]
    pending, seen = [error], set()
    while pending:
        if (each := pending.pop()) is None or id(each) in seen:
            continue
        seen.add(id(each))
        if title in str(each) and not isinstance(each, AssertionError):
            return True
        pending += [each.__cause__, each.__context__, *getattr(each, "exceptions", ())]
    return False


def is_same(problem: WirepinError, error: BaseException) -> bool:
    return isinstance(error, WirepinError) and str(problem).startswith(str(error))


def not_saved(path: Path | None, saved: "Saved") -> str:
    assert path is not None
    return f"{shown(path)} is {'left as it was' if path.exists() else 'not written'}; {saved.detail}"
