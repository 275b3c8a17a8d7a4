"""How a message shows what was on the wire."""

import re
from collections.abc import Iterable

from wirepin.wire.jsontext import compact

__all__ = ["listed", "quoted", "shortened", "token"]


def quoted(value: object, width: int = 60) -> str:
    """The start of a value, as JSON."""
    if isinstance(value, bytes):
        value = value[: width * 8].decode(errors="replace")
    return shortened(compact(value[: width * 2] if isinstance(value, str) else value), width)


def shortened(text: str, width: int) -> str:
    """Of a word that is cut, 8 characters at most are kept: the redactor would not know half a credential."""
    if len(text) <= width:
        return text
    word = re.split(r"[^\w.+/=-]", text[:width])[-1]
    return text[: width - len(word)] + word[:8] + "..."


def listed(names: Iterable[str], most: int = 6) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:most]) + (f" and {len(distinct) - most} more" if len(distinct) > most else "")


def token(name: object) -> str:
    """A key as one step of a JSON Pointer."""
    return str(name).replace("~", "~0").replace("/", "~1")
