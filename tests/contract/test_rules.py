"""The other forms that each fault takes, and what the message says of them."""

import json
from dataclasses import replace

import pytest

from tests.contract.checking import (
    ARGUMENTS,
    PARAMETERS,
    TEXT,
    document,
    findings,
    followed,
    restreamed,
    rules,
    two_calls,
)
from wirepin.contract import Checker, Policy
from wirepin.contract.example import ABSENT, call_item, edited, exchange_of, message_item

CAPPED = {"/request/max_output_tokens": 20}
JSON = {"/request/text": {"format": {"type": "json_object"}}}
EVENTS = "/response/events"
REASONING = {"type": "reasoning", "id": "rs_1", "summary": []}
STORED = {"/request/previous_response_id": "resp_1", "/response/previous_response_id": "resp_1"}


def without(base, number):
    return restreamed(base, lambda events: events[:number] + events[number + 1 :])


def throughout(base, old, new):
    return json.loads(json.dumps(document(base)).replace(json.dumps(old), json.dumps(new)))


def choosing(base, choice):
    return document(base, {"/request/tool_choice": choice})


def not_found(path, error):
    return document("text", {"/path": path, "/status": 404, "/response": {"error": error}})


FAULTS = [
    (
        document("text", {"/path": "/responses", "/response": "<html>Chat</html>"}),
        "route/near-miss",
        "expected /v1 before",
    ),
    (
        document("text", {"/path": "/responses", "/response": {"error": "Unexpected endpoint"}}),
        "route/near-miss",
        "got 200",
    ),
    (
        not_found("/v1/response", {"message": "Invalid URL (POST /v1/response)"}),
        "route/near-miss",
        "ends in /v1/responses",
    ),
    (not_found("/v1/responses", {"message": "File Not Found"}), "route/not-served", "404"),
    (not_found("/v1/responses", {"message": "model 'x' not found"}), "error/reported", "model 'x' not found"),
    (not_found("/responses", {"message": "qwen3:4b does not exist"}), "error/reported", "404"),
    (document("text", {"/status": 500, "/response": "", "/request/stream": False}), "error/shape", "500"),
    (
        document("text", {"/status": 0, "/response": "", "/failure": "refused"}),
        "error/connection",
        "refused before any reply",
    ),
    (
        restreamed("text stream", lambda e: [*e[:4], {"type": "error", "message": "Boom"}]),
        "error/reported",
        "Boom",
    ),
    (
        restreamed("text stream", lambda e: [*e[:4], 'data: {"error":{"message":"Boom"}}\n\n']),
        "error/reported",
        "Boom",
    ),
    (
        document("text", {"/response/status": "failed", "/response/error": {"message": "Boom"}}),
        "error/reported",
        "Boom",
    ),
    (document("text", {"/response/error": {"message": "Boom"}}), "response/status-conflict", "Boom"),
    (
        document("text", {"/request/input/0/role": "tool"}),
        "request/shape",
        'input[0].role: expected one of "user"',
    ),
    (
        document("text", {"/request/text": {"format": {"type": "json_schema", "json_schema": {}}}}),
        "request/chat-parameter",
        "nested",
    ),
    (choosing("call", {"type": "function", "function": {"name": "f"}}), "request/chat-tool", "nested"),
    (
        document(
            "call",
            {
                "/request/tools/0/strict": True,
                f"{PARAMETERS}/additionalProperties": False,
                f"{PARAMETERS}/required": [],
            },
        ),
        "request/strict-schema",
        "name is optional",
    ),
    (document("text", {"/response": "{"}), "response/shape", "expected JSON"),
    (document("text", {"/response": {"choices": []}}), "response/shape", "a chat completion"),
    (document("text", {"/response/output": None}), "response/shape", "output: expected an array, got null"),
    (document("call", {"/response/output/0/call_id": ABSENT}), "response/shape", "lacks output[0].call_id"),
    (
        throughout("call stream", '{"name":"checkout"}', '{"name":7}'),
        "tool/arguments-schema",
        "name: expected a string, got 7",
    ),
    (throughout("text stream", "It is degraded.", "Done.<|eot_id|>"), "response/control-token", "<|eot_id|>"),
    (
        document("call", {"/response/output/0/name": "get_service_status<|channel|>"}),
        "response/control-token",
        "<|channel|>",
    ),
    (document("call", {ARGUMENTS: '{"', **CAPPED}), "response/truncated", "all 20 tokens"),
    (document("text", {TEXT: '{"a', **JSON, **CAPPED}), "response/truncated", "all 20 tokens"),
    (document("text", {"/request/max_output_tokens": 5}), "response/parameter-ignored", "asked for 5"),
    (document("text", {TEXT: "```json\n{}\n```", **JSON}), "response/format-ignored", "expected JSON"),
    (
        document("text", {TEXT: '{"name": "get_service_status", "arguments": {}}'}),
        "tool/call-as-text",
        "is a call to",
    ),
    (document("text", {TEXT: '[get_service_status(name="a")]'}), "tool/call-as-text", "is a call to"),
    (document("call", {ARGUMENTS: ""}), "tool/arguments-json", "were lost"),
    (document("call", {ARGUMENTS: "{}{}"}), "tool/arguments-json", "several objects joined"),
    (document("call", {ARGUMENTS: '"{}"'}), "tool/arguments-json", "encoded twice"),
    (
        document("call", {ARGUMENTS: '{"name":"[1]"}', f"{PARAMETERS}/properties/name/type": "array"}),
        "tool/arguments-schema",
        "encoded twice",
    ),
    (
        document("call", {ARGUMENTS: '{"name":"a","x":1}', f"{PARAMETERS}/additionalProperties": False}),
        "tool/arguments-schema",
        "x: expected no such field",
    ),
    (document("call", {"/response/output/0/name": ""}), "tool/unknown-name", "expected get_service_status"),
    (
        choosing("call", {"type": "function", "name": "other"}),
        "tool/choice-ignored",
        "expected a call to other",
    ),
    (
        choosing("call", {"type": "allowed_tools", "mode": "auto", "tools": [{"name": "other"}]}),
        "tool/choice-ignored",
        "other",
    ),
    (choosing("text", {"type": "web_search"}), "tool/choice-ignored", "got none"),
    (
        document("loop", {"/request/input/3": call_item() | {"id": "fc_2"}}),
        "tool/duplicate-call-id",
        "input[1]",
    ),
    (document("loop", {"/request/input/2/call_id": ABSENT}), "turn/orphan-output", 'expected "call_1"'),
    (
        document("loop", {"/request/store": False, "/request/input/0": REASONING}),
        "turn/unstored-reference",
        "rs_1",
    ),
    (document("text", {"/response/usage/total_tokens": 1}), "usage/implausible", "expected 90 + 20"),
    (
        document(
            "text", {"/response/output/1": REASONING | {"summary": [{"type": "summary_text", "text": "Hm."}]}}
        ),
        "usage/implausible",
        "reasoning_tokens is 0",
    ),
    (
        document("text", {"/response/usage/output_tokens": None}),
        "usage/counts",
        "expected an integer, got null",
    ),
    (document("text", {"/response/usage": ABSENT}), "usage/missing", "lacks usage"),
    (without("text stream", 0), "stream/lifecycle", "expected response.created"),
    (without("text stream", 5), "stream/lifecycle", "expected response.content_part.done"),
    (without("call stream", 4), "stream/lifecycle", "never closed"),
    (restreamed("call stream", lambda e: [*e[:5], e[2], e[5]]), "stream/lifecycle", "which is done"),
    (restreamed("call stream", lambda e: [*e, e[-1]]), "stream/after-terminal", "follows response.completed"),
    (
        restreamed("call stream", lambda e: [*e[:3], 'data: {"type": "resp']),
        "stream/no-terminal",
        "after 3 events",
    ),
    (restreamed("call stream", lambda e: [*e[:5], "data: {]\n\n"]), "stream/not-json", "{]"),
    (
        restreamed("call stream", lambda e: [*e[:5], f"data: {json.dumps(e[5])}\n"]),
        "stream/framing",
        "no blank line",
    ),
    (restreamed("call stream", lambda e: [e[0], e[5]]), "stream/final-disagrees", "only what was streamed"),
    (
        document("text stream", {f"{EVENTS}/7{TEXT}": "It is fine."}),
        "stream/final-disagrees",
        '"It is degraded.", and this has "It is fine."',
    ),
    (edited(two_calls(), {f"{EVENTS}/9/response/output/1": ABSENT}), "stream/final-disagrees", "fc_2"),
    (edited(two_calls(), {f"{EVENTS}/6/output_index": 0}), "stream/index-collision", "expected 1"),
    (document("call stream", {f"{EVENTS}/4/item/call_id": "call_2"}), "stream/id-drift", "call_2"),
    (document("call stream", {f"{EVENTS}/5/response/output/0/id": "fc_2"}), "stream/id-drift", "fc_2"),
    (document("call stream", {f"{EVENTS}/5/response/id": "resp_2"}), "stream/id-drift", "resp_2"),
    (
        document("text stream", {f"{EVENTS}/{n}/content_index": 1 for n in range(2, 6)}),
        "stream/content-index",
        "expected 0",
    ),
    (
        document("text stream", {f"{EVENTS}/{n}/item_id": ABSENT for n in range(2, 6)}),
        "stream/shape",
        "lacks item_id",
    ),
    (
        document("call stream", {f"{EVENTS}/4/item/arguments": {}, f"{EVENTS}/5{ARGUMENTS}": {}}),
        "response/shape",
        "arguments: expected a string",
    ),
    (
        document("call stream", {f"{EVENTS}/{n}/sequence_number": ABSENT for n in range(6)}),
        "stream/sequence",
        "got none",
    ),
    (
        restreamed("call stream", lambda e: [e[0], {"type": "response.new"}, *e[1:]]),
        "response/unknown-type",
        "response.new",
    ),
]


@pytest.mark.parametrize(
    ("faulty", "rule", "says"), FAULTS, ids=[f"{rule}: {says}" for _, rule, says in FAULTS]
)
def test_one_cause_gives_one_finding_that_says_what_was_expected(faulty, rule, says):
    (finding,) = findings(faulty)
    assert finding.rule == rule
    assert says in finding.message
    followed(faulty, finding.pointer)


def test_a_stream_under_another_content_type_is_a_warning():
    exchange = exchange_of(document("text stream"))
    mislabelled = replace(
        exchange, response=replace(exchange.response, headers=(("content-type", "text/plain"),))
    )
    assert [finding.rule for finding in Checker(Policy()).check(mislabelled, 1)] == ["stream/framing"]


def test_two_causes_give_two_findings():
    assert rules(document("text", JSON | CAPPED)) == ["response/truncated", "response/format-ignored"]


@pytest.mark.parametrize(
    ("first", "second", "rule"),
    [
        (document("call"), document("text", STORED), "turn/unanswered-call"),
        (
            document("call"),
            document("loop", {"/request/input/2/call_id": "fc_1", "/request/input/1": ABSENT, **STORED}),
            "turn/orphan-output",
        ),
        (document("text", {"/request/store": False}), document("text", STORED), "turn/unstored-reference"),
        (
            document("call", {"/response/output": [REASONING, call_item()]}),
            document("loop"),
            "turn/reasoning-pair",
        ),
        (
            document("text"),
            document(
                "text",
                {
                    "/request/previous_response_id": "resp_1",
                    "/response/usage/input_tokens": 9,
                    "/response/usage/total_tokens": 29,
                },
            ),
            "response/previous-ignored",
        ),
    ],
)
def test_some_faults_show_only_beside_the_turn_before(first, second, rule):
    assert rules(second) == []
    assert [(finding.rule, finding.exchange) for finding in findings(first, second)] == [(rule, 2)]


def test_a_fault_that_every_later_turn_sends_again_is_reported_once():
    orphaned = document("loop", {"/request/input/1": message_item("Checking.")})
    assert rules(orphaned, orphaned, orphaned) == ["turn/orphan-output"]


def test_the_refusal_of_a_faulty_request_is_not_a_second_finding_but_an_outage_is():
    refused = document(
        "loop", {"/request/input/2": ABSENT, "/status": 400, "/response": {"error": {"message": "No."}}}
    )
    assert rules(refused) == ["turn/unanswered-call"]
    assert rules(refused | {"status": 503}) == ["turn/unanswered-call", "error/reported"]


def test_a_message_is_one_short_printable_line_and_never_holds_half_a_credential():
    key = "sk-" + "a1B2" * 30
    (finding,) = findings(document("text", {**JSON, TEXT: f"\x1b[31m\u202e\nUse {key} " + "x " * 9999}))
    assert finding.message.isprintable()
    assert len(finding.message) < 150
    assert key[:8] in finding.message
    assert key[:9] not in finding.message


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"item_id": "msg_2"}, "stream/id-drift"),
        ({"output_index": 1}, "stream/index-collision"),
        ({"content_index": 1}, "stream/content-index"),
        ({"delta": "!"}, "stream/deltas-disagree"),
        ({"delta": 1}, "stream/shape"),
    ],
)
def test_a_fault_is_found_in_the_middle_of_a_run_of_deltas(change, rule):
    def lengthened(events):
        empty = events[3] | {"delta": ""}
        return [*events[:4], empty, empty | change, empty, *events[4:]]

    assert rules(restreamed("text stream", lengthened)) == [rule]


def test_an_empty_delta_after_the_item_does_not_excuse_the_next():
    stream = restreamed("text stream", lambda e: [*e[:-1], e[3] | {"delta": ""}, e[3], e[-1]])
    assert rules(stream) == ["stream/lifecycle"]
