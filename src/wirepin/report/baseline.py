"""Baseline entries for the errors of a check. Each reason is left empty, and a baseline needs them all."""

import os
from pathlib import Path

from wirepin.contract.baseline import FORMAT
from wirepin.report.findings import CheckResult
from wirepin.wire.jsontext import compact

__all__ = ["skeleton"]

_OPENING = (
    f"# Findings that we know and accept. `wirepin check` fails on any other error.\nformat = {FORMAT}\n"
)


def skeleton(result: CheckResult, path: Path, existing: str | None) -> tuple[str, int]:
    """The text of the baseline at `path`, and how many entries were added to what it held."""
    folder = path.absolute().parent.resolve()
    pairs = {
        (error.rule, Path(os.path.relpath(os.path.realpath(error.file or ""), folder)).as_posix())
        for error in result.errors
    }
    # A JSON string is a TOML string too.
    tables = (
        f'\n[[accept]]\nrule = "{rule}"\nfile = {compact(file)}\nreason = ""\n'
        for rule, file in sorted(pairs)
    )
    return (existing or _OPENING).rstrip("\n") + "\n" + "".join(tables), len(pairs)
