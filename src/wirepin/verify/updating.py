"""A cassette that passed, written again with the live replies."""

from collections.abc import Sequence
from dataclasses import replace

from wirepin.cassette import Cassette, save
from wirepin.compare import replays_as
from wirepin.wire import Exchange, Request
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
    save(cassette.path, exchanges, server=server)
    return "rewritten"


def _addressed(old: Request, new: Request) -> Request:
    """The live request at the recorded URL: the path is part of the match, and the app's has not moved."""
    base, stored, _ = old.parts.path.rpartition("/responses/")
    path = base + stored + new.parts.path.rpartition("/responses/")[2] if stored else old.parts.path
    return replace(old, url=old.parts._replace(path=path).geturl(), body=new.body)
