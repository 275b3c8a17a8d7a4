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
_BEFORE_NUMBER = re.compile(rb'":[\s\[\d.,-]*')
_MASK = re.compile(rb"(?:\*|\.|\xe2\x80[\xa2\xa6]|\\+u202[26])++")


def named(values: Iterable[str]) -> set[str]:
    """Without the line break that ends a key file, and without what would match REDACTED itself."""
    return {value for given in values if (value := given.strip()) not in REDACTED}


class Spellings:
    def __init__(self, values: Iterable[str]) -> None:
        self.values = frozenset(values)
        self._long = [to_bytes(value) for value in self.values if len(value) >= 2 * _CHANCE]
        self._ends = BytesAhoCorasick([end for value in self._long for end in (value[:8], value[-3:])])
        forms = [form for value in self.values for form in _forms(value)]
        # No encoder touches a letter or a digit, so a form's longest run of them is in all its spellings.
        runs = [max(re.findall("[A-Za-z0-9]+", form), key=len, default="") for form in forms]
        self._anchored = [form for form, run in zip(forms, runs, strict=True) if run]
        self._loose = [form for form, run in zip(forms, runs, strict=True) if not run]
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
            done = match.end()
            before, after = data[max(0, start - 200) : start].rstrip(b"\\"), data[done : done + 40]
            start = max(0, start - 200) + len(before)
            starred = match[0].startswith(b"***")
            near = self._ends.find_matches_as_indexes(before + after, overlapping=True)
            for value in {self._long[index // 2] for index, _, _ in near}:
                head, tail = _overlap(before, value), _overlap(after[::-1], value[::-1])
                if head >= 12 or (head >= 2 and tail >= 3) or (starred and (head >= 8 or tail >= 4)):
                    yield Edit(start - head, done + tail)

    def cut_off(self, data: bytes) -> Iterator[Edit]:
        """The first part of a secret, at the end of a reply that stopped inside it."""
        for value in self._long:
            if (head := _overlap(data[-len(value) :], value)) >= _CHANCE:
                yield Edit(len(data) - head, len(data))


@cache
def _masks() -> BytesAhoCorasick:
    marks = ("***", "...", "…", "•", r"\u2026", r"\u2022")
    return BytesAhoCorasick([mark.encode() for mark in marks], MatchKind.LeftmostLongest)


def _overlap(text: bytes, value: bytes) -> int:
    """How much of the start of `value` is at the end of `text`, if that is two bytes or more."""
    at = text.find(value[:2])
    while at >= 0 and not value.startswith(text[at:]):
        at = text.find(value[:2], at + 1)
    return len(text) - at if at >= 0 else 0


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
    if re.fullmatch(rb"\d\.\d+", data[max(0, start - 2) : end]):  # the decimals of some other number
        return False
    return not follows(_ALPHANUMERIC, data, start) and not data[end : end + 1].isalnum()


def _edit(data: bytes, start: int, end: int) -> Edit:
    """Where the secret is a JSON number, the whole number becomes a string, so that the JSON stays valid."""
    name = data.rfind(b'":', max(0, start - 1000), start) if data[start:end].isdigit() else -1
    if name < 0 or not _BEFORE_NUMBER.fullmatch(data, name, start):
        return Edit(start, end)
    lead, before, after = data[max(0, name - 16) : name], data[name:start], data[end : end + 100]
    quote = lead[len(lead.rstrip(b"\\")) :] + b'"'  # escaped as deeply as the one that closes the name
    start -= len(before) - len(before.rstrip(b"0123456789.-"))
    end += len(after) - len(after.lstrip(b"0123456789."))
    return Edit(start, end, quote + REDACTED.encode() + quote)
