"""When two requests are the same: method, path, query and body, less what the user leaves out.

Headers never count. The host counts only for traffic that is not a model call, so that one cassette
serves Ollama and a gateway alike.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from wirepin.errors import SettingsError
from wirepin.wire import NOT_JSON, Request
from wirepin.wire.exchange import header
from wirepin.wire.jsontext import as_dict, fingerprint
from wirepin.wire.redact import REDACTED

__all__ = ["Matcher", "View", "stands_for", "without_secrets"]

_MASKED = "<masked>"
_STEP = re.compile(r"\[([^\]]*)\]|([^./\[\]]+)")
_BOUNDARY = re.compile(r'boundary="?([^";]+)')
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
# Made up afresh on each run: the Agents SDK's prompt_cache_key (0.30), and the call ids that
# pydantic-ai (2.85) supplies when a server sends none.
_INVENTED = re.compile(r"agents-sdk:[a-z]+:[0-9a-f]+|pyd_ai_[0-9a-f]{32}")


class View(NamedTuple):
    """The part of a request that is matched."""

    address: dict[str, Any]
    body: Any


class Matcher:
    def __init__(self, ignore: Iterable[str] = (), masks: Iterable[str | re.Pattern[str]] = ()) -> None:
        self._ignored = [_steps(field) for field in ignore]
        self._masks = [_pattern(mask) for mask in masks]

    def key(self, request: Request) -> bytes:
        return fingerprint(self.view(request))

    def view(self, request: Request) -> View:
        parts = request.parts
        address: dict[str, Any] = {"method": request.method, "path": parts.path or "/"}
        if not request.route.is_model:
            host = parts.netloc.rpartition("@")[2].lower()
            address["host"] = f"{parts.scheme}://{host.removesuffix(_DEFAULT_PORTS.get(parts.scheme, ''))}"
        if parts.query:  # a field goes by its name, or as a miss spells it: `query.name`
            query = self.trim({"query": self.trim(_fields(parts.query))})
            address |= query if query.get("query") else {}
        return View(self._mask(address) if self._masks else address, self.trim(_body(request)))

    def trim(self, value: Any) -> Any:
        """A JSON value without its ignored fields and with its masks applied."""
        for steps in self._ignored:
            value = _without(value, steps)
        return self._mask(value) if self._masks else value

    def _mask(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self._mask(child) for name, child in value.items()}
        if isinstance(value, list):
            return [self._mask(child) for child in value]
        if isinstance(value, str):
            for mask in self._masks:
                value = mask.sub(_MASKED, value)
        return value


def stands_for(recorded: Any, actual: Any) -> bool:
    """Equality of JSON values, but for redacted secrets and what frameworks make up."""
    if isinstance(recorded, dict) and isinstance(actual, dict):
        return recorded.keys() == actual.keys() and all(stands_for(recorded[k], actual[k]) for k in recorded)
    if isinstance(recorded, list) and isinstance(actual, list):
        return len(recorded) == len(actual) and all(map(stands_for, recorded, actual))
    if isinstance(recorded, str) and isinstance(actual, str) and recorded != actual:
        invented = _INVENTED.fullmatch(recorded) and _INVENTED.fullmatch(actual)
        return bool(invented) or (REDACTED in recorded and _fills(recorded, actual))
    return bool(recorded == actual) and isinstance(recorded, bool) == isinstance(actual, bool)


def without_secrets(value: Any) -> Any:
    """Other recorders drop a secret field, where wirepin leaves REDACTED in it."""
    if not isinstance(value, dict):
        return value
    kept = {name: without_secrets(child) for name, child in value.items() if child != REDACTED}
    return {name: child for name, child in kept.items() if name != "query" or child}


def _fills(recorded: str, actual: str) -> bool:
    """Whether `actual` is `recorded` with one word in the place of each redacted secret."""
    first, *middle, last = map(re.escape, recorded.split(REDACTED))
    # Atomic groups keep the time linear, whatever the text.
    pattern = first + "".join(rf"(?>\S+?{text})" for text in middle) + rf"\S+?{last}"
    return re.fullmatch(pattern, actual) is not None


def _body(request: Request) -> Any:
    if not request.body:
        return None
    if request.json is not NOT_JSON:
        return request.json
    text = request.body.decode(errors="surrogateescape")
    kind = header(request.headers, "content-type")
    if kind.startswith("application/x-www-form-urlencoded") and not request.route.is_model:  # curl's default
        return _fields(text)
    boundary = _BOUNDARY.search(kind)
    return text.replace(boundary[1], "boundary") if boundary else text


def _fields(query: str) -> dict[str, Any]:
    fields = parse_qs(query, keep_blank_values=True, errors="surrogateescape")
    return {name: values[0] if len(values) == 1 else values for name, values in fields.items()}


def _steps(field: str) -> tuple[str, ...]:
    steps = tuple(index or name or "*" for index, name in _STEP.findall(field))
    if not steps:
        raise SettingsError(f"ignore: {field!r} names no field; write, say, 'metadata.trace_id'")
    return steps


def _pattern(mask: str | re.Pattern[str]) -> re.Pattern[str]:
    try:
        return re.compile(mask)
    except re.error as error:
        raise SettingsError(f"masks: {mask!r} is not a regular expression: {error}") from None


def _without(value: Any, steps: tuple[str, ...]) -> Any:
    """A copy without the field at `steps`. An item of a list goes by its index, its `name` or `*`."""
    step, rest = steps[0], steps[1:]
    if isinstance(value, dict):
        kept = {}
        for name, child in value.items():
            if step not in (name, "*") or (rest and (child := _without(child, rest)) != {}):
                kept[name] = child
        return kept
    if isinstance(value, list):
        named = [step in ("*", str(index), as_dict(item).get("name")) for index, item in enumerate(value)]
        if not any(named):
            return [_without(item, steps) for item in value]
        pairs = zip(value, named, strict=True)
        return [_without(item, rest) if hit else item for item, hit in pairs if rest or not hit]
    return value
