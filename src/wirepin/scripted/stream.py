"""The events by which OpenAI would stream a finished response object.

Faults pass objects from recordings through here, so any field may be missing or of another type.
"""

import re
from json.encoder import encode_basestring
from typing import Any

from wirepin.wire import sse
from wirepin.wire.jsontext import as_dict, as_list, compact

__all__ = ["streamed"]

_PIECE = re.compile(r"\W?\w{1,12}|\W{1,4}")  # about a token
# For each type of part: the field that holds its text, and the name of its delta and done events.
_PARTS = {
    "output_text": ("text", "response.output_text"),
    "refusal": ("refusal", "response.refusal"),
    "reasoning_text": ("text", "response.reasoning_text"),
    "summary_text": ("text", "response.reasoning_summary_text"),
}
_LISTS = {"summary": "response.reasoning_summary_part", "content": "response.content_part"}
_UNSTARTED: dict[str, Any] = {
    "status": "in_progress",
    "completed_at": None,
    "error": None,
    "incomplete_details": None,
    "output": [],
    "usage": None,
}


def streamed(response: dict[str, Any]) -> bytes:
    stream = _Stream()
    opening = {"response": response | _UNSTARTED}
    stream.send("response.created", opening)
    stream.send("response.in_progress", opening)
    for index, item in enumerate(as_list(response.get("output"))):
        stream.item(index, as_dict(item))
    ending = response.get("status") if response.get("status") in ("incomplete", "failed") else "completed"
    stream.send(f"response.{ending}", {"response": response})
    return b"".join(stream.frames)


class _Stream:
    def __init__(self) -> None:
        self.frames: list[bytes] = []

    def send(self, kind: str, fields: dict[str, Any]) -> None:
        self.frames.append(sse.render({"type": kind, **fields, "sequence_number": len(self.frames)}))

    def item(self, index: int, item: dict[str, Any]) -> None:
        is_call = item.get("type") == "function_call" and isinstance(item.get("arguments"), str)
        lists = [key for key in _LISTS if isinstance(item.get(key), list)]
        empty: dict[str, Any] = item | {key: [] for key in lists}
        if "status" in item:
            empty["status"] = "in_progress"
        if is_call:
            empty["arguments"] = ""
        self.send("response.output_item.added", {"output_index": index, "item": empty})
        # llama-server b9222 gives a call no id, and names it by its call_id.
        where = {"item_id": item.get("id") or item.get("call_id"), "output_index": index}
        if is_call:
            name = {"name": item.get("name")}  # openai 2.x requires it
            self.text("response.function_call_arguments", where, "arguments", item["arguments"], name)
        for key in lists:
            for number, part in enumerate(item[key]):
                self.part(_LISTS[key], where | {f"{key}_index": number}, as_dict(part))
        self.send("response.output_item.done", {"output_index": index, "item": item})

    def part(self, events: str, where: dict[str, Any], part: dict[str, Any]) -> None:
        field, text_events = _PARTS.get(str(part.get("type")), ("", ""))
        has_text = isinstance(part.get(field), str)
        self.send(f"{events}.added", where | {"part": part | {field: ""} if has_text else part})
        if has_text:
            logprobs: dict[str, Any] = {"logprobs": []} if part["type"] == "output_text" else {}
            self.text(text_events, where | logprobs, field, part[field], {})
        self.send(f"{events}.done", where | {"part": part})

    def text(self, events: str, where: dict[str, Any], field: str, text: str, more: dict[str, Any]) -> None:
        # Nearly all events are deltas, so what they share is encoded once.
        kind = f"{events}.delta"
        head = f'event: {kind}\ndata: {compact({"type": kind, **where})[:-1]},"delta":'
        self.frames += [
            f'{head}{encode_basestring(piece)},"sequence_number":{number}}}\n\n'.encode()
            for number, piece in enumerate(_PIECE.findall(text), len(self.frames))
        ]
        self.send(f"{events}.done", {**where, **more, field: text})
