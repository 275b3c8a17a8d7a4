"""A client written from one look at one stream. Each variant must find its bug."""

import json

import pytest

from tests.faults.healthy import EXCHANGES
from wirepin import faults
from wirepin.faults.variants import VARIANTS
from wirepin.wire import sse


def message(id, type, status, role, content):
    return content[0]["text"]


def naive(chunks):
    got = {"text": "", "thought": "", "calls": [], "final": None, "error": None}
    for chunk in chunks:
        name, data = chunk.decode().removesuffix("\n\n").split("\n")  # a chunk is a frame of two lines
        kind, event = name.removeprefix("event: "), json.loads(data.removeprefix("data: "))
        item = event.get("item", {})
        if event.get("delta") == "":  # no more text
            break
        if kind == "response.output_text.delta":
            got["text"] += event["delta"]
        elif kind == "response.reasoning_text.delta":
            got["thought"] += event["delta"]
        elif kind == "response.output_item.added" and item["type"] == "function_call":
            got["calls"].append({"arguments": ""})
        elif kind == "response.function_call_arguments.delta":
            got["calls"][-1]["arguments"] += event["delta"]  # one call at a time, and always in deltas
        elif kind == "response.function_call_arguments.done":
            got["calls"][-1]["name"] = event["name"]
        elif kind == "response.output_item.done" and item["type"] == "message":
            got["final"] = message(**item)  # these fields and no others
        elif kind == "error":
            got["error"] = event["error"]["message"]
        elif not kind.startswith("response."):
            raise ValueError(kind)
    return got


TEXT, CALLS = (EXCHANGES[f"script-{name}_stream"] for name in ("text", "calls"))
REPLIES = [TEXT.response, CALLS.response, faults.error_event().apply(TEXT)]


def test_the_client_is_right_on_the_usual_spelling():
    text, calls, error = (naive(sse.split(reply.body)) for reply in REPLIES)
    assert text["text"] == text["final"] == "Café is up ✅ and checkout is degraded."
    assert text["thought"] == "Ask the tool."
    assert calls["calls"][1] == {"name": "get_service_status", "arguments": '{"name":"checkout"}'}
    assert error["error"]


def goes_wrong(reply, chunks):
    try:
        return naive(chunks) != naive(sse.split(reply.body))
    except (ValueError, KeyError, TypeError):
        return True


@pytest.mark.parametrize("name", VARIANTS)
def test_each_variant_finds_a_bug(name):
    assert any(goes_wrong(reply, chunks) for reply in REPLIES if (chunks := VARIANTS[name].apply(reply)))


def test_a_character_is_split_between_chunks():
    chunks = VARIANTS["split-bytes"].apply(TEXT.response)
    assert b"".join(chunks) == TEXT.response.body
    assert any(chunk.endswith("é".encode()[:1]) for chunk in chunks)
