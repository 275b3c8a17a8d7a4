"""The reports of `wirepin diff`, one module a format. Each has `render(review) -> str`."""

from importlib import import_module

from wirepin.compare.review import Review

__all__ = ["FORMATS", "render"]

FORMATS = ("terminal", "json", "markdown", "html")


def render(review: Review, form: str) -> str:
    report: str = import_module(f"{__name__}.{form}").render(review)
    return report
