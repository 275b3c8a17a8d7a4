"""One model call as a reader sees it, the same whether it was buffered or streamed."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any, Self

from wirepin.wire.exchange import Exchange
from wirepin.wire.jsontext import NOT_JSON, as_dict, as_list, parse

__all__ = ["TERMINAL_EVENTS", "ToolCall", "Turn", "Usage", "reports_error", "turn_numbers"]

TERMINAL_EVENTS = ("response.completed", "response.incomplete", "response.failed")


def turn_numbers(exchanges: Sequence[Exchange]) -> list[int]:
    """For each exchange, its model call, counted from 1. A tool's own call belongs to the turn before it."""
    calls = [int(exchange.route.is_model) for exchange in exchanges]
    return [max(count, 1) for count in accumulate(calls if any(calls) else [1] * len(calls))]


def reports_error(event: object) -> bool:
    """Gateways send a bare error object as an event, and the SDK raises on that too."""
    return type(event) is dict and event.get("type", "error" if event.get("error") else None) == "error"


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Any
    """Parsed when they are a string of JSON; otherwise as they were sent."""
    call_id: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    total_tokens: int = 0
    cached_tokens: int = 0
    reasoning_tokens: int = 0

    @classmethod
    def of(cls, block: object) -> Self:
        usage = as_dict(block)
        sent, made = _count(usage, "input_tokens"), _count(usage, "output_tokens")
        return cls(
            sent,
            made,
            _count(usage, "total_tokens") or sent + made,
            _count(usage.get("input_tokens_details"), "cached_tokens"),
            _count(usage.get("output_tokens_details"), "reasoning_tokens"),
        )

    def __add__(self, other: Self) -> Self:
        return type(self)(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


def _count(block: object, name: str) -> int:
    value = as_dict(block).get(name)
    return value if type(value) is int else 0


@dataclass(frozen=True)
class Turn:
    exchange: Exchange

    def __repr__(self) -> str:
        return f"Turn(status={self.status!r}, text={self.text!r}, tool_calls={self.tool_calls!r})"

    @property
    def request(self) -> dict[str, Any]:
        return as_dict(self.exchange.request.json)

    @property
    def streamed(self) -> bool:
        return self.exchange.response.is_stream

    @cached_property
    def response(self) -> dict[str, Any]:
        """The JSON reply, or the last response object that the stream carried."""
        if not self.streamed:
            return as_dict(self.exchange.response.json)
        for event in reversed(self.exchange.response.events):
            if isinstance(response := as_dict(event).get("response"), dict):
                return response
        return {}

    @cached_property
    def output(self) -> list[dict[str, Any]]:
        """The reply's items. Where a stream has no final list, those that it finished."""
        items = as_list(self.response.get("output")) or [
            event.get("item")
            for event in map(as_dict, self.exchange.response.events)
            if event.get("type") == "response.output_item.done"
        ]
        return [item for item in items if isinstance(item, dict)]

    @property
    def status(self) -> str | None:
        status = self.response.get("status")
        return status if isinstance(status, str) else None

    @property
    def text(self) -> str:
        return "".join(
            part["text"]
            for item in self.output
            if item.get("type") == "message"
            for part in map(as_dict, as_list(item.get("content")))
            if isinstance(part.get("text"), str)
        )

    @property
    def tool_calls(self) -> list[ToolCall]:
        return [
            ToolCall(str(item.get("name") or ""), _arguments(item), item.get("call_id"))
            for item in self.output
            if item.get("type") in ("function_call", "custom_tool_call")
        ]

    @property
    def usage(self) -> Usage:
        return Usage.of(self.response.get("usage"))


def _arguments(item: dict[str, Any]) -> Any:
    if item["type"] == "custom_tool_call":
        return item.get("input")
    sent = item.get("arguments")
    parsed = parse(sent) if isinstance(sent, str) else NOT_JSON
    return sent if parsed is NOT_JSON else parsed
