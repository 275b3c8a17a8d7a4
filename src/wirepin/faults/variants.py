"""Legal respellings of a reply. Each means the same, so a client that fails on one has a bug."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from wirepin.faults import respelling
from wirepin.faults.respelling import Events
from wirepin.wire import Response, sse
from wirepin.wire.jsontext import compact

__all__ = ["VARIANTS", "Variant"]

_Respell = Callable[[Response], list[bytes] | None]
# Inside a UTF-8 character, inside a field's name, and between the bytes that end a line or a frame.
_AWKWARD = re.compile(rb"(?=[\x80-\xbf])|(?<=\bda)(?=ta:)|(?<=[\r\n])(?=\n)")
_LINE_END = re.compile(rb"\r\n?|\n")


@dataclass(frozen=True)
class Variant:
    name: str
    summary: str
    respell: _Respell

    def apply(self, response: Response) -> list[bytes] | None:
        """The chunks to serve, or None if this reply has nothing to respell in this way."""
        return self.respell(response) if response.status == 200 and response.body else None


def _of_frames(change: Callable[[list[bytes]], list[bytes]]) -> _Respell:
    def respell(response: Response) -> list[bytes] | None:
        if not response.is_stream:
            return None
        frames = sse.split(response.body.removeprefix(b"\xef\xbb\xbf"))
        changed = change(frames)
        return None if changed == frames else changed

    return respell


def _of_events(change: Callable[[Events], Events]) -> _Respell:
    def respell(response: Response) -> list[bytes] | None:
        events = response.events
        if not events or not all(isinstance(e, dict) and isinstance(e.get("type"), str) for e in events):
            return None
        if not response.frames[-1].complete or (changed := change(events)) == events:
            return None
        named = response.frames[0].event is not None
        frames = [sse.render(event, named=named) for event in respelling.renumbered(changed, events[0])]
        return [*frames, _DONE] if _has_done(response) else frames

    return respell


_DONE = b"data: " + sse.DONE + b"\n\n"


def _has_done(response: Response) -> bool:
    return response.body.rstrip().endswith(sse.DONE)


def _before_each(block: bytes) -> _Respell:
    return _of_frames(lambda frames: [chunk for frame in frames for chunk in (block, frame)])


def _crlf(frames: list[bytes]) -> list[bytes]:
    return [_LINE_END.sub(b"\r\n", frame) for frame in frames]


def _without_event_lines(frames: list[bytes]) -> list[bytes]:
    return [
        b"".join(line for line in frame.splitlines(keepends=True) if not line.startswith(b"event:"))
        for frame in frames
    ]


def _done_marker(response: Response) -> list[bytes] | None:
    if response.failure or not response.frames or not response.frames[-1].complete:
        return None
    frames = sse.parse(response.body)
    others = [frame.raw for frame in frames if frame.data != sse.DONE]
    return others if len(others) < len(frames) else [*others, _DONE]


def _split_bytes(response: Response) -> list[bytes]:
    body = response.body
    cuts = sorted({0, len(body) // 2, len(body), *(match.start() for match in _AWKWARD.finditer(body))})
    return [body[start:end] for start, end in pairwise(cuts)]


def _unknown_fields(response: Response) -> list[bytes] | None:
    if isinstance(response.json, dict):
        return [compact(respelling.with_unknown_fields(response.json)).encode()]
    return _of_events(lambda events: list(map(respelling.with_unknown_fields, events)))(response)


VARIANTS = {
    name: Variant(name, summary, respell)
    for name, summary, respell in (
        ("comments", "a comment frame before each event", _before_each(b": keep-alive\n\n")),
        ("retry", "a `retry:` frame before each event", _before_each(b"retry: 3000\n\n")),
        ("crlf", "lines end in CRLF", _of_frames(_crlf)),
        ("split-bytes", "chunks end inside characters, lines and frames", _split_bytes),
        ("no-event-lines", "no `event:` lines", _of_frames(_without_event_lines)),
        ("done-marker", "`data: [DONE]` at the end, or none if there was one", _done_marker),
        ("empty-deltas", "an empty delta before each delta", _of_events(respelling.empty_deltas)),
        ("arguments-in-done", "a call's arguments come with no deltas", _of_events(respelling.no_deltas)),
        ("nameless-done", "`arguments.done` does not repeat the name", _of_events(respelling.nameless_done)),
        ("interleaved-calls", "the events of parallel calls alternate", _of_events(respelling.interleaved)),
        ("unknown-fields", "an extra field in each event, response, item and part", _unknown_fields),
        ("vendor-events", "a vendor's own event between the others", _of_events(respelling.vendor_events)),
        ("reasoning-dialect", "reasoning events under their other name", _of_events(respelling.reasoning)),
        ("error-dialect", "a nested `error` event is flat, a flat one nested", _of_events(respelling.errors)),
    )
}
