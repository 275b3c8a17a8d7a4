"""What only looks wrong. Real servers send all of this, and clients cope."""

import pytest

from tests.contract.checking import ARGUMENTS, PARAMETERS, TEXT, document, findings, restreamed, two_calls
from wirepin.contract import Checker, Policy
from wirepin.contract.example import ABSENT, call_item, exchange_of, message_item
from wirepin.wire import Exchange, Request, Response
from wirepin.wire.jsontext import compact

JSON = {"/request/text": {"format": {"type": "json_object"}}}
REASONING = {"type": "reasoning", "id": "rs_1", "summary": []}
REFUSAL = {"/response/output/0/content/0": {"type": "refusal", "refusal": "No."}}
INCOMPLETE = {
    "/response/status": "incomplete",
    "/response/incomplete_details": {"reason": "max_output_tokens"},
}
TOOL = document("call")["request"]["tools"][0]
MCP = {"type": "mcp_list_tools", "id": "mcpl_1", "server_label": "docs", "tools": []}
HOSTED = {
    "type": "custom_tool_call",
    "id": "ctc_1",
    "call_id": "xs_1",
    "name": "x_keyword_search",
    "input": "",
}
SEARCHING = {"/request/tools/1": {"type": "web_search"}}
SERIAL = {"/request/parallel_tool_calls": False, "/response/parallel_tool_calls": False}
RUN_BY_THE_SERVER = {
    "/response/output/0/name": "terminal",
    "/response/output/1": {"type": "function_call_output", "call_id": "call_1", "output": "ok"},
    "/response/output/2": message_item("Done."),
}


def after_the_item(*events):
    return restreamed("text stream", lambda old: [*old[:-1], *events, old[-1]])


def item_event(stage, item):
    return {"type": f"response.output_item.{stage}", "output_index": 1, "item": item}


HEALTHY = {
    "unknown fields": document(
        "call", {"/response/cost": 1, "/response/output/0/extra": {}, "/request/seed": 1}
    ),
    "a vendor's item": document("text", {"/response/output/1": {"type": "acme:trace"}}),
    "a vendor's event": after_the_item({"type": "acme:progress", "output_index": 9}),
    "comments, retry and [DONE]": restreamed(
        "text stream", lambda e: [": hi\n\n", "retry: 5\n\n", *e, "data: [DONE]\n\n"]
    ),
    "a keepalive event": after_the_item({"type": "keepalive"}),
    "interleaved calls": two_calls(interleaved=True),
    "arguments with no deltas": restreamed("call stream", lambda e: e[:2] + e[3:]),
    "an empty delta": restreamed("call stream", lambda e: [*e[:2], e[2] | {"delta": ""}, *e[2:]]),
    "arguments respelt at the end": document(
        "call stream", {"/response/events/5/response/output/0/arguments": '{ "name": "checkout" }'}
    ),
    "an MCP list that is never closed": after_the_item(item_event("added", MCP)),
    "reasoning that the final output drops": after_the_item(
        item_event("added", REASONING), item_event("done", REASONING)
    ),
    "a tool search whose call_id changes": after_the_item(
        item_event("added", {"type": "tool_search_call", "id": "tsc_1", "call_id": "a"}),
        item_event("done", {"type": "tool_search_call", "id": "tsc_1", "call_id": "b"}),
    ),
    "a stream that the client left": restreamed("text stream", lambda e: [*e[:4], 'data: {"ty'])
    | {"failure": "abandoned"},
    "a stream dropped after its end": document("text stream", {"/failure": "cut"}),
    "cut arguments, said to be so": document("call", {ARGUMENTS: '{"na', **INCOMPLETE}),
    "cut JSON, said to be so": document("text", {**JSON, TEXT: '{"a', **INCOMPLETE}),
    "no arguments for a tool with none": document("call", {ARGUMENTS: "", PARAMETERS: {"type": "object"}}),
    "a refusal in place of JSON": document("text", JSON | REFUSAL),
    "a refusal in place of a forced call": document(
        "text", {"/request/tool_choice": "required", "/response/tool_choice": "required", **REFUSAL}
    ),
    "JSON twice": document("text", {**JSON, TEXT: "{}", "/response/output/1": message_item("{}")}),
    "commentary before JSON": document(
        "text", {**JSON, "/response/output/0/phase": "commentary", "/response/output/1": message_item("{}")}
    ),
    "a marker quoted as code": document("text", {TEXT: "Qwen ends a turn with `<|im_end|>`."}),
    "a marker that the user asked about": document(
        "text", {"/request/input": "What is <think>?", TEXT: "It ends at </think>."}
    ),
    "an output for a stored call": document(
        "loop", {"/request/input/1": ABSENT, "/request/previous_response_id": "resp_0"}
    ),
    "an output in a stored conversation": document(
        "loop", {"/request/input/1": ABSENT, "/request/conversation": "conv_0"}
    ),
    "an output for a referenced call": document(
        "loop", {"/request/input/1": {"type": "item_reference", "id": "fc_1"}}
    ),
    "an output for a tool search": document(
        "loop", {"/request/input/1": {"type": "tool_search_call", "call_id": "call_1"}}
    ),
    "an async call still running": document(
        "loop", {"/request/input/1/async": True, "/request/input/2": ABSENT}
    ),
    "a tool in a namespace": document(
        "call", {"/request/tools/0": {"type": "namespace", "name": "ops", "tools": [TOOL]}}
    ),
    "a tool that an item added": document(
        "call", {"/request/tools": [], "/request/input/1": {"type": "additional_tools", "tools": [TOOL]}}
    ),
    "a tool of a stored prompt": document(
        "call", {"/request/tools": ABSENT, "/request/prompt": {"id": "pmpt_1"}}
    ),
    "a tool of a stored agent": document(
        "call", {"/request/tools": ABSENT, "/request/agent": {"name": "ops"}}
    ),
    "a tool that the server ran itself": document("call", RUN_BY_THE_SERVER),
    "a hosted search in the history": document("loop", {**SEARCHING, "/request/input/3": HOSTED}),
    "a hosted search beside the one call allowed": document(
        "call", {**SEARCHING, **SERIAL, "/response/output/1": HOSTED}
    ),
    "several calls by a program": document(
        "call", {**SERIAL, "/response/output/1": call_item(2) | {"caller": {"type": "program"}}}
    ),
    "a call in an allowed namespace": document(
        "call",
        {
            "/request/tools/0": {"type": "namespace", "name": "ops", "tools": [TOOL]},
            "/request/tool_choice": {
                "type": "allowed_tools",
                "tools": [{"type": "namespace", "name": "ops"}],
            },
            "/response/tool_choice": {"type": "allowed_tools"},
            "/response/output/0/namespace": "ops",
        },
    ),
    "a base with no version": document("text", {"/path": "/responses"}),
    "a redirect": document("text", {"/status": 307, "/response": ""}),
    "a queued background reply": document(
        "text", {"/response/status": "queued", "/response/output": [], "/response/usage": None}
    ),
    "reasoning that xAI leaves out of the cap": document(
        "text",
        {"/request/max_output_tokens": 16, "/response/usage/output_tokens_details/reasoning_tokens": 12},
    ),
    "a temperature rounded to 32 bits": document(
        "text", {"/request/temperature": 0.7, "/response/temperature": 0.699999988}
    ),
    "a bare reply with an undeclared call": document(
        "call", {"/request": {}, "/response/output/0/name": "other"}
    ),
}


@pytest.mark.parametrize("name", HEALTHY)
def test_healthy_traffic_gives_no_finding(name):
    assert findings(HEALTHY[name]) == []


def test_retries_and_the_same_conversation_twice_may_share_a_cassette_and_their_ids():
    call, answer = document("call"), document("loop")
    assert findings(call, call, answer, call, answer) == []


def test_a_call_that_the_server_ran_needs_no_output_on_the_next_turn():
    stored = {"/request/previous_response_id": "resp_1", "/response/previous_response_id": "resp_1"}
    assert findings(document("call", RUN_BY_THE_SERVER), document("text", stored)) == []


def test_the_apps_own_custom_call_needs_an_output_beside_a_hosted_tool():
    declared = {"/request/tools/2": {"type": "custom", "name": HOSTED["name"]}, "/request/input/3": HOSTED}
    assert [each.rule for each in findings(document("loop", SEARCHING | declared))] == [
        "turn/unanswered-call"
    ]


def test_a_stored_call_is_answered_on_the_next_turn():
    stored = {"/request/previous_response_id": "resp_1", "/response/previous_response_id": "resp_1"}
    answer = document("loop", {"/request/input/1": ABSENT, "/response/output/0": call_item(2), **stored})
    assert findings(document("call"), answer) == []


@pytest.mark.parametrize(
    ("method", "path", "reply", "needed"),
    [
        ("GET", "resp_1", document("text")["response"], "output"),
        ("POST", "resp_1/cancel", document("text", {"/response/status": "cancelled"})["response"], "id"),
        ("GET", "resp_1/input_items", {"object": "list", "data": [call_item()], "has_more": False}, "data"),
        ("POST", "input_tokens", {"object": "response.input_tokens", "input_tokens": 9}, "input_tokens"),
        ("DELETE", "resp_1", {"id": "resp_1", "object": "response", "deleted": True}, "deleted"),
        (
            "POST",
            "compact",
            document("text", {"/response/object": "response.compaction"})["response"],
            "output",
        ),
    ],
)
def test_each_other_route_has_its_own_schema(method, path, reply, needed):
    def check(body):
        request = Request(method, f"http://127.0.0.1/v1/responses/{path}")
        return Checker(Policy()).check(Exchange(request, Response(200, (), compact(body).encode())), 1)

    assert check(reply) == []
    assert [finding.pointer for finding in check(reply | {needed: "?" if needed != "id" else 1})] == [
        f"/response/{needed}"
    ]


def test_a_resumed_stream_may_begin_anywhere():
    rest = exchange_of(restreamed("text stream", lambda events: events[3:])).response
    request = Request("GET", "http://127.0.0.1/v1/responses/resp_1?stream=true&starting_after=2")
    assert Checker(Policy()).check(Exchange(request, rest), 1) == []
