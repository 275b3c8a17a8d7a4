import json

import pytest
from jsonschema import Draft202012Validator
from openai.types import responses as sdk
from referencing import Registry, Resource

from scripts.profiles import members, profiles, type_names
from tests.contract.checking import document, findings, rules
from wirepin.bundled import bundled
from wirepin.cassette import load
from wirepin.contract import PROFILES, Checker, Policy
from wirepin.contract.example import ABSENT

SCHEMAS = bundled("schemas")


def read(profile, name):
    return json.loads((SCHEMAS / profile / f"{name}.json").read_text(encoding="utf-8"))


def unions(schema):
    if isinstance(schema, dict):
        yield from [schema] if "knownTypes" in schema else []
        for inner in schema.values():
            yield from unions(inner)


@pytest.mark.parametrize("profile", PROFILES)
def test_the_files_are_plain_json_schema_that_any_validator_can_use(profile):
    files = {path.as_uri(): read(profile, path.stem) for path in (SCHEMAS / profile).glob("*.json")}
    registry = Registry().with_resources((uri, Resource.from_contents(each)) for uri, each in files.items())
    event = Draft202012Validator({"$ref": (SCHEMAS / profile / "event.json").as_uri()}, registry=registry)
    delta = document("call stream")["response"]["events"][2]
    assert event.is_valid(delta)
    assert [error.message for error in event.iter_errors(delta | {"delta": 1})] == [
        "1 is not of type 'string'"
    ]


def test_the_written_schemas_are_valid_and_each_branch_is_a_known_type():
    for path in (SCHEMAS / "default").glob("*.json"):
        Draft202012Validator.check_schema(schema := read("default", path.stem))
        for union in unions(schema):
            assert {branch["if"]["properties"]["type"]["const"] for branch in union["allOf"]} <= {
                *union["knownTypes"]
            }


@pytest.mark.parametrize(
    ("union", "file", "name"),
    [
        (sdk.ResponseStreamEvent, "event", None),
        (sdk.ResponseOutputItem, "items", "any_item"),
        (sdk.ResponseInputItem, "items", "any_item"),
        (sdk.ResponseItem, "items", "any_item"),
        (sdk.ResponseInputContent, "parts", "input_part"),
        (sdk.response_content_part_added_event.Part, "parts", "output_part"),
        (sdk.Tool, "tools", "tool"),
    ],
    ids=["events", "output items", "input items", "listed items", "input parts", "output parts", "tools"],
)
def test_the_default_profile_knows_every_type_that_the_installed_sdk_knows(union, file, name):
    schema = read("default", file)["$defs"][name] if name else read("default", file)
    names = {each for model in members(union) for each in type_names(model)}
    assert names
    assert names - set(schema["knownTypes"]) == set(), f"add these to schemas/default/{file}.json"


def test_the_strict_profiles_are_what_their_packages_give():
    for profile, files in profiles().items():
        if files["types"]["$comment"] != read(profile, "types")["$comment"]:
            pytest.skip(f"{profile} was generated from another version of its package")
        assert files == {name: read(profile, name) for name in files}, "run python scripts/profiles.py"


def test_a_field_that_clients_do_without_is_an_error_only_under_a_strict_profile():
    terse = document("text", {"/response/usage": ABSENT, "/response/created_at": ABSENT})
    assert {finding.severity for finding in findings(terse)} == {"warning"}
    (finding,) = findings(terse, profile="openai")
    assert (finding.rule, finding.message) == ("response/shape", "the reply lacks created_at")


def test_real_ollama_fits_open_responses_but_not_the_types_of_the_sdk():
    (exchange,) = load(bundled("cassettes") / "ollama-0.24.0/smollm2-360m/tool_call.yaml").exchanges
    assert Checker(Policy("open-responses")).check(exchange, 1) == []
    (finding,) = Checker(Policy("openai")).check(exchange, 1)
    assert "cache_write_tokens" in finding.message


def test_only_open_responses_allows_a_vendors_event_among_the_strict_profiles():
    vendor = document("text stream", {"/response/events": [{"type": "acme:trace"}]})
    assert rules(vendor, profile="open-responses", expect_errors=True) == []
    assert rules(vendor, profile="openai", expect_errors=True) == ["stream/shape"]
