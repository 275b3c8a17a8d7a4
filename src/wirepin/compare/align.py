"""Line up two sequences, so that one insertion is one change.

difflib is quadratic on long or repetitive input. Here Myers' algorithm runs on a budget that is linear in
the input. When that runs out, the sequences are cut at the keys that occur once in each, as a patience diff
does, and each piece gets one more try. What is still too different is left unmatched: true, if not minimal.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

__all__ = ["Pair", "align", "common", "gaps"]

T = TypeVar("T")
Pair = tuple[int | None, int | None]
"""An index on each side, or None on the side that lacks the item."""
Match = tuple[int, int]


def align(before: Sequence[T], after: Sequence[T], *keys: Callable[[T], Hashable]) -> list[Pair]:
    """Every item of both, in order. Each key, strictest first, pairs what those before it left over."""

    def within(old: range, new: range, depth: int) -> Iterator[Pair]:
        if not old or not new or depth == len(keys):
            yield from ((i, None) for i in old)
            yield from ((None, j) for j in new)
            return
        matches = common([keys[depth](before[i]) for i in old], [keys[depth](after[j]) for j in new])
        for left, right in gaps(matches, len(old), len(new)):
            if left or right:
                yield from within(old[left.start : left.stop], new[right.start : right.stop], depth + 1)
            if left.stop < len(old):
                yield old[left.stop], new[right.stop]

    return list(within(range(len(before)), range(len(after)), 0))


def gaps(matches: Iterable[Match], old: int, new: int) -> Iterator[tuple[range, range]]:
    """What lies before each match, then what follows the last. `old` and `new` are the lengths."""
    x = y = 0
    for i, j in (*matches, (old, new)):
        yield range(x, i), range(y, j)
        x, y = i + 1, j + 1


def common(a: Sequence[Hashable], b: Sequence[Hashable]) -> list[Match]:
    """The indexes of a long common subsequence."""
    matches = _myers(a, b, spare=20_000)
    if matches is not None:
        return matches
    matches = []
    for left, right in gaps(_anchors(a, b), len(a), len(b)):
        piece = _myers(a[left.start : left.stop], b[right.start : right.stop], spare=100) or []
        matches += [(left[i], right[j]) for i, j in piece]
        if left.stop < len(a):
            matches.append((left.stop, right.stop))
    return matches


def _myers(a: Sequence[Hashable], b: Sequence[Hashable], spare: int) -> list[Match] | None:
    n, m = len(a), len(b)
    if not n or not m:
        return []
    budget = spare + 2 * (n + m)
    rounds: list[dict[int, int]] = [{1: 0}]  # after each edit, how far each diagonal x - y has got in `a`
    while budget > 0:
        last, reach = rounds[-1], {}
        for diagonal in range(1 - len(rounds), len(rounds), 2):
            x = start = _entry(last, diagonal)[0]
            while x < n and x - diagonal < m and a[x] == b[x - diagonal]:
                x += 1
            if x >= n and x - diagonal >= m:
                return _trace(rounds, diagonal, x)
            reach[diagonal] = x
            budget -= 4 + x - start
        rounds.append(reach)
    return None


def _entry(last: dict[int, int], diagonal: int) -> tuple[int, int]:
    """Where one more edit lands on a diagonal, and the diagonal that it comes from."""
    inserted, deleted = last.get(diagonal + 1, -1), last.get(diagonal - 1, -2) + 1
    return (inserted, diagonal + 1) if inserted >= deleted else (deleted, diagonal - 1)


def _trace(rounds: list[dict[int, int]], diagonal: int, x: int) -> list[Match]:
    matches: list[Match] = []
    for last in reversed(rounds):
        start, source = _entry(last, diagonal)
        matches += ((i, i - diagonal) for i in range(x - 1, start - 1, -1))
        diagonal, x = source, last[source]
    return matches[::-1]


def _anchors(a: Sequence[Hashable], b: Sequence[Hashable]) -> list[Match]:
    """The longest chain of keys that occur once on each side, and in the same order."""
    in_a, in_b = Counter(a), Counter(b)
    place = {key: j for j, key in enumerate(b) if in_b[key] == 1 and in_a[key] == 1}
    ends: list[int] = []
    parents: dict[int, int | None] = {}
    source = {place[key]: i for i, key in enumerate(a) if key in place}
    for j in source:
        length = bisect_left(ends, j)
        parents[j] = ends[length - 1] if length else None
        ends[length : length + 1] = [j]
    chain = []
    link = ends[-1] if ends else None
    while link is not None:
        chain.append((source[link], link))
        link = parents[link]
    return chain[::-1]
