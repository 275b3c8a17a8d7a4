"""Self-contained HTML pages. Each template in `templates/` extends `base.html`, which holds no script."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from wirepin import __version__
from wirepin.wire.text import counted, printable

if TYPE_CHECKING:
    from jinja2 import Environment

__all__ = ["render"]

_LINE = re.compile(r"[^\n\t]+")


def render(template: str, **context: Any) -> str:
    """Every value is escaped, and its control characters, but for line breaks and tabs, are spelled out."""
    return _environment().get_template(template).render(context, version=__version__)


def _visible(value: object) -> object:
    if type(value) is not str:
        return value
    from markupsafe import Markup, escape

    # No line of the source may start with a model's text: a CI log would take `::` there for a command.
    return escape(_LINE.sub(lambda line: printable(line.group()), value)).replace("\n", Markup("&#10;"))


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("wirepin.report"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_visible,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["counted"] = counted
    return environment
