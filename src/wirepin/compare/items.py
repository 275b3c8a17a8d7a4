"""What an item of a conversation means, apart from its ids and trimmings."""

from collections import defaultdict, deque
from typing import Any

from wirepin.compare.align import Pair, align
from wirepin.compare.differ import held_json, identity
from wirepin.wire.jsontext import as_dict, as_list, canonical, compact
from wirepin.wire.text import clip

__all__ = ["CALL_FIELDS", "call_line", "call_of", "essence", "is_call", "kind_of", "pair_items", "text_of"]

CALL_FIELDS = (
    "name",
    "namespace",
    "server_label",
    "arguments",
    "input",
    "action",
    "actions",
    "operation",
    "code",
    "queries",
)
"""Where function, custom and hosted tool calls say what the model asked for."""


def kind_of(item: Any) -> str:
    """A message's role, or any other item's type."""
    fields = as_dict(item)
    return str(fields.get("role") or fields.get("type") or "item")


def is_call(item: Any) -> bool:
    return kind_of(item).endswith(("_call", "_approval_request"))


def call_of(item: dict[str, Any]) -> dict[str, Any]:
    """The name and the parsed arguments. A hosted tool goes by its type."""
    call = {"name": kind_of(item)} | {name: item[name] for name in CALL_FIELDS if item.get(name) is not None}
    if (arguments := held_json(call.get("arguments"))) is not None:
        call["arguments"] = arguments
    return call


def call_line(item: dict[str, Any], width: int = 100) -> str:
    call = call_of(item)
    name = call.pop("name")
    return clip(f"{name}({compact(call.get('arguments', call.get('input', call)))})", width)


def text_of(item: Any) -> str:
    """The words of a message, a reasoning item or a tool's result."""
    fields = as_dict(item)
    content = fields.get("content") or fields.get("summary") or fields.get("output")
    if isinstance(content, str):
        return content
    texts = (part.get("text") or part.get("refusal") for part in map(as_dict, as_list(content)))
    return "".join(text for text in texts if isinstance(text, str))


def essence(item: Any) -> tuple[str, str]:
    return kind_of(item), canonical(call_of(item)) if is_call(item) else text_of(item).strip()


def pair_items(old: list[Any], new: list[Any]) -> list[Pair]:
    """Parallel calls have no order, so equal ones are paired wherever they stand."""
    places: defaultdict[tuple[str, str], deque[int]] = defaultdict(deque)
    for i, item in enumerate(old):
        if is_call(item):
            places[essence(item)].append(i)
    twins = [same.popleft() for item in new if is_call(item) and (same := places[essence(item)])]
    order = list(range(len(old)))
    for place, i in zip(sorted(twins), twins, strict=True):
        order[place] = i
    pairs = align(
        [old[i] for i in order], new, essence, identity, lambda item: str(as_dict(item).get("type"))
    )
    return [(None if i is None else order[i], j) for i, j in pairs]
