"""A cassette that passed, written again with the live replies."""

from collections.abc import Sequence
from dataclasses import replace

from wirepin.cassette import Cassette, save
from wirepin.compare import replays_as
from wirepin.compare.items import essence, is_call, kind_of
from wirepin.wire import Exchange, Request, Turn
from wirepin.wire.jsontext import compact
from wirepin.wire.redact import redact

__all__ = ["rewrite"]


def rewrite(cassette: Cassette, live: Sequence[Exchange], secrets: Sequence[str], server: str) -> str:
    """What became of the file. `live` has an exchange in the place of each recorded one."""
    if not cassette.native:
        return "left as it was: it is another recorder's; run `wirepin import` on it first"
    pairs = zip(cassette.exchanges, live, strict=True)
    exchanges = redact(
        (Exchange(_addressed(old.request, new.request), new.response) for old, new in pairs), secrets
    )
    requests = replays_as(cassette.exchanges, exchanges) or ()
    if [request.json for request in requests] == [each.request.json for each in cassette.exchanges]:
        return "unchanged"
    if turn := _unforeseeable(cassette.exchanges, exchanges):
        return f"left as it was: only the app knows what it sends after the new turn {turn}; record it again"
    save(cassette.path, exchanges, server=server)
    return "rewritten"


def _unforeseeable(recorded: Sequence[Exchange], live: Sequence[Exchange]) -> int | None:
    """The first turn whose reply changed in a way that could not be carried into the requests after it."""
    turns = [(Turn(old), Turn(new)) for old, new in zip(recorded, live, strict=True) if old.route.is_model]
    sent = [compact(new.request) for _, new in turns]
    for number, (old, new) in enumerate(turns[:-1], 1):
        was, now = (compact(turn.text.strip())[1:-1] for turn in (old, new))
        # The old words may be in the question too, or be a part of the new ones, which were carried.
        later = (request.replace(now, "") if was in now else request for request in sent[number:])
        quoted = was not in ("", now) and any(text.count(was) > sent[number - 1].count(was) for text in later)
        if quoted or _outline(old) != _outline(new):
            return number
    return None


def _outline(turn: Turn) -> list[object]:
    return [
        essence(item) if is_call(item) else kind_of(item)
        for item in turn.output
        if kind_of(item) != "reasoning"
    ]


def _addressed(old: Request, new: Request) -> Request:
    """The live request at the recorded URL: the path is part of the match, and the app's has not moved."""
    base, stored, _ = old.parts.path.rpartition("/responses/")
    path = base + stored + new.parts.path.rpartition("/responses/")[2] if stored else old.parts.path
    return replace(old, url=old.parts._replace(path=path).geturl(), body=new.body)
