"""The reports of `wirepin probe`. Each format is a module with one function: `render(runs)`."""

from collections.abc import Sequence
from importlib import import_module

from wirepin.report.probe.results import Run

__all__ = ["render"]


def render(runs: Sequence[Run], form: str) -> str:
    return str(import_module(f"{__name__}.{form}").render(runs))
