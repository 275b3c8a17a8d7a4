import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wirepin.compare import differences

JSON = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, "", "a", "{}", "{ }", '{"a":1}', '{"a":true}', "\x1b\n"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["name", "type", "role", ""]), inner)
    ),
    max_leaves=10,
)


def lines(before, after):
    return [str(difference) for difference in differences(before, after)]


def tool(name, **properties):
    return {"type": "function", "name": name, "parameters": {"type": "object", "properties": properties}}


def test_a_new_parameter_is_named_by_its_tool():
    before = {"tools": [tool("page"), tool("get_service_status")]}
    after = {"tools": [tool("page"), tool("get_service_status", region={"type": "string"})]}
    [found] = differences(before, after)
    assert str(found) == "tools[get_service_status].parameters.properties.region: added"
    assert found.pointer == "/tools/1/parameters/properties/region"


def test_one_inserted_item_is_one_difference():
    history = [{"role": "user", "content": f"question {n}"} for n in range(5)]
    longer = [*history[:2], {"role": "user", "content": "new"}, *history[2:]]
    assert lines(history, longer) == ['[2]: added {"role":"user","content":"new"}']
    assert lines(longer, history) == ['[2]: removed {"role":"user","content":"new"}']


def test_an_insertion_beside_a_change_pairs_the_right_items():
    assert lines([tool("b", x=1)], [tool("a"), tool("b", x=2)]) == [
        "[a]: added",
        "[b].parameters.properties.x: 1 -> 2",
    ]


def test_a_reordered_tool_is_one_move():
    assert lines([tool("a"), tool("b"), tool("c")], [tool("c"), tool("a"), tool("b")]) == [
        "[c]: moved from position 2 to 0"
    ]


def test_calls_of_one_tool_are_told_apart():
    before = [{"name": "f", "arguments": '{"n":1}'}, {"name": "f", "arguments": '{"n":2}'}]
    after = [before[0], {"name": "f", "arguments": '{"n":3}'}]
    [found] = differences(before, after)
    assert (str(found), found.pointer) == ("[f#2].arguments.n: 2 -> 3", "/1/arguments")


def test_the_same_json_spelled_otherwise_is_still_a_difference():
    assert lines({"output": '{"a":1}'}, {"output": '{"a": 1}'}) == [
        'output: "{"a":1}" -> "{"a": 1}" (the same JSON)'
    ]


def test_a_change_deep_in_a_prompt_is_shown_where_it_is():
    filler = "Answer with care. " * 5000
    [line] = lines(
        {"instructions": f"{filler}Always page.{filler}"}, {"instructions": f"{filler}Never page.{filler}"}
    )
    assert "Always page" in line and "Never page" in line
    assert len(line) < 160


@pytest.mark.parametrize("wrap", [lambda x: x, lambda x: [x, 2], lambda x: {"a": [{"b": x}]}])
def test_one_is_one_point_zero_but_not_true(wrap):
    assert lines(wrap(1), wrap(1.0)) == []
    assert lines(wrap(1), wrap(True))[0].endswith("1 -> true")


def test_nesting_through_strings_does_not_exhaust_the_stack():
    def nested(leaf):
        for _ in range(6):
            leaf = "[" * 190 + json.dumps(leaf) + "]" * 190
        return leaf

    [line] = lines(nested(1), nested(2))
    assert len(line) < 400


def spelled(value):
    return json.dumps(json.loads(json.dumps(value), parse_int=float), sort_keys=True)


@given(JSON, JSON)
def test_values_differ_exactly_when_something_printable_is_reported(before, after):
    for a, b in ((before, after), ([before, after], [after, before])):
        found = lines(a, b)
        assert bool(found) == (spelled(a) != spelled(b))
        assert all(line.isprintable() for line in found)
