"""Gathers what the check reports show: the findings in cassettes of any recorder, and in bare replies."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from wirepin.cassette import discover, load_given
from wirepin.contract import RULES, Baseline, Checker, Finding, Policy
from wirepin.errors import CassetteError
from wirepin.report.findings import CheckResult, FileResult
from wirepin.report.progress import track
from wirepin.wire import Exchange
from wirepin.wire.redact import Redactor, find_credentials
from wirepin.wire.text import counted, shown

__all__ = ["survey"]

_STDIN = Path("-")
_CREDENTIAL = RULES["secret/credential"]


def survey(
    paths: Iterable[str | os.PathLike[str]], policy: Policy, baseline: Baseline | None, secrets: Sequence[str]
) -> CheckResult:
    """Goes on past a file that can't be read. The path `-` is standard input."""
    files, others = discover(paths)
    results = tuple(_file(path, policy, baseline, secrets) for path in track(files, len(files), "checking"))
    if baseline is None:
        return CheckResult(results, len(others))
    read = [path for path, result in zip(files, results, strict=True) if not result.unreadable]
    return CheckResult(results, len(others), tuple(baseline.stale(read)), shown(baseline.path))


def _file(path: Path, policy: Policy, baseline: Baseline | None, secrets: Sequence[str]) -> FileResult:
    name = shown(path)
    try:
        cassette = load_given(path)
    except CassetteError as error:
        return FileResult(name, unreadable=Redactor(secrets).text(str(error)))
    exchanges = cassette.exchanges
    found = list(_findings(exchanges, policy, secrets))
    new = [each for each in found if not (baseline and baseline.covers(replace(each, file=str(path))))]
    redactor = Redactor(secrets)
    for exchange in exchanges if new else ():
        redactor.learn(exchange)
    findings = tuple(
        replace(
            finding,
            file=name,
            line=cassette.line(finding.exchange, finding.pointer),
            message=redactor.text(finding.message),
            pointer=redactor.text(finding.pointer),
        )
        for finding in new
    )
    checked = sum(exchange.route.is_responses for exchange in exchanges)
    return FileResult(name, len(exchanges), checked, findings, len(found) - len(new))


def _findings(exchanges: Sequence[Exchange], policy: Policy, secrets: Sequence[str]) -> Iterator[Finding]:
    checker = Checker(policy)
    credentials = {} if _CREDENTIAL.id in policy.accept else _credentials(exchanges, secrets)
    for number, exchange in enumerate(exchanges, 1):
        yield from credentials.get(number, ())
        yield from checker.check(exchange, number)


def _credentials(exchanges: Sequence[Exchange], secrets: Sequence[str]) -> dict[int, list[Finding]]:
    """By exchange. A key that every request carries is one cause, so it is reported where it first stands."""
    places: dict[tuple[str, str], list[int]] = {}
    for number, exchange in enumerate(exchanges, 1):
        for place in find_credentials(exchange, secrets):
            places.setdefault(place, []).append(number)
    findings: dict[int, list[Finding]] = {}
    for (pointer, kind), (first, *later) in places.items():
        again = f", here and in {counted(len(later), 'later exchange')}" if later else ""
        message = f"found {kind}{again}; expected it left out or REDACTED"
        findings.setdefault(first, []).append(_CREDENTIAL.finding(first, pointer, message))
    return findings
