"""A rule, and what it finds. An error breaks a real client or loses meaning; with a warning, clients cope."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wirepin.contract.example import Example
from wirepin.contract.wording import shortened
from wirepin.wire.text import printable

__all__ = ["Finding", "Hit", "Hits", "Rule", "Severity", "Side"]

Severity = Literal["error", "warning"]
Side = Literal["client", "server", "model"]


@dataclass(frozen=True)
class Finding:
    rule: str
    severity: Severity
    side: Side
    message: str
    """One printable line, with expected against actual."""
    exchange: int
    """Counted from 1."""
    pointer: str
    """Into the exchange: `/request/input/2/call_id`, `/response/output/0`, `/response/events/4/item_id`."""
    fix: str
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    severity: Severity
    side: Side
    title: str
    reason: str
    fix: str
    example: Example
    explains: tuple[str, ...] = ()
    """Rules that this fault trips as a side effect. They stay quiet on an exchange that has it."""

    @property
    def passing(self) -> str:
        """A few lines of `pointer: value` from an exchange that keeps the rule."""
        return self.example.text(failing=False)

    @property
    def failing(self) -> str:
        """The same lines from an exchange that breaks it."""
        return self.example.text(failing=True)

    def at(self, pointer: str, message: str, cause: str | None = None) -> "Hit":
        return Hit(self, pointer, message, cause)

    def finding(self, exchange: int, pointer: str, message: str) -> Finding:
        return Finding(
            self.id, self.severity, self.side, printable(shortened(message, 400)), exchange, pointer, self.fix
        )


class Hit(NamedTuple):
    rule: Rule
    pointer: str
    message: str
    cause: str | None
    """Names a defect that every later turn sends again, so that a cassette reports it once."""


Hits = Iterator[Hit]
