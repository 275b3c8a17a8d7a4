"""Whether a recording replaces the cassette. The old file is never touched until the answer is yes."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wirepin import compare
from wirepin.cassette import Cassette, load, save
from wirepin.errors import CassetteError
from wirepin.replay import Player, Recordings
from wirepin.replay.misses import label
from wirepin.wire import Exchange, Failure, Route, Turn
from wirepin.wire.exchange import header
from wirepin.wire.jsontext import as_dict, fingerprint
from wirepin.wire.text import clip, counted, shown
from wirepin.wire.turn import reports_error

__all__ = ["Saved", "failed_calls", "keep", "set_aside"]

_ENDINGS = {
    Failure.REFUSED: "could not connect",
    Failure.TIMEOUT: "timed out",
    Failure.DEADLINE: "was cancelled, or ran past the app's deadline",
    Failure.CUT: "lost its connection",
    Failure.ABANDONED: "was given up before any reply",
}


class Saved(NamedTuple):
    state: str
    """`new`, `unchanged`, `changed` or `rejected`."""
    detail: str = ""


def failed_calls(player: Player) -> list[tuple[Exchange, str]]:
    """Each call that ended in failure, and a line on it. One that was retried with success did not."""
    failed: dict[int | bytes, tuple[Exchange, str]] = {}
    for number, capture in enumerate(player.captures, 1):
        if (live := capture.exchange) is None or not (failed or _failure(live)):
            continue
        exchange = player.redactor.exchange(live)
        request, response = exchange.request, exchange.response
        # A redirected model call comes again at another path, or else it was lost on the way.
        view = player.matcher.view(request)
        key = fingerprint(view.body if exchange.route.is_model and view.body else view)
        if how := _failure(exchange):
            host = f" at {clip(request.parts.netloc)}" if exchange.route.is_model else ""
            cause = capture.cause and f": {clip(player.redactor.text(capture.cause), 120)}"
            # No retry makes up for a lost model reply: on replay it would break the contract.
            final = response.failure and exchange.route.is_responses
            failed[number if final else key] = (
                exchange,
                f"request {number} ({label(request)}{host}) {how}{cause}",
            )
        else:
            failed.pop(key, None)
    return list(failed.values())


def _failure(exchange: Exchange) -> str | None:
    response = exchange.response
    if response.failure and (response.failure is not Failure.ABANDONED or not response.status):
        return _ENDINGS[response.failure]
    if exchange.route.is_model and 300 <= response.status < 400:
        return f"got {response.status}, a redirect to {clip(header(response.headers, 'location'))}"
    if response.status >= (400 if exchange.route.is_model else 500):
        return f"got {response.status}{_reason(as_dict(response.json).get('error'))}"
    if exchange.route is Route.CREATE:
        turn = Turn(exchange)
        events = list(filter(reports_error, response.events))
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
    if old and player.injections.waiting and len(exchanges) < len(old.exchanges):
        aside = set_aside(path, exchanges)
        return aside._replace(detail=f"a fault ended the app before the file's last turn; {aside.detail}")
    if old and _still_serves(old, exchanges, player):
        saved = Saved("unchanged")
    else:
        save(path, exchanges)
        if old:
            before = [player.redactor.exchange(each) for each in old.exchanges]
            changes = compare.changes(
                before, exchanges, shown(path), compare.Criteria(view=player.matcher.view)
            )
            saved = Saved(
                "changed", compare.summarise(changes) if changes else "rewritten, with the same meaning"
            )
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
