"""Judges a model's JSON by the schema that the request declared, in bounded time whatever that schema is."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from wirepin.contract.problems import Problem, problems
from wirepin.contract.taming import Unusable, linear, matcher, tame
from wirepin.contract.wording import quoted
from wirepin.wire.jsontext import as_dict, compact, fingerprint, parse

__all__ = ["Judge", "Unusable"]

# jsonschema-rs can't be interrupted, so it gets only schemas whose work is known to be small.
_MOST_FAN_OUT = 1000
_SECONDS = 1.0
_SECONDS_A_CHARACTER = 1e-4

Keyword = Callable[[Any, Any, Any, Any], Iterator[Any] | None]


class Judge:
    """One for a cassette. jsonschema gets a second of CPU for all of it, and more as the values add up."""

    def __init__(self) -> None:
        self._credit = _SECONDS
        self._deadline = 0.0
        self._definitions: dict[str, Any] = {}

    def misfits(self, schema: Any, value: Any) -> list[Problem]:
        """Raises Unusable when the schema is broken, or would take too long."""
        prepared = _prepared(fingerprint(schema))
        if isinstance(prepared, str):
            raise Unusable(prepared)
        tamed, fast = prepared
        if fast and fast.is_valid(value):
            return []
        validator, self._definitions = self._validator(tamed), tamed["$defs"]
        earned = min(_SECONDS_A_CHARACTER * len(compact(value)), _SECONDS)
        self._deadline = time.thread_time() + self._credit + earned
        try:
            return problems(validator.iter_errors(value))
        except Unusable:
            if not fast:
                raise
            return [Problem((), "expected it to fit; saying where would take too long")]
        finally:
            self._credit = min(max(self._deadline - time.thread_time(), 0), _SECONDS)

    @cached_property
    def _validator(self) -> Any:
        """A jsonschema class that stops at the deadline, and never uses Python's backtracking `re`."""
        from jsonschema import Draft202012Validator, validators

        keywords: dict[str, Keyword] = {
            **Draft202012Validator.VALIDATORS,
            **{name: _by_rust(name) for name in ("pattern", "uniqueItems", "multipleOf")},
            "$ref": self._reference,
            "patternProperties": _pattern_properties,
            "additionalProperties": _additional_properties,
        }
        timed = {name: self._timed(keyword) for name, keyword in keywords.items()}
        return validators.extend(Draft202012Validator, timed)  # type: ignore[no-untyped-call]

    def _reference(self, validator: Any, link: str, value: Any, _: Any) -> Iterator[Any]:
        yield from validator.descend(value, self._definitions[link.rpartition("/")[2]])

    def _timed(self, keyword: Keyword) -> Keyword:
        def run(*arguments: Any) -> Iterator[Any] | None:
            if time.thread_time() > self._deadline or _near_the_recursion_limit():
                raise Unusable("it is too costly to evaluate")
            return keyword(*arguments)

        return run


@lru_cache(maxsize=512)
def _prepared(text: bytes) -> tuple[Any, Any] | str:
    """The tamed schema and its fast validator, if it may have one; or why it is unusable."""
    from jsonschema_rs import ValidationError, meta

    try:
        tamed, fan_out = tame(parse(text))
        if fan_out <= _MOST_FAN_OUT:
            return tamed, linear(tamed)
        meta.validate(tamed)
    except Unusable as error:
        return str(error)
    except ValidationError as error:
        return f"{quoted(error.instance)} is not valid there in JSON Schema"
    except ValueError:
        return "it is too deep, or holds a number out of range"
    return tamed, None


def _by_rust(name: str) -> Keyword:
    """In Python these keywords backtrack, take quadratic time or overflow."""
    from jsonschema import ValidationError

    def keyword(validator: Any, wanted: Any, value: Any, _: Any) -> Iterator[Any]:
        if not (matcher(wanted) if name == "pattern" else linear({name: wanted})).is_valid(value):
            yield ValidationError(name)

    return keyword


def _pattern_properties(validator: Any, patterns: dict[str, Any], value: Any, _: Any) -> Iterator[Any]:
    for pattern, schema in patterns.items():
        for name in filter(matcher(pattern).is_valid, as_dict(value)):
            yield from validator.descend(value[name], schema, path=name)


def _additional_properties(validator: Any, schema: Any, value: Any, parent: dict[str, Any]) -> Iterator[Any]:
    from jsonschema import ValidationError

    patterns = [matcher(pattern) for pattern in parent.get("patternProperties", ())]
    for name in as_dict(value):
        if name not in parent.get("properties", ()) and not any(each.is_valid(name) for each in patterns):
            if schema is False:
                yield ValidationError(name, path=[name], instance=value[name])
            else:
                yield from validator.descend(value[name], schema, path=name)


def _near_the_recursion_limit() -> bool:
    """A RecursionError inside rpds-py, which jsonschema uses, would come out as a Rust panic."""
    try:
        return bool(sys._getframe(sys.getrecursionlimit() - 100))
    except ValueError:
        return False
