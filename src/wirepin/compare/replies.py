"""Changes in what came back: status, tool calls, wording, token counts and shape."""

from collections.abc import Iterator
from typing import Any

from wirepin.compare.change import Category, Criteria, Judged
from wirepin.compare.differ import differences, held_json, steps
from wirepin.compare.difference import Difference, Kind, Path, Step, brief, json_type
from wirepin.compare.items import (
    CALL_FIELDS,
    call_line,
    call_of,
    is_call,
    kind_of,
    pair_items,
    text_of,
)
from wirepin.compare.normal import Normal
from wirepin.compare.requests import Echoes
from wirepin.wire.jsontext import as_dict

__all__ = ["growth", "reply_changes", "shape_change"]

_RESPONSE = (Step("response"),)
_OUTPUT = (*_RESPONSE, Step("output"))
_TOTALS = ("input_tokens", "output_tokens")
_PROSE = frozenset({"content", "summary", "annotations", "output", "outputs", "result", "results"})


def reply_changes(old: Normal, new: Normal, echoes: Echoes, criteria: Criteria) -> Iterator[Judged]:
    if old.outcome != new.outcome:
        # All else follows from this.
        for item in (*old.output, *new.output):
            echoes.note_item(item)
        found = Difference(_RESPONSE, Kind.CHANGED, old.outcome, new.outcome)
        error = as_dict(new.reply).get("error")
        reason = as_dict(error).get("message") or error
        what = f"{old.outcome} -> {new.outcome}" + (f" {brief(reason)}" if reason else "")
        yield Judged(Category.STATUS, True, found, what, where="HTTP status")
        return
    if not (old.is_responses and new.is_responses):
        for found in differences(old.reply, new.reply, at=_RESPONSE):
            echoes.note(found)
            yield _data_change(found, criteria)
        return
    if old.output or new.output:
        yield from _output_changes(old, new, echoes, criteria)
    before, after = (side.reply | {"output": []} if side.output else side.reply for side in (old, new))
    found_all = differences(before, after, at=_RESPONSE, inside=False)
    summed = any(found.path[-1].key in _TOTALS and found.kind is Kind.CHANGED for found in found_all)
    for found in found_all:
        keys = [str(step.key) for step in found.path[1:]]
        if found.kind is Kind.CHANGED and keys in (["id"], ["previous_response_id"], ["conversation", "id"]):
            continue
        if found.kind is Kind.CHANGED and summed and keys == ["usage", "total_tokens"]:
            continue
        # A reply repeats its request, where that change is reported.
        if not keys or old.turn.request.get(keys[0]) == new.turn.request.get(keys[0]):
            yield _field_change(found, keys, criteria)


def _field_change(found: Difference, keys: list[str], criteria: Criteria) -> Judged:
    if keys in (["incomplete_details"], ["error"]) and found.kind is Kind.RETYPED and None in found.values:
        return Judged(Category.STATUS, True, found)
    if found.kind is not Kind.CHANGED:
        return shape_change(found)
    match keys:
        case ["usage", *_]:
            return _usage_change(found, criteria)
        case ["status" | "incomplete_details", *_] | ["error", "code"]:
            return Judged(Category.STATUS, True, found)
        case ["error", "type"]:  # the SDKs choose an exception by the HTTP status, which is the same
            return Judged(Category.STATUS, False, found)
        case [] | ["error" | "detail" | "message" | "output_text", *_]:
            return Judged(Category.TEXT, criteria.exact_text, found)
    return shape_change(found)


def shape_change(found: Difference) -> Judged:
    """A field that goes or is retyped breaks a reader. A null that gains a value is like a new field."""
    lost = found.kind is Kind.REMOVED or (found.kind is Kind.RETYPED and found.before is not None)
    types = f" ({json_type(found.before)} to {json_type(found.after)})" if found.kind is Kind.RETYPED else ""
    return Judged(Category.SHAPE, lost, found, found.what + types)


def growth(before: float, after: float) -> str:
    return f"{before:,} -> {after:,}" + (
        f" ({after / before - 1:+.0%})" if 0 < before < 1e15 > abs(after) else ""
    )


def _usage_change(found: Difference, criteria: Criteria) -> Judged:
    if json_type(found.before) != "number":
        return Judged(Category.USAGE, False, found)
    limit = criteria.token_growth
    over = (
        limit is not None
        and found.path[-1].key in _TOTALS
        and (found.after - found.before) * 100 > limit * found.before
    )
    return Judged(Category.USAGE, over, found, growth(found.before, found.after))


def _data_change(found: Difference, criteria: Criteria) -> Judged:
    """In a structured answer or a tool's own HTTP reply, the fields are shape and the values are wording."""
    in_list = isinstance(found.path[-1].key, int) and found.kind is not Kind.RETYPED
    if in_list or found.kind in (Kind.CHANGED, Kind.RESPELLED):
        return Judged(Category.TEXT, criteria.exact_text, found)
    return shape_change(found)


def _output_changes(old: Normal, new: Normal, echoes: Echoes, criteria: Criteria) -> Iterator[Judged]:
    asked_for = as_dict(as_dict(new.turn.request.get("text")).get("format")).get("type")
    structured = asked_for in ("json_schema", "json_object")
    silent = not (new.turn.text.strip() or any(map(is_call, new.output)))
    names = steps(new.output)
    pairs = pair_items(old.output, new.output)
    if (kept := [i for i, j in pairs if i is not None and j is not None]) != sorted(kept):
        before, after = ([call_line(item) for item in side.output if is_call(item)] for side in (old, new))
        for item in filter(is_call, (*old.output, *new.output)):
            echoes.note_item(item)
        found = Difference(_OUTPUT, Kind.CHANGED, before, after)
        yield Judged(Category.TOOL_CALL, False, found, "the same calls in another order", where="tool calls")
    for i, j in pairs:
        index, item = (i or 0, old.output[i or 0]) if j is None else (j, new.output[j])
        at = (*_OUTPUT, Step(index, str(as_dict(item).get("type", ""))))
        if i is not None and j is not None:
            if is_call(item) and is_call(old.output[i]):
                yield from _call_changes(old.output[i], item, (*_OUTPUT, names[j]), echoes)
            yield from _item_changes(old.output[i], item, at, echoes, criteria, structured)
            continue
        echoes.note_item(item)
        kind = Kind.REMOVED if j is None else Kind.ADDED
        if is_call(item):
            found = Difference.only(at, kind, call_of(item))
            yield Judged(Category.TOOL_CALL, True, found, f"{kind} {call_line(item)}", where="tool call")
        else:
            answer_lost = (
                silent and kind is Kind.REMOVED and kind_of(item) == "assistant" and bool(text_of(item))
            )
            yield Judged(
                Category.TEXT, criteria.exact_text or answer_lost, Difference.only(at, kind, text_of(item))
            )


def _call_changes(old: Any, new: Any, at: Path, echoes: Echoes) -> list[Judged]:
    before, after = call_of(old), call_of(new)
    if before["name"] == after["name"]:
        shared = [name for name in CALL_FIELDS if name in old and name in new]
        found_all = differences(*({name: item[name] for name in shared} for item in (old, new)), at=at)
        judged = [
            Judged(Category.TOOL_CALL, True, found) for found in found_all if found.kind is not Kind.RESPELLED
        ]
    else:
        found = Difference(at, Kind.CHANGED, before, after)
        judged = [
            Judged(Category.TOOL_CALL, True, found, f"{call_line(old)} -> {call_line(new)}", "tool call")
        ]
    if judged:
        echoes.note_item(old)
        echoes.note_item(new)
    return judged


def _item_changes(
    old: Any, new: Any, at: Path, echoes: Echoes, criteria: Criteria, structured: bool
) -> Iterator[Judged]:
    for found in differences(old, new, at=at, inside=False):
        echoes.note(found)
        keys = [step.key for step in found.path[len(at) :]] or [None]
        if is_call(new) and keys[0] in CALL_FIELDS and (keys[1:] or len(found.values) == 2):
            continue  # reported with the call
        if "logprobs" in keys[:-1] or (keys[-1] in ("id", "call_id") and found.kind is Kind.CHANGED):
            continue
        if keys == ["status"] and found.kind is Kind.CHANGED:
            yield Judged(Category.STATUS, True, found)
        elif keys[0] not in _PROSE:
            yield shape_change(found)
        elif found.kind is Kind.ADDED and as_dict(found.after).get("type") == "refusal":
            yield Judged(Category.STATUS, True, found, f"refused: {brief(found.after.get('refusal'))}")
        elif structured and keys[-1] == "text" and None not in map(held_json, (found.before, found.after)):
            inner = differences(found.before, found.after, at=found.path)
            yield from (_data_change(each, criteria) for each in inner if each.kind is not Kind.RESPELLED)
        else:
            yield _data_change(found, criteria)
