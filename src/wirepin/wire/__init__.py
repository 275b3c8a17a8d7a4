"""What crosses the wire, as plain data. Nothing here does I/O, and nothing repairs a defect."""

from wirepin.wire.exchange import Exchange, Failure, Headers, Request, Response, Timing
from wirepin.wire.jsontext import NOT_JSON
from wirepin.wire.routes import Route
from wirepin.wire.turn import ToolCall, Turn, Usage

__all__ = [
    "NOT_JSON",
    "Exchange",
    "Failure",
    "Headers",
    "Request",
    "Response",
    "Route",
    "Timing",
    "ToolCall",
    "Turn",
    "Usage",
]
