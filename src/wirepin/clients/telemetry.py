"""The frameworks' own telemetry, off while a tape is open.

Uploaders send from a background thread, often after the tape has closed, so catching their requests is
not enough: what they are handed under a tape is dropped before it reaches their queue. Processors that
keep traces in memory are left alone, so a test can still assert on its spans.
"""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial, wraps
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from wirepin.wire.exchange import Request, header

__all__ = ["is_telemetry", "silence"]


class _Gate(NamedTuple):
    """A function that does nothing under a tape, and what it returns then."""

    module: str
    name: str
    result: Any = None
    applies: Callable[..., bool] = lambda *_: True


def _exports_metrics(consumer: Any, *_: object) -> bool:
    readers = getattr(consumer, "_reader_storages", ())
    return any(type(reader).__name__ == "PeriodicExportingMetricReader" for reader in readers)


_GATES = (
    _Gate("agents.tracing.processors", "BatchTraceProcessor.on_trace_start"),
    _Gate("agents.tracing.processors", "BatchTraceProcessor.on_span_end"),
    _Gate("langsmith.utils", "tracing_is_enabled", False),
    # langchain-core 1.9 raises when LANGCHAIN_TRACING is set and tracing is off.
    _Gate("langchain_core.callbacks.manager", "env_var_is_set", False, "LANGCHAIN_TRACING".__eq__),
    # For a tracer that the app attaches itself.
    _Gate("langsmith.client", "Client.create_run"),
    _Gate("langsmith.client", "Client.update_run"),
    # langsmith 0.18 asks this from a thread of each new client, and logs a warning unless it gets JSON.
    _Gate(
        "langsmith.client",
        "Client.request_with_retries",
        SimpleNamespace(raise_for_status=lambda: None, json=dict),
        lambda _, *call: call == ("GET", "/info"),
    ),
    # ADK and pydantic-ai report through OpenTelemetry.
    _Gate("opentelemetry.sdk.trace.export", "BatchSpanProcessor.on_end"),
    _Gate("opentelemetry.sdk._logs._internal.export", "BatchLogRecordProcessor.on_emit"),
    _Gate(
        "opentelemetry.sdk.metrics._internal.measurement_consumer",
        "SynchronousMeasurementConsumer.consume_measurement",
        applies=_exports_metrics,
    ),
)
_LANGSMITH_UPLOAD = re.compile(r".*/(?:info|runs/(?:batch|multipart))")

_lock = threading.Lock()
_holders = 0


@contextmanager
def silence() -> Iterator[None]:
    """Drop telemetry in every thread, whether its library was imported already or is imported later."""
    global _holders
    with _lock:
        _watch_imports()
        _holders += 1
    try:
        yield
    finally:
        with _lock:
            _holders -= 1


def is_telemetry(request: Request) -> bool:
    """Whether this is an upload of traces: one queued before the tape opened, or one sent with no queue."""
    if request.parts.path.endswith("/traces/ingest"):
        return header(request.headers, "openai-beta").startswith("traces=")
    agent = header(request.headers, "user-agent")
    if agent.startswith("langsmith-py/"):
        return _LANGSMITH_UPLOAD.fullmatch(request.parts.path) is not None
    return "OTel-OTLP-Exporter-Python/" in agent


@cache
def _watch_imports() -> None:
    from wrapt import register_post_import_hook

    for gate in _GATES:
        register_post_import_hook(partial(_install, gate), gate.module)


def _install(gate: _Gate, module: ModuleType) -> None:
    holder, _, name = gate.name.rpartition(".")
    owner = getattr(module, holder, None) if holder else module
    if (original := getattr(owner, name, None)) is None:
        return  # another version of the library must still import; `is_telemetry` stands behind

    @wraps(original)
    def gated(*args: Any, **kwargs: Any) -> Any:
        return gate.result if _holders and gate.applies(*args) else original(*args, **kwargs)

    setattr(owner, name, gated)
