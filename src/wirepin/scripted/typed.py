"""YAML or JSON that a person typed, as JSON values.

A bare word is text unless JSON would read it otherwise. YAML 1.1 would make `NO` false, `12:30` a number,
`01234` octal and `2025-01-01` a date, and each would reach a tool as something that nobody wrote.
"""

from pathlib import Path
from typing import Any, NoReturn

import jiter
import yaml

from wirepin.errors import CassetteError
from wirepin.wire import NOT_JSON, limits
from wirepin.wire.jsontext import parse
from wirepin.wire.source import text_of
from wirepin.wire.text import clip, shown

__all__ = ["read_typed"]

_MOST_BYTES = 10_000_000
_WORDS = {"": None, "~": None, "True": True, "False": False}


def read_typed(path: Path) -> Any:
    name = shown(path)
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise CassetteError(f"{name}: can't read the script: {error.strerror}") from None
    if len(data) > _MOST_BYTES:
        raise CassetteError(f"{name}: the script is larger than {limits.megabytes(_MOST_BYTES)}, the limit")
    text = text_of(data, name)
    try:
        # YAML has no surrogate pairs, which is how most JSON writers spell an emoji.
        return jiter.from_json(text.encode(), allow_inf_nan=False, catch_duplicate_keys=True)
    except ValueError:
        return _Reader(text, name).document()


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self.events = yaml.parse(text, yaml.CSafeLoader)
        self.name = name

    def document(self) -> Any:
        documents: list[Any] = []
        try:
            for event in self.events:
                if isinstance(event, yaml.DocumentStartEvent) and documents:
                    self.refuse(event.start_mark, "a second document; a script is one")
                if isinstance(event, yaml.NodeEvent):
                    documents.append(self.value(event, 0))
        except yaml.MarkedYAMLError as error:
            self.refuse(error.problem_mark, f"neither YAML nor JSON: {error.problem}")
        except yaml.reader.ReaderError as error:
            raise CassetteError(f"{self.name}: neither YAML nor JSON: {error.reason}") from None
        return documents[0] if documents else None

    def value(self, event: yaml.Event, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            self.refuse(
                event.start_mark, "a script has no aliases or tags; quote text that opens with * or !"
            )
        if depth > limits.NESTING:
            self.refuse(event.start_mark, f"nested more than {limits.NESTING} levels deep, the limit")
        if isinstance(event, yaml.ScalarEvent):
            bare = NOT_JSON if event.style else _WORDS.get(event.value, parse(event.value))
            return event.value if bare is NOT_JSON else bare
        listed, named = [], {}
        while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
            if isinstance(event, yaml.SequenceStartEvent):
                listed.append(self.value(inner, depth + 1))
            elif not isinstance(inner, yaml.ScalarEvent):
                self.refuse(inner.start_mark, "a key must be text; quote text that opens with {")
            elif inner.value in named:
                self.refuse(inner.start_mark, f"`{clip(inner.value)}:` comes twice; is a `-` missing?")
            else:
                named[inner.value] = self.value(next(self.events), depth + 1)
        return listed if isinstance(event, yaml.SequenceStartEvent) else named

    def refuse(self, mark: Any, reason: str) -> NoReturn:
        raise CassetteError(f"{self.name}:{mark.line + 1}: {reason}") from None
