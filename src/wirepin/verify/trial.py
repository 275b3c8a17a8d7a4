"""Every cassette, on every model, so many times: run side by side, judged, and written back if asked."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from multiprocessing.pool import ThreadPool

from wirepin.cassette import Cassette
from wirepin.clients.live import Endpoint
from wirepin.compare import Category, Criteria, changes
from wirepin.compare.items import essence
from wirepin.contract import Checker, Finding, Policy
from wirepin.report.progress import track
from wirepin.report.verify.results import Call, Run, Stop
from wirepin.verify.resending import resend, was_unlucky
from wirepin.verify.updating import rewrite
from wirepin.wire import Exchange, Route, Turn, Usage
from wirepin.wire.jsontext import as_dict
from wirepin.wire.redact import redact
from wirepin.wire.text import shown
from wirepin.wire.turn import turn_numbers

__all__ = ["verify"]

_Job = tuple[str | None, Cassette, int]


def verify(
    cassettes: Sequence[Cassette],
    endpoint: Endpoint,
    criteria: Criteria,
    *,
    models: Sequence[str] = (),
    runs: int = 1,
    concurrency: int = 1,
    update: bool = False,
) -> tuple[list[Run], dict[str, str]]:
    """The runs, and with `update` what became of each file. With no `models`, each request keeps its own."""
    # One model after another, since a local server holds few in memory.
    names: Sequence[str | None] = models or (None,)
    jobs = list(product(names, cassettes, range(1, runs + 1)))
    done: list[Run] = []
    fresh: dict[str, list[Exchange]] = {}
    # Not an executor, whose threads would make Ctrl-C wait for the calls in flight.
    with ThreadPool(min(concurrency, len(jobs)) or 1) as pool:
        results = pool.imap(lambda job: _run(job, endpoint, criteria), jobs)
        for run, exchanges in track(results, len(jobs), "verifying"):
            done.append(run)
            if update:
                fresh.setdefault(run.file, exchanges)
    failed = {run.file for run in done if not run.passed}
    sent = {run.file for run in done if run.calls}
    outcomes = {}
    for cassette in cassettes:
        if (file := shown(cassette.path)) in fresh and file in sent:
            outcomes[file] = (
                "left as it was: it failed"
                if file in failed
                else rewrite(cassette, fresh[file], criteria.secrets, endpoint.host)
            )
    return done, outcomes


def _run(job: _Job, endpoint: Endpoint, criteria: Criteria) -> tuple[Run, list[Exchange]]:
    """The run, and the cassette as it would be with the live replies."""
    model, cassette, attempt = job
    file, recorded = shown(cassette.path), cassette.exchanges
    # The user has chosen this URL and this model, so neither can break a pin.
    policy = replace(criteria.policy or Policy(), route=None, model=None)
    criteria = replace(criteria, policy=policy)
    resent = resend(recorded, file, endpoint, model, criteria)
    merged = redact((resent.live.get(n, old) for n, old in enumerate(recorded, 1)), criteria.secrets)
    live = {number: merged[number - 1] for number in resent.live}
    findings = _findings(live, file, criteria, Checker(policy))
    broken = []
    if any(finding.severity == "error" for finding in findings):
        whole = changes(recorded, merged, file, criteria)
        sent = {turn for number, turn in enumerate(turn_numbers(recorded), 1) if number in live}
        broken = [each for each in whole if each.category is Category.CONTRACT and each.turn in sent]
    stops = tuple(Stop(turn, resent.causes[turn], unsent) for turn, unsent in resent.stopped.items())
    calls = tuple(map(_call, live.values()))
    return Run(
        file, model, attempt, calls, (*resent.changes, *broken), findings, stops, resent.unsent
    ), merged


def _findings(
    live: dict[int, Exchange], file: str, criteria: Criteria, checker: Checker
) -> tuple[Finding, ...]:
    found = (replace(each, file=file) for n, exchange in live.items() for each in checker.check(exchange, n))
    return tuple(each for each in found if not (criteria.baseline and criteria.baseline.covers(each)))


def _call(exchange: Exchange) -> Call:
    turn, response = Turn(exchange), exchange.response
    assert response.timing is not None
    return Call(
        model=str(as_dict(exchange.request.json).get("model") or ""),
        status=response.status,
        failure=str(response.failure or response.status)
        if was_unlucky(response)
        else "failed" * (turn.status == "failed"),
        usage=turn.usage if exchange.route in (Route.CREATE, Route.COMPACT) else Usage(),
        milliseconds=response.timing.total_ms,
        answer=tuple(essence(item) for item in turn.output if item.get("type") != "reasoning"),
    )
