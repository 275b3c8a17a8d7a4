"""Which model call gets which fault.

A turn is a model call and its retries. A turn that got a fault has used its reply, which then waits
for the retry.
"""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wirepin.errors import SettingsError
from wirepin.wire import Exchange, Response

if TYPE_CHECKING:
    from wirepin.faults import Fault

__all__ = ["Injections", "Interrupted"]


@dataclass
class Interrupted:
    """A turn with faults to serve before its real reply."""

    faults: "deque[Fault]"
    real: Exchange = field(init=False)
    slot: int = field(init=False)
    """Its place in the player's log."""

    def next_reply(self) -> Response:
        return self.faults.popleft().apply(self.real) if self.faults else self.real.response


class Injections:
    def __init__(self) -> None:
        self.waiting: dict[bytes, list[Interrupted]] = {}
        """Turns that a retry would resume, by the key of their request."""
        self._planned: defaultdict[int, deque[Fault]] = defaultdict(deque)
        self._turns = 0

    def plan(self, fault: "Fault", turn: int) -> None:
        if not hasattr(fault, "apply"):
            raise SettingsError(f"inject() takes a fault, such as faults.timeout(), not {fault!r}")
        if turn <= self._turns:
            reason = "turns count from 1" if turn < 1 else "that turn has been played"
            raise SettingsError(f"can't inject {fault.name} on turn {turn}: {reason}")
        self._planned[turn].append(fault)

    def begin_turn(self) -> Interrupted | None:
        self._turns += 1
        faults = self._planned.pop(self._turns, None)
        return Interrupted(faults) if faults else None

    def resume(self, key: bytes) -> Interrupted | None:
        if key not in self.waiting:
            return None
        turn = self.waiting[key].pop(0)
        if not self.waiting[key]:
            del self.waiting[key]
        return turn

    def unreached(self) -> list[str]:
        return [
            f"the fault {faults[0].name} on turn {turn} was never reached: the last turn was {self._turns}"
            for turn, faults in self._planned.items()
        ]
