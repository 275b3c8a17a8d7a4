"""Plain data as the lines of a snapshot. It looks like YAML, but is only ever compared, never parsed.

No line is empty, ends in a space or holds a control character, so that editors, git and terminals leave
it alone. The layout is part of the format: a change here would fail every user's snapshots.
"""

import re
from collections.abc import Iterator
from typing import Any

from wirepin.compare.normal import digest
from wirepin.wire.jsontext import compact
from wirepin.wire.text import printable

__all__ = ["lines_of", "ordered"]

_BARE = re.compile(r"(?!(?:true|false|null)\Z)(?:[^\W\d]|[</]|\d+,? [a-z])")
_BARE_KEY = re.compile(r"[\w.\[\]<>-]+(?: [\w.\[\]<>-]+)*")
_BLOB = re.compile(r"[\w+/=:;,.-]{2000,}", re.ASCII)
_FIRST = {name: rank for rank, name in enumerate(("type", "role", "name"))}
_INLINE = 72


def lines_of(value: Any) -> Iterator[str]:
    if (line := _inline(value)) is not None:
        yield line
    elif isinstance(value, str):
        for line in value.split("\n"):
            yield f"| {line}".rstrip() if _is_clean(line) else f"|{_quoted(line)}"
    elif isinstance(value, dict):
        for key, child in value.items():
            label = key if _BARE_KEY.fullmatch(key) else _quoted(key)
            if (line := _inline(child)) is not None:
                yield f"{label}: {line}"
            else:
                yield f"{label}:"
                yield from (f"  {line}" for line in lines_of(child))
    else:
        for child in value:
            yield from (f"{'  ' if n else '- '}{line}" for n, line in enumerate(lines_of(child)))


def _inline(value: Any) -> str | None:
    if isinstance(value, str):
        if "\n" in value:
            return None
        if _BLOB.fullmatch(value):  # an image or a file, in base64
            return digest(value.encode(errors="surrogatepass"))
        return value if _BARE.match(value) and _is_clean(value) else _quoted(value)
    if isinstance(value, dict):
        return None if value else "{}"
    if isinstance(value, list):
        if len(value) > _INLINE or any(isinstance(item, dict | list) for item in value):
            return None
        line = f"[{', '.join(_quoted(item) for item in value)}]"
        return line if len(line) <= _INLINE else None
    return _quoted(value)


def _is_clean(line: str) -> bool:
    return line == printable(line) == line.rstrip()


def _quoted(value: Any) -> str:
    return printable(compact(int(value) if isinstance(value, float) and value.is_integer() else value))


def ordered(value: Any) -> Any:
    """JSON with its keys in a fixed order, since theirs means nothing."""
    if isinstance(value, dict):
        return {key: ordered(value[key]) for key in sorted(value, key=lambda key: (_FIRST.get(key, 3), key))}
    return [ordered(item) for item in value] if isinstance(value, list) else value
