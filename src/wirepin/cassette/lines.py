"""From a finding's pointer to a line of the file. Loaded and run only when there is a finding to place."""

import json
import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from wirepin.cassette import bare
from wirepin.cassette.documents import syntax_of
from wirepin.cassette.layouts import Place
from wirepin.wire import Exchange, Response, sse

__all__ = ["Lines"]

_BODY_PLACES = (
    ("parsed_body",),
    ("body", "string"),
    ("body", "content"),
    ("body",),
    ("content", "text"),
    ("content",),
    ("postData", "text"),
)
_BETWEEN = re.compile(r"[\s,:]*")
_value_at = json.JSONDecoder(parse_int=len).raw_decode  # only its end is wanted, so no integer is built


class _Spot(NamedTuple):
    """A value in a text, by offsets."""

    key: int
    """Where its key starts, if it has one; else where it does."""
    start: int
    end: int
    node: Any = None


_Children = Callable[[_Spot], dict[str, _Spot]]


class _Tree:
    """A text's values, opened as far as they are asked for, and each only once."""

    def __init__(self, root: _Spot, children: _Children) -> None:
        self.root, self._children = root, children
        self._opened: dict[tuple[int, int], dict[str, _Spot]] = {}

    def inside(self, spot: _Spot) -> dict[str, _Spot]:
        if (spot.start, spot.end) not in self._opened:
            self._opened[spot.start, spot.end] = self._children(spot)
        return self._opened[spot.start, spot.end]

    def follow(self, spot: _Spot, steps: Sequence[str]) -> _Spot:
        """As far as the steps lead: a missing field is placed at its parent."""
        for step in steps:
            if step not in self.inside(spot):
                break
            spot = self.inside(spot)[step]
        return spot


def _json_tree(text: str) -> _Tree:
    def skip(at: int) -> int:
        return match.end() if (match := _BETWEEN.match(text, at)) else at

    def children(spot: _Spot) -> dict[str, _Spot]:
        found: dict[str, _Spot] = {}
        opening, at = text[spot.start : spot.start + 1], skip(spot.start + 1)
        try:
            while opening in ("{", "[") and text[at] not in "]}":
                name, start = _value_at(text, at) if opening == "{" else (len(found), at)
                start = skip(start)
                end = _value_at(text, start)[1]
                found[str(name)] = _Spot(at, start, end)
                at = skip(end)
        except (ValueError, IndexError, RecursionError):
            pass  # a body need not be JSON
        return found

    return _Tree(_Spot(skip(0), skip(0), len(text)), children)


def _yaml_tree(text: str) -> _Tree:
    from wirepin.cassette.yamltext import nodes_of

    def spot_of(key: Any, node: Any) -> _Spot:
        return _Spot(key.start_mark.index, node.start_mark.index, node.end_mark.index, node)

    def children(spot: _Spot) -> dict[str, _Spot]:
        if spot.node.id == "mapping":
            return {key.value: spot_of(key, node) for key, node in spot.node.value if key.id == "scalar"}
        items = spot.node.value if spot.node.id == "sequence" else ()
        return {str(index): spot_of(node, node) for index, node in enumerate(items)}

    root = nodes_of(text)
    return _Tree(spot_of(root, root), children)


class _Body:
    """Where each thing that a pointer can name is in one body."""

    def __init__(self, body: bytes, is_stream: bool) -> None:
        self.text = body.decode(errors="replace")
        self.newlines = _offsets(self.text, "\n")
        self._tree = _json_tree(self.text)
        frames = sse.parse(body) if is_stream else []
        texts = [frame.raw.decode(errors="replace") for frame in frames]
        self.events = [
            start + ("\n" + text).find("\ndata") if "\ndata" in text else start
            for frame, text, start in zip(frames, texts, accumulate(map(len, texts), initial=0), strict=False)
            if frame.data not in (None, sse.DONE)
        ]

    def event(self, steps: Sequence[str]) -> int | None:
        if self.events and len(steps) > 1 and steps[0] == "events" and steps[1].isdecimal():
            return min(int(steps[1]), len(self.events) - 1)
        return len(self.events) - 1 if self.events and steps else None  # the final response is in the last

    def line(self, steps: Sequence[str]) -> int:
        """From 0."""
        event = self.event(steps)
        offset = self._tree.follow(self._tree.root, steps).key if event is None else self.events[event]
        return bisect_right(self.newlines, offset - 1)


def _offsets(text: str, pattern: str) -> list[int]:
    return [match.start() for match in re.finditer(pattern, text)]


class Lines:
    def __init__(self, text: str, exchanges: Sequence[Exchange], places: tuple[Place, Place] | None) -> None:
        self._text, self._exchanges, self._places = text, exchanges, places
        self._newlines = _offsets(text, "\n")
        syntax = syntax_of(text) if places else None
        self._tree = _yaml_tree(text) if syntax == "yaml" else _json_tree(text)
        self._tables = _offsets(text, r"\[interactions\.re(?:quest|sponse)\]") if syntax == "toml" else None
        self._starts = [] if places else [line for line, _ in bare.streamed_replies(text.encode())]
        self._bodies: dict[tuple[int, str], _Body] = {}
        self._data_lines: dict[int, tuple[list[int], list[int]]] = {}

    def of(self, index: int, pointer: str) -> int:
        side, *steps = (s.replace("~1", "/").replace("~0", "~") for s in pointer.removeprefix("/").split("/"))
        side = "request" if side == "request" else "response"
        if self._places is None:
            return self._in_bare_reply(index, steps if side == "response" else [])
        if self._tables is not None:
            table = 2 * index + (side == "response")
            return self._line(self._tables[table]) if table < len(self._tables) else 1
        tree = self._tree
        place = [str(index if step == -1 else step) for step in self._places[side == "response"]]
        spot = message = tree.follow(tree.root, place)
        for keys in _BODY_PLACES if steps else ():
            if (found := tree.follow(message, keys)) is not tree.follow(message, keys[:-1]):
                spot = found
                break
        if steps and steps[0] == "headers" and "headers" in tree.inside(message):
            return self._line(tree.follow(message, steps).key)
        if spot is message or tree.inside(spot):
            return self._line(tree.follow(spot, steps).key)
        return self._in_text(spot, self._body(index, side), steps)

    def _in_text(self, spot: _Spot, body: _Body, steps: Sequence[str]) -> int:
        if self._text.startswith("|", spot.start):
            return self._line(spot.start) + 1 + body.line(steps)
        if (event := body.event(steps)) is not None:
            # Quoting and folding move the lines, but leave each `data:` whole and in order.
            if spot.start not in self._data_lines:
                source = self._text[spot.start : spot.end]
                self._data_lines[spot.start] = _offsets(body.text, "data:"), _offsets(source, "data:")
            sent, written = self._data_lines[spot.start]
            if sent and len(sent) == len(written):
                return self._line(spot.start + written[bisect_right(sent, body.events[event]) - 1])
        return self._line(spot.key)

    def _in_bare_reply(self, index: int, steps: Sequence[str]) -> int:
        first, body = (self._starts[index : index + 1] or [1])[0], self._body(index, "response")
        if body.events and self._text.lstrip().startswith("{"):  # one event a line
            nth = bisect_right(self._filled, first) - 1 + (body.event(steps) or 0)
            return self._filled[min(nth, len(self._filled) - 1)]
        return first + body.line(steps)

    def _body(self, index: int, side: str) -> _Body:
        if (index, side) not in self._bodies:
            message = getattr(self._exchanges[index], side)
            self._bodies[index, side] = _Body(
                message.body, isinstance(message, Response) and message.is_stream
            )
        return self._bodies[index, side]

    def _line(self, offset: int) -> int:
        return bisect_right(self._newlines, offset - 1) + 1

    @cached_property
    def _filled(self) -> list[int]:
        return [number for number, line in enumerate(self._text.split("\n"), 1) if line.strip()]
