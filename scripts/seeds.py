"""The kinds of fault that the rules should catch, each as an edit that puts it into a healthy exchange.

The kinds are model-labelled from public bug reports. A seed takes the exchange as one JSON document and gives
the edits, by pointer. It raises LookupError where the exchange has no place for its fault.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from wirepin.contract.example import ABSENT, call_item, message_item

Document = dict[str, Any]
Edits = dict[str, Any]

NOT_FOUND = {"/status": 404, "/response": {"error": {"message": "Resource not found", "code": "404"}}}
REASONING = {"type": "reasoning", "id": "rs_seeded", "summary": [], "encrypted_content": "gAAAA"}
CALL = call_item(77)
SCHEMA = {"type": "object", "properties": {"seeded": {"type": "integer"}}, "required": ["seeded"]}


class Kind(NamedTuple):
    rule: str
    seed: Callable[[Document], Edits]


def need(condition: object) -> Edits:
    if not condition:
        raise LookupError
    return {}


def find(document: Document, pointer: str, kind: str, nth: int = 0) -> tuple[str, Any]:
    """The pointer and the value of an entry of that type, in the list at `pointer`."""
    values: Any = document
    for name in pointer.split("/")[1:]:
        values = values[int(name) if isinstance(values, list) else name]
    need(isinstance(values, list))
    return [(f"{pointer}/{n}", value) for n, value in enumerate(values) if value.get("type") == kind][nth]


def sent(document: Document, *items: Any) -> Edits:
    """Adds to the history."""
    history = document["request"]["input"]
    need(isinstance(history, list))
    return {f"/request/input/{len(history) + n}": item for n, item in enumerate(items)}


def answered(document: Document, **fields: Any) -> Edits:
    call = CALL | fields
    return sent(document, call, {"type": "function_call_output", "call_id": call["call_id"], "output": "ok"})


def asked(document: Document, **fields: Any) -> Edits:
    """Sets parameters, and their echo."""
    places = ["/request", *(["/response"] if "output" in document["response"] else [])]
    return need(document["request"]) | {
        f"{at}/{name}": value for at in places for name, value in fields.items()
    }


def text(document: Document, change: Callable[[str], str | None]) -> Edits:
    at, _ = find(document, "/response/output", "message", -1)
    at, part = find(document, f"{at}/content", "output_text")
    return {f"{at}/text": change(part["text"])}


def called(document: Document, field: str, change: Callable[[Any], Any]) -> Edits:
    at, call = find(document, "/response/output", "function_call")
    return {f"{at}/{field}": change(call[field])}


def event(document: Document, kind: str, field: str, value: Any) -> Edits:
    at, _ = find(document, "/response/events", f"response.{kind}")
    return {at + field: value}


def speaks_only(document: Document) -> Edits:
    return need(all(item["type"] in ("message", "reasoning") for item in document["response"]["output"]))


def declares(document: Document, tool: Any) -> Edits:
    return need(document["request"]) | {"/request/tools": [*(document["request"].get("tools") or ()), tool]}


def arguments_lost(document: Document) -> Edits:
    _, call = find(document, "/response/output", "function_call")
    tools = [tool for tool in document["request"]["tools"] if tool.get("name") == call["name"]]
    return need(tools[0]["parameters"]["required"]) | called(document, "arguments", lambda _: "{}")


def twin_call(document: Document) -> Edits:
    _, call = find(document, "/response/output", "function_call")
    need(document["request"].get("parallel_tool_calls") is not False)
    return {f"/response/output/{len(document['response']['output'])}": call | {"id": "fc_seeded"}}


def orphan(document: Document) -> Edits:
    need(not document["request"].get("previous_response_id") and not document["request"].get("conversation"))
    return {find(document, "/request/input", "function_call", -1)[0]: ABSENT}


def one_index(document: Document) -> Edits:
    _, first = find(document, "/response/events", "response.output_item.added")
    _, second = find(document, "/response/events", "response.output_item.added", 1)
    places = [
        n
        for n, e in enumerate(document["response"]["events"])
        if e.get("output_index") == second["output_index"]
    ]
    return {f"/response/events/{n}/output_index": first["output_index"] for n in places}


def keep_alive(document: Document) -> Edits:
    first, *rest = document["response"]["events"]
    return {"/response/events": [first, "data: : keep-alive\n\n", *rest]}


def routed(path: str) -> Callable[[Document], Edits]:
    return lambda d: need(d["request"]) | {"/path": path, **NOT_FOUND}


def refused(document: Document, message: str) -> Edits:
    return need(document["request"]) | {"/status": 400, "/response": {"error": {"message": message}}}


KINDS = {
    "route-prefix-missing": Kind("route/near-miss", routed("/responses")),
    "route-prefix-extra": Kind("route/near-miss", routed("/v1/v1/responses")),
    "route-azure-deployment-path": Kind("route/near-miss", routed("/openai/deployments/main/responses")),
    "route-not-served": Kind("route/not-served", routed("/v1/responses")),
    "chat-tool-shape": Kind(
        "request/chat-tool", lambda d: declares(d, {"type": "function", "function": {"name": "f"}})
    ),
    "chat-param-on-responses": Kind(
        "request/chat-parameter", lambda d: asked(d, response_format={"type": "json_object"})
    ),
    "assistant-input-text": Kind(
        "request/assistant-input-text",
        lambda d: sent(d, {"role": "assistant", "content": [{"type": "input_text", "text": "Hi."}]}),
    ),
    "strict-schema-invalid": Kind(
        "request/strict-schema",
        lambda d: declares(d, {"type": "function", "name": "f", "strict": True, "parameters": SCHEMA}),
    ),
    "text-format-ignored": Kind(
        "response/format-ignored",
        lambda d: (
            speaks_only(d) | asked(d, text={"format": {"type": "json_schema", "name": "n", "schema": SCHEMA}})
        ),
    ),
    "response-fields-missing": Kind(
        "response/missing-field", lambda d: need(d["response"]["model"]) | {"/response/model": ABSENT}
    ),
    "null-for-required-value": Kind("response/shape", lambda d: text(d, lambda _: None)),
    "stream-mode-mismatch": Kind(
        "response/stream-mode",
        lambda d: need(d["request"]) | {"/request/stream": "events" not in d["response"]},
    ),
    "truncation-reported-completed": Kind(
        "response/truncated", lambda d: asked(d, max_output_tokens=d["response"]["usage"]["output_tokens"])
    ),
    "control-token-leak": Kind("response/control-token", lambda d: text(d, lambda said: said + "<|im_end|>")),
    "lifecycle-event-missing": Kind("stream/lifecycle", lambda d: event(d, "output_item.added", "", ABSENT)),
    "event-fields-missing": Kind(
        "stream/shape", lambda d: event(d, "output_item.done", "/output_index", ABSENT)
    ),
    "sequence-not-increasing": Kind(
        "stream/sequence", lambda d: event(d, "completed", "/sequence_number", 0)
    ),
    "item-id-drift": Kind(
        "stream/id-drift", lambda d: event(d, "output_text.delta", "/item_id", "msg_seeded")
    ),
    "index-collision": Kind("stream/index-collision", one_index),
    "content-index-wrong": Kind(
        "stream/content-index", lambda d: event(d, "output_text.delta", "/content_index", 1)
    ),
    "final-output-disagrees": Kind(
        "stream/final-disagrees", lambda d: event(d, "completed", "/response/output", [])
    ),
    "terminal-event-missing": Kind("stream/no-terminal", lambda d: event(d, "completed", "", ABSENT)),
    "terminal-status-conflict": Kind(
        "response/status-conflict", lambda d: event(d, "completed", "/response/status", "failed")
    ),
    "sse-data-not-json": Kind("stream/not-json", keep_alive),
    "arguments-not-string": Kind("response/shape", lambda d: called(d, "arguments", json.loads)),
    "arguments-concatenated": Kind(
        "tool/arguments-json", lambda d: called(d, "arguments", lambda sent: sent * 2)
    ),
    "arguments-double-encoded": Kind("tool/arguments-json", lambda d: called(d, "arguments", json.dumps)),
    "arguments-lost": Kind("tool/arguments-schema", arguments_lost),
    "tool-call-as-text": Kind(
        "tool/call-as-text",
        lambda d: (
            need(d["request"]["tools"])
            | {
                find(d, "/response/output", "function_call")[0]: message_item(
                    '<tool_call>{"name": "f"}</tool_call>'
                )
            }
        ),
    ),
    "tool-output-swallowed": Kind(
        "response/empty",
        lambda d: (
            need(d["response"]["output"] and d["request"].get("tool_choice") in (None, "auto"))
            | {"/response/output": []}
        ),
    ),
    "tool-name-wrong": Kind(
        "tool/unknown-name",
        lambda d: need(d["request"]) | called(d, "name", lambda name: f"functions.{name}"),
    ),
    "tool-choice-ignored": Kind(
        "tool/choice-ignored", lambda d: speaks_only(d) | asked(d, tool_choice="required")
    ),
    "call-id-duplicated": Kind("tool/duplicate-call-id", twin_call),
    "orphan-tool-output": Kind("turn/orphan-output", orphan),
    "unanswered-tool-call": Kind("turn/unanswered-call", lambda d: sent(d, CALL)),
    "reasoning-pairing-broken": Kind(
        "turn/reasoning-pair", lambda d: sent(d, REASONING, {"role": "user", "content": "Go on."})
    ),
    "stateless-item-reference": Kind(
        "turn/unstored-reference",
        lambda d: sent(d, {"type": "item_reference", "id": "msg_seeded"}) | asked(d, store=False),
    ),
    "item-id-duplicated": Kind("turn/duplicate-item-id", lambda d: sent(d, *[message_item("Hi.")] * 2)),
    "item-id-prefix": Kind("turn/item-id-prefix", lambda d: answered(d, id="call_seeded")),
    "call-id-too-long": Kind("turn/call-id-length", lambda d: answered(d, call_id="c" * 65)),
    "echoed-null-field": Kind("turn/item-status", lambda d: answered(d, status=None)),
    "item-status-dialect": Kind(
        "turn/item-status",
        lambda d: answered(d, status="completed") | refused(d, "Unknown parameter: 'input[0].status'."),
    ),
    "previous-response-ignored": Kind(
        "response/previous-ignored",
        lambda d: (
            need(d["request"] and d["response"]["id"])
            | {"/request/previous_response_id": "resp_seeded", "/response/previous_response_id": None}
        ),
    ),
    "usage-details-missing": Kind(
        "usage/missing",
        lambda d: need(d["response"]["usage"]) | {"/response/usage/input_tokens_details": None},
    ),
    "usage-values-wrong": Kind(
        "usage/implausible",
        lambda d: need(d["response"]["usage"]["input_tokens"]) | {"/response/usage/input_tokens": 0},
    ),
    "error-body-with-200": Kind(
        "error/with-200", lambda d: {"/path": "/v1/responses", "/response": {"error": "No model is loaded."}}
    ),
    "error-body-lost": Kind(
        "error/empty-body", lambda d: need(d["request"]["stream"]) | {"/status": 429, "/response": ""}
    ),
}
