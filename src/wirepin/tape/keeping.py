"""Whether a recording replaces the cassette. The old file is never touched until the answer is yes."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wirepin import compare
from wirepin.cassette import Cassette, load, save
from wirepin.errors import CassetteError
from wirepin.replay import Matcher, Player, Recordings
from wirepin.replay.misses import label
from wirepin.wire import Exchange, Failure, Route, Turn
from wirepin.wire.jsontext import as_dict
from wirepin.wire.text import clip, counted, shown

__all__ = ["Saved", "failed_calls", "keep", "set_aside"]

_ENDINGS = {
    Failure.REFUSED: "could not connect",
    Failure.TIMEOUT: "timed out",
    Failure.CUT: "lost its connection",
    Failure.ABANDONED: "was given up before any reply",
}


class Saved(NamedTuple):
    state: str
    """`new`, `unchanged`, `changed` or `rejected`."""
    detail: str = ""


def failed_calls(exchanges: Sequence[Exchange], matcher: Matcher) -> list[str]:
    """A line for each call that ended in failure. One that was retried with success did not."""
    failed: dict[int | bytes, str] = {}
    for number, exchange in enumerate(exchanges, 1):
        if how := _failure(exchange):
            host = exchange.request.parts.netloc if exchange.route.is_model else ""
            where = f"{label(exchange.request)}{host and ' at '}{clip(host)}"
            # No retry makes up for a lost model reply: on replay it would break the contract.
            final = exchange.response.failure and exchange.route.is_responses
            failed[number if final else matcher.key(exchange.request)] = f"request {number} ({where}) {how}"
        elif failed:
            failed.pop(matcher.key(exchange.request), None)
    return list(failed.values())


def _failure(exchange: Exchange) -> str | None:
    response = exchange.response
    if response.failure and (response.failure is not Failure.ABANDONED or not response.status):
        return _ENDINGS[response.failure]
    if response.status >= (400 if exchange.route.is_model else 500):
        return f"got {response.status}{_reason(as_dict(response.json).get('error'))}"
    if exchange.route is Route.CREATE:
        turn = Turn(exchange)
        events = [each for each in map(as_dict, response.events) if each.get("type") == "error"]
        if turn.status == "failed" or turn.response.get("error") or events:
            error = turn.response.get("error") or next((each.get("error", each) for each in events), None)
            return f"failed{_reason(error)}"
    return None


def _reason(error: object) -> str:
    message = error if isinstance(error, str) else as_dict(error).get("message")
    return f": {clip(message, 160)}" if isinstance(message, str) else ""


def set_aside(path: Path, exchanges: Sequence[Exchange]) -> Saved:
    if not any(exchange.response.status for exchange in exchanges):
        return Saved("rejected", "no reply came, so there is nothing to keep")
    try:
        save(_aside(path), exchanges)
    except CassetteError as error:  # must not hide why the recording was rejected
        return Saved("rejected", str(error))
    return Saved("rejected", f"kept aside in {shown(_aside(path))}")


def keep(path: Path, exchanges: Sequence[Exchange], player: Player) -> Saved:
    existed, old = path.exists(), _readable(path)
    if old and old.exchanges and not exchanges:
        raise CassetteError(
            f"nothing was recorded, so {shown(path)} is left as it was\n"
            "  if the app no longer makes any call, delete that file"
        )
    if old and _still_serves(old, exchanges, player):
        saved = Saved("unchanged")
    else:
        save(path, exchanges)
        if old:
            before = [player.redactor.exchange(each) for each in old.exchanges]
            changes = compare.changes(
                before, exchanges, shown(path), compare.Criteria(view=player.matcher.view)
            )
            saved = Saved("changed", compare.summarise(changes))
        else:
            saved = Saved("changed" if existed else "new", counted(len(exchanges), "exchange"))
    _aside(path).unlink(missing_ok=True)
    return saved


def _aside(path: Path) -> Path:
    return path.with_name(path.name + ".rejected")


def _readable(path: Path) -> Cassette | None:
    try:
        return load(path)
    except CassetteError:
        return None


def _still_serves(old: Cassette, exchanges: Sequence[Exchange], player: Player) -> bool:
    """Whether the old file says the same, holds no secret, and would pass this very run on replay."""
    requests = compare.replays_as(old.exchanges, exchanges, player.matcher.view)
    if requests is None:
        return False
    for exchange in old.exchanges:
        player.redactor.learn(exchange)
    if any(player.redactor.exchange(exchange) != exchange for exchange in old.exchanges):
        return False
    recordings = Recordings([old], player.matcher)
    if not all(recordings.take(request, player.redactor) for request in requests) or recordings.unplayed():
        return False
    referee = player.referee and player.referee.afresh()
    return not (referee and any(referee.check(each, n) for n, each in enumerate(old.exchanges, 1)))
