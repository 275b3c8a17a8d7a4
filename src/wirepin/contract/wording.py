"""How a message shows what was on the wire."""

from collections.abc import Iterable

from wirepin.wire.jsontext import compact

__all__ = ["listed", "quoted"]


def quoted(value: object, width: int = 60) -> str:
    """The start of a value, as JSON. It ends between words, since half a credential would escape redaction."""
    text = compact(value[: width * 4].decode(errors="replace") if isinstance(value, bytes) else value)
    if len(text) <= width:
        return text
    end = width
    while end and (text[end].isalnum() or text[end] in "-_.+/="):
        end -= 1
    return text[: end + 1] + "..."


def listed(names: Iterable[str], most: int = 6) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:most]) + (f" and {len(distinct) - most} more" if len(distinct) > most else "")
