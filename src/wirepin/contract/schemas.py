"""The files in `schemas/`, compiled on first use.

They are plain JSON Schema, with two annotations that other validators pass over and that give warnings here:
`recommended` lists fields that should be there and not null, and `knownTypes` the values of `type` so far.
"""

import json
from collections.abc import Callable, Iterator
from functools import cache, cached_property, reduce
from typing import Any

from wirepin.bundled import bundled
from wirepin.contract.problems import Problem, problems
from wirepin.wire.jsontext import as_dict

__all__ = ["Shape", "event_shapes", "shape"]

_BASE = (
    "file:///"  # only a base for relative references: every file is in the registry, and nothing is opened
)
_FEW = 2


class Shape:
    def __init__(self, profile: str, reference: str) -> None:
        self._profile, self._root = profile, {"$ref": _BASE + reference}

    @cached_property
    def is_clean(self) -> Callable[[Any], bool]:
        """Whether a value gives neither an error nor a warning. Healthy traffic needs nothing else."""
        is_valid: Callable[[Any], bool] = self._advising.is_valid
        return is_valid

    def errors(self, value: Any) -> list[Problem]:
        if self._plain.is_valid(value):
            return []
        return problems(_explainer(self._profile).evolve(schema=self._root).iter_errors(value))

    def warnings(self, value: Any) -> Iterator[Problem]:
        """For a value with no errors: each missing field, and each unknown type with its name as the text."""
        for error in self._advising.iter_errors(value):
            path = tuple(error.instance_path)
            if error.kind.name == "required":
                yield Problem((*path, error.kind.property), None)
            else:
                yield Problem(path, error.instance)

    @cached_property
    def _advising(self) -> Any:
        return self._compile(advising=True)

    @cached_property
    def _plain(self) -> Any:
        return self._compile(advising=False)

    def _compile(self, *, advising: bool) -> Any:
        from jsonschema_rs import Draft202012Validator

        return Draft202012Validator(self._root, registry=_registry(self._profile, advising), offline=True)


@cache
def shape(profile: str, name: str) -> Shape:
    """A strict profile describes only some replies, and leaves the rest to `default`."""
    return Shape(profile if f"{name}.json" in _texts(profile) else "default", f"{name}.json")


@cache
def event_shapes(profile: str) -> dict[str, Shape]:
    """By `type`: going straight to an event's own schema is several times faster than the whole union."""
    shapes = cache(lambda reference: Shape(profile, reference))
    branches = json.loads(_texts(profile)["event.json"])["allOf"]
    references = {_type_of(branch): branch["then"]["$ref"] for branch in branches}
    return {kind: shapes(f"event.json{to}" if to[0] == "#" else to) for kind, to in references.items()}


def _type_of(branch: dict[str, Any]) -> Any:
    return branch.get("if", {}).get("properties", {}).get("type", {}).get("const")


@cache
def _texts(profile: str) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in (bundled("schemas") / profile).glob("*.json")}


def _documents(profile: str, *, advising: bool = False) -> list[tuple[str, Any]]:
    hook = (lambda schema: _with_advice(_chained(schema))) if advising else None
    return [(_BASE + name, json.loads(text, object_hook=hook)) for name, text in _texts(profile).items()]


def _chained(schema: dict[str, Any]) -> dict[str, Any]:
    """A value has one `type`, so a union need try no branch after its own, and none if it has no branch."""
    if len(branches := [each for each in schema.get("allOf", ()) if _type_of(each)]) > _FEW:
        chain = reduce(lambda rest, branch: branch | {"else": rest}, reversed(branches))
        has_branch = {"properties": {"type": {"enum": list(map(_type_of, branches))}}, "required": ["type"]}
        others = [each for each in schema["allOf"] if not _type_of(each)]
        schema["allOf"] = [*others, {"if": has_branch, "then": chain}]
    return schema


def _with_advice(schema: dict[str, Any]) -> dict[str, Any]:
    if names := schema.get("recommended"):
        there = {"required": names, "properties": {name: {"not": {"type": "null"}} for name in names}}
        schema.setdefault("allOf", []).append(there)
    if names := schema.get("knownTypes"):  # a colon marks a vendor's own type, as in `acme:trace`
        known = {"if": {"enum": [*names, None]}, "else": {"pattern": ":"}}
        schema.setdefault("allOf", []).append({"properties": {"type": known}})
    return schema


@cache
def _registry(profile: str, advising: bool) -> Any:
    from jsonschema_rs import Registry

    return Registry(_documents(profile, advising=advising))


@cache
def _explainer(profile: str) -> Any:
    from jsonschema import Draft202012Validator, validators
    from referencing import Registry
    from referencing.jsonschema import DRAFT202012

    def all_of(validator: Any, branches: list[Any], value: Any, _: Any) -> Iterator[Any]:
        for branch in branches:  # trying every `if` of a union costs milliseconds an item
            if _type_of(branch) in (None, as_dict(value).get("type")):
                yield from validator.descend(value, branch)

    documents = _documents(profile)
    for _, document in documents:
        del document["$schema"]  # or jsonschema goes back to its own class there
    registry: Any = Registry().with_resources((uri, DRAFT202012.create_resource(d)) for uri, d in documents)
    return validators.extend(Draft202012Validator, {"allOf": all_of})({}, registry=registry)  # type: ignore[no-untyped-call]
