import datetime
import enum
import uuid
from typing import Literal

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from tests.scripted.asking import tool
from wirepin.scripted.filling import filled
from wirepin.wire.jsontext import compact


@pytest.mark.parametrize(
    ("declared", "question", "arguments"),
    [
        (tool("get_service_status", name="string"), "Get the status of checkout", {"name": "checkout"}),
        (tool("get_service_status", name="string"), "Get auth-api service status", {"name": "auth-api"}),
        (tool("weather", city="string"), "What's the weather in New York today?", {"city": "New York"}),
        (tool("copy", a="string", b="string"), "Copy 'my file' to \"b.txt\"", {"a": "my file", "b": "b.txt"}),
        (
            tool("fly", start="string", end="string"),
            "Fly from Oslo to Rome",
            {"start": "Oslo", "end": "Rome"},
        ),
        (tool("add", a="integer", b="number"), "Add -2 and 3.5.", {"a": -2, "b": 3.5}),
        (tool("set", unit={"enum": ["celsius", "kelvin"]}), "Set it to Kelvin", {"unit": "kelvin"}),
        (tool("search", user_query="string"), "Search the docs", {"user_query": "Search the docs"}),
    ],
)
def test_arguments_are_taken_from_the_question(declared, question, arguments):
    assert filled(declared["parameters"], question, tool=declared["name"]) == arguments


def test_a_pydantic_model_accepts_what_is_made_for_its_schema():
    class Size(enum.Enum):
        SMALL = "small"

    class Node(BaseModel):
        parent: "Node | None"
        children: "list[Node]"

    class Order(BaseModel):
        id: uuid.UUID
        day: datetime.date
        size: Size
        kind: Literal["order"]
        code: str = Field(min_length=30, max_length=31)
        count: int = Field(gt=10)
        share: float = Field(gt=0, lt=1)
        pair: tuple[int, str]
        tags: list[str] = Field(min_length=2)
        extra: dict[str, int]
        tree: Node
        note: str | None
        optional: int = 3

    made = filled(Order.model_json_schema(), "Order 7 pens")
    assert Order.model_validate_json(compact(made)).count == 11
    assert "optional" not in made


@given(
    st.integers(-9, 9),
    st.integers(2, 9),
    st.booleans(),
    st.sampled_from(["integer", "number"]),
    st.floats(-20, 20),
)
def test_a_number_stays_within_its_bounds(low, span, exclusive, kind, wanted):
    keys = ("exclusiveMinimum", "exclusiveMaximum") if exclusive else ("minimum", "maximum")
    schema = tool("f", n={"type": kind, keys[0]: low, keys[1]: low + span})["parameters"]
    jsonschema.validate(filled(schema, f"Take {wanted:.2f}"), schema)


@pytest.mark.parametrize(
    "schema",
    [
        {"required": ["a", "b"], "properties": {"a": {"$ref": "#"}, "b": {"$ref": "#"}}},
        tool("f", a={"type": "array", "minItems": 10**9, "items": {"$ref": "#"}})["parameters"],
        tool("f", a={"type": "string", "minLength": 10**12})["parameters"],
        tool("f", a={"type": [{}], "minimum": "x"}, b={"type": "integer", "minimum": 10**400})["parameters"],
    ],
)
def test_an_endless_or_senseless_schema_gives_a_small_value(schema):
    assert len(compact(filled(schema, "Go"))) < 200_000
