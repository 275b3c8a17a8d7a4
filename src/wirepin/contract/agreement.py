"""Whether two tellings of one thing in a stream agree: deltas and their sum, items and the final output."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from wirepin.contract.case import CALLS, string
from wirepin.contract.wording import quoted
from wirepin.wire.jsontext import as_dict, canonical, parse

__all__ = [
    "Defect",
    "Event",
    "Flaw",
    "IllTyped",
    "compare_final",
    "described",
    "parting",
    "same_id",
    "same_value",
    "typed",
]

Event = dict[str, Any]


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


class IllTyped(Exception):
    """A field is missing or of the wrong type, which is for the schemas to report."""


def typed(event: Event, name: str, kind: type) -> Any:
    if type(value := event.get(name)) is not kind:
        raise IllTyped
    return value


def described(item: Event) -> str:
    return f"{string(item, 'type')} {quoted(item.get('id') or item.get('call_id'))}"


def same_id(before: Event, after: Event, name: str, pointer: str) -> None:
    if (old := string(before, name)) and (new := string(after, name)) and old != new:
        raise Defect(
            Flaw.ID, f"{name} is {quoted(new)} here; expected {quoted(old)}, as streamed", f"{pointer}/{name}"
        )


def compare_final(streamed: list[Event], response: Event) -> None:
    output = typed(response, "output", list)
    if streamed and not output:
        message = f"the output is empty; expected the streamed {described(streamed[0])}"
        raise Defect(Flaw.FINAL, message, "/response/output")
    unmatched = [(item, meaning) for item in streamed if (meaning := _meaning(item))]
    for index, final in enumerate(output):
        if meaning := _meaning(final):
            _match(final, meaning, unmatched, f"/response/output/{index}")
    if unmatched:
        raise Defect(
            Flaw.FINAL, f"the output lacks the streamed {described(unmatched[0][0])}", "/response/output"
        )


def _match(final: Event, meaning: str, unmatched: list[tuple[Event, str]], pointer: str) -> None:
    for position, (done, streamed) in enumerate(unmatched):
        if streamed == meaning:
            same_id(done, final, "call_id", pointer)
            same_id(done, final, "id", pointer)
            del unmatched[position]
            return
    if not unmatched:
        raise Defect(
            Flaw.FINAL, f"the output has {described(final)}; expected only what was streamed", pointer
        )
    raise Defect(Flaw.FINAL, f"the stream gave {parting(unmatched[0][1], meaning)}", pointer)


def _meaning(item: Any) -> str:
    """What an app acts on. Reasoning is left out: its `encrypted_content` changes, and gateways drop it."""
    kind = typed(as_dict(item), "type", str)
    if kind in CALLS:
        sent = typed(item, "arguments" if kind == "function_call" else "input", str)
        return (
            f"{typed(item, 'name', str)}({canonical(value) if type(value := parse(sent)) is dict else sent})"
        )
    parts = map(as_dict, typed(item, "content", list)) if kind == "message" else ()
    return "".join(
        typed(part, "text", str) if part.get("type") == "output_text" else string(part, "refusal")
        for part in parts
    )


def same_value(joined: str, value: str) -> bool:
    return joined == value or (type(parsed := parse(value)) is dict and parsed == parse(joined))


def parting(streamed: str, final: str) -> str:
    """Both texts, from the word in which they part."""
    same = next(
        (n for n, pair in enumerate(zip(streamed, final, strict=False)) if pair[0] != pair[1]),
        min(len(streamed), len(final)),
    )
    start = streamed.rfind(" ", 0, max(same - 20, 0)) + 1
    lead = "..." if start else ""
    return f"{quoted(lead + streamed[start:])}, and this has {quoted(lead + final[start:])}"
