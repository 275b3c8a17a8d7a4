"""A schema from a request, rebuilt so that it is safe to run.

Only known keywords are copied, and each `$ref` is followed here, inside the schema, so no validator ever
holds a reference that it could open. What can't be judged in bounded time is left out.
"""

import math
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from wirepin.contract.wording import quoted
from wirepin.wire.jsontext import as_dict

__all__ = ["Tamed", "Unusable", "linear", "matcher", "tame"]

_ASSERTIONS = frozenset(
    ("type", "enum", "const", "required", "dependentRequired", "multipleOf", "uniqueItems")
).union(
    ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    (end + what for end in ("min", "max") for what in ("Length", "Items", "Contains", "Properties")),
)
_ONE = frozenset(("not", "if", "then", "else", "items", "contains", "additionalProperties", "propertyNames"))
_LISTS = frozenset(("allOf", "anyOf", "oneOf", "prefixItems"))
_MAPS = frozenset(("properties", "patternProperties", "dependentSchemas"))


class Unusable(Exception):
    """The schema can't judge anything, for the reason given."""


class Tamed(NamedTuple):
    schema: Any
    fan_out: float
    """At most how many subschemas one value meets. Infinite when the schema is recursive."""


def linear(schema: Any) -> Any:
    """A jsonschema-rs validator whose patterns match in linear time."""
    from jsonschema_rs import Draft202012Validator, RegexOptions

    return Draft202012Validator(schema, pattern_options=RegexOptions(size_limit=1 << 18), offline=True)


@lru_cache(maxsize=1024)
def matcher(pattern: str) -> Any:
    """None for a pattern that needs backtracking (lookaround, backreferences), or is huge or broken."""
    try:
        return linear({"pattern": pattern})
    except ValueError:
        return None


def tame(root: Any) -> Tamed:
    tamer = _Tamer(root)
    try:
        top = tamer.follow("#")
    except RecursionError:
        raise Unusable("its references nest too deeply") from None
    return Tamed({**top.schema, "$defs": tamer.definitions}, top.fan_out)


class _Tamer:
    def __init__(self, root: Any) -> None:
        self.root = root
        self.definitions: dict[str, Any] = {}
        self._followed: dict[int, Tamed] = {}

    def follow(self, reference: object) -> Tamed:
        target = self._find(reference)
        if id(target) not in self._followed:
            name = str(len(self._followed))
            link = {"$ref": f"#/$defs/{name}"}
            self._followed[id(target)] = Tamed(link, math.inf)  # what a reference from inside it will find
            self.definitions[name], fan_out = self._copy(target)
            self._followed[id(target)] = Tamed(link, fan_out)
        return self._followed[id(target)]

    def _find(self, reference: object) -> Any:
        if not isinstance(reference, str) or not (reference == "#" or reference.startswith("#/")):
            raise Unusable(f"$ref {quoted(reference)} is not a pointer into it, and is never opened")
        target = self.root
        try:
            for step in unquote(reference).split("/")[1:]:
                name = step.replace("~1", "/").replace("~0", "~")
                target = target[int(name)] if isinstance(target, list) else as_dict(target)[name]
        except (LookupError, ValueError):
            raise Unusable(f"$ref {quoted(reference)} points at nothing") from None
        return target

    def _copy(self, schema: Any) -> Tamed:
        if not isinstance(schema, dict):
            return Tamed(schema, 1)
        copy: dict[str, Any] = {}
        fan_out = 1.0
        for keyword, value in _modern(schema).items():
            inside: list[Tamed] = []
            if keyword in _ASSERTIONS or (keyword == "pattern" and isinstance(value, str) and matcher(value)):
                copy[keyword] = value
            elif keyword == "$ref":
                inside = [self.follow(value)]
                copy |= inside[0].schema
            elif keyword in _ONE:
                inside = [self._copy(value)]
                copy[keyword] = inside[0].schema
            elif keyword in _LISTS and isinstance(value, list):
                inside = [self._copy(each) for each in value]
                copy[keyword] = [each.schema for each in inside]
            elif keyword in _MAPS and isinstance(value, dict):
                inside = [self._copy(each) for each in value.values()]
                copy[keyword] = {name: each.schema for name, each in zip(value, inside, strict=True)}
            counts = [0, *(each.fan_out for each in inside)]
            fan_out += max(counts) if keyword in ("properties", "prefixItems") else sum(counts)
        if not all(map(matcher, copy.get("patternProperties", ()))):
            del copy["patternProperties"]
            copy.pop("additionalProperties", None)
        return Tamed(copy, fan_out)


def _modern(schema: dict[str, Any]) -> dict[str, Any]:
    """What generators for older drafts and for OpenAPI 3.0 write, as 2020-12 spells it."""
    schema = {keyword: value for keyword, value in schema.items() if value is not None or keyword == "const"}
    if isinstance(schema.get("items"), list):
        schema["prefixItems"], schema["items"] = schema["items"], schema.get("additionalItems", True)
    for exclusive, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
    if schema.pop("nullable", None) is True:
        return {"anyOf": [schema, {"type": "null"}]}
    return schema
