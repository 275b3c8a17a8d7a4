"""Why a request found no recording, in a few lines."""

from collections.abc import Sequence
from pathlib import Path

from wirepin.compare import differences
from wirepin.errors import MissingCassette
from wirepin.replay.hints import Hints
from wirepin.replay.matching import View, stands_for
from wirepin.replay.recordings import Recording, Recordings
from wirepin.wire import Request
from wirepin.wire.text import clip, counted, shown

__all__ = ["explain_miss", "explain_unplayed", "label", "listed", "missing"]

_MOST_LINES = 6
_MOST_CANDIDATES = 25


def label(request: Request) -> str:
    host = "" if request.route.is_model else request.parts.netloc.rpartition("@")[2]
    return clip(f"{request.method} {host}{request.parts.path}", 120)


def listed(title: str, lines: Sequence[str]) -> str:
    more = [f"and {len(lines) - _MOST_LINES:,} more"] if len(lines) > _MOST_LINES else []
    return "\n  ".join([title, *lines[:_MOST_LINES], *more])


def missing(path: Path, hints: Hints) -> MissingCassette:
    return MissingCassette(f"there is no cassette at {shown(path)}\n  to record it: {hints.record}")


def explain_miss(recordings: Recordings, request: Request, number: int) -> str:
    """`request` is already redacted."""
    view = recordings.matcher.view(request)
    cassettes = recordings.cassettes
    where = shown(recordings.cassettes[0].path) if len(cassettes) == 1 else "the tape"
    this = f"request {number} ({label(request)})"
    if not (candidates := recordings.candidates()):
        return f"{this} is an extra call: {where} is used up after {counted(len(recordings.all), 'request')}"
    if twin := next((each for each in recordings.all if recordings.fits(each, view)), None):
        where = shown(twin.cassette.path)
        return f"{this} is an extra call: recording {twin.number} of {where} was played, and each plays once"
    alike = [each for each in candidates if each.exchange.route.is_model == request.route.is_model]
    if not alike:
        return f"{this} is not in {where}"
    alike.sort(key=lambda each: each.exchange.request.parts.path != request.parts.path)
    compared = [(each, _lines(recordings, each, view)) for each in alike[:_MOST_CANDIDATES]]
    nearest, lines = min(compared, key=lambda pair: len(pair[1]))
    title = f"request {number} of {len(recordings.all)}" if len(cassettes) == 1 else f"request {number}"
    which = "" if nearest.number == number else f"recording {nearest.number} of "
    return listed(f"{title} differs from {which}{shown(nearest.cassette.path)}", lines)


def _lines(recordings: Recordings, recording: Recording, view: View) -> list[str]:
    recorded = recordings.matcher.view(recording.exchange.request)
    found = differences(recorded.address, view.address) if recording.exchange.request.url else []
    if isinstance(recorded.body, dict) and isinstance(view.body, dict):
        found += differences(recorded.body, view.body)
    else:
        found += differences({"body": recorded.body}, {"body": view.body})
    real = [
        each for each in found if not (isinstance(each.before, str) and stands_for(each.before, each.after))
    ]
    return [str(each) for each in real]


def explain_unplayed(unplayed: Sequence[Recording]) -> str:
    files = {each.cassette.path for each in unplayed}
    where = f" of {shown(*files)}" if len(files) == 1 else ""
    return listed(
        f"{counted(len(unplayed), 'recording')}{where} never played: the app made fewer calls than before",
        [
            f"{'' if where else shown(each.cassette.path) + ' '}recording {each.number}: "
            + label(each.exchange.request)
            for each in unplayed
        ],
    )
