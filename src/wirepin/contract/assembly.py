"""Builds a reply from its events as a careful client would, up to the first thing that does not fit.

    created -> item added -> (part added -> deltas -> value done -> part done)* -> item done -> terminal

Items may interleave. What follows a defect is mostly its effect, so only the first is told. A field of the
wrong type ends the work in silence: the schemas report it, and nothing after it can be placed.
"""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from wirepin.contract.case import CALLS, string
from wirepin.contract.schemas import event_shapes
from wirepin.contract.wording import listed, quoted
from wirepin.wire.jsontext import as_dict, as_list, parse
from wirepin.wire.turn import TERMINAL_EVENTS

__all__ = ["Defect", "Flaw", "assemble"]

Event = dict[str, Any]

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


class Flaw(Enum):
    ORDER = auto()
    ID = auto()
    OUTPUT_INDEX = auto()
    CONTENT_INDEX = auto()
    DELTAS = auto()
    FINAL = auto()


@dataclass
class Defect(Exception):
    flaw: Flaw
    message: str
    pointer: str = ""
    """From the event at first; `assemble` puts the event's number in front."""


class _IllTyped(Exception):
    pass


@dataclass
class _Item:
    added: Event
    done: Event | None = None
    parts: dict[int, bool] = field(default_factory=dict)
    """Whether each content part is still open."""
    deltas: dict[tuple[str, Any], list[str]] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{string(self.added, 'type')} {quoted(self.added.get('id') or self.added.get('call_id'))}"


def assemble(events: list[Any]) -> None:
    """Raises Defect."""
    items: dict[int, _Item] = {}
    known, opened = event_shapes("default"), False
    for number, event in enumerate(events):
        kind = event.get("type") if type(event) is dict else ""
        try:
            if type(kind) is not str:
                raise _IllTyped
            if not opened and kind in known and kind.startswith("response."):
                if kind not in _OPENING:
                    raise Defect(Flaw.ORDER, f"the stream opens with {kind}; expected response.created")
                opened = True
            if kind in _DELTAS:
                _delta(_owner(items, event, event.get("item_id")), event, _DELTAS[kind])
            elif kind in TERMINAL_EVENTS:
                if kind == "response.completed":
                    _finish(items, as_dict(event.get("response")))
                return
            elif kind in known:
                _step(items, kind, event)
        except Defect as defect:
            defect.pointer = f"{number}{defect.pointer}"
            raise
        except _IllTyped:
            return


def _typed(event: Event, name: str, kind: type) -> Any:
    if type(value := event.get(name)) is not kind:
        raise _IllTyped
    return value


def _step(items: dict[int, _Item], kind: str, event: Event) -> None:
    if kind == "response.output_item.added":
        index, new = _typed(event, "output_index", int), _Item(_typed(event, "item", dict))
        if index in items:
            message = (
                f"{new} opens at output_index {index}, which {items[index]} has; expected {max(items) + 1}"
            )
            raise Defect(Flaw.OUTPUT_INDEX, message, "/output_index")
        items[index] = new
    elif kind == "response.output_item.done":
        done = _typed(event, "item", dict)
        _close(_owner(items, event, done.get("id"), "/item/id"), done)
    elif "output_index" in event or "item_id" in event:
        item = _owner(items, event, event.get("item_id"))
        if kind in _DONE:
            name, place = _DONE[kind]
            _add_up(item, _key(item, event, place), event.get(name), f"/{name}")
        elif kind.startswith("response.content_part.") and item.added.get("type") == "message":
            _part(item, event, opens=kind.endswith(".added"))
    elif kind in _DONE or kind.startswith("response.content_part."):
        raise _IllTyped


def _owner(items: dict[int, _Item], event: Event, name: object, pointer: str = "/item_id") -> _Item:
    index = _typed(event, "output_index", int)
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
    index = _typed(event, "content_index", int)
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
            raise _IllTyped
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


def _delta(item: _Item, event: Event, place: str) -> None:
    delta = _typed(event, "delta", str)
    if item.done is not None and delta:
        raise Defect(
            Flaw.ORDER, f"a delta for {item}, which is done; expected it before response.output_item.done"
        )
    item.deltas.setdefault(_key(item, event, place), []).append(delta)


def _add_up(item: _Item, key: tuple[str, Any], value: object, pointer: str) -> None:
    """A value may come with no deltas at all, as LM Studio's arguments do."""
    joined = "".join(item.deltas.get(key, ()))
    if (
        joined
        and type(value) is str
        and not _same(joined, value)
        and string(item.added, "arguments") + joined != value
    ):
        raise Defect(Flaw.DELTAS, f"the deltas of {item} give {_parting(joined, value)}", pointer)


def _close(item: _Item, done: Event) -> None:
    if item.done is not None:
        raise Defect(Flaw.ORDER, f"{item} is closed twice; expected one response.output_item.done")
    _same_id(item.added, done, "call_id", "/item")
    item.done = done
    _add_up(item, ("", None), done.get("arguments", done.get("input")), "/item")
    if done.get("type") == "message":
        for index, part in enumerate(as_list(done.get("content"))):
            _add_up(item, ("content_index", index), as_dict(part).get("text"), f"/item/content/{index}/text")


def _same_id(before: Event, after: Event, name: str, pointer: str) -> None:
    if (old := string(before, name)) and (new := string(after, name)) and old != new:
        raise Defect(
            Flaw.ID, f"{name} is {quoted(new)} here; expected {quoted(old)}, as streamed", f"{pointer}/{name}"
        )


def _finish(items: dict[int, _Item], response: Event) -> None:
    if response.get("status") not in ("completed", None):
        return
    for item in items.values():
        # With several MCP servers, OpenAI closes only the last list of tools.
        if item.done is None and item.added.get("type") != "mcp_list_tools":
            raise Defect(Flaw.ORDER, f"{item} is never closed; expected response.output_item.done")
        if any(item.parts.values()):
            raise Defect(Flaw.ORDER, f"a part of {item} is never closed; expected response.content_part.done")
    output = _typed(response, "output", list)
    if items and not output:
        raise Defect(
            Flaw.FINAL, f"the output is empty; expected the streamed {items[min(items)]}", "/response/output"
        )
    streamed = [(items[index].done or {}, _meaning(items[index].done)) for index in sorted(items)]
    unmatched = [each for each in streamed if each[1]]
    for index, final in enumerate(output):
        if meaning := _meaning(final):
            _match(final, meaning, unmatched, f"/response/output/{index}")
    if unmatched:
        raise Defect(
            Flaw.FINAL, f"the output lacks the streamed {_Item(unmatched[0][0])}", "/response/output"
        )


def _match(final: Event, meaning: str, unmatched: list[tuple[Event, str]], pointer: str) -> None:
    for position, (done, streamed) in enumerate(unmatched):
        if streamed == meaning:
            _same_id(done, final, "call_id", pointer)
            _same_id(done, final, "id", pointer)
            del unmatched[position]
            return
    if not unmatched:
        raise Defect(Flaw.FINAL, f"the output has {_Item(final)}; expected only what was streamed", pointer)
    raise Defect(Flaw.FINAL, f"the stream gave {_parting(unmatched[0][1], meaning)}", pointer)


def _meaning(item: Any) -> str:
    """What an app acts on. Reasoning is left out: its `encrypted_content` changes, and gateways drop it."""
    if item is None:
        return ""
    kind = _typed(as_dict(item), "type", str)
    if kind in CALLS:
        sent = _typed(item, "arguments" if kind == "function_call" else "input", str)
        return f"{_typed(item, 'name', str)}({value if type(value := parse(sent)) is dict else sent})"
    parts = map(as_dict, _typed(item, "content", list)) if kind == "message" else ()
    return "".join(
        _typed(part, "text", str) if part.get("type") == "output_text" else string(part, "refusal")
        for part in parts
    )


def _same(joined: str, value: str) -> bool:
    return joined == value or (type(parsed := parse(value)) is dict and parsed == parse(joined))


def _parting(streamed: str, final: str) -> str:
    """Both texts, from the word in which they part."""
    same = next(
        (n for n, pair in enumerate(zip(streamed, final, strict=False)) if pair[0] != pair[1]),
        min(len(streamed), len(final)),
    )
    start = streamed.rfind(" ", 0, max(same - 20, 0)) + 1
    lead = "..." if start else ""
    return f"{quoted(lead + streamed[start:])}, and this has {quoted(lead + final[start:])}"
