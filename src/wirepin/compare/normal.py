"""The one normaliser: exchanges as plain JSON, free of ids, clocks, headers and chunking."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from wirepin.compare.items import pair_items
from wirepin.compare.volatile import Labels, scrub, with_ids_of
from wirepin.wire import NOT_JSON, Exchange, Request, Route, Turn
from wirepin.wire.jsontext import as_dict, as_list, canonical

__all__ = ["Normal", "Normaliser", "Trim", "View", "digest", "plain_view"]

View = Callable[[Request], tuple[dict[str, Any], Any]]
"""The address (method, host, path, query) and the body that count: `replay.Matcher.view`, or `plain_view`."""
Trim = Callable[[Any], Any]
"""A JSON value less what is ignored and masked: `replay.Matcher.trim`."""

_OPAQUE = frozenset(
    {"encrypted_content", "signature", "system_fingerprint", "prompt_cache_key", "request_id"}
)


def plain_view(request: Request) -> tuple[dict[str, Any], Any]:
    parts = request.parts
    host = "" if request.route.is_model else f"{parts.scheme}://{parts.netloc}"
    address = {"method": request.method, "host": host, "path": parts.path, "query": parts.query}
    return address, _body(request.json, request.body)


@dataclass(frozen=True)
class Normal:
    number: int
    turn: Turn
    route: str
    query: Any
    request: Any
    reply: Any
    """The same whether it was buffered or streamed."""
    continues: int | None
    """The earlier turn whose whole input opens this one's."""
    carried: int
    """How many items of the input that accounts for."""

    @property
    def outcome(self) -> int | str:
        response = self.turn.exchange.response
        if response.failure is None:
            return response.status
        return f"{response.status}, {response.failure}" if response.status else str(response.failure)

    @property
    def input(self) -> list[Any]:
        return as_list(as_dict(self.request).get("input")) if self.is_responses else []

    @property
    def output(self) -> list[Any]:
        return as_list(as_dict(self.reply).get("output")) if self.is_responses else []

    @property
    def is_responses(self) -> bool:
        return self.turn.exchange.route.is_responses


@dataclass
class _History:
    """A tree of the inputs so far. Each request repeats its history; here an item is normalised once."""

    item: Any = None
    turn: int | None = None
    following: "dict[str, _History]" = field(default_factory=dict)


class Normaliser:
    """One for each recording, fed in order. With `after`, new labels never clash with that one's.

    `trim` does to each reply what `view` does to each request.
    """

    def __init__(
        self, view: View = plain_view, after: "Normaliser | None" = None, trim: Trim | None = None
    ) -> None:
        self._view, self._trim = view, trim
        self._labels: Labels = Labels(after._labels if after else None)
        self._history = _History()
        self._number = 0

    def add(self, exchange: Exchange, like: Normal | None = None) -> Normal:
        """With `like`, the ids that the reply issues take the labels of their counterparts there."""
        self._number += 1
        turn, response = Turn(exchange), exchange.response
        address, request = self._view(exchange.request)
        path = self._path(exchange.request.parts.path, address["path"])
        if exchange.route.is_model:
            request = with_ids_of(exchange.request.json, request)
        continues, carried = None, 0
        if isinstance(request, str):
            request = _body(NOT_JSON, request.encode(errors="surrogateescape"))
        elif exchange.route.is_responses and (items := as_list(as_dict(request).get("input"))):
            items, continues, carried = self._input(items)
            request = scrub({**request, "input": None}, self._label) | {"input": items}
        elif exchange.route.is_model:
            request = scrub(request, self._label)
        reply = _body(response.json, response.body)
        if exchange.route.is_responses and (turn.response or turn.output):
            reply = (
                turn.response
                if turn.response.get("output") or not turn.output
                else turn.response | {"output": turn.output}
            )
            if exchange.route in (Route.CREATE, Route.COMPACT):
                self._issue(reply, like.reply if like else None)
        elif response.is_stream and exchange.route.is_model:
            # A stream that carries no response object is all there is to compare.
            reply = [event for event in response.events if event is not NOT_JSON]
        trimmed = self._trim(reply) if self._trim else reply
        reply = scrub(with_ids_of(reply, trimmed), self._label) if exchange.route.is_model else trimmed
        route = f"{address['method']} {address.get('host', '')}{path}"
        return Normal(
            self._number, turn, route, address.get("query") or None, request, reply, continues, carried
        )

    def _path(self, whole: str, masked: str) -> str:
        steps, seen = whole.split("/"), masked.split("/")
        pairs = zip(steps if len(steps) == len(seen) else seen, seen, strict=True)
        return "/".join(self._labels.known.get(unquote(step), shown) for step, shown in pairs)

    def _label(self, name: str, raw: str) -> str:
        return "<opaque>" if name in _OPAQUE else self._labels.of(name, raw)

    def _input(self, items: list[Any]) -> tuple[list[Any], int | None, int]:
        node, normal, continues, carried = self._history, [], None, 0
        for item in items:
            if (key := canonical(item)) not in node.following:
                node.following[key] = _History(scrub(item, self._label))
            node = node.following[key]
            normal.append(node.item)
            if node.turn is not None:
                continues, carried = node.turn, len(normal)
        node.turn = self._number
        return normal, continues, carried

    def _issue(self, reply: dict[str, Any], like: Any) -> None:
        old, new = as_list(as_dict(like).get("output")), as_list(reply.get("output"))
        places = [("response", "id", reply, like)]
        for i, j in pair_items(old, new):
            if j is not None:
                twin = None if i is None else old[i]
                places += [("call", "call_id", new[j], twin), ("item", "id", new[j], twin)]
        seen = set()
        for kind, name, holder, twin in places:
            raw, label = as_dict(holder).get(name), as_dict(twin).get(name)
            if raw and isinstance(raw, str) and raw not in seen:
                seen.add(raw)
                self._labels.issue(kind, raw, label if label and isinstance(label, str) else None)


def _body(parsed: Any, body: bytes) -> Any:
    if parsed is not NOT_JSON:
        return parsed
    try:
        return body.decode() or None
    except UnicodeDecodeError:
        return digest(body)


def digest(data: bytes) -> str:
    """What stands for a file or an image."""
    return f"<{len(data):,} bytes, sha256 {hashlib.sha256(data).hexdigest()[:16]}>"
