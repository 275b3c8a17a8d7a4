"""A word diff. It shows what changed and scores nothing: "is" and "is not" would score high."""

import re
from itertools import groupby
from typing import Literal, NamedTuple

from wirepin.compare.align import common, gaps

__all__ = ["Span", "shortened", "word_diff"]

# Scripts without spaces (from CJK on) go by the character.
_WORD = re.compile(r"\s*+(?:[^\W\u2e80-\U0010ffff]+|\S|\Z)")
_SENTENCE = re.compile(r"[^.\n]*[.\n]+|[^.\n]+")
_LONG = 20_000


class Span(NamedTuple):
    side: Literal["both", "old", "new"]
    text: str


def word_diff(before: str, after: str) -> list[Span]:
    """The spans that are not `new` spell `before`, and those that are not `old` spell `after`."""
    if len(before) + len(after) < _LONG:
        return _spans(before, after, _WORD)
    spans: list[Span] = []
    for span in _spans(before, after, _SENTENCE):  # first, since most of a long text stays
        if span.side == "new" and spans and spans[-1].side == "old":
            spans += _spans(spans.pop().text, span.text, _WORD)
        else:
            spans.append(span)
    return spans


def _spans(before: str, after: str, unit: re.Pattern[str]) -> list[Span]:
    old, new = unit.findall(before), unit.findall(after)
    pieces: list[Span] = []
    matches = common([word.lstrip() for word in old], [word.lstrip() for word in new])
    for left, right in gaps(matches, len(old), len(new)):
        was, now = "".join(old[left.start : left.stop]), "".join(new[right.start : right.stop])
        shared = old[left.stop] if left.stop < len(old) else ""
        if shared != (other := new[right.stop] if right.stop < len(new) else ""):  # in their leading space
            word = shared.lstrip()
            was, now, shared = was + shared.removesuffix(word), now + other.removesuffix(word), word
        if was or now:
            space = " " if was[:1] == now[:1] == " " else ""
            pieces += [Span("both", space), Span("old", was[len(space) :]), Span("new", now[len(space) :])]
        pieces.append(Span("both", shared))
    runs = groupby((piece for piece in pieces if piece.text), key=lambda piece: piece.side)
    return [Span(side, "".join(piece.text for piece in run)) for side, run in runs]


def shortened(spans: list[Span], context: int, total: int) -> list[Span]:
    """With `context` characters around each change, and about `total` in all."""
    short: list[Span] = []
    for index, (side, text) in enumerate(spans):
        if total <= 0:
            return [*short, Span("both", " ... (more changes follow)")]
        if side == "both" and len(text) > 2 * context + 5:
            head = text[:context] if index or len(spans) == 1 else ""
            text = f"{head} ... {text[-context:] if index < len(spans) - 1 else ''}"
        elif side != "both" and len(text) > (room := max(total // 2, context)):
            text = text[:room] + " ..."
        short.append(Span(side, text))
        total -= len(text)
    return short
