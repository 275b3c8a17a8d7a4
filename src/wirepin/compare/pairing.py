"""Which exchange of one recording answers to which of another.

Concurrent conversations interleave anyhow, so exchanges are first sorted into threads by what was asked.
Order counts only inside a thread, and among the exchanges whose thread the other recording lacks.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from wirepin.compare.align import Pair, align
from wirepin.compare.differ import identity
from wirepin.compare.items import essence, kind_of, text_of
from wirepin.wire import Exchange, Turn
from wirepin.wire.jsontext import as_list

__all__ = ["pair_turns"]


class _Marks(NamedTuple):
    place: int
    threads: tuple[Hashable, Hashable, Hashable]
    """From the narrowest to the widest."""
    likeness: tuple[Hashable, ...]
    """From the strictest to the loosest."""


def pair_turns(old: Sequence[Exchange], new: Sequence[Exchange]) -> list[Pair]:
    """In the order of `new`, with each removed exchange after the one that came before it."""
    left = [[_marks(index, exchange) for index, exchange in enumerate(side)] for side in (old, new)]
    keys = [lambda marks, n=n: marks.likeness[n] for n in range(5)]
    partner: dict[int, int] = {}
    for level in range(3):
        threads: defaultdict[Hashable, tuple[list[_Marks], list[_Marks]]] = defaultdict(lambda: ([], []))
        for side in (0, 1):
            for marks in left[side]:
                threads[marks.threads[level]][side].append(marks)
        for before, after in threads.values():
            for i, j in align(before, after, *keys):
                if i is not None and j is not None:
                    partner[before[i].place] = after[j].place
        left = [
            [marks for marks in left[side] if not threads[marks.threads[level]][1 - side]] for side in (0, 1)
        ]
    source = {j: i for i, j in partner.items()}
    ordered: list[tuple[tuple[int, int], Pair]] = [((j, -1), (source.get(j), j)) for j in range(len(new))]
    last = -1
    for i in range(len(old)):
        last = partner.get(i, last)
        if i not in partner:
            ordered.append(((last, i), (i, None)))
    return [pair for _, pair in sorted(ordered)]


def _marks(place: int, exchange: Exchange) -> _Marks:
    request, route, status = exchange.request, exchange.route, exchange.response.status
    if not route.is_responses:
        address = request.method, request.parts.path
        reply = status, exchange.response.body
        return _Marks(
            place,
            ((address, request.parts.query, request.body), address, None),
            (reply, status, address, route, route.is_model),
        )
    turn = Turn(exchange)
    asked = turn.request.get("input")
    question = (
        asked
        if isinstance(asked, str)
        else next((text_of(item) for item in reversed(as_list(asked)) if kind_of(item) == "user"), "")
    )
    opening = as_list(asked)[:1]
    agent = str(turn.request.get("model")), str(turn.request.get("instructions")), *map(essence, opening)
    said = route, status, *map(essence, turn.output)
    kinds = route, status, *map(identity, turn.output)
    step = route, *map(kind_of, as_list(asked)[-1:])
    return _Marks(
        place, ((route, question, agent), (route, question), None), (said, kinds, step, route, True)
    )
