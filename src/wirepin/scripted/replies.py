"""What a scripted model answers. Values become JSON here, so a bad one fails on the line that wrote it."""

import json
from dataclasses import asdict, dataclass, is_dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from wirepin.errors import SettingsError
from wirepin.wire.text import clip

__all__ = ["Part", "Reply", "call", "refuse", "say", "think"]


class Part(NamedTuple):
    kind: Literal["say", "call", "refuse", "think", "think-raw"]
    text: str
    """For a call, its arguments."""
    tool: str = ""

    def __str__(self) -> str:
        if self.kind == "call":
            return f"call({self.tool!r}, {clip(self.text, 50)})"
        return f"{self.kind.removesuffix('-raw')}({self.text[:50]!r}{'...' * (len(self.text) > 50)})"


@dataclass(frozen=True, repr=False)
class Reply:
    """One answer of the model. `a + b` is one answer that holds both, such as two parallel calls."""

    parts: tuple[Part, ...]
    usage: tuple[tuple[str, int], ...] = ()

    def __repr__(self) -> str:
        return " + ".join(map(str, self.parts))

    def __add__(self, other: "Reply") -> "Reply":
        if not isinstance(other, Reply):
            return NotImplemented
        return Reply(self.parts + other.parts, self.usage + other.usage)

    def with_usage(self, /, **counts: int) -> Self:
        """Give `input_tokens`, `output_tokens`, `cached_tokens` or `reasoning_tokens` exactly."""
        for name, count in counts.items():
            if name not in _COUNTS:
                raise SettingsError(f"usage has no {clip(name)}; it has {', '.join(_COUNTS)}")
            if type(count) is not int or count < 0:
                raise SettingsError(f"{name} must be a whole number from 0, not {clip(repr(count))}")
        return replace(self, usage=self.usage + tuple(counts.items()))


_COUNTS = ("input_tokens", "output_tokens", "cached_tokens", "reasoning_tokens")


def say(text: object) -> Reply:
    """Answer with text. A dict, list, dataclass or pydantic model is structured output, sent as JSON."""
    return _reply(Part("say", text if isinstance(text, str) else _as_json(text)))


def call(tool: str, /, **arguments: object) -> Reply:
    """Call a function tool."""
    if not isinstance(tool, str) or not tool:
        raise SettingsError(f"call() takes the tool's name first, not {clip(repr(tool))}")
    return _reply(Part("call", _as_json(arguments), tool))


def refuse(text: str) -> Reply:
    """Answer with a `refusal` part."""
    return _reply(Part("refuse", text))


def think(text: str, *, raw: bool = False) -> Reply:
    """Reasoning, to put before an answer: a summary, or with `raw` the reasoning text itself."""
    return _reply(Part("think-raw" if raw else "think", text))


def _reply(part: Part) -> Reply:
    try:
        str.encode(part.text + part.tool)
    except (TypeError, UnicodeEncodeError):
        raise SettingsError(f"a reply needs valid text, not {clip(repr(part.text))}") from None
    return Reply((part,))


def _plain(value: Any) -> Any:
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json", by_alias=True)
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    raise TypeError(f"{clip(repr(value))} is not a JSON value")


def _as_json(value: object) -> str:
    try:
        return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain)
    except (TypeError, ValueError, RecursionError) as error:
        raise SettingsError(f"a reply can't be sent as JSON: {error}") from None
