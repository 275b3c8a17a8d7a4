"""Changes as a reviewer wants them: each said once, however many turns and files have it."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property

from wirepin.compare.change import Category, Change
from wirepin.compare.difference import Kind, json_type
from wirepin.compare.replies import growth
from wirepin.wire.jsontext import canonical
from wirepin.wire.text import counted

__all__ = ["Group", "grouped", "summarise"]

_EVENT = re.compile(r"event (\S+): (.*)")
_TOOL = re.compile(r"\.tools\[[^\]]*\]")
_ORDER = list(Category)
_NOUNS = {Category.TEXT: "wording change", Category.CONTRACT: "new contract error"}


@dataclass(frozen=True)
class Group:
    changes: list[Change]
    where: str
    what: str
    names: tuple[str, ...] = ()
    """Several fields of one object that came or went, or the kinds of event that share one change."""

    @property
    def category(self) -> Category:
        return self.changes[0].category

    @property
    def breaking(self) -> bool:
        return self.changes[0].breaking

    @property
    def wording(self) -> tuple[str, str] | None:
        """The two texts, where a word diff says more than `what`."""
        before, after = self.changes[0].before, self.changes[0].after
        prose = self.category in (Category.TEXT, Category.REQUEST) and self.changes[0].kind is Kind.CHANGED
        if prose and isinstance(before, str) and isinstance(after, str):
            return (before, after) if self.category is Category.TEXT or " " in before + after else None
        return None

    @property
    def listing(self) -> str:
        return ", ".join(self.names[:40]) + (", ..." if self.names[40:] else "")

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """The turns of each file."""
        places: dict[str, set[int]] = {}
        for change in self.changes:
            places.setdefault(change.file, set()).update([change.turn] if change.turn else [])
        return {file: sorted(turns) for file, turns in places.items()}


def grouped(changes: Iterable[Change]) -> list[Group]:
    """Breaking first, then by category."""
    alike: dict[Hashable, list[Change]] = {}
    for change in changes:
        alike.setdefault((change.category, change.breaking, change.kind, _sameness(change)), []).append(
            change
        )
    groups = map(_group, alike.values())
    return sorted(groups, key=lambda group: (not group.breaking, _ORDER.index(group.category)))


def summarise(changes: Iterable[Change]) -> str:
    """One line, such as `breaking: 1 tool-call change; also 3 fields added, token counts`."""
    counts = {True: Counter[tuple[str, str]](), False: Counter[tuple[str, str]]()}
    for group in grouped(changes):
        first = group.changes[0]
        if first.turn is None:
            counts[group.breaking]["cassette", f" {first.kind}"] += len(group.changes)
        elif _is_field(first):
            counts[group.breaking]["field", f" {first.kind}"] += len(
                {_split(each)[1] for each in group.changes}
            )
        else:
            counts[group.breaking][_NOUNS.get(group.category, f"{group.category} change"), ""] += 1
    breaking, other = (
        ", ".join(
            "token counts" if noun == "usage change" else counted(count, noun) + verb
            for (noun, verb), count in counts[side].items()
        )
        for side in (True, False)
    )
    if breaking:
        return f"breaking: {breaking}" + (f"; also {other}" if other else "")
    return other or "no change in meaning"


def _is_field(change: Change) -> bool:
    comes_or_goes = change.category is Category.SHAPE and change.kind in (Kind.ADDED, Kind.REMOVED)
    return comes_or_goes and not change.where.endswith("]") and change.where != "events"


def _is_count(change: Change) -> bool:
    return change.category is Category.USAGE and json_type(change.before) == "number"


def _split(change: Change) -> tuple[str, str]:
    """The object and its field. A server treats all the tools that it repeats alike."""
    holder, _, field = _TOOL.sub(".tools[]", change.where).replace(": ", ".").rpartition(".")
    return holder, field


def _sameness(change: Change) -> Hashable:
    if change.category is Category.SHAPE and (event := _EVENT.fullmatch(change.where)):
        return event[2], change.what
    if _is_field(change):
        return _split(change)[0]
    if _is_count(change) or change.turn is None:
        return change.where
    if change.category is Category.SHAPE and change.kind is Kind.RETYPED:
        return change.where, json_type(change.before), json_type(change.after)
    if change.category is Category.CONTRACT:
        return change.where, change.what
    return change.where, change.what, canonical([change.before, change.after])


def _group(changes: list[Change]) -> Group:
    first = changes[0]
    if _is_count(first):
        before, after = sum(each.before for each in changes), sum(each.after for each in changes)
        summed = f", summed over the {len(changes):,} replies where it moved" if changes[1:] else ""
        return Group(changes, first.where, growth(before, after) + summed)
    if events := [event for change in changes if (event := _EVENT.fullmatch(change.where))]:
        if len(kinds := tuple(dict.fromkeys(event[1] for event in events))) > 1:
            return Group(changes, f"events: {events[0][2]}", f"{first.what} in {len(kinds)} kinds", kinds)
    elif _is_field(first):
        if len(fields := tuple(sorted({_split(change)[1] for change in changes}))) > 1:
            return Group(changes, _split(first)[0], f"{len(fields)} fields {first.kind}", fields)
        return Group(changes, first.where, str(first.kind))
    return Group(changes, first.where, first.what)
