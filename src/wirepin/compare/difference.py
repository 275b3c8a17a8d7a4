"""One difference between two JSON values, and how it reads on one short line."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile
from typing import Any, Final, NamedTuple, Self

from wirepin.wire.jsontext import compact
from wirepin.wire.text import clip, printable

__all__ = ["ABSENT", "Difference", "Kind", "Path", "Step", "brief", "json_type", "where"]

_WIDTH = 60
_CONTEXT = 20
_TYPES = {dict: "object", list: "array", str: "string", int: "number", float: "number", bool: "boolean"}


class _Absent:
    def __repr__(self) -> str:
        return "ABSENT"


ABSENT: Final = _Absent()
"""The side of a difference that has no value, since `None` is JSON's `null`."""


class Kind(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    CHANGED = "changed"
    RETYPED = "retyped"
    MOVED = "moved"
    """`before` and `after` are then the item's indexes."""
    RESPELLED = "respelled"
    """Two strings hold the same JSON, with other spacing, escapes or key order."""


class Step(NamedTuple):
    key: str | int | None
    """A field, an index, or None for the step into the JSON that a string holds."""
    name: str = ""
    """What a reader calls the item at that index."""


Path = tuple[Step, ...]


@dataclass(frozen=True)
class Difference:
    path: Path
    kind: Kind
    before: Any
    after: Any

    @classmethod
    def only(cls, path: Path, kind: Kind, value: Any) -> Self:
        """A value that was added or removed."""
        return cls(path, kind, ABSENT, value) if kind is Kind.ADDED else cls(path, kind, value, ABSENT)

    def __str__(self) -> str:
        return f"{self.where}: {self.what}" if self.where else self.what

    @property
    def values(self) -> list[Any]:
        """Those of `before` and `after` that exist."""
        return [value for value in (self.before, self.after) if value is not ABSENT]

    @property
    def where(self) -> str:
        return where(self.path)

    @property
    def pointer(self) -> str:
        """A JSON pointer into the later value, or the earlier for what was removed. It ends at a string."""
        keys = takewhile(lambda key: key is not None, (step.key for step in self.path))
        return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)

    @property
    def what(self) -> str:
        if self.kind in (Kind.ADDED, Kind.REMOVED):
            [value] = self.values
            unnamed = self.path and isinstance(self.path[-1].key, int) and not self.path[-1].name
            return f"{self.kind} {brief(value)}" if unnamed or not isinstance(value, dict) else str(self.kind)
        if self.kind is Kind.MOVED:
            return f"moved from position {self.before} to {self.after}"
        if isinstance(self.before, str) and isinstance(self.after, str):
            old, new = _excerpts(self.before, self.after)
            return f"{old} -> {new}" + (" (the same JSON)" if self.kind is Kind.RESPELLED else "")
        return f"{brief(self.before)} -> {brief(self.after)}"


def json_type(value: Any) -> str:
    return "null" if value is None else _TYPES.get(type(value), "value")


def where(path: Path) -> str:
    parts = [
        f"[{clip(step.name, 64) or step.key}]" if isinstance(step.key, int) else f".{clip(step.key, 64)}"
        for step in path
        if step.key is not None
    ]
    text = "".join(parts).removeprefix(".")
    return text if len(text) <= 160 else f"{text[:60]}...{text[-97:]}"


def brief(value: Any) -> str:
    if isinstance(value, str):
        return _quoted(value, 0, _WIDTH)
    return clip(repr(value) if json_type(value) == "value" else compact(value), _WIDTH + _CONTEXT)


def _excerpts(before: str, after: str) -> tuple[str, str]:
    """Each text around the first place where they part."""
    parting = bisect_left(
        range(min(len(before), len(after))), True, key=lambda n: before[: n + 1] != after[: n + 1]
    )
    start = 0
    if max(len(before), len(after)) > _WIDTH and parting > _CONTEXT + 10:
        start = before.find(" ", parting - _CONTEXT - 10, parting - 10) + 1 or parting - _CONTEXT
    return _quoted(before, start, start + _WIDTH), _quoted(after, start, start + _WIDTH)


def _quoted(text: str, start: int, stop: int) -> str:
    return f'"{"..." if start else ""}{printable(text[start:stop])}{"..." if stop < len(text) else ""}"'
