"""A file's text as plain data, whether it is JSON, TOML or YAML. The text decides, not the file's name."""

import re
from typing import Any, Literal

from wirepin.errors import CassetteError
from wirepin.wire import NOT_JSON, limits
from wirepin.wire.jsontext import parse, why_not_json
from wirepin.wire.text import clip

__all__ = ["document_of", "syntax_of"]

_JSON = re.compile(r'\s*+(?:/[/*]|\{\s*+["}]|\[\s*+[\[\]{"])')
_TOML = re.compile(r"(?:\s*+#.*+\n)*+\s*+(?:[\w-]+ *=|\[\[?[\w.-]+\]\]?\s)")
_DOTTED_KEY = re.compile(
    rf"""[\n\[{{,](?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){{{limits.NESTING}}}"""
)


def syntax_of(text: str) -> Literal["json", "toml", "yaml"]:
    return "json" if _JSON.match(text) else "toml" if _TOML.match(text) else "yaml"


def document_of(text: str, name: str) -> Any:
    syntax = syntax_of(text)
    if syntax == "yaml":
        from wirepin.cassette.yamltext import parse_yaml

        return parse_yaml(text, name)
    data = text.encode()
    if excess := limits.excess(data):
        raise CassetteError(f"{name}: {excess}")
    return _json(data, name) if syntax == "json" else _toml(text, name)


def _json(data: bytes, name: str) -> Any:
    if (document := parse(data)) is not NOT_JSON:
        return document
    why = str(why_not_json(data))
    if why.startswith("recursion"):
        raise RecursionError
    cut = ", so the file may be cut short" if why.startswith("EOF") else ""
    raise CassetteError(f"{name}: not valid JSON: {why}{cut}")


def _toml(text: str, name: str) -> Any:
    import tomllib

    if _DOTTED_KEY.search("\n" + text):  # tomllib's memory grows with the square of a key's parts
        raise RecursionError
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise CassetteError(f"{name}: not valid TOML: {clip(str(error))}") from None
