"""Why a value does not fit a schema, in a few words. jsonschema-rs gives verdicts; jsonschema says why."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from wirepin.contract.wording import listed, quoted, token
from wirepin.wire.jsontext import as_dict

if TYPE_CHECKING:
    from jsonschema import ValidationError

__all__ = ["Problem", "problems"]

_MOST = 50
_ARTICLES = {"array": "an array", "integer": "an integer", "null": "null", "object": "an object"}


class Problem(NamedTuple):
    path: tuple[str | int, ...]
    text: str | None
    """Expected against actual, or None when the field is missing."""

    @property
    def pointer(self) -> str:
        """Of the value, or of the object that lacks it."""
        steps = self.path if self.text else self.path[:-1]
        return "".join(f"/{token(step)}" for step in steps)

    @property
    def field(self) -> str:
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path).lstrip(".")

    def __str__(self) -> str:
        if self.text is None:
            return f"{self.field} is missing"
        return f"{self.field}: {self.text}" if self.path else self.text


def problems(errors: Iterable["ValidationError"]) -> list[Problem]:
    """At most one for each place."""
    found: dict[tuple[str | int, ...], Problem] = {}
    for error in islice(errors, _MOST):
        for problem in _read(error):
            found.setdefault(problem.path, problem)
    return list(found.values())


def _read(error: "ValidationError") -> Iterator[Problem]:
    from jsonschema.exceptions import best_match

    error = best_match([error])
    path, value = tuple(error.absolute_path), error.instance
    wanted: Any = error.validator_value
    if error.validator == "required":
        yield from (Problem((*path, name), None) for name in wanted if name not in as_dict(value))
    else:
        yield Problem(path, f"expected {_expected(error)}, got {quoted(value)}")


def _expected(error: "ValidationError") -> str:
    wanted: Any = error.validator_value
    match error.validator:
        case "type":
            names = [wanted] if isinstance(wanted, str) else wanted
            return " or ".join(
                _ARTICLES.get(name, f"a {name}") for name in names if [name] == names or name != "null"
            )
        case "const":
            return quoted(wanted)
        case "enum":
            return f"one of {listed((quoted(each) for each in wanted if each is not None), 8)}"
        case "anyOf" | "oneOf" if error.context:
            return (
                " or ".join(dict.fromkeys(_expected(each) for each in error.context[:4] if not each.path))
                or "another form"
            )
        case "required":
            return f"an object with {listed(wanted)}"
        case None | "additionalProperties":
            return "no such field"
    return f"{error.validator} {quoted(wanted)}"
