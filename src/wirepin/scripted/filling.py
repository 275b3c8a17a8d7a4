"""A plausible value for a JSON Schema, taken from the question where it can be.

Only what is required is filled. A `pattern` is not solved: the contract reports a value that misses it.
"""

import math
import re
from collections.abc import Iterable
from itertools import chain, islice, repeat
from typing import Any

from wirepin.wire.jsontext import as_dict, as_list

__all__ = ["filled", "mentions", "words_of"]

_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W_A-Z]+")
_WORD = re.compile(r"\w+(?:[-.@/']\w+)*")
_QUOTED = re.compile(r"""(?<!\w)["'`“]([^"'`“”\n]{1,200})["'`”](?!\w)""")
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w+(?:[ -][A-Z]\w+)*")  # capitals that open no sentence
_NUMBER = re.compile(r"(?<![\w.])-?[0-9]{1,15}(?:\.[0-9]{1,15})?(?![0-9])")
_FREE_TEXT = {"query", "q", "question", "text", "input", "prompt", "message", "request", "task"}
_SMALL_WORDS = re.compile(
    r"a|an|and|are|at|can|do|does|for|from|how|i|in|is|it|me|my|now|of|on|please|the|to|today|what|what's"
    r"|with|you"
)
_FORMATS = {
    "date": "2025-01-01",
    "date-time": "2025-01-01T00:00:00Z",
    "time": "00:00:00Z",
    "duration": "PT1H",
    "email": "user@example.com",
    "uri": "https://example.com/",
    "uuid": "00000000-0000-4000-8000-000000000000",
    "ipv4": "192.0.2.1",
}
_MOST_VALUES = 2_000  # a schema may require itself, or a billion items
_DEEPEST = 24


def words_of(name: str) -> list[str]:
    """The words of `get_status`, `get-status` or `getStatus`."""
    return [word.lower() for word in _NAME_WORD.findall(name)]


def mentions(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds any of the phrases, but not inside a longer Latin word: some scripts have no spaces."""
    either = "|".join(r"\s+".join(map(re.escape, phrase.split())) for phrase in phrases)
    edge = "(?:(?<![a-z0-9])|(?![a-z0-9]))"
    return re.compile(f"{edge}(?:{either}){edge}", re.IGNORECASE)


def filled(schema: dict[str, Any], question: str, *, tool: str = "", text: str | None = None) -> Any:
    """`text`, when given, is the value of every plain string."""
    return _Filler(schema, question, tool, text).value(schema, "", 0)


class _Filler:
    def __init__(self, root: dict[str, Any], question: str, tool: str, text: str | None) -> None:
        self.root, self.question, self.text = root, question, text
        self.taken = set(words_of(tool))
        self.numbers = _NUMBER.finditer(question)
        names = (m[0] for m in _NAME.finditer(question) if m[0].lower() not in self.taken)
        self.names = chain((match[1] for match in _QUOTED.finditer(question)), names)
        self.room = _MOST_VALUES

    def value(self, schema: dict[str, Any], name: str, depth: int) -> Any:
        self.room -= 1
        if self.room < 0 or depth > _DEEPEST:
            return None
        if "const" in schema:
            return schema["const"]
        if options := as_list(schema.get("enum")):
            lowered = self.question.lower()
            seen = (o for o in options if isinstance(o, str) and o and o.lower() in lowered)
            return next((option for option in seen if mentions([option]).search(lowered)), options[0])
        if schema.get("default") is not None:
            return schema["default"]
        if (inner := self._stands_for(schema)) is not None:
            return self.value(inner, name, depth + 1)
        kinds = as_list(schema.get("type")) or [schema.get("type")]
        kind = "null" if "null" in kinds and depth > 1 else next((k for k in kinds if k != "null"), "null")
        match kind or ("object" if "properties" in schema or not depth else "string"):
            case "object":
                known = as_dict(schema.get("properties"))
                required = map(str, as_list(schema.get("required")))
                return {key: self.value(as_dict(known.get(key)), key, depth + 1) for key in required}
            case "array":
                count = _limit(schema, "minItems", 0) or min(int(depth < 2), _limit(schema, "maxItems", 1))
                items = chain(as_list(schema.get("prefixItems")), repeat(schema.get("items")))
                wanted = islice(items, max(0, min(count, self.room)))
                return [self.value(as_dict(item), name, depth + 1) for item in wanted]
            case "integer" | "number":
                return self._number(schema, whole=kind == "integer")
            case "boolean":
                return False
            case "null":
                return None
        return self._string(schema, name)

    def _stands_for(self, schema: dict[str, Any]) -> dict[str, Any] | None:
        if isinstance(ref := schema.get("$ref"), str):
            target = self.root
            for key in ref.split("/")[1:]:
                target = as_dict(target.get(key))
            return target
        branches = [as_dict(b) for key in ("anyOf", "oneOf", "allOf") for b in as_list(schema.get(key))]
        if not branches or "properties" in schema:
            return None
        # An optional object is left null, which is also how a recursive schema ends.
        nulls = [branch for branch in branches if branch.get("type") == "null"]
        first = next((branch for branch in branches if branch not in nulls), branches[0])
        return nulls[0] if nulls and ("$ref" in first or "properties" in first) else first

    def _number(self, schema: dict[str, Any], *, whole: bool) -> float:
        found = next(self.numbers, None)
        number = float(found.group()) if found else 1
        low, high = _bound(schema, "minimum", -math.inf), _bound(schema, "maximum", math.inf)
        above = _bound(schema, "exclusiveMinimum", -math.inf)
        below = _bound(schema, "exclusiveMaximum", math.inf)
        step = min(1, (min(high, below) - max(low, above)) / 2)
        number = min(max(int(number) if whole else number, low), high)
        if number <= above:
            number = above + step
        elif number >= below:
            number = below - step
        return math.ceil(number) if whole or number == int(number) else number

    def _string(self, schema: dict[str, Any], name: str) -> str:
        if shaped := _FORMATS.get(str(schema.get("format"))):
            return shaped
        if self.text is not None:
            text = self.text
        elif _FREE_TEXT.intersection(words_of(name)[-1:]):
            text = self.question
        else:
            text = next(self.names, None) or self._subject(name)
        least = min(_limit(schema, "minLength", 0), _MOST_VALUES)
        return text[: _limit(schema, "maxLength", len(text))].ljust(least, "x")

    def _subject(self, name: str) -> str:
        """The question's last word that is not small talk, nor part of the tool's or the argument's name."""
        taken = self.taken.union(words_of(name))
        for word in reversed(_WORD.findall(self.question)):
            if word.lower() not in taken and not _SMALL_WORDS.fullmatch(word.lower()):
                return str(word)
        return self.question


def _bound(schema: dict[str, Any], key: str, default: float) -> float:
    value: Any = schema.get(key)
    return value if type(value) in (int, float) and abs(value) < 1e300 else default


def _limit(schema: dict[str, Any], key: str, default: int) -> int:
    return max(0, int(_bound(schema, key, default)))
