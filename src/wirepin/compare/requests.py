"""Changes in what the app sent.

A request carries the model's earlier replies, so each change in a reply comes back in every later request.
It is reported once, where it arose: new wording in turn 1 does not make turn 2 a changed request.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from wirepin.compare.change import Category, Judged
from wirepin.compare.differ import differences
from wirepin.compare.difference import Difference, Kind, Step, brief
from wirepin.compare.items import essence, is_call, kind_of, text_of
from wirepin.compare.normal import Normal
from wirepin.wire.jsontext import as_dict, canonical

__all__ = ["Echoes", "request_changes"]

_REQUEST = (Step("request"),)
_INPUT = (*_REQUEST, Step("input"))


class Echoes:
    """The changes in replies so far, to know them again in later requests."""

    def __init__(self) -> None:
        self._fields: set[tuple[object, ...]] = set()
        self._items: set[object] = set()
        self._wordings: deque[tuple[str, str]] = deque(maxlen=16)

    def note_item(self, item: Any) -> None:
        """An item that only one side has, or a call that changed, which takes its result with it."""
        if is_call(item) and isinstance(call := item.get("call_id"), str):
            self._items.add(call)
        else:
            self._items.add(essence(item))
        if isinstance(label := as_dict(item).get("id"), str):
            self._items.add(label)

    def note(self, found: Difference) -> None:
        self._fields.add(_signature(found))
        if isinstance(found.before, str) and isinstance(found.after, str):
            self._wordings.appendleft((found.before.strip(), found.after.strip()))
            self._fields.update(map(_signature, differences(found.before, found.after)))

    def cover_item(self, item: Any) -> bool:
        if not self._items:
            return False
        fields = as_dict(item)
        return any(
            mark in self._items for mark in (str(fields.get("call_id")), str(fields.get("id")), essence(item))
        )

    def cover(self, found: Difference) -> bool:
        if _signature(found) in self._fields:
            return True
        if not (isinstance(found.before, str) and isinstance(found.after, str)):
            return False
        # One agent's answer is often quoted in another's prompt.
        quoted = [
            (old, new) for old, new in self._wordings if old and old in found.before and new in found.after
        ]
        together = found.before
        for old, new in quoted:
            together = together.replace(old, new)
        return together == found.after or any(found.before.replace(*pair) == found.after for pair in quoted)


def _signature(found: Difference) -> tuple[object, ...]:
    # A client may carry a value in another field, as `content` for `content[0].text`.
    field = found.path[-1].key if found.kind in (Kind.ADDED, Kind.REMOVED) else None
    return field, found.kind, *(canonical(value) for value in found.values)


def request_changes(old: Normal, new: Normal, echoes: Echoes, *, history_compared: bool) -> Iterator[Judged]:
    """With `history_compared`, the turns that these two continue were paired, and are not compared again."""
    if old.route != new.route and old.turn.exchange.request.url and new.turn.exchange.request.url:
        found = Difference(_REQUEST, Kind.CHANGED, old.route, new.route)
        yield Judged(Category.ROUTE, True, found, where="route")
    for found in differences(old.query, new.query, at=(*_REQUEST, Step(None), Step("query"))):
        yield Judged(Category.REQUEST, True, found)
    before, after = old.request, new.request
    in_history: list[Difference] = []
    if old.input and new.input:
        before, after = {**before, "input": None}, {**after, "input": None}
        in_history = _history(old, new, echoes, history_compared)
    for found in (*differences(before, after, at=_REQUEST), *in_history):
        may_quote = found.path[1:2] in ((Step("input"),), (Step("instructions"),), (Step("messages"),))
        if may_quote and echoes.cover(found):
            continue
        if _in_item_from_elsewhere(found, new):
            yield Judged(Category.SHAPE, found.kind is Kind.REMOVED, found)
        else:
            yield Judged(Category.REQUEST, True, found, _item_words(found))


def _in_item_from_elsewhere(found: Difference, new: Normal) -> bool:
    """Whether it is a field of an item that the app passes back from a reply outside this recording."""
    keys = [step.key for step in found.path]
    if found.kind not in (Kind.ADDED, Kind.REMOVED) or None in keys or not isinstance(keys[-1], str):
        return False
    item = new.input[keys[2]] if found.path[:2] == _INPUT and keys[3:] and isinstance(keys[2], int) else None
    by_model = is_call(item) or kind_of(item) in ("assistant", "reasoning")
    return by_model and str(as_dict(item).get("id")).startswith("<id ")


def _history(old: Normal, new: Normal, echoes: Echoes, compared: bool) -> list[Difference]:
    kept_old, kept_new = (
        [
            n
            for n in range(side.carried if compared else 0, len(side.input))
            if not echoes.cover_item(side.input[n])
        ]
        for side in (old, new)
    )
    found = []
    for each in differences([old.input[n] for n in kept_old], [new.input[n] for n in kept_new], at=_INPUT):
        step, rest = each.path[2], each.path[3:]
        assert isinstance(step.key, int)
        index = (kept_old if each.kind is Kind.REMOVED and not rest else kept_new)[step.key]
        if each.kind is Kind.MOVED and not rest:
            each = replace(each, before=kept_old[each.before], after=index)
        found.append(replace(each, path=(*_INPUT, step._replace(key=index), *rest)))
    return found


def _item_words(found: Difference) -> str:
    if found.path[:-1] != _INPUT or found.kind not in (Kind.ADDED, Kind.REMOVED):
        return ""
    [item] = found.values
    return (
        f"{found.kind} {brief(kind_of(item))[1:-1]} message {brief(text_of(item))}"
        if "role" in as_dict(item)
        else ""
    )
