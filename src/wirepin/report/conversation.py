"""A cassette as the conversation that it holds. History that a request repeats is shown once."""

from collections.abc import Iterator, Sequence
from typing import Any

from wirepin.wire import NOT_JSON, Exchange, Route, Turn
from wirepin.wire.jsontext import as_dict, as_list, compact, parse
from wirepin.wire.text import clip, counted, printable

__all__ = ["conversation"]

_Entry = tuple[str, str]
"""Who speaks or what happens, and the text."""

_LABEL_WIDTH = 12
_CLIP = 1000


def conversation(name: str, exchanges: Sequence[Exchange], *, full: bool = False) -> str:
    lines = [f"{printable(name)}: {counted(len(exchanges), 'exchange')}"]
    history: list[_Entry] = []
    for number, exchange in enumerate(exchanges, 1):
        if exchange.route in (Route.CREATE, Route.RETRIEVE, Route.CANCEL, Route.COMPACT):
            turn = Turn(exchange)
            asked, answered = list(_asked(turn)), list(_answered(turn))
            entries, history = [*_news(asked, history), *answered], [*asked, *answered]
        else:
            entries = [*_raw("sent", exchange.request.body), *_raw("received", exchange.response.body)]
        lines += ["", f"{number}. {_heading(exchange)}"]
        for label, text in entries:
            lines += _lines(label, text, full)
    return "\n".join(lines)


def _heading(exchange: Exchange) -> str:
    request, response = exchange.request, exchange.response
    parts = []
    if request.url:
        host = "" if exchange.route.is_model else request.parts.netloc.rpartition("@")[2]
        parts.append(f"{request.method} {host}{request.parts.path}")
    if exchange.route.is_model:
        parts.append(_text(as_dict(request.json).get("model") or Turn(exchange).response.get("model")))
    if request.url or request.body:  # a bare reply's status is only a guess
        parts.append(f"{response.status} {response.reason}".strip() if response.status else "no reply")
    if response.is_stream:
        parts.append(f"{counted(len(response.frames), 'event')} streamed")
    parts.append(response.failure or "")
    if response.timing:
        parts.append(f"{response.timing.total_ms:,} ms")
    return "  ".join(clip(part, 200) for part in parts if part) or "reply"


def _news(asked: list[_Entry], history: list[_Entry]) -> list[_Entry]:
    """Without the opening that the last turn showed. Clients resend only some of it, so gaps are fine."""
    earlier = iter(history)
    repeated = next((at for at, entry in enumerate(asked[:-1]) if entry not in earlier), len(asked) - 1)
    return [("", f"({repeated} as above)"), *asked[repeated:]] if repeated > 0 else asked


def _asked(turn: Turn) -> Iterator[_Entry]:
    request = turn.request
    if not request:
        yield from _raw("sent", turn.exchange.request.body)
    if tools := as_list(request.get("tools")):
        yield "tools", ", ".join(map(_signature, map(as_dict, tools)))
    if request.get("instructions"):
        yield "instructions", _text(request["instructions"])
    if request.get("previous_response_id"):
        yield "continues", _text(request["previous_response_id"])
    sent = request.get("input")
    if isinstance(sent, list):
        yield from map(_item, sent)
    elif sent is not None:
        yield "user", _text(sent)


def _signature(tool: dict[str, Any]) -> str:
    if "name" not in tool:
        return _text(tool.get("type"))
    return f"{_text(tool['name'])}({', '.join(as_dict(as_dict(tool.get('parameters')).get('properties')))})"


def _answered(turn: Turn) -> Iterator[_Entry]:
    response, reply = turn.exchange.response, turn.response
    events = [as_dict(event) for event in response.events]
    yield from map(_item, turn.output)
    if not turn.output and (deltas := [event["delta"] for event in events if "delta" in event]):
        yield "unfinished", "".join(map(_text, deltas))
    errors = [reply["error"]] if reply.get("error") else [e for e in events if e.get("type") == "error"]
    if broken := sum(event is NOT_JSON for event in response.events):
        yield "unreadable", f"{counted(broken, 'event')}, not JSON"
    for error in errors:
        detail = as_dict(error).get("error") or error
        yield "error", _text(as_dict(detail).get("message") or detail)
    if turn.status not in (None, "completed"):
        why = as_dict(reply.get("incomplete_details")).get("reason")
        yield "status", f"{turn.status} ({_text(why)})" if why else str(turn.status)
    if (usage := turn.usage).total_tokens:
        yield "tokens", f"{usage.input_tokens:,} in, {usage.output_tokens:,} out"
    if not (errors or turn.status or turn.output or events):
        yield from _raw("received", response.body)


def _item(value: Any) -> _Entry:
    item = as_dict(value)
    match item.get("type", "message" if "role" in item else None):
        case "message":
            return _text(item.get("role")) or "message", _content(item.get("content"))
        case "function_call" | "custom_tool_call":
            sent = item.get("arguments", item.get("input"))
            parsed = parse(sent) if isinstance(sent, str) else NOT_JSON
            return "call", f"{_text(item.get('name'))}({_text(parsed if isinstance(parsed, dict) else sent)})"
        case "function_call_output" | "custom_tool_call_output":
            return "result", _content(item.get("output"))
        case "reasoning":
            return "reasoning", _content(item.get("summary") or item.get("content")) or "(hidden)"
        case str(kind):
            rest = {key: held for key, held in item.items() if key not in ("type", "id", "call_id", "status")}
            return "item", f"{kind} {compact(rest)}"
    return "item", _text(value)


def _content(content: Any) -> str:
    if not isinstance(content, list):
        return _text(content)
    return "\n".join(_part(part) if isinstance(part, dict) else _text(part) for part in content)


def _part(part: dict[str, Any]) -> str:
    if "refusal" in part:
        return f"(refusal) {_text(part['refusal'])}"
    return _text(part["text"]) if "text" in part else f"({_text(part.get('type'))})"


def _raw(label: str, body: bytes) -> Iterator[_Entry]:
    if body:
        value = parse(body)
        try:
            yield label, body.decode() if value is NOT_JSON else compact(value)
        except UnicodeDecodeError:
            yield label, f"({counted(len(body), 'byte')}, not text)"


def _text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else compact(value)


def _lines(label: str, text: str, full: bool) -> Iterator[str]:
    if not full and len(text) > _CLIP:
        text = f"{text[:_CLIP]}... ({counted(len(text) - _CLIP, 'more character')}; see --full)"
    for line in text.replace("\r\n", "\n").strip("\n").split("\n"):
        yield f"   {clip(label, _LABEL_WIDTH):<{_LABEL_WIDTH}} {printable(line.expandtabs(4))}".rstrip()
        label = ""
