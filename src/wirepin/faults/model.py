"""Faults inside a 200 reply: the model fails, is cut short, or makes a bad call.

A fault that changes an item changes the final response object. A stream is then rendered afresh from that
object, so that its deltas, done events and ending all agree.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from wirepin.faults.fault import Fault, Inapplicable, first_events, require_count
from wirepin.faults.status import SERVER_ERROR
from wirepin.scripted import Asked
from wirepin.scripted.stream import streamed
from wirepin.wire import Exchange, Response, Turn, sse
from wirepin.wire.jsontext import as_dict, as_list, compact, parse
from wirepin.wire.text import clip

__all__ = ["error_event", "failed", "malformed_call", "mistyped_call", "truncated", "undeclared_call"]

_Json = dict[str, Any]
_OTHER_TYPES: _Json = {"integer": 42, "string": "many", "boolean": True, "array": [], "object": {}}


def failed(*, after_events: int | None = None) -> Fault:
    """The reply's status is `failed`. A stream ends in `response.failed` after that many events, or half."""
    require_count(after_events)

    def change(exchange: Exchange) -> Response:
        turn = _answered(exchange)
        ending: _Json = {"status": "failed", "error": SERVER_ERROR, "output": [], "usage": None}
        final = turn.response | ending | {"completed_at": None, "incomplete_details": None}
        if not turn.streamed:
            return _serving(turn, final)
        return _ended_by({"type": "response.failed", "response": final}, exchange.response, after_events)

    return Fault("failed", change)


def error_event(*, after_events: int | None = None, nested: bool = True) -> Fault:
    """A stream ends in an `error` event: nested as Open Responses has it, or flat as OpenAI's types do."""
    require_count(after_events)
    error = {**SERVER_ERROR, "param": None}
    event = {"type": "error", **({"error": {"type": "server_error", **error}} if nested else error)}

    def change(exchange: Exchange) -> Response:
        if not _answered(exchange).streamed:
            raise Inapplicable("the reply is not a stream; use failed() or server_error()")
        return _ended_by(event, exchange.response, after_events)

    return Fault("error_event", change)


def truncated() -> Fault:
    """The token cap is hit half way through the last text or arguments, and the reply is `incomplete`."""

    def change(exchange: Exchange) -> Response:
        turn = _answered(exchange)
        for index in reversed(range(len(turn.output))):
            if (item := _halved(turn.output[index])) is not None:
                ending = {
                    "status": "incomplete",
                    "completed_at": None,
                    "incomplete_details": {"reason": "max_output_tokens"},
                    "output": [*turn.output[:index], item | {"status": "incomplete"}],
                }
                return _serving(turn, turn.response | ending)
        raise Inapplicable("the reply has no text or arguments to cut")

    return Fault("truncated", change)


def malformed_call() -> Fault:
    """The first call's arguments lose their closing brace, so they are not JSON."""

    def broken(call: _Json, tools: dict[str, _Json]) -> _Json:
        return {"arguments": compact(as_dict(parse(str(call.get("arguments")))))[:-1]}

    return _on_first_call("malformed_call", broken)


def mistyped_call() -> Fault:
    """One argument of the first call has a type that the tool's schema forbids, such as 42 for a string."""

    def mistyped(call: _Json, tools: dict[str, _Json]) -> _Json:
        sent = as_dict(parse(str(call.get("arguments"))))
        declared = as_dict(tools.get(str(call.get("name")), {}).get("properties"))
        for name in (*sent, *declared):
            allowed = _types(as_dict(declared.get(name)))
            for kind, value in _OTHER_TYPES.items():
                if allowed and kind not in allowed:
                    return {"arguments": compact(sent | {name: value})}
        raise Inapplicable(f"the tool {clip(str(call.get('name')))} declares no argument with a type")

    return _on_first_call("mistyped_call", mistyped)


def undeclared_call(tool: str = "undeclared_tool") -> Fault:
    """The first call names a tool that the request did not declare."""

    def renamed(call: _Json, tools: dict[str, _Json]) -> _Json:
        if tool in tools:
            raise Inapplicable(f"the request declares {clip(tool)}")
        return {"name": tool}

    return _on_first_call("undeclared_call", renamed)


def _on_first_call(name: str, edit: Callable[[_Json, dict[str, _Json]], _Json]) -> Fault:
    def change(exchange: Exchange) -> Response:
        turn = _answered(exchange)
        output = list(turn.output)
        for index, item in enumerate(output):
            if item.get("type") == "function_call":
                output[index] = item | edit(item, Asked(turn.request).tools)
                return _serving(turn, turn.response | {"output": output})
        raise Inapplicable("the reply holds no function call; turns count from 1")

    return Fault(name, change)


def _answered(exchange: Exchange) -> Turn:
    turn = Turn(exchange)
    if exchange.response.status != 200 or "id" not in turn.response:
        raise Inapplicable(f"the reply (status {exchange.response.status}) holds no response object")
    return turn


def _serving(turn: Turn, final: _Json) -> Response:
    body = streamed(final) if turn.streamed else compact(final).encode()
    return replace(turn.exchange.response, body=body, failure=None)


def _ended_by(event: _Json, response: Response, after_events: int | None) -> Response:
    kept = first_events(response, after_events)
    count = len(Response(200, body=kept).frames)
    number = as_dict(response.events[count]).get("sequence_number", count)
    last = sse.render(event | {"sequence_number": number}, named=response.frames[0].event is not None)
    return replace(response, body=kept + last, failure=None)


def _halved(holder: _Json) -> _Json | None:
    """The item or part with its last text cut in half, if it has any."""
    for key in ("arguments", "text", "refusal"):
        if isinstance(text := holder.get(key), str) and text:
            return holder | {key: text[: len(text) // 2]}
    for key in ("content", "summary"):
        if (parts := as_list(holder.get(key))) and (last := _halved(as_dict(parts[-1]))):
            return holder | {key: [*parts[:-1], last]}
    return None


def _types(schema: _Json) -> list[Any]:
    """The JSON types that a schema allows, or none if it does not say."""
    if branches := as_list(schema.get("anyOf")) or as_list(schema.get("oneOf")):
        each = [_types(as_dict(branch)) for branch in branches]
        return [kind for kinds in each for kind in kinds] if all(each) else []
    if "$ref" in schema:
        return ["object", "string", "integer", "array"]  # a model or an enum; no generator names a boolean
    kinds = as_list(schema.get("type")) or ([schema["type"]] if "type" in schema else [])
    return [*kinds, "integer"] if "number" in kinds else kinds
