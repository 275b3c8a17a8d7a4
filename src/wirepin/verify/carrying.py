"""A recorded request, rewritten as the app would send it had it been given the live replies.

A request passes earlier replies back: whole items, some of their fields, or only their ids.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from wirepin.compare.items import essence, is_call, kind_of, pair_items, text_of
from wirepin.wire import Turn
from wirepin.wire.jsontext import as_dict, as_list

__all__ = ["Carrier", "Diverged"]

_Item = dict[str, Any]


class Diverged(Exception):
    """The request builds on a turn where the live model went another way."""

    def __init__(self, turn: int) -> None:
        self.turn = turn


@dataclass(frozen=True)
class _Echo:
    old: _Item
    new: _Item | None
    """None if the live reply has no such item."""
    reasoning: tuple[_Item, ...] = ()
    """What only the live reply has in front of it. OpenAI refuses an item's id without these."""


class Carrier:
    """One for each run of a cassette. An int in its tables is the turn where that conversation stopped."""

    def __init__(self) -> None:
        self._responses: dict[str, str | int] = {}
        self._items: dict[Hashable, _Echo | int] = {}
        self._calls: dict[str, str] = {}

    def learn(self, old: Turn, new: Turn) -> None:
        if isinstance(was := old.response.get("id"), str) and isinstance(now := new.response.get("id"), str):
            self._responses[was] = now
        reasoning: list[_Item] = []
        for i, j in pair_items(old.output, new.output):
            live = None if j is None else new.output[j]
            if i is None:
                reasoning += [live] if live and kind_of(live) == "reasoning" else []
                continue
            echo = _Echo(old.output[i], live, tuple(reasoning))
            self._items.update(dict.fromkeys(_marks(echo.old), echo))
            self._note_call(echo)
            reasoning = []

    def stop(self, old: Turn, turn: int) -> None:
        """Whatever builds on this recorded reply can't be sent."""
        if isinstance(was := old.response.get("id"), str):
            self._responses[was] = turn
        for item in old.output:
            self._items.update(dict.fromkeys(_marks(item), turn))

    def response_id(self, recorded: str) -> str | None:
        """None for a response that this run did not create."""
        live = self._responses.get(recorded)
        if isinstance(live, int):
            raise Diverged(live)
        return live

    def history(self, items: list[Any]) -> list[Any]:
        return [carried for item in items for carried in self._carried(item)]

    def _carried(self, item: Any) -> Iterator[Any]:
        fields = as_dict(item)
        echo = next((self._items[mark] for mark in _marks(fields) if mark in self._items), None)
        if isinstance(echo, int):
            raise Diverged(echo)
        if echo is None:
            links = {name: fields[name] for name in ("call_id", "approval_request_id") if name in fields}
            live = {name: self._calls.get(str(value), value) for name, value in links.items()}
            yield fields | live if live else item
        elif echo.new is not None:
            self._note_call(echo)  # some gateways count from `call_0` in every reply
            yield from echo.reasoning if fields.get("id") else ()
            yield _rewritten(fields, echo.old, echo.new)

    def _note_call(self, echo: _Echo) -> None:
        for name in ("id", "call_id"):
            if isinstance(was := echo.old.get(name), str) and isinstance(
                now := as_dict(echo.new).get(name), str
            ):
                self._calls[was] = now


def _marks(item: _Item) -> Iterator[Hashable]:
    """How an item of a reply is known again in a request, the surest first."""
    if is_call(item):
        yield str(item.get("call_id")), essence(item)
    elif kind_of(item) in ("assistant", "reasoning"):
        yield str(item.get("id")), essence(item)
    if isinstance(item.get("id"), str):
        yield item["id"]
    if kind_of(item) == "assistant" and text_of(item).strip():
        yield essence(item)


def _rewritten(sent: _Item, old: _Item, new: _Item) -> _Item:
    if sent == old:
        return new
    carried = {}
    for name, value in sent.items():
        if name in old and value == old[name]:
            if name in new:
                carried[name] = new[name]
        elif name == "content" and text_of(old) != text_of(new):
            carried[name] = _reworded(value, text_of(new))
        else:
            carried[name] = value
    return carried


def _reworded(content: Any, text: str) -> Any:
    """The live words, in the form in which the app passes words back."""
    if isinstance(content, str):
        return text
    parts = [part for part in map(as_dict, as_list(content)) if "text" in part]
    return [parts[0] | {"text": text}] if parts else content
