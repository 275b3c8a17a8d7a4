import json
from pathlib import Path

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from syrupy.filters import props

import wirepin
from tests.compare.traffic import (
    URL,
    by_letter,
    calls,
    conversation,
    http,
    real,
    restreamed,
    result,
    says,
    turn,
    user,
)
from wirepin.cassette import load, save
from wirepin.compare import Criteria, changes
from wirepin.replay import Matcher
from wirepin.snapshot import WireSnapshotExtension
from wirepin.snapshot.conversations import blocks_of
from wirepin.snapshot.extension import CallsSnapshotExtension, ShapeSnapshotExtension
from wirepin.snapshot.layout import lines_of, ordered
from wirepin.wire import Turn

FROZEN = Path(__file__).parents[1] / "frozen"
LEVELS = {
    "shape": ShapeSnapshotExtension(),
    "calls": CallsSnapshotExtension(),
    "full": WireSnapshotExtension(),
}


def snapshot(exchanges, level="full", **options):
    return LEVELS[level].serialize([*map(Turn, exchanges)], **options)


def failing(old, new):
    return [
        level
        for level, extension in LEVELS.items()
        if not extension.matches(serialized_data=snapshot(new, level), snapshot_data=snapshot(old, level))
    ]


def loop(question="Is it up?", name="checkout", answer="No.", **options):
    return conversation(question, calls("status", name=name), says(answer), **options)


def test_it_reads_like_the_conversation():
    assert snapshot(loop(sent={"tools": []})).split("\n\n")[1].splitlines() == [
        "turn 1:",
        "  route: POST /v1/responses",
        "  request:",
        "    model: m",
        "    tools: []",
        "  input:",
        "    - user: Is it up?",
        "  status: 200 completed",
        "  output:",
        "    - call: status",
        "      arguments:",
        "        name: checkout",
        "      call_id: <call 1>",
        *(usage := ["  usage:", "    input_tokens: 10", "    output_tokens: 5", "    total_tokens: 15"]),
        "turn 2:",
        "  route: POST /v1/responses",
        "  input:",
        "    - the input of turn 1",
        "    - call: status",
        "      arguments:",
        "        name: checkout",
        "      call_id: <call 1>",
        "    - result: degraded",
        "      call_id: <call 1>",
        "  status: 200 completed",
        "  output:",
        "    - assistant: No.",
        *usage,
    ]


@pytest.mark.parametrize(
    ("change", "levels"),
    [
        ({}, []),
        ({"answer": "Yes."}, ["full"]),
        ({"tokens": (11, 5)}, ["full"]),
        ({"sent": {"model": "other"}}, ["full"]),
        ({"name": "search"}, ["calls", "full"]),
        ({"extra": None}, ["shape", "full"]),
        ({"created_at": "today"}, ["shape", "full"]),
        ({"url": "http://h/llm/v1/responses"}, ["shape", "full"]),
    ],
)
def test_each_level_sees_its_own_changes(change, levels):
    assert failing(loop(), loop(**change)) == levels


def test_a_field_that_only_one_turn_loses_shows():
    assert failing([turn("a", store=True), turn("b", store=True)], [turn("a", store=True), turn("b")]) == [
        "shape",
        "full",
    ]


def test_chunking_does_not_show_but_a_lost_event_field_does():
    old = real("tool_loop_stream")
    assert failing(old, [restreamed(each, by_letter) for each in old]) == []
    thinner = [
        restreamed(each, lambda event: [{k: v for k, v in event.items() if k != "item_id"}]) for each in old
    ]
    assert failing(old, thinner) == ["shape", "full"]


def test_a_broken_link_between_a_call_and_its_result_shows():
    call = calls("status", name="checkout")
    orphan = result(call) | {"call_id": "call_other"}
    assert failing(
        loop(), [turn([user("Is it up?")], call), turn([user("Is it up?"), call, orphan], says("No."))]
    ) == ["full"]


def test_ids_and_dates_in_the_users_data_are_kept():
    data = {"id": "ord-7", "call_id": "c-1", "created_at": 1714557600}
    call = calls("status") | {"arguments": json.dumps(data)}
    text = snapshot(
        [
            turn([call, result(call, json.dumps(data))], call, sent={"metadata": data}),
            http("https://shop.example/o", data),
        ]
    )
    assert [text.count(str(value)) for value in data.values()] == [5, 5, 5]


def test_concurrent_conversations_may_interleave_anyhow_but_not_trade_answers():
    (a1, a2), (b1, b2), (c1, c2) = loop("a?", "a"), loop("b?", "b"), loop("b?", "b")
    assert failing([a1, a2, b1, b2, c1, c2], [c1, b1, a1, c2, a2, b2]) == []
    assert failing([a1, a2, b1, b2], [*loop("a?", "b"), *loop("b?", "a")]) == ["calls", "full"]


def test_turns_linked_by_previous_response_id_are_one_conversation():
    first = turn("a", says("A."))
    text = snapshot([first, turn("b", says("B."), sent={"previous_response_id": first.response.json["id"]})])
    assert "turn 2:" in text and "previous_response_id: <response 1>" in text


def test_a_long_conversation_is_not_repeated_in_every_turn():
    text = snapshot(conversation(*(item for n in range(30) for item in (f"question {n}.", says("Yes.")))))
    assert text.count("question 0.") == 1


def test_syrupys_filters_apply():
    assert "input_tokens: 10" not in snapshot(loop(), exclude=props("usage"))


def test_a_tapes_masks_and_secrets_apply():
    key = "gateway-" + "0123456789abcdef"
    with wirepin.script(wirepin.say(f"Your key is {key}."), masks=[r"\d:\d\d"]) as tape:
        httpx.post(
            URL, json={"model": "m", "input": "It is 9:41."}, headers={"authorization": f"Bearer {key}"}
        )
    text = WireSnapshotExtension().serialize(tape)
    assert "It is <masked>." in text and "Your key is REDACTED." in text


def sent_twice(opened, **fields):
    """The snapshot of an app that makes one buffered and one streamed call."""
    with opened as tape:
        for stream in (False, True):
            httpx.post(URL, json={"model": "m", "input": "What time is it?", "stream": stream} | fields)
    return WireSnapshotExtension().serialize(tape, exclude=props("usage"))


RUNS = [
    {"instructions": "It is 9:41.", "metadata": {"trace": "a"}, "temperature": 0},
    {"instructions": "It is 9:42.", "model": "other", "user": "ann"},
]
LENIENT = {"masks": [r"\d:\d\d"], "ignore": ["metadata.trace", "model", "temperature", "user"]}


def test_what_a_tape_leaves_out_of_a_request_is_left_out_where_a_reply_repeats_it():
    first, second = (
        sent_twice(wirepin.script(wirepin.say(run["instructions"]), repeat_last=True, **LENIENT), **run)
        for run in RUNS
    )
    assert first == second
    assert "assistant: It is <masked>." in first


def test_a_replay_with_other_ignored_fields_has_the_snapshot_of_its_recording(cassette):
    first = sent_twice(tape := wirepin.script(wirepin.say("Late."), repeat_last=True, **LENIENT), **RUNS[0])
    save(cassette, tape.exchanges)
    assert sent_twice(wirepin.use(cassette, **LENIENT), **RUNS[1]) == first


def test_a_mask_that_happens_to_hit_a_random_id_changes_nothing():
    def loop_with(call_id):
        first, second = conversation("Is it up?", calls("status", call_id=call_id), says("No."))
        return [first, second, http(f"{URL}/{second.response.json['id']}", second.response.json)]

    masked = Matcher(masks=[r"\d{4}"])
    plain = blocks_of(loop_with("call_abcd"), "full", Matcher())
    assert blocks_of(loop_with("call_1234"), "full", masked) == plain
    assert changes(loop_with("call_abcd"), loop_with("call_1234"), criteria=Criteria(view=masked.view)) == []


def test_an_image_is_a_digest():
    def asking(data):
        return [turn([user([{"type": "input_image", "image_url": "data:image/png;base64," + data * 9000}])])]

    assert len(snapshot(asking("A"))) < 3000
    assert failing(asking("A"), asking("B")) == ["full"]


TEXT = st.sampled_from(
    [
        "",
        " ",
        "a",
        "a ",
        "a\n",
        "a\r\n",
        "\n\n",
        "1",
        "true",
        "[]",
        "{}",
        '"a"',
        "| a",
        "- a",
        "\x1b",
        "\\x1b",
    ]
)
VALUES = st.recursive(
    TEXT | st.sampled_from([None, True, 1]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)


@given(st.lists(VALUES, max_size=12))
def test_different_values_get_different_lines_that_an_editor_leaves_alone(values):
    seen = {}
    for value in map(ordered, values):
        lines = tuple(lines_of(value))
        assert all(line and line == line.rstrip() and line.isprintable() for line in lines)
        assert seen.setdefault(lines, json.dumps(value)) == json.dumps(value)


def test_a_snapshot_of_format_1_still_matches():
    exchanges = load(FROZEN / "snapshot-1.yaml").exchanges
    assert snapshot(exchanges) == (FROZEN / "snapshot-1.wire").read_text(encoding="utf-8")
