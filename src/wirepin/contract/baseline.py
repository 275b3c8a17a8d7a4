"""Findings that a team has accepted, each with its reason.

An entry names a rule and files, never a line or an id, so that it outlives a new recording.
"""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self

from wirepin.contract.rule import Finding
from wirepin.contract.rules import rule_named
from wirepin.errors import SettingsError
from wirepin.wire.source import text_of
from wirepin.wire.text import printable, shown

__all__ = ["FORMAT", "Baseline", "Entry"]

FORMAT = 1
_FIELDS = ("rule", "file", "reason")
# Brackets stay literal, since the cassettes of parametrised tests have them in their names.
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


@dataclass(frozen=True)
class Entry:
    rule: str
    file: str
    """Relative to the baseline's folder. `*` and `?` stay inside one name; `**` crosses folders."""
    reason: str

    def __str__(self) -> str:
        return printable(f"{self.rule} in {self.file}")

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        pieces = re.split(r"(\*\*/?|[*?])", Path(self.file).as_posix())
        return re.compile("".join(_WILDCARDS.get(piece) or re.escape(piece) for piece in pieces))


class Baseline:
    def __init__(self, path: Path, entries: Iterable[Entry]) -> None:
        self.path = path.absolute()
        self.entries = tuple(entries)
        self._used: set[Entry] = set()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Runs for every tape. The file is parsed once, but read each time: its clock can miss an edit."""
        try:
            with open(path, "rb", buffering=0) as file:
                data = file.read()
        except OSError as error:
            raise SettingsError(f"{shown(Path(path))}: can't read the baseline: {error.strerror}") from None
        return cls(Path(path), _parsed(data, os.fspath(path)))

    def covers(self, finding: Finding) -> bool:
        entries = [entry for entry in self.entries if entry.rule == finding.rule]
        if not entries or finding.file is None:
            return False
        names = self._names(finding.file)
        covering = [entry for entry in entries if any(map(entry.pattern.fullmatch, names))]
        self._used.update(covering)
        return bool(covering)

    def stale(self, files_checked: Iterable[str | os.PathLike[str]]) -> list[Entry]:
        """Entries that covered nothing. One that names a cassette which this run left out is not judged."""
        checked = {name for file in files_checked for name in self._names(file)}
        return [
            entry for entry in self.entries if entry not in self._used and self._was_tried(entry, checked)
        ]

    def _was_tried(self, entry: Entry, checked: set[str]) -> bool:
        fixed, *wild = re.split(r"[*?]", Path(entry.file).as_posix(), maxsplit=1)
        folder = self.path.parent
        paths = (folder / fixed.rpartition("/")[0]).rglob("*") if wild else [folder / fixed]
        files = (name for path in paths if os.path.isfile(path) for name in self._names(path))
        left_out = {
            Path(name).suffix for name in files if name not in checked and entry.pattern.fullmatch(name)
        }
        tried = {Path(name).suffix for name in checked if entry.pattern.fullmatch(name)}
        return not left_out or (bool(tried) and tried.isdisjoint(left_out))  # a README is no cassette

    def _names(self, file: str | os.PathLike[str]) -> set[str]:
        """From the baseline's folder: as the path is written, and with its links followed."""
        ways: tuple[Callable[[Any], str], ...] = (os.path.abspath, os.path.realpath)
        return {Path(os.path.relpath(way(file), way(self.path.parent))).as_posix() for way in ways}


@lru_cache(maxsize=16)
def _parsed(data: bytes, path: str) -> tuple[Entry, ...]:
    import tomllib

    name = shown(Path(path))
    text = text_of(data, name, SettingsError)
    try:
        return tuple(_entries(tomllib.loads(text)))
    except (ValueError, SettingsError, RecursionError) as error:
        cut = "; the file may be cut short" if "at end of document" in str(error) else ""
        raise SettingsError(f"{name}: can't use the baseline: {printable(str(error))}{cut}") from None


def _entries(document: dict[str, Any]) -> list[Entry]:
    number, tables = document.get("format"), document.get("accept", [])
    if type(number) is not int or number < FORMAT:
        got = "" if number is None else f", got {number!r}"
        raise ValueError(f"expected it to open with `format = {FORMAT}`{got}")
    if number > FORMAT:
        raise ValueError(f"it has format {number}, and this wirepin reads format {FORMAT}; upgrade wirepin")
    if unknown := document.keys() - {"format", "accept"}:
        raise ValueError(f"unknown key {min(unknown)!r}; expected [[accept]] tables")
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise ValueError("expected each entry under its own [[accept]] line")
    for position, table in enumerate(tables, 1):
        if unknown := table.keys() - _FIELDS:
            raise ValueError(
                f"entry {position} has the unknown key {min(unknown)!r}; expected rule, file, reason"
            )
        for name in _FIELDS:
            if not isinstance(table.get(name), str) or not table[name].strip():
                raise ValueError(f'entry {position} needs `{name} = "..."`')
        rule_named(table["rule"])
    return [Entry(**table) for table in tables]
