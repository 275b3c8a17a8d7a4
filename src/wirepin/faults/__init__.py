"""Ways for a turn to go wrong, for `tape.inject(fault, turn=N)`."""

from wirepin.faults.connection import cut, dropped, refused, stall, timeout
from wirepin.faults.fault import Fault
from wirepin.faults.model import (
    error_event,
    failed,
    malformed_call,
    mistyped_call,
    truncated,
    undeclared_call,
)
from wirepin.faults.status import gateway_error, rate_limit, server_error

__all__ = [
    "Fault",
    "cut",
    "dropped",
    "error_event",
    "failed",
    "gateway_error",
    "malformed_call",
    "mistyped_call",
    "rate_limit",
    "refused",
    "server_error",
    "stall",
    "timeout",
    "truncated",
    "undeclared_call",
]
