"""A reply with no request, as curl prints it or a fixture holds it: JSON, SSE, or one event a line."""

import re
from typing import Any

from wirepin.wire import Exchange, Request, Response, limits, sse
from wirepin.wire.encoding import decoded
from wirepin.wire.jsontext import as_dict, parse
from wirepin.wire.turn import TERMINAL_EVENTS

__all__ = ["is_event", "is_reply", "json_reply", "streamed_replies"]

_NO_REQUEST = Request("POST", "")
_JSON = (("content-type", "application/json"),)
_STREAM = (("content-type", "text/event-stream"),)
_HTTP_HEAD = re.compile(
    rb"HTTP/[0-9.]+ ([1-9][0-9][0-9]) ?([^\r\n]*+)\r?\n((?:[^\r\n]++\r?\n){0,1000}+)\r?\n"
)
_FIRST_LINE = re.compile(rb"\s*+\{[^\r\n]*")
_DATA_LINE = re.compile(rb"^data:|[\r\n]data:")
_EVENT_NAME = re.compile(r"[\w.:-]+")


def is_event(value: Any) -> bool:
    kind = as_dict(value).get("type")
    return kind == "error" or (isinstance(kind, str) and kind.startswith("response."))


def is_reply(value: Any) -> bool:
    fields = as_dict(value)
    kind, identifier = fields.get("object"), fields.get("id")
    return (
        (isinstance(kind, str) and kind.startswith(("response", "chat.completion")))
        or (isinstance(identifier, str) and identifier.startswith("resp_"))
        or (
            isinstance(fields.get("output"), list)
            and not fields.keys().isdisjoint(("status", "model", "usage"))
        )
        or _is_error(fields)
    )


def _is_error(fields: dict[str, Any]) -> bool:
    error = fields.get("error")
    return (isinstance(error, str) or "message" in as_dict(error)) and fields.keys() <= {"error", "type"}


def json_reply(data: bytes, document: Any) -> Exchange:
    """The status is not known. An error object is taken for an honest refusal, not for a false 200."""
    return Exchange(_NO_REQUEST, Response(400 if _is_error(document) else 200, _JSON, data))


def streamed_replies(data: bytes) -> list[tuple[int, Exchange]]:
    """Each reply, with the line where its body starts. Empty if `data` is for a parser of documents."""
    if head := _HTTP_HEAD.match(data):
        return [_after_head(data, head)]
    if sse.looks_like_sse(data) and _DATA_LINE.search(data):
        return [(1, Exchange(_NO_REQUEST, Response(200, _STREAM, data)))]
    if (line := _FIRST_LINE.match(data)) and not limits.excess(data):
        first = parse(line[0])
        if (is_event(first) and not is_reply(first)) or as_dict(first).get(
            "object"
        ) == "chat.completion.chunk":
            return _from_lines(data)
    return []


def _after_head(data: bytes, head: re.Match[bytes]) -> tuple[int, Exchange]:
    """What `curl -i` prints. The last head counts: `100 Continue` or a redirect may come first."""
    while later := _HTTP_HEAD.match(data, head.end()):
        head = later
    fields = (line.decode(errors="replace").partition(":") for line in head[3].splitlines())
    headers = tuple((name.lower(), value.strip()) for name, _, value in fields)
    reply = Response(int(head[1]), *decoded(headers, data[head.end() :]), head[2].decode(errors="replace"))
    return data.count(b"\n", 0, head.end()) + 1, Exchange(_NO_REQUEST, reply)


def _from_lines(data: bytes) -> list[tuple[int, Exchange]]:
    """Fixtures hold the replies of a whole tool loop end to end."""
    streams: list[tuple[int, list[bytes]]] = []
    previous = None
    for number, line in enumerate(data.splitlines(), 1):
        if line.strip():
            kind = as_dict(parse(line)).get("type")
            if not streams or (kind == "response.created" and previous in TERMINAL_EVENTS):
                streams.append((number, []))
            name = f"event: {kind}\n" if isinstance(kind, str) and _EVENT_NAME.fullmatch(kind) else ""
            streams[-1][1].append(b"%bdata: %b\n\n" % (name.encode(), line))
            previous = kind
    return [
        (line, Exchange(_NO_REQUEST, Response(200, _STREAM, b"".join(frames)))) for line, frames in streams
    ]
