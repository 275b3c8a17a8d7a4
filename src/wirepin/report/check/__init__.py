"""The reports of `wirepin check`. Each module here is a format, with one function: `render(result)`."""

from importlib import import_module

from wirepin.report.findings import CheckResult

__all__ = ["FORMATS", "render"]

FORMATS = ("terminal", "json", "junit", "sarif", "github", "markdown")


def render(result: CheckResult, form: str) -> str:
    return str(import_module(f"{__name__}.{form}").render(result))
