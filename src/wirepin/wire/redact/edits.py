"""Replacing stretches of bytes in place, so that all around them stays as it was sent."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

__all__ = ["REDACTED", "Edit", "applied", "applied_across", "follows", "to_bytes", "to_text"]

REDACTED = "REDACTED"

# These end in a letter or a digit and yet end a word: \n, \u0022, %3D, a terminal's colour code.
_ESCAPE = re.compile(rb"(?:\\[nrtbf]|\\u[0-9a-fA-F]{4}|%(?:25)?[0-9a-fA-F]{2}|\[[\d;]*m)\Z")


class Edit(NamedTuple):
    start: int
    end: int
    text: bytes = REDACTED.encode()


def to_bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def to_text(data: bytes) -> str:
    return data.decode(errors="surrogatepass")


def follows(characters: bytes, data: bytes, position: int) -> bool:
    """Whether `position` is in the middle of a word that is made of `characters`."""
    if position == 0 or data[position - 1] not in characters:
        return False
    return _ESCAPE.search(data, max(0, position - 12), position) is None


def _merged(edits: Iterable[Edit]) -> list[Edit]:
    merged: list[Edit] = []
    for edit in sorted(edits):
        if merged and edit.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(edit.end, merged[-1].end))
        else:
            merged.append(edit)
    return merged


def applied(data: bytes, edits: Sequence[Edit]) -> bytes:
    return applied_across([data], edits)[0] if edits else data


def applied_across(pieces: Sequence[bytes], edits: Iterable[Edit]) -> list[bytes]:
    """The pieces of a text that was edited as a whole. A replacement goes to the piece where it begins."""
    whole = b"".join(pieces)
    waiting = _merged(edits)[::-1]
    result, position = [], 0
    for end in accumulate(map(len, pieces)):
        parts: list[bytes] = []
        while waiting and waiting[-1].start < end:
            edit = waiting.pop()
            parts += whole[position : edit.start], edit.text
            position = edit.end
        result.append(b"".join([*parts, whole[position:end]]))
        position = max(position, end)
    return result
