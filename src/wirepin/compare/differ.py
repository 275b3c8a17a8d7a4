"""The one differ: where two JSON values differ. It finds nothing only when they are equal."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from typing import Any

from wirepin.compare.align import align
from wirepin.compare.difference import ABSENT, Difference, Kind, Path, Step, json_type
from wirepin.wire.jsontext import as_dict, canonical, parse

__all__ = ["differences", "held_json", "identity", "same", "steps"]

# JSON held in strings can nest without end. Deeper values are compared whole, which spares the stack.
_DEEPEST = 64


def differences(before: Any, after: Any, *, at: Path = (), inside: bool = True) -> list[Difference]:
    """With `inside`, strings that both hold JSON, as `arguments` do, are compared as JSON."""
    return list(_walk(before, after, at, inside))


def same(before: Any, after: Any) -> bool:
    """Equal as JSON: 1 is 1.0, but unlike in Python it is not true."""
    if before != after:
        return False
    if not isinstance(before, dict | list):
        return isinstance(before, bool) == isinstance(after, bool)
    pending = [(before, after)]
    while pending:
        a, b = pending.pop()
        for key, value in a.items() if isinstance(a, dict) else enumerate(a):
            if isinstance(value, dict | list):
                pending.append((value, b[key]))
            elif isinstance(value, bool) != isinstance(b[key], bool):
                return False
    return True


def held_json(value: Any) -> dict[str, Any] | list[Any] | None:
    """The object or array that a string holds."""
    parsed = parse(value) if isinstance(value, str) else None
    return parsed if isinstance(parsed, dict | list) else None


def _walk(before: Any, after: Any, path: Path, inside: bool) -> Iterator[Difference]:
    if same(before, after):
        return
    if json_type(before) != json_type(after):
        yield Difference(path, Kind.RETYPED, before, after)
    elif len(path) > _DEEPEST:
        yield Difference(path, Kind.CHANGED, before, after)
    elif isinstance(before, dict):
        for key, value in before.items():
            if key in after:
                yield from _walk(value, after[key], (*path, Step(key)), inside)
            else:
                yield Difference((*path, Step(key)), Kind.REMOVED, value, ABSENT)
        for key, value in after.items():
            if key not in before:
                yield Difference((*path, Step(key)), Kind.ADDED, ABSENT, value)
    elif isinstance(before, list):
        yield from _items(before, after, path, inside)
    elif inside and (old := held_json(before)) is not None and (new := held_json(after)) is not None:
        found = differences(old, new, at=(*path, Step(None)))
        yield from found or [Difference(path, Kind.RESPELLED, before, after)]
    else:
        yield Difference(path, Kind.CHANGED, before, after)


def _items(before: list[Any], after: list[Any], path: Path, inside: bool) -> Iterator[Difference]:
    old, new = ([(canonical(item), item) for item in items] for items in (before, after))
    old_steps, new_steps = steps(before), steps(after)
    pairs = align(old, new, lambda item: item[0], lambda item: identity(item[1]))
    lost: defaultdict[object, deque[int]] = defaultdict(deque)
    for i, j in pairs:
        if i is not None and j is None:
            lost[old_steps[i].name or old[i][0]].append(i)
    moved = {
        j: places.popleft()
        for i, j in pairs
        if i is None and j is not None and (places := lost.get(new_steps[j].name or new[j][0]))
    }
    sources = set(moved.values())
    for i, j in pairs:
        if j is None:
            if i is not None and i not in sources:
                yield Difference((*path, old_steps[i]), Kind.REMOVED, before[i], ABSENT)
        elif i is not None:
            if old[i][0] != new[j][0]:
                yield from _walk(before[i], after[j], (*path, new_steps[j]), inside)
        elif j in moved:
            yield Difference((*path, new_steps[j]), Kind.MOVED, moved[j], j)
            yield from _walk(before[moved[j]], after[j], (*path, new_steps[j]), inside)
        else:
            yield Difference((*path, new_steps[j]), Kind.ADDED, ABSENT, after[j])


def identity(item: Any) -> tuple[str, ...]:
    """What two items of a list must share to be one item, changed."""
    if not isinstance(item, dict):
        return ()
    if name := _name(item):
        return "name", name
    return ("role", str(item["role"])) if "role" in item else ("type", str(item.get("type")))


def steps(items: list[Any]) -> list[Step]:
    """The way to each item: by its tool's name where it has one, counted where that repeats."""
    names = [_name(item) for item in items]
    total, seen = Counter(names), Counter[str]()
    found = []
    for index, name in enumerate(names):
        seen[name] += 1
        found.append(Step(index, f"{name}#{seen[name]}" if name and total[name] > 1 else name))
    return found


def _name(item: Any) -> str:
    fields = as_dict(item)
    name = fields.get("name") or as_dict(fields.get("function")).get("name")
    return name if isinstance(name, str) else ""
