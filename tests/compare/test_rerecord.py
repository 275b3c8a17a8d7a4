import json
from dataclasses import replace

import pytest

from tests.compare.traffic import (
    URL,
    by_letter,
    calls,
    conversation,
    http,
    real,
    respelled,
    restreamed,
    says,
    turn,
    user,
)
from wirepin.compare import replays_as
from wirepin.replay import Matcher
from wirepin.wire import Failure


def loop(question="Is checkout up?", answer="No."):
    return conversation(question, calls("status", name="checkout"), says(answer))


def bodies(requests):
    return [(request.url, request.json) for request in requests]


def stands_in(old, new, order=None):
    requests = replays_as(old, new)
    expected = [old[n].request for n in order or range(len(old))]
    return requests is not None and bodies(requests) == bodies(expected)


def test_the_same_answers_under_new_ids_and_clocks_give_the_old_requests():
    old, new = loop(), loop()
    assert old[1].request.body != new[1].request.body
    assert stands_in(old, new)


def test_chunking_and_headers_do_not_count():
    old = real("tool_loop_stream")
    new = [restreamed(exchange, by_letter) for exchange in old]
    new[0] = replace(
        new[0], response=replace(new[0].response, headers=(*new[0].response.headers, ("via", "x")))
    )
    assert stands_in(old, new)


@pytest.mark.parametrize(
    "new",
    [
        turn("q", says("It is not up.")),
        turn("q", says("It is up."), tokens=(10, 6)),
        turn("q", says("It is up."), status=201),
        turn("q", says("It is up."), store=False),
        turn("q", says("It is up."), created_at="today"),
        turn("q", says("It is up.", id=None)),
    ],
)
def test_any_other_change_in_a_reply_counts(new):
    assert replays_as([turn("q", says("It is up."))], [new]) is None


def test_a_delta_that_the_final_text_does_not_show_counts():
    old = real("text_stream")
    assert replays_as(old, [respelled(old[0], '"delta":" Paris"', '"delta":" Lyon"')]) is None


def test_a_cut_stream_or_a_missing_exchange_counts():
    old = real("text_stream")
    assert replays_as(old, [replace(old[0], response=replace(old[0].response, failure=Failure.CUT))]) is None
    assert replays_as(loop(), loop()[:1]) is None


def test_ids_and_dates_in_the_users_data_count():
    assert replays_as([turn("q", calls("status", id="a"))], [turn("q", calls("status", id="b"))]) is None
    tool = "https://status.example/api"
    assert replays_as([http(tool, {"created_at": 1})], [http(tool, {"created_at": 2})]) is None


def test_a_changed_request_comes_back_changed_for_the_caller_to_refuse():
    [request] = replays_as([turn("one", says("Yes."))], [turn("two", says("Yes."))])
    assert request.json["input"] == "two"


def test_a_clock_in_the_instructions_may_be_repeated_by_the_reply():
    old, new = (
        [turn("q", says("Yes."), sent={"instructions": now}, instructions=now)] for now in ("9:00", "9:05")
    )
    assert replays_as(old, new) is not None


def test_concurrent_conversations_may_interleave_otherwise():
    old = [*loop("a?", "A."), *loop("b?", "B.")]
    (a1, a2), (b1, b2) = loop("a?", "A."), loop("b?", "B.")
    assert stands_in(old, [b1, a1, b2, a2], order=[2, 0, 3, 1])


def test_equal_requests_must_get_their_replies_in_the_same_order():
    heads, tails = turn("Toss.", says("Heads.")), turn("Toss.", says("Tails."))
    assert replays_as([heads, tails], [tails, heads]) is None


def test_the_callers_view_says_which_requests_are_equal():
    heads, tails = (turn("Toss.", says(side), sent={"user": side}) for side in ("Heads.", "Tails."))
    assert replays_as([heads, tails], [tails, heads]) is not None
    assert replays_as([heads, tails], [tails, heads], Matcher(ignore=["user"]).view) is None


def test_concurrent_requests_pair_up_under_their_masks():
    old, new = ([turn(f"{word} at {now}?", says(word)) for word in "ab"] for now in ("9:00", "9:05"))
    assert replays_as(old, new[::-1], Matcher(masks=[r"\d:\d\d"]).view) is not None


def test_ids_may_collide_within_a_recording_and_between_two():
    def chat(first, second):
        return conversation("a", says("A.", id=first), "b", says("B.", id=second), "c", says("C."))

    assert stands_in(chat("msg_1", "msg_2"), chat("msg_7", "msg_7"))
    assert stands_in(chat("msg_7", "msg_7"), chat("msg_1", "msg_2"))
    assert stands_in(chat("msg_1", "msg_2"), chat("msg_2", "msg_1"))
    assert stands_in(chat("msg_1", "msg_2"), chat("msg_12", "msg_123"))


def test_a_server_that_counts_calls_from_zero_in_every_reply():
    def twice(first, second):
        return conversation("q", calls("status", first), calls("page", second), says("Paged."))

    assert stands_in(twice("call_a", "call_b"), twice("call_0", "call_0"))


def test_an_id_is_mapped_in_a_path_in_text_and_as_the_previous_response():
    def run():
        first = turn("q", says("Yes."))
        issued = first.response.json["id"]
        return [
            first,
            http(f"{URL}/{issued}", first.response.json),
            turn(
                [user(f"And after {issued}?")],
                says("No."),
                sent={"previous_response_id": issued},
                previous_response_id=issued,
            ),
            http("https://audit.example/log", {}, "POST", {"note": json.dumps({"response": issued})}),
        ]

    assert stands_in(run(), run())
