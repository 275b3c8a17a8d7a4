"""A schema in a request is anyone's text: it may neither open anything nor hang the check."""

import json
import socket

import pytest

from tests.contract.checking import ARGUMENTS, PARAMETERS, TEXT, document, findings, rules

UNUSABLE, MISFIT = ["request/schema-unusable"], ["tool/arguments-schema"]
BACKTRACKS, BAIT = "^(a+)+$", "a" * 64 + "!"
TREE = {"properties": {"x": {"$ref": "#"}, "n": {"type": "integer"}}}


def calling(schema, arguments):
    return document("call", {PARAMETERS: schema, ARGUMENTS: json.dumps(arguments)})


def of_x(schema, **rest):
    return {"properties": {"x": schema}, **rest}


def doubling(pair, last):
    """Sixty definitions, each of which uses the next one twice."""
    levels = {f"d{n}": pair({"$ref": f"#/$defs/d{n + 1}"}) for n in range(60)}
    return {"$ref": "#/$defs/d0", "$defs": levels | {"d60": last}}


def nested(depth, leaf):
    return {"x": nested(depth - 1, leaf)} if depth else leaf


def test_no_reference_opens_a_connection():
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/schema.json"
        answer = {"/request/text": {"format": {"type": "json_schema", "schema": {"$ref": url}}}, TEXT: "{}"}
        assert rules(document("text", answer)) == UNUSABLE
        assert rules(calling(of_x({"$ref": url}), {"x": 1})) == UNUSABLE
        assert rules(calling({"$id": url, **of_x({"$ref": "other.json"})}, {"x": 1})) == UNUSABLE
        assert rules(calling({"$ref": "#/default", "default": {"$ref": url}}, {})) == UNUSABLE
        assert rules(calling({"$schema": url, "$dynamicRef": url, "required": ["x"]}, {})) == MISFIT
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_no_reference_opens_a_file(tmp_path):
    (tmp_path / "name.json").write_text('{"type": "string"}')
    (finding,) = findings(calling(of_x({"$ref": (tmp_path / "name.json").as_uri()}), {"x": 1}))
    assert finding.rule == "request/schema-unusable"
    assert "never opened" in finding.message


@pytest.mark.parametrize("recursive", [{}, {"$ref": "#/$defs/t", "$defs": {"t": {"items": {"$ref": "#"}}}}])
@pytest.mark.parametrize(
    ("schema", "arguments", "found"),
    [
        (of_x({"pattern": BACKTRACKS}), {"x": BAIT}, MISFIT),
        (
            of_x({"$schema": "http://json-schema.org/draft-07/schema#", "pattern": BACKTRACKS}),
            {"x": BAIT},
            MISFIT,
        ),
        ({"propertyNames": {"pattern": BACKTRACKS}}, {BAIT: 1}, MISFIT),
        ({"patternProperties": {BACKTRACKS: {}}, "additionalProperties": False}, {BAIT: 1}, MISFIT),
        (
            {"patternProperties": {BACKTRACKS: {}}, "unevaluatedProperties": False, "required": ["x"]},
            {BAIT: 1},
            MISFIT,
        ),
        (of_x({"pattern": r"^(?=a)(a+)+\1$"}), {"x": BAIT}, []),
        (of_x({"pattern": "^((a{999}){999}){999}$"}), {"x": BAIT}, []),
        (of_x({"uniqueItems": True}), {"x": [{"n": n % 20_000} for n in range(20_001)]}, MISFIT),
    ],
)
def test_no_pattern_hangs_either_validator(schema, arguments, found, recursive):
    assert rules(calling(schema | recursive, arguments)) == found


@pytest.mark.parametrize(
    ("schema", "arguments"),
    [
        (doubling(lambda link: {"allOf": [link, link]}, {}), {}),
        ({"allOf": [of_x({"$ref": "#"})] * 2}, nested(40, 1)),
        ({"$ref": "#"}, {}),
        ({"$ref": "#/$defs/0", "$defs": {str(n): {"$ref": f"#/$defs/{n + 1}"} for n in range(5000)}}, {}),
    ],
    ids=["exponential", "recursive and exponential", "circular", "a long chain"],
)
def test_a_costly_schema_is_given_up_on_however_often_it_is_used(schema, arguments, monkeypatch):
    monkeypatch.setattr("wirepin.contract.declared._SECONDS", 0.05)
    assert rules(*[calling(schema, arguments)] * 5) == UNUSABLE


def test_a_schema_that_is_exponential_only_when_written_out_is_still_used():
    schema = doubling(lambda link: {"properties": {"x": link, "y": link}}, {"type": "string"})
    assert rules(calling(schema, nested(60, "leaf"))) == []
    assert rules(calling(schema, nested(60, 1))) == MISFIT


@pytest.mark.parametrize(
    ("schema", "fits", "misfits", "says"),
    [
        (TREE, nested(5, {"n": 1}), nested(2, {"n": "1"}), 'x.x.n: expected an integer, got "1"'),
        (
            of_x({"$ref": "#/definitions/a~1b"}, definitions={"a/b": {"enum": ["up"]}}),
            {"x": "up"},
            {"x": "down"},
            'one of "up"',
        ),
        (
            of_x({"anyOf": [{"type": "string"}, {"type": "null"}]}),
            {"x": None},
            {"x": 1},
            "expected a string or null, got 1",
        ),
        (of_x({"type": "string", "nullable": True}), {"x": None}, {"x": 1}, "a string"),
        (of_x({"items": [{"type": "string"}]}), {"x": ["a", 1]}, {"x": [1]}, "x[0]"),
        (of_x({"minimum": 1, "exclusiveMinimum": True}), {"x": 2}, {"x": 1}, "exclusiveMinimum 1"),
        (
            {"properties": {"pattern": {"type": "string"}, "$ref": {}}, "required": ["$ref"]},
            {"$ref": 1},
            {},
            "$ref is missing",
        ),
    ],
)
def test_the_schemas_that_generators_write_are_understood(schema, fits, misfits, says):
    assert findings(calling(schema, fits)) == []
    (finding,) = findings(calling(schema, misfits))
    assert says in finding.message


@pytest.mark.parametrize("schema", [{"type": "OBJECT"}, {"$ref": "#/nowhere"}, TREE | {"required": "x"}])
def test_an_invalid_schema_is_reported_and_not_blamed_on_the_model(schema):
    assert rules(calling(schema, {})) == UNUSABLE
