"""What to type next. It differs between Python, pytest and the command line."""

from dataclasses import dataclass

__all__ = ["Hints"]


@dataclass(frozen=True)
class Hints:
    record: str = 'run it once with wirepin.use(..., mode="record")'
    option: str = "wirepin.use(..., {})"
    """Where a keyword argument goes."""

    def accepting(self, rules: list[str]) -> str:
        return self.option.format(
            "accept=[{}]".format(", ".join(f'"{rule}"' for rule in dict.fromkeys(rules)))
        )

    def expecting_errors(self) -> str:
        return self.option.format("expect_errors=True")
