"""Builds a reply from its events as a careful client would, up to the first thing that does not fit.

    created -> item added -> (part added -> deltas -> value done -> part done)* -> item done -> terminal

Items may interleave. What follows a defect is mostly its effect, so only the first is told. A field of the
wrong type ends the work in silence: the schemas report it, and nothing after it can be placed.
"""

from dataclasses import dataclass, field
from typing import Any

from wirepin.contract.agreement import (
    Defect,
    Event,
    Flaw,
    IllTyped,
    compare_final,
    described,
    parting,
    same_id,
    same_value,
    typed,
)
from wirepin.contract.case import CALLS, string
from wirepin.contract.schemas import event_shapes
from wirepin.contract.wording import listed, quoted
from wirepin.wire.jsontext import as_dict, as_list
from wirepin.wire.turn import TERMINAL_EVENTS

__all__ = ["assemble"]

# By the name that an event has before `.delta` or `.done`: the field of the value, and that of its place.
_VALUES = {
    "response.output_text": ("text", "content_index"),
    "response.refusal": ("refusal", "content_index"),
    "response.reasoning_text": ("text", "content_index"),
    "response.reasoning": ("text", "content_index"),
    "response.reasoning_summary_text": ("text", "summary_index"),
    "response.function_call_arguments": ("arguments", ""),
    "response.custom_tool_call_input": ("input", ""),
}
_DELTAS = {f"{name}.delta": place for name, (_, place) in _VALUES.items()}
_DONE = {f"{name}.done": fields for name, fields in _VALUES.items()}
_OPENING = ("response.created", "response.queued", "response.failed")


@dataclass
class _Item:
    added: Event
    done: Event | None = None
    parts: dict[int, bool] = field(default_factory=dict)
    """Whether each content part is still open."""
    deltas: dict[tuple[str, Any], list[str]] = field(default_factory=dict)

    def __str__(self) -> str:
        return described(self.added)


def assemble(events: list[Any]) -> None:
    """Raises Defect."""
    items: dict[int, _Item] = {}
    known = event_shapes("default")
    opened: Event | None = None
    run: list[str] = []
    run_is_at: object = None
    for number, event in enumerate(events):
        if type(event) is not dict:
            continue
        get = event.get
        kind = get("type")
        at = kind, get("item_id"), get("output_index"), get("content_index"), get("summary_index")
        # Nearly every event is one more delta for the same place, which has been judged already.
        if at == run_is_at and type(delta := get("delta")) is str:
            run.append(delta)
            continue
        run_is_at = None
        try:
            if type(kind) is not str:
                raise IllTyped
            if opened is None and kind in known and kind.startswith("response."):
                if kind not in _OPENING:
                    raise Defect(Flaw.ORDER, f"the stream opens with {kind}; expected response.created")
                opened = as_dict(event.get("response"))
            if kind in _DELTAS:
                item = _owner(items, event, get("item_id"))
                run = _delta(item, event, _DELTAS[kind])
                run_is_at = at if item.done is None else None
            elif kind in TERMINAL_EVENTS:
                if kind == "response.completed":
                    _finish(items, as_dict(event.get("response")))
                same_id(opened or {}, as_dict(event.get("response")), "id", "/response")
                return
            elif kind in known:
                _step(items, kind, event)
        except Defect as defect:
            defect.pointer = f"{number}{defect.pointer}"
            raise
        except IllTyped:
            return


def _step(items: dict[int, _Item], kind: str, event: Event) -> None:
    if kind == "response.output_item.added":
        index, new = typed(event, "output_index", int), _Item(typed(event, "item", dict))
        if index in items:
            message = (
                f"{new} opens at output_index {index}, which {items[index]} has; expected {max(items) + 1}"
            )
            raise Defect(Flaw.OUTPUT_INDEX, message, "/output_index")
        items[index] = new
    elif kind == "response.output_item.done":
        done = typed(event, "item", dict)
        _close(_owner(items, event, done.get("id"), "/item/id"), done)
    elif "output_index" in event or "item_id" in event:
        item = _owner(items, event, event.get("item_id"))
        if kind in _DONE:
            name, place = _DONE[kind]
            _add_up(item, _key(item, event, place), event.get(name), f"/{name}")
        elif kind.startswith("response.content_part.") and item.added.get("type") == "message":
            _part(item, event, opens=kind.endswith(".added"))
    elif kind in _DONE or kind.startswith("response.content_part."):
        raise IllTyped


def _owner(items: dict[int, _Item], event: Event, name: object, pointer: str = "/item_id") -> _Item:
    index = typed(event, "output_index", int)
    item = items.get(index)
    if item and (
        name == (expected := item.added.get("id")) or type(name) is not str or type(expected) is not str
    ):
        return item
    for elsewhere, other in items.items():
        if name and other.added.get("id") == name:
            raise Defect(
                Flaw.OUTPUT_INDEX,
                f"{other} has output_index {index} here; expected {elsewhere}",
                "/output_index",
            )
    if item is None or item.done is not None:
        raise Defect(
            Flaw.ORDER, f"{event['type']} for {quoted(name)}; expected response.output_item.added first"
        )
    raise Defect(
        Flaw.ID,
        f"the item at output_index {index} is {quoted(name)} here; expected {quoted(expected)}",
        pointer,
    )


def _part(item: _Item, event: Event, *, opens: bool) -> None:
    if not opens:
        item.parts[_key(item, event, "content_index")[1]] = False
        return
    index = typed(event, "content_index", int)
    if index != len(item.parts) and index != len(item.parts) + len(as_list(item.added.get("content"))):
        raise Defect(
            Flaw.CONTENT_INDEX,
            f"a part opens at content_index {index}; expected {len(item.parts)}",
            "/content_index",
        )
    item.parts[index] = True


def _key(item: _Item, event: Event, place: str) -> tuple[str, Any]:
    """Only a message's parts must be opened: Ollama and others stream reasoning without any."""
    index = event.get(place)
    if type(index) is not int:
        if place and item.added.get("type") == "message":
            raise IllTyped
        return place, None
    if (
        index not in item.parts
        and item.added.get("type") == "message"
        and not 0 <= index < len(as_list(item.added.get("content")))
    ):
        if still_open := [str(each) for each, is_open in item.parts.items() if is_open]:
            raise Defect(
                Flaw.CONTENT_INDEX, f"{place} is {index}; expected {listed(still_open)}", f"/{place}"
            )
        raise Defect(
            Flaw.ORDER,
            f"{event['type']} for part {index} of {item}; expected response.content_part.added first",
        )
    return place, index


def _delta(item: _Item, event: Event, place: str) -> list[str]:
    """Returns the deltas of that place so far."""
    delta = typed(event, "delta", str)
    if item.done is not None and delta:
        raise Defect(
            Flaw.ORDER, f"a delta for {item}, which is done; expected it before response.output_item.done"
        )
    deltas = item.deltas.setdefault(_key(item, event, place), [])
    deltas.append(delta)
    return deltas


def _add_up(item: _Item, key: tuple[str, Any], value: object, pointer: str) -> None:
    """A value may come with no deltas at all, as LM Studio's arguments do."""
    joined = "".join(item.deltas.get(key, ()))
    if (
        joined
        and type(value) is str
        and not same_value(joined, value)
        and string(item.added, "arguments") + joined != value
    ):
        raise Defect(Flaw.DELTAS, f"the deltas of {item} give {parting(joined, value)}", pointer)


def _close(item: _Item, done: Event) -> None:
    if item.done is not None:
        raise Defect(Flaw.ORDER, f"{item} is closed twice; expected one response.output_item.done")
    if done.get("type") in CALLS:  # OpenAI gives a tool search its real call_id only when it is done
        same_id(item.added, done, "call_id", "/item")
    item.done = done
    _add_up(item, ("", None), done.get("arguments", done.get("input")), "/item")
    if done.get("type") == "message":
        for index, part in enumerate(as_list(done.get("content"))):
            _add_up(item, ("content_index", index), as_dict(part).get("text"), f"/item/content/{index}/text")


def _finish(items: dict[int, _Item], response: Event) -> None:
    if response.get("status") not in ("completed", None):
        return
    for item in items.values():
        # With several MCP servers, OpenAI closes only the last list of tools.
        if item.done is None and item.added.get("type") != "mcp_list_tools":
            raise Defect(Flaw.ORDER, f"{item} is never closed; expected response.output_item.done")
        if any(item.parts.values()):
            raise Defect(Flaw.ORDER, f"a part of {item} is never closed; expected response.content_part.done")
    compare_final([items[index].done or items[index].added for index in sorted(items)], response)
