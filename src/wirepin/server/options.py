"""The tape's options, as a command line spells them."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass

from wirepin.errors import SettingsError
from wirepin.replay import Hints
from wirepin.tape import Tape
from wirepin.wire import NOT_JSON
from wirepin.wire.jsontext import parse
from wirepin.wire.text import clip

__all__ = ["CommandHints", "plan_fault"]


@dataclass(frozen=True)
class CommandHints(Hints):
    option: str = "{} in [tool.wirepin]"

    def accepting(self, rules: Sequence[str] = (), *, failure: bool = False) -> str:
        options = [f"--accept {rule}" for rule in dict.fromkeys(rules)] + ["--expect-errors"] * failure
        return f"add {' '.join(options)}"


def plan_fault(tape: Tape, text: str) -> None:
    """`text` is `TURN:NAME`, with `,KEY=VALUE` for each argument of that function of `wirepin.faults`."""
    from wirepin import faults

    turn, _, fault = text.partition(":")
    name, *pairs = fault.split(",")
    known = [each for each in faults.__all__ if each.islower()]
    if not turn.isdecimal() or name not in known:
        raise SettingsError(f"--inject {clip(text)}: expected TURN:FAULT, with one of {', '.join(known)}")
    make = getattr(faults, name)
    arguments = {
        key: value if (parsed := parse(value)) is NOT_JSON else parsed
        for key, _, value in (pair.partition("=") for pair in pairs)
    }
    try:
        tape.inject(make(**arguments), turn=int(turn))
    except (TypeError, ValueError):
        takes = ", ".join(map(str, inspect.signature(make).parameters.values())) or "no arguments"
        raise SettingsError(f"--inject {clip(text)}: {name} takes {takes}") from None
