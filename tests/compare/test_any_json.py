import json
from dataclasses import replace
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.compare.traffic import real
from wirepin.compare import compare, replays_as
from wirepin.compare.review import Review
from wirepin.report.diff import FORMATS, render
from wirepin.snapshot import WireSnapshotExtension
from wirepin.wire import Turn

ODD = st.sampled_from(
    [
        None,
        True,
        0,
        -1,
        1.5,
        10**400,
        "",
        "x\n\x1b",
        "{}",
        "message",
        "function_call",
        [],
        [None],
        [[]],
        [{}],
        {},
        {"type": []},
        {"id": {}},
    ]
)
recorded = cache(real)


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def spoiled(data, message):
    streamed = getattr(message, "is_stream", False)
    parts = json.loads(json.dumps(message.events if streamed else [message.json]))
    holder, key = data.draw(st.sampled_from(list(places(parts))))
    if isinstance(holder, dict) and data.draw(st.booleans()):
        del holder[key]
    else:
        holder[key] = data.draw(ODD)
    layout = "data: {}\n\n" if streamed else "{}"
    return replace(message, body="".join(layout.format(json.dumps(part)) for part in parts).encode())


@settings(max_examples=60)
@given(st.data(), st.sampled_from(["tool_loop", "tool_loop_stream", "structured_output", "unknown_model"]))
def test_any_json_in_any_position_is_compared_reported_and_snapshot(data, scenario):
    old = recorded(scenario)
    new = [
        replace(each, request=spoiled(data, each.request), response=spoiled(data, each.response))
        for each in old
    ]
    for before, after in ((old, new), (new, old)):
        replays_as(before, after)
        review = Review("title", 1, [compare(before, after, "f.yaml")])
        assert all("\x1b\n" not in render(review, form) for form in FORMATS)
        assert all(str(change).isprintable() for change in review.changes)
    assert compare(new, new).changes == []
    assert replays_as(new, new) is not None
    assert all(
        line.isprintable() for line in WireSnapshotExtension().serialize([*map(Turn, new)]).split("\n")
    )
