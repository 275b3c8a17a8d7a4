"""A progress bar on standard error, drawn only on a terminal and only once the work has proved slow."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

__all__ = ["track"]

T = TypeVar("T")
_PATIENCE_SECONDS = 0.5


def track(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    remaining = iter(items)
    if sys.stderr.isatty():
        slow = time.monotonic() + _PATIENCE_SECONDS
        for done, item in enumerate(remaining, 1):
            yield item
            if done < total and time.monotonic() >= slow:
                yield from _with_bar(remaining, done, total, label)
    else:
        yield from remaining


def _with_bar(items: Iterator[T], done: int, total: int, label: str) -> Iterator[T]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    console = Console(stderr=True)
    with Progress(
        *columns, TimeRemainingColumn(), console=console, transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=total, completed=done)
        for item in items:
            yield item
            bar.advance(task)
