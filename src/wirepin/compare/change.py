"""A change in meaning between two recordings, and the criteria that it is judged by."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from wirepin.compare.difference import ABSENT, Difference, Kind
from wirepin.compare.normal import View, plain_view

if TYPE_CHECKING:
    from wirepin.contract import Baseline, Policy

__all__ = ["Category", "Change", "Criteria", "Judged"]


class Category(StrEnum):
    ROUTE = "route"
    REQUEST = "request"
    STATUS = "status"
    TOOL_CALL = "tool-call"
    CONTRACT = "contract"
    SHAPE = "shape"
    TEXT = "text"
    USAGE = "usage"


@dataclass(frozen=True)
class Criteria:
    token_growth: float | None = None
    """A turn's input or output tokens may grow by this many per cent. None sets no limit."""
    exact_text: bool = False
    """Whether any change of wording is breaking."""
    view: View = plain_view
    policy: "Policy | None" = None
    baseline: "Baseline | None" = None
    secrets: Sequence[str] = ()
    """Values to redact, beside the credentials that are found."""


@dataclass(frozen=True)
class Change:
    category: Category
    breaking: bool
    file: str
    turn: int | None
    """The model call's number in the new recording, or in the old if it is gone. None for a whole file."""
    pointer: str
    before: Any
    after: Any
    kind: Kind
    """Tells an absent `before` or `after` from a null one."""
    where: str
    what: str

    def __str__(self) -> str:
        return f"{self.where}: {self.what}"


class Judged(NamedTuple):
    """A change that does not yet know its file and turn."""

    category: Category
    breaking: bool
    difference: Difference
    what: str = ""
    """In place of the difference's own words; likewise `where` and `pointer`."""
    where: str = ""
    pointer: str = ""

    def at(self, file: str, turn: int | None) -> Change:
        found = self.difference
        before, after = (None if value is ABSENT else value for value in (found.before, found.after))
        pointer, where = self.pointer or found.pointer, self.where or found.where
        return Change(
            self.category,
            self.breaking,
            file,
            turn,
            pointer,
            before,
            after,
            found.kind,
            where,
            self.what or found.what,
        )
