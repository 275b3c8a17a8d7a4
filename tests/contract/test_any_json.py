"""Any JSON in any position gives findings, and never a crash."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tests.contract.checking import ARGUMENTS, PARAMETERS, document, findings, followed, two_calls
from wirepin.contract import PROFILES, RULES, Checker, Policy
from wirepin.contract.example import ABSENT, edited, exchange_of
from wirepin.wire import Exchange, Response
from wirepin.wire.jsontext import compact

EXAMPLES = [two_calls(), *(rule.example.document(failing=True) for rule in RULES.values())]
WORDS = ["type", "id", "call_id", "name", "role", "content", "text", "message", "function_call", "error"]
KEYWORDS = [*Draft202012Validator.VALIDATORS, "then", "$defs", "nullable", "object", "string", "#", "x"]


def any_json(words):
    text = st.sampled_from(words) | st.text(max_size=4)
    scalars = (
        st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | text
    )
    return st.recursive(
        scalars,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
        max_leaves=8,
    )


VALUES = any_json(WORDS)


def pointers(value, at):
    yield at
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from pointers(inner, f"{at}/{step}")


def places(example):
    return [*pointers(example["request"], "/request"), *pointers(example["response"], "/response")]


def check_soundly(faulty, **policy):
    """Twice, so that whatever the first exchange left in memory is read too."""
    for finding in findings(faulty, faulty, token_budget=200, **policy):
        assert finding.rule in RULES
        assert finding.message.splitlines() == [finding.message]
        assert finding.pointer.startswith(("/request", "/response"))


@settings(max_examples=150)
@given(st.randoms(use_true_random=False), st.lists(VALUES, min_size=1, max_size=3), st.sampled_from(PROFILES))
def test_any_values_anywhere_in_a_faulty_exchange(random, values, profile):
    faulty = random.choice(EXAMPLES)
    for value in values:
        faulty = edited(faulty, {random.choice(places(faulty)): value})
    check_soundly(faulty, profile=profile)


@pytest.mark.parametrize("base", ["loop", "call", "text stream"])
def test_every_position_with_every_type(base):
    healthy = document(base, {"/request/previous_response_id": "resp_1"})
    for pointer in places(healthy):
        for value in (None, -1, "x", [[]], {"type": {}}, *([ABSENT] if pointer.count("/") > 1 else [])):
            check_soundly(edited(healthy, {pointer: value}))


@pytest.mark.parametrize(
    "pointer", ["/request/input", "/response/output/0/call_id", "/response/usage/input_tokens"]
)
@given(st.booleans() | st.dictionaries(st.sampled_from(WORDS), VALUES, max_size=2))
@settings(max_examples=10)
def test_a_value_of_the_wrong_type_is_an_error_at_its_own_place(pointer, value):
    faulty = document("call", {pointer: value})
    (finding,) = findings(faulty)
    assert (finding.severity, finding.pointer, followed(faulty, finding.pointer)) == ("error", pointer, value)


@settings(max_examples=100)
@given(st.dictionaries(st.sampled_from(KEYWORDS), any_json(KEYWORDS), max_size=4), any_json(KEYWORDS))
def test_any_schema_against_any_arguments(schema, value):
    check_soundly(
        document("call", {PARAMETERS: {"properties": {"x": schema}}, ARGUMENTS: compact({"x": value})})
    )


@given(st.sampled_from([b"", b"data: ", b"event: x\ndata: {"]), st.binary(max_size=30))
def test_any_bytes_as_a_reply_are_an_error(opening, rest):
    exchange = Exchange(exchange_of(document("text")).request, Response(200, (), opening + rest))
    assert any(finding.severity == "error" for finding in Checker(Policy()).check(exchange, 1))
