"""Every setting, with the function that validates it. A `ValueError` here completes "NAME must be ..."."""

import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from wirepin.contract import PROFILES, rule_named
from wirepin.errors import SettingsError
from wirepin.wire.redact import Redactor
from wirepin.wire.text import clip

__all__ = ["LIVE", "PROJECT", "Parser", "key", "unknown", "url", "validated"]

Parser = Callable[[Any], Any]


def _text(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError("a string that is not empty")
    return value.strip()


def _texts(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) and item for item in value):
        raise ValueError("a list of strings")
    return tuple(value)


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError("true or false")
    return value


def _number(kind: type[int | float], wanted: str, fits: Callable[[float], bool]) -> Parser:
    def parse(value: Any) -> float:
        try:
            number = kind(str(value))  # by way of text, so that neither `true` nor 1.5 passes for 1
        except ValueError:
            raise ValueError(wanted) from None
        if not (abs(number) < math.inf and fits(number)):
            raise ValueError(wanted)
        return number

    return parse


def _one_of(*choices: str) -> Parser:
    def parse(value: Any) -> str:
        if value not in choices:
            raise ValueError(f"one of {', '.join(choices)}")
        return str(value)

    return parse


def _patterns(value: Any) -> tuple[str, ...]:
    for number, pattern in enumerate(_texts(value), 1):
        try:
            re.compile(pattern)
        except (re.error, OverflowError) as error:
            raise ValueError(f"a list of regular expressions (number {number}: {error})") from None
    return tuple(value)


def _rules(value: Any) -> tuple[str, ...]:
    return tuple(rule_named(name).id for name in _texts(value))


def _route(value: Any) -> str:
    if not _text(value).startswith(("/", "http://", "https://")):
        raise ValueError("a path such as /v1/responses, or a whole URL")
    return _text(value)


def _variables(value: Any) -> tuple[str, ...]:
    if not all(name.isidentifier() for name in _texts(value)):
        raise ValueError("a list of the names of environment variables, not of their values")
    return tuple(value)


def url(value: Any) -> str:
    wanted = "an http or https URL such as http://127.0.0.1:11434/v1"
    try:
        text = _text(value).rstrip("/")
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise ValueError(wanted) from None
    if not usable or not text.isprintable() or " " in text or "\\" in text:
        raise ValueError(wanted)
    return text


def key(value: Any) -> str:
    text = _text(value)
    if not (text.isascii() and text.isprintable()):  # an HTTP library would refuse it, and quote it
        raise ValueError("one line of ASCII")
    return text


class Variable(NamedTuple):
    name: str
    parse: Parser
    default: Any = None


PROJECT: dict[str, Parser] = {
    "model": _text,
    "route": _route,
    "token_budget": _number(int, "a whole number above 0", lambda number: number > 0),
    "profile": _one_of(*PROFILES),
    "accept": _rules,
    "ignore": _texts,
    "masks": _patterns,
    "passthrough": _texts,
    "allow_chat": _flag,
    "baseline": _text,
    "secrets": _variables,
}

LIVE: dict[str, Variable] = {
    "provider": Variable(
        "AGENT_MODEL_PROVIDER",
        _one_of("openai-compatible", "replay", "scripted", "gemini", "auto"),
        "openai-compatible",
    ),
    "base_url": Variable("OPENAI_BASE_URL", url, "http://127.0.0.1:11434/v1"),
    "api_key": Variable("OPENAI_API_KEY", key, "local-ollama"),
    "model": Variable("AGENT_MODEL", _text, "qwen3:4b-instruct"),
    "fallback": Variable("AGENT_MODEL_FALLBACK", _text),
    "temperature": Variable(
        "AGENT_MODEL_TEMPERATURE", _number(float, "a number from 0 to 2", lambda number: 0 <= number <= 2)
    ),
    "timeout": Variable(
        "AGENT_MODEL_TIMEOUT", _number(float, "a number of seconds above 0", lambda number: number > 0), 120.0
    ),
    "retries": Variable(
        "AGENT_MODEL_RETRIES", _number(int, "a whole number from 0", lambda number: number >= 0), 2
    ),
    "google_api_key": Variable("GOOGLE_API_KEY", key),
    "google_cloud_project": Variable("GOOGLE_CLOUD_PROJECT", _text),
    "google_cloud_location": Variable("GOOGLE_CLOUD_LOCATION", _text),
}

# What stands in these by mistake is often a credential, so an error never quotes it.
_NEVER_QUOTED = (key, url, _variables)


def validated(parse: Parser, value: Any, where: str) -> Any:
    __tracebackhide__ = True  # pytest prints the arguments of a frame
    try:
        return parse(value)
    except SettingsError as error:
        raise SettingsError(f"{where}: {error}") from None
    except ValueError as error:
        actual = "" if parse in _NEVER_QUOTED else f", not {clip(Redactor().text(repr(value)))}"
        raise SettingsError(f"{where} must be {error}{actual}") from None


def unknown(name: str, known: list[str], where: str) -> SettingsError:
    from difflib import get_close_matches

    nearest = get_close_matches(name.lower(), known, n=1)
    hint = f"did you mean {nearest[0]}?" if nearest else f"the settings are {', '.join(sorted(known))}"
    return SettingsError(f"{where}: unknown setting {clip(Redactor().text(name))}; {hint}")
