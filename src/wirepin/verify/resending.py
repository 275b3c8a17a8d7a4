"""One run of one cassette. Only a path's ending is taken from the file: never a host, a header or a key."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlencode

from wirepin.clients.live import Endpoint
from wirepin.compare import Category, Change, Criteria, changes
from wirepin.verify.carrying import Carrier, Diverged
from wirepin.wire import Exchange, Response, Route, Turn
from wirepin.wire.jsontext import as_dict
from wirepin.wire.turn import turn_numbers

__all__ = ["Resent", "resend", "was_unlucky"]

_ENDINGS = {Route.CREATE: "", Route.COMPACT: "/compact", Route.INPUT_TOKENS: "/input_tokens"}
_STORED = re.compile(r".*/responses/([^/]+)(/cancel|/input_items)?/?")
_QUERY = ("include", "include[]", "limit", "order", "stream", "starting_after")
_OF_THE_PATH = (Category.STATUS, Category.TOOL_CALL)


class _Unsendable(Exception):
    """Completes "not sent: 2 requests ..."."""


@dataclass
class Resent:
    live: dict[int, Exchange] = field(default_factory=dict)
    """By the number of the recorded exchange. Not redacted."""
    changes: list[Change] = field(default_factory=list)
    causes: dict[int, str] = field(default_factory=dict)
    """The turns where the live model went another way, and how."""
    stopped: Counter[int] = field(default_factory=Counter)
    """For each of those, how many later turns were not sent."""
    unsent: Counter[str] = field(default_factory=Counter)


def was_unlucky(response: Response) -> bool:
    """Whether the reply tells of the key, the network or the server's load, and not of the request."""
    return bool(response.failure) or response.status in (401, 403, 408, 429) or response.status >= 500


def resend(
    recorded: Sequence[Exchange], file: str, endpoint: Endpoint, model: str | None, criteria: Criteria
) -> Resent:
    resent, carrier = Resent(), Carrier()
    for number, (old, turn) in enumerate(zip(recorded, turn_numbers(recorded), strict=True), 1):
        try:
            path, body = _request(old, carrier, model)
        except _Unsendable as reason:
            resent.unsent[str(reason)] += 1
            continue
        except Diverged as diverged:
            resent.stopped[diverged.turn] += 1
            carrier.stop(Turn(old), diverged.turn)
            continue
        new = resent.live[number] = endpoint.send(body, path=path, method=old.request.method)
        # Pair by pair, since which reply answers which request is known here, and needs no aligning.
        found = [each for each in changes([old], [new], file, criteria) if _is_of_the_reply(each)]
        resent.changes += [replace(each, turn=turn) for each in found]
        if old.route not in (Route.CREATE, Route.COMPACT):
            continue
        if cause := next((each for each in found if each.breaking and each.category in _OF_THE_PATH), None):
            resent.causes[turn] = str(cause)
            carrier.stop(Turn(old), turn)
        else:
            carrier.learn(Turn(old), Turn(new))
    return resent


def _is_of_the_reply(change: Change) -> bool:
    """The request differs only by what was carried into it, and the contract needs the whole conversation."""
    return change.category is not Category.CONTRACT and not change.pointer.startswith("/request")


def _request(old: Exchange, carrier: Carrier, model: str | None) -> tuple[str, dict[str, Any] | None]:
    if not old.route.is_responses:
        raise _Unsendable("to a tool or another API")
    if was_unlucky(old.response):
        raise _Unsendable("that failed or was cut short when recorded")
    if old.route not in _ENDINGS:
        stored = _STORED.fullmatch(old.request.parts.path)
        assert stored is not None
        query = urlencode([pair for pair in parse_qsl(old.request.parts.query) if pair[0] in _QUERY])
        live_id = quote(_live_id(unquote(stored[1]), carrier), safe="")
        return f"/responses/{live_id}{stored[2] or ''}?{query}", None
    body = dict(as_dict(old.request.json))
    if not body:
        raise _Unsendable("whose body is not in the recording")
    if body.get("conversation") or body.get("background"):
        raise _Unsendable("in a stored conversation or in the background")
    if isinstance(previous := body.get("previous_response_id"), str):
        body["previous_response_id"] = _live_id(previous, carrier)
    if isinstance(body.get("input"), list):
        body["input"] = carrier.history(body["input"])
    if model and not _refused_its_model(old):
        body["model"] = model
    return f"/responses{_ENDINGS[old.route]}", body


def _live_id(recorded: str, carrier: Carrier) -> str:
    if (live := carrier.response_id(recorded)) is None:
        raise _Unsendable("about a response that this run did not create")
    return live


def _refused_its_model(old: Exchange) -> bool:
    """The recording is about an unknown model, and would lose its point with a known one."""
    error = as_dict(as_dict(old.response.json).get("error"))
    said = f"{error.get('code')} {error.get('message')}".lower()
    named = error.get("param") == "model" or "model_not_found" in said or "invalid model" in said
    return old.response.status == 404 or (old.response.status == 400 and named)
