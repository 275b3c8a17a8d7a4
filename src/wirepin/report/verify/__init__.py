"""The reports of `wirepin verify`, one module a format. Each has `render(verification) -> str`."""

from importlib import import_module

from wirepin.report.verify.results import Verification

__all__ = ["render"]


def render(verification: Verification, form: str) -> str:
    report: str = import_module(f"{__name__}.{form}").render(verification)
    return report
