"""Changes to a stream's events that keep its meaning. None of them alters the events it is given."""

from itertools import groupby, pairwise, zip_longest
from typing import Any

from wirepin.wire.jsontext import as_dict, as_list
from wirepin.wire.turn import TERMINAL_EVENTS

__all__ = [
    "UNKNOWN_FIELD",
    "Events",
    "empty_deltas",
    "errors",
    "interleaved",
    "nameless_done",
    "no_deltas",
    "reasoning",
    "renumbered",
    "vendor_events",
    "with_unknown_fields",
]

Events = list[dict[str, Any]]
"""Each has a string `type`."""

_ARGUMENTS_DELTA = "response.function_call_arguments.delta"
_ARGUMENTS_DONE = "response.function_call_arguments.done"
# OpenAI's name and that of Open Responses, both ways.
_REASONING = {
    f"response.{old}.{end}": f"response.{new}.{end}"
    for old, new in (("reasoning_text", "reasoning"), ("reasoning", "reasoning_text"))
    for end in ("delta", "done")
}
UNKNOWN_FIELD = "x_wirepin"


def renumbered(events: Events, first: dict[str, Any]) -> Events:
    """Numbered on from the stream's first event, if the server numbers its events."""
    if type(start := first.get("sequence_number")) is not int:
        return events
    return [event | {"sequence_number": number} for number, event in enumerate(events, start)]


def empty_deltas(events: Events) -> Events:
    changed: Events = []
    for event in events:
        if event["type"].endswith(".delta") and isinstance(event.get("delta"), str):
            changed.append(event | {"delta": ""} | ({"logprobs": []} if "logprobs" in event else {}))
        changed.append(event)
    return changed


def no_deltas(events: Events) -> Events:
    """Only for calls whose `arguments.done` arrives: elsewhere the deltas are all there is."""
    done = {str(event.get("item_id")) for event in events if event["type"] == _ARGUMENTS_DONE}
    return [e for e in events if e["type"] != _ARGUMENTS_DELTA or str(e.get("item_id")) not in done]


def nameless_done(events: Events) -> Events:
    return [_without(event, "name") if event["type"] == _ARGUMENTS_DONE else event for event in events]


def interleaved(events: Events) -> Events:
    """Calls that follow one another take turns, event by event, and still open and close in order."""
    # Ollama 0.24 gives all its calls one index, so its own order is the only thing that tells them apart.
    calls = {
        str(event["output_index"])
        for event in events
        if as_dict(event.get("item")).get("type") == "function_call" and "output_index" in event
    }
    changed: Events = []
    for of_calls, run in groupby(events, lambda event: str(event.get("output_index")) in calls):
        if not of_calls:
            changed += run
            continue
        lanes: dict[str, Events] = {}
        for event in run:
            lanes.setdefault(str(event["output_index"]), []).append(event)
        closing = [lane.pop() for lane in lanes.values() if lane[-1]["type"] == "response.output_item.done"]
        changed += [event for row in zip_longest(*lanes.values()) for event in row if event is not None]
        changed += closing
    return changed


def with_unknown_fields(holder: dict[str, Any]) -> dict[str, Any]:
    """Only the protocol's own objects get one: `metadata` and a tool's schema are the user's."""
    changed = holder | {UNKNOWN_FIELD: {"unknown": True}}
    for key in ("response", "item", "part", "usage"):
        if isinstance(holder.get(key), dict):
            changed[key] = with_unknown_fields(holder[key])
    for key in ("output", "content", "summary"):
        if inner := as_list(holder.get(key)):
            changed[key] = [with_unknown_fields(each) if isinstance(each, dict) else each for each in inner]
    return changed


def vendor_events(events: Events) -> Events:
    """Never first or last, since a stream opens with `response.created` and ends in its terminal event."""
    changed = events[:1]
    for before, event in pairwise(events):
        if before["type"] not in TERMINAL_EVENTS:
            changed.append({"type": "wirepin:progress"})
        changed.append(event)
    return changed


def reasoning(events: Events) -> Events:
    return [event | {"type": _REASONING.get(event["type"], event["type"])} for event in events]


def errors(events: Events) -> Events:
    return [_other_error(event) if event["type"] == "error" else event for event in events]


def _other_error(event: dict[str, Any]) -> dict[str, Any]:
    fields = ("code", "message", "param")
    nested = as_dict(event.get("error"))
    error = {key: (nested or event).get(key) for key in fields}
    if nested:
        return _without(event, "error") | error
    return _without(event, *fields) | {"error": {"type": error["code"] or "server_error", **error}}


def _without(event: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in event.items() if key not in keys}
