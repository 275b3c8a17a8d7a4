"""Contenders take turns, so that a busy moment on the machine falls on all of them alike."""

import gc
import statistics
import subprocess
import sys
from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    ours: float
    peer: str
    theirs: float
    unit: str

    @property
    def ratio(self) -> float:
        """Above 1, wirepin is ahead."""
        return self.ours / self.theirs if self.unit.endswith("/s") else self.theirs / self.ours


def race(contenders: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The median milliseconds of each, after one round to warm up."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, work in contenders.items():
            start = perf_counter()
            work()
            times[name].append((perf_counter() - start) * 1000)
            if times[name][-1] > 10:  # or the next would pay for this one's garbage; short work leaves little
                gc.collect()
    return {name: statistics.median(each[1:]) for name, each in times.items()}


def python(*arguments: object, allowed: tuple[int, ...] = (0,), **options) -> str:
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, **options)
    if done.returncode not in allowed:
        raise RuntimeError(f"{arguments} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout
