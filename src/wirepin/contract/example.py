"""A rule's passing and failing example, told as a few edits to a small healthy exchange."""

import json
from collections.abc import Mapping
from typing import Any, Final, Literal, NamedTuple

from wirepin.contract.wording import shortened
from wirepin.wire import Exchange, Failure, Request, Response
from wirepin.wire.jsontext import compact

__all__ = ["ABSENT", "Example", "call_item", "edited", "exchange_of", "healthy", "message_item"]

ABSENT: Final = ...
"""As the value of an edit: remove what is there."""

Base = Literal["text", "call", "loop", "text stream", "call stream"]
_ARGUMENTS = '{"name":"checkout"}'


class Example(NamedTuple):
    base: Base
    breaks: Mapping[str, Any]
    """The edits that make the failing example, by pointer."""
    given: Mapping[str, Any] = {}
    """The edits that both examples have. Those under `/settings` are the fields of a Policy."""

    def document(self, *, failing: bool) -> dict[str, Any]:
        passing = edited(healthy(self.base), self.given)
        return edited(passing, self.breaks) if failing else passing

    def text(self, *, failing: bool) -> str:
        passing = self.document(failing=False)
        values = {pointer: _get(passing, pointer) for pointer in (*self.given, *self.breaks)}
        return "\n".join(
            f"{pointer}: {'(absent)' if value is ABSENT else shortened(json.dumps(value), 220)}"
            for pointer, value in ({**values, **self.breaks} if failing else values).items()
        )


def message_item(text: str) -> dict[str, Any]:
    part = {"type": "output_text", "text": text, "annotations": []}
    return {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}


def call_item(number: int = 1) -> dict[str, Any]:
    ids = {"id": f"fc_{number}", "call_id": f"call_{number}"}
    return {"type": "function_call", **ids, "name": "get_service_status", "arguments": _ARGUMENTS}


def healthy(base: Base) -> dict[str, Any]:
    """An exchange as one JSON document, in which a finding's pointer can be followed."""
    parameters = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}
    tools = [{"type": "function", "name": "get_service_status", "parameters": parameters}]
    history: list[Any] = [{"role": "user", "content": "What is the status of checkout?"}]
    if base == "loop":
        history += [call_item(), {"type": "function_call_output", "call_id": "call_1", "output": "degraded"}]
    request: dict[str, Any] = {"model": "qwen3:4b", "input": history, "tools": tools}
    reply: dict[str, Any] = {
        "id": "resp_1",
        "object": "response",
        "created_at": 1,
        "model": "qwen3:4b",
        "status": "completed",
        "output": [call_item() if base.startswith("call") else message_item("It is degraded.")],
        "tools": tools,
        "tool_choice": "auto",
        "parallel_tool_calls": True,
        "usage": {
            "input_tokens": 90,
            "output_tokens": 20,
            "total_tokens": 110,
            "input_tokens_details": {"cached_tokens": 0},
            "output_tokens_details": {"reasoning_tokens": 0},
        },
    }
    if base.endswith("stream"):
        request["stream"] = True
        reply = {"events": _events(reply)}
    envelope = {"path": "/v1/responses", "headers": {}, "status": 200, "settings": {}}
    return edited({**envelope, "request": request, "response": reply}, {})


def _events(reply: dict[str, Any]) -> list[dict[str, Any]]:
    (item,) = reply["output"]
    where = {"item_id": item["id"], "output_index": 0}
    inside: list[tuple[str, dict[str, Any]]]
    if item["type"] == "message":
        (part,) = item["content"]
        where["content_index"] = 0
        empty: dict[str, Any] = {"content": [], "status": "in_progress"}
        inside = [
            ("content_part.added", {"part": {**part, "text": ""}}),
            ("output_text.delta", {"delta": part["text"]}),
            ("output_text.done", {"text": part["text"]}),
            ("content_part.done", {"part": part}),
        ]
    else:
        empty = {"arguments": ""}
        inside = [
            ("function_call_arguments.delta", {"delta": _ARGUMENTS}),
            ("function_call_arguments.done", {"arguments": _ARGUMENTS}),
        ]
    events = [
        ("created", {"response": {**reply, "status": "in_progress", "output": [], "usage": None}}),
        ("output_item.added", {"output_index": 0, "item": item | empty}),
        *((kind, where | fields) for kind, fields in inside),
        ("output_item.done", {"output_index": 0, "item": item}),
        ("completed", {"response": reply}),
    ]
    return [
        {"type": f"response.{kind}", "sequence_number": n, **rest} for n, (kind, rest) in enumerate(events)
    ]


def edited(document: dict[str, Any], edits: Mapping[str, Any]) -> dict[str, Any]:
    """A copy with the edits made in order. An index just past the end of a list adds to it."""
    result: dict[str, Any] = json.loads(json.dumps(document))
    for pointer, value in edits.items():
        above, _, name = pointer.rpartition("/")
        parent = _get(result, above)
        added = [] if value is ABSENT else [json.loads(json.dumps(value))]
        if isinstance(parent, list):
            parent[int(name) : int(name) + 1] = added
        elif added:
            parent[name] = added[0]
        else:
            del parent[name]
    return result


def _get(value: Any, pointer: str) -> Any:
    try:
        for name in pointer.split("/")[1:]:
            value = value[int(name) if isinstance(value, list) else name]
    except LookupError:
        return ABSENT
    return value


def exchange_of(document: dict[str, Any]) -> Exchange:
    """A reply or an event that is a string stands for raw bytes, and an empty request for an unknown one."""
    reply = document["response"]
    if isinstance(reply, dict) and isinstance(reply.get("events"), list):
        frames = (
            e.encode() if isinstance(e, str) else b"data: %b\n\n" % compact(e).encode()
            for e in reply["events"]
        )
        body = b"".join(frames)
    else:
        body = (reply if isinstance(reply, str) else compact(reply)).encode()
    url, headers = "http://127.0.0.1:11434" + document["path"], tuple(document["headers"].items())
    failure = Failure(document["failure"]) if "failure" in document else None
    request = Request(
        "POST", url, headers, b"" if document["request"] == {} else compact(document["request"]).encode()
    )
    return Exchange(request, Response(document["status"], (), body, failure=failure))
