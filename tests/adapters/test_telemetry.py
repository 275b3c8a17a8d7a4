"""Telemetry is off under a tape. Every uploader here points at a collector on loopback."""

import gc
import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import wirepin
from tests.fakes import Upstream
from wirepin.cassette import load
from wirepin.clients import telemetry


@pytest.fixture
def collector():
    server = Upstream()
    yield server
    server.stop()


@pytest.mark.parametrize("imported", ["before", "after"])
def test_nothing_from_under_a_tape_is_recorded_missed_or_sent_later(imported, endpoint, collector):
    variables = {
        "OPENAI_API_KEY": "test",
        "OPENAI_AGENTS_DISABLE_TRACING": "0",
        "LANGCHAIN_TRACING": "true",
        "LANGSMITH_API_KEY": "test",
        "LANGSMITH_ENDPOINT": collector.url,
        "LANGSMITH_DISABLE_RUN_COMPRESSION": "true",
    }
    command = [sys.executable, Path(__file__).with_name("traced_app.py"), collector.url, imported]
    subprocess.run(command, env=os.environ | variables, check=True, timeout=120)

    assert [each.request.parts.path for each in load(Path("app.yaml")).exchanges] == ["/v1/responses"] * 3
    assert not [request.url for request in collector.requests if b"under-the-tape" in request.body]
    # The uploaders do work once the tape has closed, but for those whose threads were started under it.
    working = {"/v1/traces/ingest"}
    if imported == "before":
        working |= {"/runs/multipart", "/otel/traces", "/otel/logs", "/otel/metrics"}
    assert {
        request.parts.path for request in collector.requests if b"after-the-tape" in request.body
    } >= working


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/v1/traces/ingest", {"OpenAI-Beta": "traces=v1"}),
        ("/api/v1/runs/multipart", {"User-Agent": "langsmith-py/0.18.5-httpx2"}),
        ("/v1/traces", {"User-Agent": "OTel-OTLP-Exporter-Python/1.45.2"}),
    ],
)
def test_an_upload_is_answered_by_the_tape_but_a_tools_call_to_the_same_path_is_not(path, headers, collector):
    with wirepin.use("app.yaml", mode="record"):
        assert httpx.post(collector.url + path, headers=headers).status_code == 200
        httpx.post(collector.url + path, content=b"a tool's own")
    assert [request.body for request in collector.requests] == [b"a tool's own"]
    assert len(load(Path("app.yaml")).exchanges) == 1


def test_spans_that_a_test_keeps_in_memory_are_left_alone():
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor
    from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

    provider, kept = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(kept))
    with wirepin.script():
        provider.get_tracer("app").start_span("mine").end()
    assert [span.name for span in kept.get_finished_spans()] == ["mine"]


def test_an_adapter_on_a_cassettes_path_keeps_telemetry_off_while_it_lives():
    gc.collect()
    others = telemetry._holders  # an earlier test's traceback may keep its adapter alive
    model = wirepin.adapters.complete_model(Path(__file__).parent / "cassettes" / "adk.yaml")
    assert telemetry._holders == others + 1
    del model
    gc.collect()
    assert telemetry._holders == others
