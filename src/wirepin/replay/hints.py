"""What to type next. It differs between Python, pytest and the command line."""

from collections.abc import Sequence
from dataclasses import dataclass

__all__ = ["Hints"]


@dataclass(frozen=True)
class Hints:
    record: str = 'run it once with wirepin.use(..., mode="record")'
    option: str = "wirepin.use(..., {})"
    """Where a keyword argument goes."""

    def accepting(self, rules: Sequence[str] = (), *, failure: bool = False) -> str:
        names = ", ".join(f'"{rule}"' for rule in dict.fromkeys(rules))
        options = [f"accept=[{names}]"] * bool(rules) + ["expect_errors=True"] * failure
        return self.option.format(", ".join(options))
