"""Server-sent events, as the WHATWG defines them.

Libraries drop a last event that was cut short. That is a defect to report, so it is kept and marked.
The frames of a body always join up to that body, byte for byte.
"""

import re
from typing import Any, NamedTuple

from wirepin.wire.jsontext import compact

__all__ = ["DONE", "Frame", "looks_like_sse", "parse", "render", "split"]

DONE = b"[DONE]"
_BOM = b"\xef\xbb\xbf"
_BLANK_LINE = re.compile(rb"(?:\r\n|\r(?!\n)|\n){2}")
_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?[\r\n]*(?:event|data|id|retry)?:")


class Frame(NamedTuple):
    raw: bytes
    event: str | None
    data: bytes | None
    """None when there is no data line, as in a comment or a `retry:` block."""

    @property
    def complete(self) -> bool:
        """Whether a blank line ends it. Clients discard a frame that has none."""
        return _BLANK_LINE.search(self.raw[-4:]) is not None


def looks_like_sse(body: bytes) -> bool:
    return _OPENING.match(body) is not None


def split(body: bytes) -> list[bytes]:
    """The body cut after each blank line."""
    if b"\r" in body:
        ends = [match.end() for match in _BLANK_LINE.finditer(body)]
        *whole, rest = (body[start:end] for start, end in zip([0, *ends], [*ends, len(body)], strict=True))
    else:
        *blocks, rest = body.split(b"\n\n")
        whole = [block + b"\n\n" for block in blocks]
    return [*whole, rest] if rest else whole


def parse(body: bytes) -> list[Frame]:
    frames: list[Frame] = []
    for raw in split(body):
        event = None
        data = []
        for line in (raw if frames else raw.removeprefix(_BOM)).splitlines():
            field, _, value = line.partition(b":")
            if field == b"data":
                data.append(value.removeprefix(b" "))
            elif field == b"event":
                event = value.removeprefix(b" ").decode(errors="replace")
        frames.append(Frame(raw, event, b"\n".join(data) if data else None))
    return frames


def render(event: dict[str, Any], *, named: bool = True) -> bytes:
    """One event as OpenAI spells it, or without its `event:` line as gateways do."""
    name = f"event: {event['type']}\n" if named else ""
    return f"{name}data: {compact(event)}\n\n".encode()
