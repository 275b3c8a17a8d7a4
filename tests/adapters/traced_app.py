"""An app with all its telemetry on and pointed at a collector: `python traced_app.py URL before|after`.

It knows nothing of adapters. It works once under a tape, and once more after the tape has closed.
"""

import functools
import sys
import urllib.request

import wirepin

COLLECTOR, IMPORTED = sys.argv[1:]


class Uploader:
    """An OpenTelemetry exporter of spans, logs or metrics."""

    _preferred_temporality = _preferred_aggregation = None

    def __init__(self, signal):
        self.url = f"{COLLECTOR}/otel/{signal}"

    def export(self, batch, **_):
        items = batch if isinstance(batch, list | tuple) else [batch]
        urllib.request.urlopen(self.url, "".join(item.to_json() for item in items).encode()).close()

    def shutdown(self, *_, **__):
        pass


@functools.cache
def app():
    import agents
    from agents.tracing.processors import default_exporter
    from langchain_core.tracers import LangChainTracer
    from langchain_openai import ChatOpenAI
    from opentelemetry.sdk import _logs, metrics, trace
    from opentelemetry.sdk._logs.export import BatchLogRecordProcessor
    from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    default_exporter().endpoint = f"{COLLECTOR}/v1/traces/ingest"
    with agents.trace("start-up"):  # its uploader's thread starts with the first trace
        pass
    spans, logs = trace.TracerProvider(), _logs.LoggerProvider()
    spans.add_span_processor(BatchSpanProcessor(Uploader("traces")))
    logs.add_log_record_processor(BatchLogRecordProcessor(Uploader("logs")))
    meters = metrics.MeterProvider([PeriodicExportingMetricReader(Uploader("metrics"))])

    tracer = LangChainTracer()

    def work(mark):
        with agents.trace(mark):
            agents.Runner.run_sync(agents.Agent(name=mark, model="main"), mark)
        chat = ChatOpenAI(model="main", use_responses_api=True)
        chat.invoke(mark)
        chat.invoke(mark, {"callbacks": [tracer]})
        spans.get_tracer("app").start_span(mark).end()
        logs.get_logger("app").emit(body=mark)
        meters.get_meter("app").create_counter("questions").add(1, {"mark": mark})

    return work


if IMPORTED == "before":
    app()
for mode in ("record", "replay"):
    with wirepin.use("app.yaml", mode=mode):
        app()("under-the-tape")
app()("after-the-tape")
