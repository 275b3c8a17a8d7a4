import json
from dataclasses import replace

import pytest

from tests.compare.traffic import (
    TOOLS,
    URL,
    by_letter,
    calls,
    conversation,
    http,
    real,
    respelled,
    restreamed,
    result,
    says,
    turn,
    user,
)
from wirepin.compare import Criteria, changes, summarise
from wirepin.replay import Matcher
from wirepin.wire import Exchange, Failure, Response

Q = "Is checkout up?"


def told(old, new, **criteria):
    found = changes(old, new, "f.yaml", Criteria(**criteria))
    return [f"{'!' * change.breaking}{change.category} {change.turn} {change}" for change in found]


def loop(answer="It is degraded.", **options):
    return conversation(Q, calls("status", name="checkout"), says(answer), **options)


def test_ids_clocks_hosts_and_chunking_are_no_change():
    assert told(loop(), loop(url="https://gateway.example/v1/responses")) == []
    assert (
        told(real("tool_loop_stream"), [restreamed(each, by_letter) for each in real("tool_loop_stream")])
        == []
    )


def test_a_route_is_breaking():
    assert told([turn(Q, says("No."))], [turn(Q, says("No."), url="http://h/llm/v1/responses")]) == [
        '!route 1 route: "POST /v1/responses" -> "POST /llm/v1/responses"'
    ]


def test_a_changed_request_is_said_once_though_the_reply_repeats_it():
    old, new = ([turn(Q, says("No."), sent={"temperature": t}, temperature=t)] for t in (0, 1))
    assert told(old, new) == ["!request 1 request.temperature: 0 -> 1"]


def test_ignored_and_masked_fields_are_no_change():
    old, new = ([turn(Q, says("No."), sent={"user": n, "instructions": f"It is 9:0{n}"})] for n in "12")
    assert len(told(old, new)) == 2
    assert told(old, new, view=Matcher(["user"], [r"\d:\d\d"]).view) == []


def test_a_changed_argument_is_one_change_though_the_history_carries_it():
    [change] = changes(loop(), conversation(Q, calls("status", name="search"), says("It is degraded.")), "f")
    assert (change.category, change.breaking, change.file, change.turn) == ("tool-call", True, "f", 1)
    assert (change.pointer, change.before, change.after) == (
        "/response/output/0/arguments",
        "checkout",
        "search",
    )


def test_another_tool_is_one_change():
    assert told(loop(), conversation(Q, calls("page"), says("It is degraded."))) == [
        '!tool-call 1 tool call: status({"name":"checkout"}) -> page({})'
    ]


def test_arguments_that_are_only_spelled_otherwise_are_no_change():
    call = calls("status") | {"arguments": '{ "name":"checkout" }'}
    assert told(loop(), conversation(Q, call, says("It is degraded."))) == []


@pytest.mark.parametrize("place", [0, 1, 2])
def test_one_inserted_turn_is_one_change(place):
    def run(*extra):
        made = [calls("status", name="a"), calls("status", name="b")]
        return conversation(Q, *made[:place], *extra, *made[place:], says("Done."))

    extra = calls("status", name="x")
    assert told(run(), run(extra)) == [
        f'!tool-call {place + 1} turn: added, which calls status({{"name":"x"}})'
    ]
    assert told(run(extra), run()) == [
        f'!tool-call {place + 1} turn: removed, which calls status({{"name":"x"}})'
    ]


def test_one_inserted_question_is_one_change():
    old = conversation("a", says("A."), "c", says("C."), "d", says("D."))
    new = conversation("a", says("A."), "b", says("B."), "c", says("C."), "d", says("D."))
    assert told(old, new) == ['!request 2 turn: added, POST /v1/responses "b"']


def test_one_inserted_parallel_call_is_one_change():
    def run(*names):
        made = [calls("status", name=name) for name in names]
        return [turn([user(Q)], *made), turn([user(Q), *made, *map(result, made)], says("Done."))]

    assert told(run("a", "b"), run("x", "a", "b")) == ['!tool-call 1 tool call: added status({"name":"x"})']


def test_calls_in_another_order_are_breaking():
    old = conversation(Q, calls("status"), calls("page"), says("Done."))
    new = conversation(Q, calls("page"), calls("status"), says("Done."))
    assert {(change.category, change.breaking) for change in changes(old, new)} == {("tool-call", True)}


def test_concurrent_conversations_are_paired_by_what_they_ask():
    def run(first, second):
        return turn("a?", says(first)), turn("b?", says(second))

    assert told(run("Yes", "No"), run("Yes", "No")[::-1]) == []
    assert [line[:6] for line in told(run("Yes", "No"), run("No", "Yes")[::-1])] == ["text 1", "text 2"]


def test_new_wording_is_not_breaking_even_where_later_requests_carry_it():
    def run(answer):
        return [
            *conversation("a", says(answer), "b", says("B.")),
            turn(f"Review: {answer} Be brief.", says("Fine.")),
        ]

    line = 'text 1 response.output[message].content[0].text: "It is up." -> "It is not up."'
    assert told(run("It is up."), run("It is not up.")) == [line]
    assert told(run("It is up."), run("It is not up."), exact_text=True) == [f"!{line}"]


def test_an_app_that_stops_sending_part_of_the_history_has_changed_its_request():
    def run(keep):
        thought, answer = {"type": "reasoning", "id": "rs_1", "summary": []}, says("A.")
        return [
            turn([user("a")], thought, answer),
            turn([user("a"), *[thought][:keep], answer, user("b")], says("B.")),
        ]

    [line] = told(run(1), run(0))
    assert line.startswith("!request 2 request.input[1]: removed")


def test_a_changed_tool_result_is_a_changed_request():
    def run(state):
        call = calls("status")
        return [
            turn([user(Q)], call),
            turn([user(Q), call, result(call, json.dumps({"state": state}))], says("So.")),
        ]

    assert told(run("up"), run("down")) == ['!request 2 request.input[2].output.state: "up" -> "down"']


def test_results_that_answer_the_wrong_calls_show():
    def run(step):
        made = [calls("status", name=name) for name in "ab"]
        results = [result(call, state) for call, state in zip(made[::step], ("up", "down"), strict=True)]
        return [turn([user(Q)], *made), turn([user(Q), *made, *results], says("So."))]

    assert told(run(1), run(-1))[0] == '!request 2 request.input[3].call_id: "<call 1>" -> "<call 2>"'


def test_a_new_status_hides_what_follows_from_it():
    failed = http(URL, {"error": {"message": "no such model"}}, "POST", turn(Q).request.json, 404)
    assert told([turn(Q, says("No."))], [failed])[0] == '!status 1 HTTP status: 200 -> 404 "no such model"'
    assert {change.category for change in changes([turn(Q, says("No."))], [failed])} <= {"status", "contract"}
    refused = Exchange(failed.request, Response(0, failure=Failure.REFUSED))
    assert told([failed], [refused])[0] == "!status 1 HTTP status: 404 -> refused"


def test_an_answer_that_is_cut_refused_or_gone_is_breaking():
    old = [turn(Q, says("No."))]
    assert told(old, [respelled(turn(Q, says("No.")), '"completed"', '"incomplete"')])[0].startswith(
        "!status"
    )
    refusal = says("", content=[{"type": "refusal", "refusal": "I can't."}])
    assert '!status 1 response.output[message].content[0]: refused: "I can\'t."' in told(
        old, [turn(Q, refusal)]
    )
    assert told(old, [turn(Q)])[0] == '!text 1 response.output[message]: removed "No."'


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [
        ({}, {"extra": 1}, "shape 1 response.extra: added 1"),
        ({"extra": None}, {"extra": 1}, "shape 1 response.extra: null -> 1 (null to number)"),
        ({"extra": "a"}, {"extra": "b"}, 'shape 1 response.extra: "a" -> "b"'),
        ({"extra": None}, {}, "!shape 1 response.extra: removed null"),
        ({"extra": 1}, {"extra": None}, "!shape 1 response.extra: 1 -> null (number to null)"),
        ({"extra": 1}, {"extra": "1"}, '!shape 1 response.extra: 1 -> "1" (number to string)'),
        (
            {"completed_at": 5},
            {"completed_at": "5"},
            '!shape 1 response.completed_at: 0 -> "<time>" (number to string)',
        ),
    ],
)
def test_a_field_may_come_but_not_go(before, after, line):
    assert told([turn(Q, says("No."), **before)], [turn(Q, says("No."), **after)])[0] == line


def test_in_a_structured_answer_values_are_wording_and_fields_are_shape():
    def run(**answer):
        return [turn(Q, says(json.dumps(answer)), sent={"text": {"format": {"type": "json_object"}}})]

    assert told(run(city="Paris", size=2), run(city="Lyon")) == [
        'text 1 response.output[message].content[0].text.city: "Paris" -> "Lyon"',
        "!shape 1 response.output[message].content[0].text.size: removed 2",
    ]


def test_tokens_are_breaking_only_past_a_threshold():
    old, new = [turn(Q, says("No."), tokens=(100, 5))], [turn(Q, says("No."), tokens=(125, 5))]
    line = "usage 1 response.usage.input_tokens: 100 -> 125 (+25%)"
    assert told(old, new) == told(old, new, token_growth=25) == [line]
    assert told(old, new, token_growth=24) == [f"!{line}"]
    assert not changes(new, old, criteria=Criteria(token_growth=0))[0].breaking


def test_only_a_new_contract_error_is_a_change():
    def broken():
        return [turn(Q, calls("status") | {"arguments": '{"name":'})]

    found = changes([turn(Q, calls("status"))], broken())
    assert [(change.category, change.breaking) for change in found] == [
        ("tool-call", True),
        ("contract", True),
    ]
    assert told(broken(), broken()) == []


def test_a_stream_that_loses_a_field_or_a_kind_of_event_is_breaking():
    old = real("text_stream")
    thinner = restreamed(old[0], lambda event: [{name: event[name] for name in event if name != "logprobs"}])
    assert "!shape 1 event response.output_text.delta: logprobs: removed" in told(old, [thinner])
    shorter = restreamed(old[0], lambda event: [event] * (event["type"] != "response.in_progress"))
    assert told(old, [shorter]) == ["!shape 1 events: removed response.in_progress"]
    assert told([shorter], old) == ["shape 1 events: added response.in_progress"]


def test_a_stream_that_became_plain_json_is_breaking():
    buffered = Exchange(real("text_stream")[0].request, real("text")[0].response)
    assert '!shape 1 response: "event stream" -> "JSON"' in told(real("text_stream"), [buffered])


def test_a_tools_own_http_is_compared_too():
    old = [
        http("https://a.example/s?id=1", {"state": "up", "id": 1}),
        http("https://a.example/logo", b"\xff\x01"),
    ]
    new = [http("https://b.example/s?id=2", {"state": "down"}), http("https://a.example/logo", b"\xff\x02")]
    assert [line.split(":")[0] for line in told(old, new)] == [
        "!route 1 route",
        "!request 1 request.query",
        "text 1 response.state",
        "!shape 1 response.id",
        "text 2 response",
    ]


def test_a_turn_is_a_model_call_and_a_tools_call_belongs_to_the_one_before():
    old, new = (
        [turn(Q, says("Wait.")), http("https://a.example/s", {"state": word}), turn("And?", says(word))]
        for word in ("up", "down")
    )
    assert [change.turn for change in changes(old, new)] == [1, 2]


def test_a_key_seen_on_either_side_is_in_no_change():
    key = "gateway-" + "0123456789abcdef"
    old = turn(Q, says("No."))
    old = replace(old, request=replace(old.request, headers=(("authorization", f"Bearer {key}"),)))
    found = changes(
        [old], [turn(Q, says(f"Your key is {key}, hunter2."))], criteria=Criteria(secrets=["hunter2"])
    )
    assert [change.after for change in found] == ["Your key is REDACTED, REDACTED."]


def test_the_summary_counts_each_change_once():
    new = loop("It is down.", sent={"tools": TOOLS[:1]}, tokens=(9, 9), store=False, top_p=1)
    assert summarise(changes(loop(), new)) == (
        "breaking: 1 request change; also 2 fields added, 1 wording change, token counts"
    )
    assert summarise([]) == "no change in meaning"
