"""Users' and models' text, made fit for one line of a message."""

import re
from pathlib import Path

__all__ = ["clip", "counted", "printable", "shown"]

# Controls, which drive a terminal; line separators; bidirectional overrides, which reorder a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with each control character spelled out as Python would."""
    return _UNPRINTABLE.sub(lambda match: ascii(match.group())[1:-1], text)


def clip(text: str, width: int = 80) -> str:
    return printable(text if len(text) <= width else text[: width - 3] + "...")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def shown(path: Path) -> str:
    """A path as the user would type it from here."""
    here = Path.cwd()
    return printable((path.relative_to(here) if path.is_relative_to(here) else path).as_posix())
