"""The fields of a wire object and their types, whatever their values."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from wirepin.compare.difference import json_type
from wirepin.wire.jsontext import as_dict

__all__ = ["Shape", "event_groups", "shape_of"]

Shape = dict[tuple[str, ...], Counter[str]]
"""How often each type is met at each path. Items share a step, such as `[function_call]` or `[]`."""

_CONTENTS_ARE_DATA = frozenset(
    {"parameters", "schema", "metadata", "arguments", "logprobs", "annotations", "input_schema"}
)


def shape_of(values: Iterable[Any]) -> Shape:
    shape: Shape = defaultdict(Counter)

    def note(value: Any, path: tuple[str, ...]) -> None:
        shape[path][json_type(value)] += 1
        if path and path[-1] in _CONTENTS_ARE_DATA:
            return
        if isinstance(value, dict):
            for key, child in value.items():
                note(child, (*path, key))
        elif isinstance(value, list):
            for child in value:
                note(child, (*path, _variant(child) or "[]"))

    for value in values:
        note(value, ())
    return dict(shape)


def event_groups(events: list[Any]) -> dict[str, list[int]]:
    """The indexes of each kind of event, such as `response.output_item.added[message]`."""
    groups: dict[str, list[int]] = {}
    for index, event in enumerate(events):
        if isinstance(event, dict) and event.get("type") != "keepalive":
            name = f"{event.get('type') or 'event'}{_variant(event.get('item') or event.get('part'))}"
            groups.setdefault(name, []).append(index)
    return groups


def _variant(value: Any) -> str:
    kind = as_dict(value).get("type")
    return f"[{kind}]" if isinstance(kind, str) else ""
