"""One page: the verdict, the changes by category, the turns side by side, and tokens and latency."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from wirepin.compare.align import align
from wirepin.compare.change import Category
from wirepin.compare.items import call_line, is_call, kind_of, text_of
from wirepin.compare.normal import Normal
from wirepin.compare.recordings import Comparison, TurnPair
from wirepin.compare.review import Review
from wirepin.compare.summary import grouped
from wirepin.compare.words import Span, shortened, word_diff
from wirepin.report import page
from wirepin.wire.jsontext import as_dict, compact

__all__ = ["render"]

_MOST_GROUPS = 200
_MOST_FILES = 100
_MOST_TURNS = 50
_MOST_LINES = 20
_MOST_BARS = 16


class _Line(NamedTuple):
    role: str
    text: str
    from_model: bool


class _Row(NamedTuple):
    """A line of the conversation on both sides, which share their spans."""

    old: _Line | None
    new: _Line | None
    spans: list[Span]


class _Bars(NamedTuple):
    label: str
    old: int | None
    new: int | None


def render(review: Review) -> str:
    changed = [each for each in review.comparisons if each.changes]
    changed.sort(key=_weight, reverse=True)
    categories = {each: [group for group in review.groups if group.category is each] for each in Category}
    return page.render(
        "diff.html",
        review=review,
        categories=categories,
        ordered=sorted(filter(categories.get, categories), key=lambda each: not categories[each][0].breaking),
        files=changed,
        most={"groups": _MOST_GROUPS, "files": _MOST_FILES, "bars": _MOST_BARS},
        turns_of=_turns,
        rows_of=_rows,
        badges_of=lambda pair: {group.category: group.breaking for group in reversed(grouped(pair.changes))},
        words=_words,
        charts=[
            ("Tokens", "", _bars(review, _tokens)),
            ("Latency", " ms", _bars(review, _latency)),
        ],
    )


def _weight(comparison: Comparison) -> tuple[int, int]:
    kinds = {(change.category, change.breaking) for change in comparison.changes}
    return sum(breaking for _, breaking in kinds), len(kinds)


@lru_cache(maxsize=256)  # a change is shown in its category, and again in its turn
def _words(before: str, after: str) -> list[Span]:
    return shortened(word_diff(before, after), context=200, total=3000)


def _turns(comparison: Comparison) -> list[TurnPair]:
    """All of a short cassette. Of a long one, the turns that changed, and first those that broke."""
    turns = comparison.turns
    if len(turns) <= _MOST_TURNS // 5:
        return turns
    ranks = {
        n: not any(change.breaking for change in pair.changes) for n, pair in enumerate(turns) if pair.changes
    }
    return [turns[n] for n in sorted(sorted(ranks, key=ranks.__getitem__)[:_MOST_TURNS])]


def _rows(pair: TurnPair) -> Iterator[_Row]:
    old, new = (list(_lines(side)) if side else [] for side in (pair.old, pair.new))
    for i, j in align(old, new, lambda line: line, lambda line: (line.role, line.from_model)):
        before, after = None if i is None else old[i], None if j is None else new[j]
        yield _Row(before, after, _words(before.text if before else "", after.text if after else ""))


def _lines(turn: Normal) -> Iterator[_Line]:
    request = as_dict(turn.request) if turn.is_responses else {}
    model = f"  {request['model']}" if "model" in request else ""
    yield _Line("request", turn.route + model, False)
    if request.get("instructions") and turn.continues is None:
        yield _Line("instructions", _text(request["instructions"]), False)
    if isinstance(request.get("input"), str):
        yield _Line("user", request["input"], False)
    fresh = turn.input[turn.carried :]
    # What the model said in the turn before stands there already.
    asked = [item for item in fresh if turn.continues is None or not _is_models(item)]
    yield from (_line(item, from_model=False) for item in asked[-_MOST_LINES:])
    yield _Line(
        "reply",
        " ".join(filter(None, [str(turn.outcome), turn.turn.status if turn.is_responses else ""])),
        True,
    )
    yield from (_line(item, from_model=True) for item in turn.output[:_MOST_LINES])
    if (
        body := as_dict(turn.reply).get("error")
        if turn.is_responses and isinstance(turn.reply, dict)
        else turn.reply
    ):
        yield _Line("body", _text(body), True)


def _is_models(item: Any) -> bool:
    return is_call(item) or kind_of(item) in ("assistant", "reasoning")


def _line(item: Any, *, from_model: bool) -> _Line:
    if is_call(item):
        return _Line("call", call_line(item, 2000), from_model)
    kind = kind_of(item)
    return _Line("result" if kind.endswith("_output") else kind[:20], text_of(item), from_model)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else compact(value)


def _tokens(turn: Normal) -> int | None:
    return min(max(turn.turn.usage.total_tokens, 0), 10**15) or None if turn.is_responses else None


def _latency(turn: Normal) -> int | None:
    timing = turn.turn.exchange.response.timing
    return timing.total_ms if timing and turn.is_responses else None


def _bars(review: Review, measure: Callable[[Normal], int | None]) -> list[_Bars]:
    """A pair of bars for each cassette, or for each turn of a single one; the widest gaps first."""

    def bars(label: str, pairs: list[TurnPair]) -> _Bars:
        sides = [pair.old for pair in pairs], [pair.new for pair in pairs]
        counts = ([n for turn in side if turn and (n := measure(turn)) is not None] for side in sides)
        return _Bars(label, *(sum(each) if each else None for each in counts))

    if len(review.comparisons) == 1:
        pairs = review.comparisons[0].turns
        found = [bars(f"turn {pair.numbers[1] or pair.numbers[0]}", [pair]) for pair in pairs]
    else:
        found = [bars(review.short(each.file), each.turns) for each in review.comparisons]
    found = [each for each in found if each.old or each.new]
    return (
        sorted(found, key=lambda each: -abs((each.new or 0) - (each.old or 0)))
        if found[_MOST_BARS:]
        else found
    )
