"""What a framework parsed, as plain data with its random ids numbered and its clocks stopped.

What the user owns keeps its ids and dates: tool arguments and results, state, a structured answer, and any
class or dictionary of theirs.
"""

from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from enum import Enum, auto
from typing import Any

from wirepin.compare.normal import digest
from wirepin.compare.volatile import Labels
from wirepin.errors import SettingsError
from wirepin.faults.respelling import UNKNOWN_FIELD
from wirepin.snapshot import frameworks
from wirepin.snapshot.layout import ordered
from wirepin.wire import limits
from wirepin.wire.redact import REDACTED, names

__all__ = ["plain"]


class _Owner(Enum):
    UNKNOWN = auto()
    FRAMEWORK = auto()
    USER = auto()


def plain(value: Any, clean: Callable[[str], str]) -> Any:
    """`clean` redacts and masks each string."""
    return ordered(_Walk(clean).any(value, _Owner.UNKNOWN, 0))


class _Walk:
    def __init__(self, clean: Callable[[str], str]) -> None:
        self._clean = clean
        self._labels = Labels()

    def any(self, value: Any, owner: _Owner, depth: int) -> Any:
        if depth > limits.NESTING:
            raise SettingsError("can't snapshot a value that holds itself; pick out its fields")
        if isinstance(value, Iterator | AsyncIterator):
            raise SettingsError("can't snapshot an iterator; collect its items in a list first")
        if isinstance(value, Enum):
            value = value.value
        if isinstance(value, str):
            return self._clean(value)
        if value is None or isinstance(value, int | float):
            return value
        if isinstance(value, bytes):
            return digest(value)
        if isinstance(value, list | tuple | set | frozenset):
            items = [self.any(item, owner, depth + 1) for item in value]
            return items if isinstance(value, list | tuple) else sorted(items, key=repr)
        if isinstance(value, Mapping):
            members = {str(key): child for key, child in value.items()}
            theirs = owner is _Owner.FRAMEWORK or frameworks.is_dumped(members)
        elif isinstance(found := frameworks.members_of(value), str):
            return self._clean(found)
        else:
            members, theirs = dict(found), frameworks.is_frameworks(value)
        members.pop(UNKNOWN_FIELD, None)  # a variant put it there, and keeping it is no fault
        if theirs and owner is not _Owner.USER:
            return dict(self._frameworks(members, depth + 1))
        inner = _Owner.USER if owner is _Owner.USER else _Owner.UNKNOWN
        return {self._clean(name): self.any(members[name], inner, depth + 1) for name in sorted(members)}

    def _frameworks(self, members: dict[str, Any], depth: int) -> Iterator[tuple[str, Any]]:
        """Empty fields are left out, so that a new optional one in a dependency changes no snapshot."""
        for name in sorted(members):
            child, key = members[name], frameworks.key_of(name)
            if child is None or key in frameworks.LEFT_OUT:
                continue
            answer = key in frameworks.ANSWERS or frameworks.is_result(key, members)
            told: Any
            if key in frameworks.CLOCKS:
                told = "<time>"
            elif key in frameworks.IDS and isinstance(child, str | bytes) and child:
                told = self._labels.of("id", str(child))
            elif key in frameworks.IDS and isinstance(child, set | list):
                told = sorted(self._labels.of("id", str(each)) for each in child)
            elif key == "authorization" or names.is_token_field(name):
                told = REDACTED
            else:
                told = self.any(
                    child, _Owner.USER if answer or key in frameworks.DATA else _Owner.FRAMEWORK, depth
                )
            if answer or told not in ({}, []):
                yield self._labels.known.get(name) or self._clean(name), told
