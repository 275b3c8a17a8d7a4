"""Measure the contract on any folder of recordings: what it says of them, and which seeded faults it catches.

    python scripts/calibrate.py FOLDER... [--profile NAME]

Every finding on traffic that is known to be healthy is a false alarm, so each error is listed to be judged.
Then each kind of fault is put into every exchange that had no finding and has a place for it.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

from scripts.seeds import KINDS
from wirepin.cassette import discover, load
from wirepin.contract import PROFILES, Checker, Finding, Policy
from wirepin.contract.example import edited, exchange_of
from wirepin.errors import CassetteError
from wirepin.wire import Exchange, Route, Turn
from wirepin.wire.jsontext import as_dict
from wirepin.wire.redact import redact
from wirepin.wire.text import printable

Recordings = dict[Path, Sequence[Exchange]]


def findings_of(exchanges: Sequence[Exchange], policy: Policy) -> list[list[Finding]]:
    checker = Checker(policy)
    return [checker.check(exchange, number) for number, exchange in enumerate(exchanges, 1)]


def document_of(exchange: Exchange) -> dict[str, Any]:
    request, response = exchange.request, exchange.response
    return {
        "path": request.parts.path or "/v1/responses",
        "headers": {},
        "status": response.status,
        "request": as_dict(request.json),
        "response": {"events": response.events} if response.is_stream else response.json,
    }


def alarms(recordings: Recordings, policy: Policy) -> Iterator[str]:
    """Only replies with status 200 count: a refusal that was reported is no false alarm."""
    servers: dict[str, Counter[str]] = {}
    rules: Counter[str] = Counter()
    errors = []
    for path, exchanges in recordings.items():
        by_host: dict[str, list[list[Finding]]] = {}
        for exchange, found in zip(exchanges, findings_of(exchanges, policy), strict=True):
            if exchange.route.is_responses and exchange.response.status == 200:
                by_host.setdefault(exchange.request.parts.hostname or "(no request)", []).append(found)
        for host, replies in by_host.items():
            found = [finding for each in replies for finding in each]
            servers.setdefault(host, Counter()).update(
                ["files", *{f.severity for f in found}], replies=len(replies)
            )
            rules.update({f"{f.rule} ({f.severity})" for f in found})
            errors += [
                f"  {path} #{f.exchange} {f.rule}: {f.message}" for f in found if f.severity == "error"
            ]
    yield f"{'server':52} files  replies  with an error  with a warning"
    for host, tally in [*sorted(servers.items()), ("all", sum(servers.values(), Counter()))]:
        yield f"{host:52} {tally['files']:5} {tally['replies']:8} {tally['error']:14} {tally['warning']:15}"
    yield from ["", "files by rule", *(f"  {files:4} {rule}" for rule, files in rules.most_common())]
    yield from ["", f"errors: {len(errors)}", *errors]


def catches(recordings: Recordings, policy: Policy) -> Iterator[str]:
    documents = [
        document_of(exchange)
        for exchanges in recordings.values()
        for exchange in exchanges
        if exchange.route is Route.CREATE and Turn(exchange).status == "completed"
        if not findings_of([exchange], policy)[0]
    ]
    total: Counter[str] = Counter()
    yield f"{'kind':32} {'rule':30} seeded  caught  as the one finding"
    for name, kind in KINDS.items():
        tally: Counter[str] = Counter()
        for document in documents:
            try:
                faulty = edited(document, kind.seed(document))
            except LookupError:
                continue
            found = [finding.rule for finding in findings_of([exchange_of(faulty)], policy)[0]]
            tally.update(seeded=1, caught=int(kind.rule in found), alone=int(found == [kind.rule]))
        total.update(tally, kinds=int(tally["caught"] > 0), tried=int(tally["seeded"] > 0))
        yield f"{name:32} {kind.rule:30} {tally['seeded']:6} {tally['caught']:7} {tally['alone']:19}"
    yield f"{'all':63} {total['seeded']:6} {total['caught']:7} {total['alone']:19}"
    yield f"kinds caught: {total['kinds']} of the {total['tried']} that could be seeded, of {len(KINDS)}"


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--profile", default="default", choices=PROFILES)
    options = parser.parse_args(arguments)
    files, _ = discover(options.folders)
    recordings: Recordings = {}
    for path in files:
        try:
            recordings[path] = redact(load(path).exchanges)
        except CassetteError as error:
            print(f"unreadable: {error}")
    policy = Policy(options.profile)
    print(f"{len(recordings)} of {len(files)} files read\n")
    for line in (*alarms(recordings, policy), "", *catches(recordings, policy)):
        print(printable(line))


if __name__ == "__main__":
    main(sys.argv[1:])
