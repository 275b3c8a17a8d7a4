"""Finds known secrets however they are spelled: escaped to any depth, in base64, hashed, or partly masked."""

import re
import string
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from wirepin.wire.redact.edits import REDACTED, Edit, follows, to_bytes

__all__ = ["Spellings", "named"]

_ALPHANUMERIC = (string.ascii_letters + string.digits).encode()
_CHANCE = 8
"""A value shorter than this turns up inside other words, so it is matched only as a word of its own."""

_SHORT_ESCAPES = {"\n": "n", "\r": "r", "\t": "t", "\b": "b", "\f": "f"}
_ENTITIES = {"&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos"}
_NUMBER_OPENING = re.compile(rb'(\\*)":[\s\[\d.,-]*\Z')
_MASK = re.compile(rb"((?:\*|\.|\xe2\x80[\xa2\xa6]|\\+u202[26])++)([\w-]*+)")


def named(values: Iterable[str]) -> set[str]:
    """Without the line break that ends a key file, and without what would match REDACTED itself."""
    return {value for given in values if (value := given.strip()) not in REDACTED}


class Spellings:
    def __init__(self, values: Iterable[str]) -> None:
        values = list(values)
        self._long = [to_bytes(value) for value in values if len(value) >= 2 * _CHANCE]
        self._forms = [form for value in values for form in _forms(value)]
        # No encoder touches a letter or a digit, so a form's longest run of them is in all its spellings.
        runs = [max(re.findall("[A-Za-z0-9]+", form), key=len, default="") for form in self._forms]
        self._anchored = [form for form, run in zip(self._forms, runs, strict=True) if run]
        self._loose = [form for form, run in zip(self._forms, runs, strict=True) if not run]
        self._anchors = BytesAhoCorasick([run[:32].encode() for run in runs if run])

    def edits(self, data: bytes) -> Iterator[Edit]:
        hits = {index for index, _, _ in self._anchors.find_matches_as_indexes(data, overlapping=True)}
        for form in (*self._loose, *(self._anchored[index] for index in hits)):
            for match in re.finditer(b"".join(map(_spelled, form)), data):
                if len(form) >= _CHANCE or _stands_alone(data, *match.span()):
                    yield _edit(data, *match.span())
        if self._long:
            yield from self._echoes(data)

    def _echoes(self, data: bytes) -> Iterator[Edit]:
        """OpenAI's 401 quotes a key as sk-proj-****wxyz, and LiteLLM's as sk-...wxyz."""
        done = 0
        for _, start, _ in _masks().find_matches_as_indexes(data):
            if start < done or not (match := _MASK.match(data, start)):
                continue
            done = match.end(1)
            while start and data[start - 1] == ord("\\"):
                start -= 1
            head, tail = _word_before(data, start), match[2]
            telling = len(head) >= 12 or (len(tail) >= 3 and (len(head) >= 2 or b"***" in match[1]))
            if telling and any(value.startswith(head) and value.endswith(tail) for value in self._long):
                yield Edit(start - len(head), match.end())

    def cut_off(self, data: bytes) -> Iterator[Edit]:
        """The first part of a secret, at the end of a stream that stopped inside it."""
        for value in self._long:
            start = data.rfind(value[:12], -len(value))
            if start >= 0 and value.startswith(data[start:]):
                yield Edit(start, len(data))


@cache
def _masks() -> BytesAhoCorasick:
    marks = ("***", "...", "…", "•", r"\u2026", r"\u2022")
    return BytesAhoCorasick([mark.encode() for mark in marks], MatchKind.LeftmostLongest)


def _word_before(data: bytes, end: int) -> bytes:
    before = data[max(0, end - 200) : end]
    start = end - (len(before) - len(before.rstrip(_ALPHANUMERIC + b"_-")))
    # The first letters may be the end of an escape, such as the n of \n.
    first = (place for place in range(start + 1, min(start + 6, end)) if data[start - 1 : start] == b"\\")
    return data[next((place for place in first if not follows(_ALPHANUMERIC, data, place)), start) : end]


def _forms(value: str) -> Iterator[str]:
    yield value
    if len(value) < _CHANCE:
        return
    data = to_bytes(value)
    yield sha256(data).hexdigest()  # LiteLLM 1.x gives this in a 401, and takes it as the key's id
    for shift in range(3):  # as in Basic authentication, behind a user name of any length
        encoded = b64encode(bytes(shift) + data).decode()
        yield encoded[(shift * 8 + 5) // 6 : (shift + len(data)) * 8 // 6]


@cache
def _spelled(character: str) -> bytes:
    """A pattern for one character in JSON, a URL or HTML, and in any of these inside another."""
    if character.isascii() and character.isalnum():
        return character.encode()
    data, units = to_bytes(character), character.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    escaped = [
        "".join(rf"\\{{1,8}}u{unit}" for unit in units),
        "".join(f"%(?:25)*{byte:02x}" for byte in data),
        f"&(?:#0*{ord(character)}|#x0*{ord(character):x}|{_ENTITIES.get(character, '#')});",
    ]
    if character in _SHORT_ESCAPES:
        escaped.append(rf"\\{{1,8}}{_SHORT_ESCAPES[character]}")
    if character == " ":
        escaped.append(r"\+")
    backslashes = rb"\\{0,7}" if character in "\"'/\\" else b""
    return b"(?:(?i:%s)|%s%s)" % ("|".join(escaped).encode(), backslashes, re.escape(data))


def _stands_alone(data: bytes, start: int, end: int) -> bool:
    if data[start - 1 : start] == b"\\" and data[start] in b"nrtbfu":
        return False
    if data[start:end].isdigit() and (data[start - 2 : start][:1].isdigit() and data[start - 1] == ord(".")):
        return False
    return not follows(_ALPHANUMERIC, data, start) and not data[end : end + 1].isalnum()


def _edit(data: bytes, start: int, end: int) -> Edit:
    """Where the secret is a JSON number, the whole number becomes a string, so that the JSON stays valid."""
    edit = Edit(start, end)
    if data[start:end].isdigit() and (opening := _NUMBER_OPENING.search(data, max(0, start - 1000), start)):
        before, after = opening[0], data[end : end + 100]
        start -= len(before) - len(before.rstrip(b"0123456789.-"))
        end += len(after) - len(after.lstrip(b"0123456789."))
        return Edit(start, end, b'%s"%s%s"' % (opening[1], edit.text, opening[1]))
    return edit
