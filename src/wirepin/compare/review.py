"""Many cassettes compared at once: what `wirepin diff` reports."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from wirepin.compare.change import Change, Criteria
from wirepin.compare.files import Versions
from wirepin.compare.recordings import Comparison, compare
from wirepin.compare.summary import Group, grouped, summarise
from wirepin.errors import CassetteError
from wirepin.wire import Exchange
from wirepin.wire.jsontext import fingerprint
from wirepin.wire.text import counted, shown

__all__ = ["Review", "review"]

_Side = tuple[Exchange, ...] | None


class _File(NamedTuple):
    name: str
    old: _Side
    new: _Side


@dataclass(frozen=True)
class Review:
    title: str
    cassettes: int
    comparisons: list[Comparison]
    """Of the cassettes that are not the very same on both sides."""
    unreadable: list[str] = field(default_factory=list)

    @cached_property
    def changes(self) -> list[Change]:
        return [change for comparison in self.comparisons for change in comparison.changes]

    @cached_property
    def groups(self) -> list[Group]:
        return grouped(self.changes)

    @property
    def breaking(self) -> bool:
        return any(change.breaking for change in self.changes)

    @property
    def verdict(self) -> str:
        if self.breaking:
            return "Breaking"
        if self.unreadable or not self.cassettes:
            return "Incomplete"
        return "Not breaking" if self.changes else "No change in meaning"

    @property
    def summary(self) -> str:
        changed = sum(bool(comparison.changes) for comparison in self.comparisons)
        what = f": {summarise(self.changes).removeprefix('breaking: ')}" if changed else ""
        unread = f"; {len(self.unreadable):,} could not be read" if self.unreadable else ""
        return f"{changed:,} of {counted(self.cassettes, 'cassette')} changed{what}{unread}"

    @cached_property
    def _folder(self) -> str:
        """What the names of all the files begin with."""
        folders = [comparison.file.split("/")[:-1] for comparison in self.comparisons]
        shared = takewhile(lambda names: len(set(names)) == 1, zip(*folders, strict=False))
        return "".join(f"{names[0]}/" for names in shared)

    def short(self, file: str) -> str:
        return file.removeprefix(self._folder)

    def places(self, group: Group, most: int = 3) -> str:
        named = []
        for file, turns in list(group.places.items())[:most]:
            numbers = ", ".join(map(str, turns[:4])) + (f" and {len(turns) - 4:,} more" if turns[4:] else "")
            named.append(self.short(file) + (f" turn{'s' if turns[1:] else ''} {numbers}" if turns else ""))
        more = len(group.places) - most
        return "; ".join(named) + (f"; and {counted(more, 'more cassette')}" if more > 0 else "")


def review(title: str, files: Iterable[Versions], criteria: Criteria, *, with_turns: bool = True) -> Review:
    """Without `with_turns`, each cassette is let go as soon as it is compared."""
    count, comparisons, unreadable = 0, [], []
    lone: list[_File] = []

    def note(name: str, old: _Side, new: _Side) -> None:
        comparison = compare(old, new, name, criteria)
        comparisons.append(comparison if with_turns else replace(comparison, turns=[]))

    for path, *sides in files:
        count += 1
        try:
            old, new = (read().exchanges if read else None for read in sides)
        except CassetteError as error:
            unreadable.append(str(error))
            continue
        if (old is None) != (new is None):
            lone.append(_File(shown(path), old, new))
        elif old != new:
            note(shown(path), old, new)
    for name, old, new in _with_renames(lone, criteria):
        if old is not None and new is not None:
            count -= 1
        if old != new:
            note(name, old, new)
    return Review(title, count, sorted(comparisons, key=lambda each: each.file), unreadable)


def _with_renames(lone: list[_File], criteria: Criteria) -> Iterator[_File]:
    """The files that only one side has, with the two names of a renamed one joined."""
    unchanged = {file.old for file in lone} & {file.new for file in lone} - {None}
    by_opening: defaultdict[bytes, list[_File]] = defaultdict(list)
    for file in lone:
        if file.old in unchanged:
            yield file._replace(new=file.old)
        elif file.new not in unchanged:
            opening = [criteria.view(exchange.request) for exchange in (file.old or file.new or ())[:1]]
            by_opening[fingerprint(opening)].append(file)
    for files in by_opening.values():
        gone = [file for file in files if file.new is None]
        added = [file for file in files if file.old is None]
        if len(gone) == len(added) == 1:  # no other file opens with this request
            yield added[0]._replace(old=gone[0].old)
        else:
            yield from files
