"""Whether an old recording can stand in for a new one, so that re-recording leaves its file alone."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

from wirepin.compare.differ import same
from wirepin.compare.normal import View, plain_view
from wirepin.compare.volatile import joined_events, scrub
from wirepin.wire import NOT_JSON, Exchange, Request
from wirepin.wire.exchange import header
from wirepin.wire.jsontext import as_dict, canonical, compact

__all__ = ["replays_as"]

_WORD = re.compile(r"[\w-]{6,}=*", re.ASCII)


def _key(view: View, request: Request) -> Hashable:
    address, body = view(request)
    if isinstance(body, dict):
        body = {name: value for name, value in body.items() if name != "prompt_cache_key"}
    return canonical([address, body])


def replays_as(
    old: Sequence[Exchange], new: Sequence[Exchange], view: View = plain_view
) -> list[Request] | None:
    """The requests of `new`, in its order, as the app would send them if it were given the replies of `old`.

    None if a reply differs in more than ids, clocks, headers and chunking. Exchanges pair as they do on
    replay: by `view`, first in first out. One that looks like none takes the earliest that is left.
    """
    if len(old) != len(new):
        return None
    queues: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    keys = [_key(view, exchange.request) for exchange in old]
    for index, each in enumerate(keys):
        queues[each].append(index)
    played: set[int] = set()
    unplayed = (index for index in range(len(old)) if index not in played)
    issued: dict[str, list[str]] = {}
    requests = []
    for exchange in new:
        for request in _translations(exchange.request, issued):
            if queue := queues.get(_key(view, request)):
                break
        else:
            queue = queues[keys[next(unplayed)]]
        played.add(index := queue.popleft())
        (old_reply, old_ids), (new_reply, new_ids) = _meaning(old[index]), _meaning(exchange)
        if len(old_ids) != len(new_ids) or not same(old_reply, new_reply):
            return None
        for new_id, old_id in zip(new_ids, old_ids, strict=True):
            if old_id not in issued.setdefault(new_id, [])[-1:]:
                issued[new_id].append(old_id)
        requests.append(request)
    return requests


def _meaning(exchange: Exchange) -> tuple[Any, list[str]]:
    """A reply with its ids numbered, and those ids."""
    response = exchange.response
    ids: dict[str, str] = {}
    body: Any = response.body if response.json is NOT_JSON else response.json
    if exchange.route.is_model:
        if response.is_stream:
            declared = header(response.headers, "content-type").startswith("text/event-stream")
            body = [declared, all(frame.complete for frame in response.frames[-1:]), *joined_events(response)]
        sent = as_dict(exchange.request.json)
        body = (
            [_without_echo(part, sent) for part in body]
            if isinstance(body, list)
            else _without_echo(body, sent)
        )
        body = scrub(body, lambda _, raw: ids.setdefault(raw, str(len(ids))))
    return [response.status, response.failure, body], list(ids)


def _without_echo(reply: Any, sent: dict[str, Any]) -> Any:
    """Replies repeat the request's fields, and with them any clock that the match leaves out."""
    if not isinstance(reply, dict):
        return reply
    return {
        name: "<as sent>" if name in sent and same(value, sent[name]) else value
        for name, value in reply.items()
    } | ({"response": _without_echo(reply["response"], sent)} if "response" in reply else {})


def _translations(request: Request, issued: dict[str, list[str]]) -> Iterator[Request]:
    """The request in the old ids.

    A server may have issued one id twice: Ollama's are random numbers under a million, and some gateways
    count from `call_0` in every reply. It then means the latest, or each in turn along the history.
    """
    yield _translated(request, issued, lambda _, raw: issued[raw][-1])
    turns: dict[tuple[object, str], Iterator[str]] = {}

    def in_turn(place: object, raw: str) -> str:
        if (place, raw) not in turns:
            turns[place, raw] = cycle(issued[raw])
        return next(turns[place, raw])

    yield _translated(request, issued, in_turn)


def _translated(
    request: Request, issued: dict[str, list[str]], pick: Callable[[object, str], str]
) -> Request:
    def in_text(text: str, place: object = None) -> str:
        if text in issued:
            return pick(place, text)
        if issued.keys().isdisjoint(_WORD.findall(text)):
            return text
        return _WORD.sub(lambda word: pick(place, word[0]) if word[0] in issued else word[0], text)

    def in_json(value: Any, place: object) -> Any:
        if isinstance(value, dict):
            kind = str(value.get("type")).endswith("_output")
            return {name: in_json(child, (kind, name)) for name, child in value.items()}
        if isinstance(value, list):
            return [in_json(child, place) for child in value]
        return in_text(value, place) if isinstance(value, str) else value

    if not issued:
        return request
    body = request.body
    if request.json is not NOT_JSON and (mapped := in_json(request.json, None)) != request.json:
        body = compact(mapped).encode()
    return replace(request, url=in_text(request.url), body=body)
