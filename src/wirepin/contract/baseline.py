"""Findings that a team has accepted, each with its reason.

An entry names a rule and files, never a line or an id, so that it outlives a new recording.
"""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from wirepin.contract.rule import Finding
from wirepin.contract.rules import rule_named
from wirepin.errors import SettingsError
from wirepin.wire.text import printable, shown

__all__ = ["Baseline", "Entry"]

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
        self._folder = self.path.parent.resolve()
        self._used: set[Entry] = set()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        import tomllib

        path = Path(path)
        try:
            return cls(path, _entries(tomllib.loads(path.read_text(encoding="utf-8-sig"))))
        except OSError as error:
            problem = error.strerror or str(error)
        except (ValueError, SettingsError, RecursionError) as error:
            problem = str(error)
        raise SettingsError(f"{shown(path)}: can't use this baseline: {printable(problem)}")

    def covers(self, finding: Finding) -> bool:
        entries = [entry for entry in self.entries if entry.rule == finding.rule]
        if not entries or finding.file is None:
            return False
        name = self._relative(finding.file)
        covering = [entry for entry in entries if entry.pattern.fullmatch(name)]
        self._used.update(covering)
        return bool(covering)

    def stale(self, files_checked: Iterable[str | os.PathLike[str]]) -> list[Entry]:
        """Entries that covered nothing. One that names a file which this run left out is not judged."""
        checked = {self._relative(file) for file in files_checked}
        unused = (entry for entry in self.entries if entry not in self._used)
        return [entry for entry in unused if all(name in checked for name in self._files_of(entry))]

    def _files_of(self, entry: Entry) -> Iterable[str]:
        fixed, *wild = re.split(r"[*?]", Path(entry.file).as_posix(), maxsplit=1)
        paths = (self._folder / fixed.rpartition("/")[0]).rglob("*") if wild else [self._folder / fixed]
        names = (self._relative(path) for path in paths if path.is_file())
        return (name for name in names if entry.pattern.fullmatch(name))

    def _relative(self, file: str | os.PathLike[str]) -> str:
        return Path(os.path.relpath(os.path.realpath(file), self._folder)).as_posix()


def _entries(document: dict[str, Any]) -> list[Entry]:
    number, tables = document.get("format"), document.get("accept", [])
    if type(number) is not int or number < FORMAT:
        raise ValueError(f"expected it to open with `format = {FORMAT}`")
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
