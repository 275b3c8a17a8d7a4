"""Changes in the shape of a stream's events. What they carry is compared once, in the final reply."""

from collections.abc import Iterator
from itertools import takewhile

from wirepin.compare.change import Category, Judged
from wirepin.compare.differ import identity
from wirepin.compare.difference import ABSENT, Difference, Kind, Step
from wirepin.compare.normal import Normal
from wirepin.compare.shape import Shape, event_groups, shape_of
from wirepin.wire.text import clip
from wirepin.wire.turn import TERMINAL_EVENTS

__all__ = ["stream_changes"]

_EVENTS = (Step("response"), Step("events"))


def stream_changes(old: Normal, new: Normal, said: list[Judged]) -> Iterator[Judged]:
    """`said` holds the changes in the final reply, which its events would only repeat."""
    if not (old.is_responses and new.is_responses) or old.outcome != new.outcome:
        return
    if old.turn.streamed != new.turn.streamed:
        if bool(old.turn.request.get("stream")) == bool(new.turn.request.get("stream")):
            forms = ["event stream" if side.turn.streamed else "JSON" for side in (old, new)]
            yield Judged(Category.SHAPE, True, Difference(_EVENTS[:1], Kind.RETYPED, *forms))
        return
    before, after = old.turn.exchange.response.events, new.turn.exchange.response.events
    old_groups, new_groups = event_groups(before), event_groups(after)
    known = {(each.difference.path[-1].key, each.difference.kind) for each in said}
    # Another answer needs other events, which is then no change of protocol.
    alike = [identity(item) for item in old.output] == [identity(item) for item in new.output]
    alike = alike and not any(each.category is Category.STATUS for each in said)
    for name in old_groups | new_groups:
        at = (*_EVENTS, Step((new_groups.get(name) or old_groups[name])[0], name))
        if name in old_groups and name in new_groups:
            shapes = (
                shape_of(before[n] for n in old_groups[name]),
                shape_of(after[n] for n in new_groups[name]),
            )
            for path, kind, was, now in _field_changes(*shapes):
                in_final_reply = name in TERMINAL_EVENTS and path[0] == "response" and path[1:]
                asked = (
                    path[0] == "response"
                    and path[1:]
                    and old.turn.request.get(path[1]) != new.turn.request.get(path[1])
                )
                if not (in_final_reply or asked or (path[-1], kind) in known):
                    yield _judged(at, path, kind, was, now)
        elif alike and ".annotation." not in name:
            gone = name in old_groups
            found = Difference.only(at, Kind.REMOVED if gone else Kind.ADDED, name)
            yield Judged(Category.SHAPE, gone, found, f"{found.kind} {clip(name)}", where="events")


def _field_changes(old: Shape, new: Shape) -> Iterator[tuple[tuple[str, ...], Kind, set[str], set[str]]]:
    for path in old | new:
        was, now = set(old.get(path, ())), set(new.get(path, ()))
        if was and now:
            if was != now:
                yield path, Kind.RETYPED, was, now
        elif not path[-1].startswith("[") and all("object" in side.get(path[:-1], ()) for side in (old, new)):
            yield path, Kind.REMOVED if was else Kind.ADDED, was, now


def _judged(at: tuple[Step, ...], path: tuple[str, ...], kind: Kind, was: set[str], now: set[str]) -> Judged:
    before, after = (" or ".join(sorted(types)) or ABSENT for types in (was, now))
    found = Difference((*at, *map(Step, path)), kind, before, after)
    fields = takewhile(lambda step: not str(step.key).startswith("["), found.path)
    return Judged(
        Category.SHAPE,
        kind is Kind.REMOVED or (kind is Kind.RETYPED and was != {"null"} and not now <= was),
        found,
        f"{before} -> {after}" if kind is Kind.RETYPED else str(kind),
        where=clip(f"event {at[-1].name}: {'.'.join(path).replace('.[', '[')}", 160),
        pointer=Difference(tuple(fields), kind, before, after).pointer,
    )
