"""A marked test's report without the secrets that its tape knows: an app's errors and logs quote URLs."""

from collections.abc import Callable
from typing import Any

import pytest

__all__ = ["redact"]


def redact(report: pytest.TestReport, clean: Callable[[str], str]) -> None:
    report.sections = [(title, clean(text)) for title, text in report.sections]
    if report.failed:
        report.longrepr = _cleaned(report.longrepr, clean)


def _cleaned(value: Any, clean: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return clean(value)
    if type(value) in (list, tuple):
        return type(value)(_cleaned(each, clean) for each in value)
    if hasattr(value, "toterminal"):
        vars(value).update({name: _cleaned(each, clean) for name, each in vars(value).items()})
    return value
