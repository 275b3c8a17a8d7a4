"""Two recordings compared by meaning."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wirepin.compare.change import Category, Change, Criteria, Judged
from wirepin.compare.difference import Difference, Kind, Step, brief
from wirepin.compare.items import call_line, call_of, is_call, kind_of, text_of
from wirepin.compare.normal import Normal, Normaliser
from wirepin.compare.pairing import pair_turns
from wirepin.compare.replies import reply_changes
from wirepin.compare.requests import Echoes, request_changes
from wirepin.compare.streams import stream_changes
from wirepin.contract import Checker, Finding, Policy
from wirepin.wire import Exchange
from wirepin.wire.redact import redact
from wirepin.wire.text import clip, counted
from wirepin.wire.turn import turn_numbers

__all__ = ["Comparison", "TurnPair", "changes", "compare"]


@dataclass(frozen=True)
class TurnPair:
    old: Normal | None
    new: Normal | None
    numbers: tuple[int, int]
    """Its turn on each side, or 0."""
    changes: list[Change]


@dataclass(frozen=True)
class Comparison:
    file: str
    turns: list[TurnPair]
    """Redacted, like everything here."""
    changes: list[Change]


def changes(
    old: Sequence[Exchange], new: Sequence[Exchange], file: str = "", criteria: Criteria | None = None
) -> list[Change]:
    return compare(old, new, file, criteria).changes


def compare(
    old: Sequence[Exchange] | None,
    new: Sequence[Exchange] | None,
    file: str = "",
    criteria: Criteria | None = None,
) -> Comparison:
    """None stands for a file that does not exist on that side."""
    criteria = criteria or Criteria()
    both = redact([*(old or ()), *(new or ())], criteria.secrets)
    before, after = both[: len(old or ())], both[len(old or ()) :]
    pairs = pair_turns(before, after)
    first = Normaliser(criteria.view)
    olds = [first.add(exchange) for exchange in before]
    second = Normaliser(criteria.view, after=first)
    new_errors = _errors(after, file, criteria)
    old_errors = _errors(before, file, criteria) if new_errors else {}
    old_numbers, new_numbers = turn_numbers(before), turn_numbers(after)
    echoes, compared, turns = Echoes(), set(), []
    for i, j in pairs:
        was = None if i is None else olds[i]
        now = None if j is None else second.add(after[j], like=was)
        judged: list[Judged] = []
        if was and now:
            judged += request_changes(
                was, now, echoes, history_compared=(was.continues, now.continues) in compared
            )
            said = list(reply_changes(was, now, echoes, criteria))
            judged += [*said, *stream_changes(was, now, said)]
            compared.add((was.number, now.number))
        elif old is not None and new is not None and (only := now or was):
            judged.append(_lone_turn(only, Kind.ADDED if now else Kind.REMOVED, echoes))
        judged += _contract_changes(old_errors.get(i, []), new_errors.get(j, []))
        numbers = (0 if i is None else old_numbers[i], 0 if j is None else new_numbers[j])
        turns.append(
            TurnPair(was, now, numbers, [each.at(file, numbers[1] or numbers[0]) for each in judged])
        )
    whole = [_lone_file(len(both), gone=new is None).at(file, None)] if old is None or new is None else []
    return Comparison(file, turns, whole + [change for turn in turns for change in turn.changes])


def _only(kind: Kind, value: object, *keys: str) -> Difference:
    return Difference.only(tuple(map(Step, keys)), kind, value)


def _lone_file(exchanges: int, *, gone: bool) -> Judged:
    found = _only(Kind.REMOVED if gone else Kind.ADDED, counted(exchanges, "exchange"))
    return Judged(Category.REQUEST, gone, found, str(found.kind), where="cassette")


def _lone_turn(turn: Normal, kind: Kind, echoes: Echoes) -> Judged:
    asked = [item for item in turn.input[turn.carried :] if kind_of(item) == "user"]
    for item in (*asked, *turn.output):
        echoes.note_item(item)
    if calls := [item for item in turn.output if is_call(item)]:
        found = _only(kind, [call_of(call) for call in calls], "response", "output")
        what = f"{kind}, which calls {clip(', '.join(map(call_line, calls)), 160)}"
        return Judged(Category.TOOL_CALL, True, found, what, where="turn")
    question = text_of(asked[-1]) if asked else turn.turn.request.get("input")
    about = f" {brief(question)}" if turn.is_responses and isinstance(question, str) else ""
    what = f"{kind}, {clip(turn.route, 120)}{about}"
    return Judged(Category.REQUEST, True, _only(kind, turn.route, "request"), what, where="turn")


def _errors(exchanges: Sequence[Exchange], file: str, criteria: Criteria) -> dict[int | None, list[Finding]]:
    checker = Checker(criteria.policy or Policy())
    errors: defaultdict[int | None, list[Finding]] = defaultdict(list)
    for index, exchange in enumerate(exchanges):
        for finding in checker.check(exchange, index + 1):
            if finding.severity == "error" and not (
                criteria.baseline and criteria.baseline.covers(replace(finding, file=file))
            ):
                errors[index].append(finding)
    return errors


def _contract_changes(old: list[Finding], new: list[Finding]) -> Iterator[Judged]:
    """Pointers move with chunking and messages quote ids, so errors are counted by rule."""
    known = Counter(finding.rule for finding in old)
    places = {(finding.rule, finding.pointer) for finding in old}
    for finding in sorted(new, key=lambda finding: (finding.rule, finding.pointer) not in places):
        known[finding.rule] -= 1
        if known[finding.rule] < 0:
            found = _only(Kind.ADDED, f"{finding.rule}: {finding.message}")
            yield Judged(Category.CONTRACT, True, found, finding.message, finding.rule, finding.pointer)
