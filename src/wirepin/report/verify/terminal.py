"""For a terminal: each model's changes as `wirepin diff` shows them, then the models side by side."""

from click import style

from wirepin.report.diff import terminal
from wirepin.report.verify.results import Verification
from wirepin.wire.text import printable

__all__ = ["render"]


def render(verification: Verification) -> str:
    lines = []
    for trial in verification.trials:
        lines += [style(printable(f"{trial.model} at {verification.base_url}"), bold=True), ""]
        lines += [terminal.render(trial.review), *(f"  {printable(note)}" for note in trial.notes()), ""]
    rows = verification.table()
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    head, *body = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join([*lines, style(head, bold=True), *body, *map(printable, verification.notes())])
