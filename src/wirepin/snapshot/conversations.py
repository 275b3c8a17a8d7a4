"""A tape as plain data that reads like its conversations: one block for each, then the wire shape.

Turns and ids are numbered inside their conversation, so no block depends on how concurrent calls interleaved.
A turn shows only what is new since the one before, so a snapshot grows with the conversation and not with
its square.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from wirepin.compare.differ import held_json, same
from wirepin.compare.items import call_of, is_call, kind_of, text_of
from wirepin.compare.normal import Normal, Normaliser
from wirepin.compare.shape import Shape, event_groups, shape_of
from wirepin.replay import Matcher
from wirepin.snapshot.layout import ordered
from wirepin.wire import Exchange
from wirepin.wire.jsontext import as_dict, as_list
from wirepin.wire.turn import TERMINAL_EVENTS

__all__ = ["Level", "blocks_of"]

Level = Literal["shape", "calls", "full"]

_TOLD_ELSEWHERE = frozenset(
    {"id", "object", "status", "output", "usage", "created_at", "completed_at", "timings"}
)
_PAYLOADS = ("response", "item", "part")
_PLAIN_PARTS = ("input_text", "output_text", "text")


def blocks_of(exchanges: Sequence[Exchange], level: Level, matcher: Matcher) -> list[Any]:
    blocks: list[Any] = []
    turns: list[Normal] = []
    for conversation in _conversations(exchanges, matcher):
        normaliser = Normaliser(matcher.view, trim=matcher.trim)
        normal = [normaliser.add(exchange) for exchange in conversation]
        turns += normal
        if level == "calls":
            blocks += [_calls(normal)] if normal[0].is_responses else []
        else:
            told = (_turn(turn, before, level) for before, turn in zip([None, *normal], normal, strict=False))
            name = "turn" if normal[0].turn.exchange.route.is_model else "http"
            blocks.append({f"{name} {number}": turn for number, turn in enumerate(told, 1)})
    return blocks if level == "calls" or not turns else [*blocks, {"shape": _shapes(turns, matcher)}]


def _conversations(exchanges: Sequence[Exchange], matcher: Matcher) -> list[list[Exchange]]:
    """An exchange joins the one that issued an id that it names, or else the one whose input it extends."""
    normaliser = Normaliser(matcher.view)
    found: list[list[Exchange]] = []
    homes: dict[object, list[Exchange]] = {}
    for exchange in exchanges:
        turn = normaliser.add(exchange)
        request, items = as_dict(turn.request), turn.input[turn.carried :][::-1]
        links = [
            request.get("previous_response_id"),
            request.get("conversation"),
            *turn.route.split("/"),
            *_ids(items),
        ]
        extends = [turn.continues] if items else []  # the same question again starts afresh
        home = (
            next((homes[link] for link in (*map(str, links), *extends) if link in homes), None)
            if turn.is_responses
            else None
        )
        if home is None:
            found.append(home := [])
        home.append(exchange)
        if turn.is_responses:
            marks = [turn.number, request.get("conversation"), *_ids([turn.reply, *turn.output])]
            homes |= {mark: home for mark in marks if isinstance(mark, str | int)}
    return found


def _ids(items: list[Any]) -> list[Any]:
    return [item[name] for item in map(as_dict, items) for name in ("call_id", "id") if item.get(name)]


def _calls(turns: list[Normal]) -> dict[str, Any]:
    """The question tells one conversation from another."""
    first = turns[0]
    asked = (text_of(item) for item in first.input if kind_of(item) == "user")
    block = {"user": next(asked, "") if first.input else ordered(as_dict(first.request).get("input"))}
    for turn in turns:
        calls = [_call(item) for item in turn.output if is_call(item)]
        block[f"turn {turn.number}"] = calls or "no call"
    return block


def _turn(turn: Normal, before: Normal | None, level: Level) -> dict[str, Any]:
    status = turn.turn.status if turn.is_responses else None
    told: dict[str, Any] = {"route": turn.route}
    outcome = {"status": f"{turn.outcome} {status}" if status else turn.outcome}
    if level == "shape":
        return told | outcome
    if turn.query:
        told["query"] = ordered(turn.query)
    if not turn.is_responses or not isinstance(turn.reply, dict):
        sent = {} if turn.request is None else {"request": ordered(turn.request)}
        return told | sent | outcome | {"reply": ordered(turn.reply)}
    request = as_dict(turn.request)
    told["request"] = _news(_settings(turn), _settings(before) if before else {})
    if "input" in request:
        earlier = [f"the input of turn {turn.continues}"] if turn.continues else []
        told["input"] = [*earlier, *map(_item, turn.input[turn.carried :])] or ordered(request["input"])
    told |= outcome | {
        "output": [*map(_item, turn.output)],
        "usage": ordered(_counts(turn.reply.get("usage"))),
    }
    told["reply"] = _news(_remarks(turn), _remarks(before) if before else {})
    return {name: value for name, value in told.items() if value not in ({}, None)}


def _settings(turn: Normal) -> dict[str, Any]:
    return {name: value for name, value in as_dict(turn.request).items() if name != "input"}


def _remarks(turn: Normal) -> dict[str, Any]:
    """What else the reply says. It repeats the request, and its empty fields show in the shape."""
    return {
        name: value
        for name, value in as_dict(turn.reply).items()
        if name not in _TOLD_ELSEWHERE and name not in as_dict(turn.request) and value not in (None, {}, [])
    } | _other_model(turn)


def _other_model(turn: Normal) -> dict[str, Any]:
    model = as_dict(turn.reply).get("model")
    return {"model": model} if model and model != as_dict(turn.request).get("model") else {}


def _news(now: dict[str, Any], before: dict[str, Any]) -> Any:
    changed = {
        name: value for name, value in now.items() if name not in before or not same(value, before[name])
    }
    return ordered(changed | dict.fromkeys(before.keys() - now.keys(), "<absent>"))


def _counts(usage: Any) -> Any:
    if not isinstance(usage, dict):
        return usage
    return {name: counts for name, value in usage.items() if (counts := _counts(value))}


def _call(item: dict[str, Any]) -> dict[str, Any]:
    call = call_of(item)
    return {"call": call.pop("name"), **ordered(call)}


def _item(item: Any) -> Any:
    if not isinstance(item, dict):
        return ordered(item)
    kind = kind_of(item)
    rest = {
        name: value
        for name, value in item.items()
        if value not in (None, [], {}) and name not in ("id", "type")
    }
    if rest.get("status") == "completed":
        del rest["status"]
    if is_call(item):
        told = _call(item)
        return told | ordered({name: value for name, value in rest.items() if name not in (*told, "name")})
    if rest.pop("role", None):
        return {kind: _content(rest.pop("content", ""))} | ordered(rest)
    if kind.endswith("_call_output"):
        output = rest.pop("output", "")
        return {"result": ordered(held_json(output) or output)} | ordered(rest)
    return ordered({name: value for name, value in item.items() if name in (*rest, "type", "id")})


def _content(content: Any) -> Any:
    parts = [
        part["text"]
        if as_dict(part).get("type") in _PLAIN_PARTS and "text" in part and not part.get("annotations")
        else part
        for part in as_list(content)
    ]
    return ordered(parts[0] if len(parts) == 1 else parts or content)


def _shapes(turns: list[Normal], matcher: Matcher) -> dict[str, Any]:
    values: defaultdict[str, list[Any]] = defaultdict(list)
    for turn in turns:
        prefix = "" if turn.is_responses else f"{turn.route} "
        values[f"{prefix}request"].append(
            turn.request | {"input": turn.input[turn.carried :]} if turn.input else turn.request
        )
        values[f"{prefix}reply"].append(turn.reply)
        events = turn.turn.exchange.response.events if turn.is_responses else []
        for places in event_groups(events).values():
            for event in (events[n] for n in places):
                held = {name: event[name] for name in _PAYLOADS if isinstance(event.get(name), dict)}
                values[f"event {event.get('type')}"].append(event | {name: {} for name in held})
                if event.get("type") not in TERMINAL_EVENTS:  # whose response is the reply
                    for name, payload in held.items():
                        values[f"streamed {name}"].append(
                            matcher.trim(payload) if name == "response" else [payload]
                        )
    shapes: dict[str, Any] = {}
    for name in sorted(
        values, key=lambda name: (name.startswith(("event ", "streamed ")), name != "request", name)
    ):
        shapes |= _objects(name, shape_of(values[name]))
    return shapes


def _objects(name: str, shape: Shape) -> Iterator[tuple[str, dict[str, str]]]:
    """For each object, its fields by type. A `?` marks a field that it has only sometimes."""
    fields: defaultdict[tuple[str, ...], defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for path, types in sorted(shape.items()):
        if path and not (path[-1].startswith("[") and types.keys() == {"object"}):
            mark = "?" if types.total() < shape[path[:-1]]["object"] else ""
            fields[path[:-1]][" or ".join(sorted(types))].append(path[-1] + mark)
    for path, by_type in fields.items():
        label = ".".join((name, *path)).replace(".[", "[")
        yield label, {types: ", ".join(names) for types, names in sorted(by_type.items())}
