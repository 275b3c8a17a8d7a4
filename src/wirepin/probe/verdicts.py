"""From a scenario's exchanges to its verdict. The contract speaks first, then the scenario's judge."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wirepin.contract import Checker, Finding, Policy
from wirepin.probe.judges import JUDGES, OF_REFUSALS, Trial
from wirepin.probe.refusals import outage, refusal
from wirepin.probe.rules import VALID_REFUSED
from wirepin.probe.scenarios import Scenario
from wirepin.report.probe.results import Result, Verdict
from wirepin.wire import Exchange, Turn, Usage
from wirepin.wire.jsontext import as_dict, parse

__all__ = ["result_of"]

_DECLINES = re.compile(
    r"(?:not|n't) (?:yet |currently )?(?:support|implement|available|enabled)|unsupported", re.I
)
_CANT_PARSE = re.compile(r"\bpars(?:e|ing)\b", re.I)
_MARKED_UP = re.compile(r"<tool_call>(.*?)</tool_call>", re.S)


def result_of(scenario: Scenario, exchanges: Sequence[Exchange], plain: Exchange, profile: str) -> Result:
    """`plain` is the first scenario's exchange with the same endpoint."""
    turns = [Turn(exchange) for exchange in exchanges]
    usage = sum((turn.usage for turn in turns), Usage())
    result = Result(scenario.name, scenario.group, scenario.title, calls=len(turns), usage=usage)
    if down := outage(exchanges[-1]):
        return replace(result, reason=down, outage=True)
    findings = list(_findings(scenario, turns, profile))

    def of(side: str, severity: str) -> tuple[Finding, ...]:
        return tuple(found for found in findings if (found.side, found.severity) == (side, severity))

    result = replace(result, warnings=of("server", "warning"))
    if not (errors := of("server", "error")):
        trial = Trial(turns, scenario.word, Turn(plain).usage.input_tokens)
        judged = _judged(scenario, trial, of("model", "error"))
        if not isinstance(judged, Finding):
            return replace(result, verdict=judged[0], reason=judged[1])
        errors = (judged,)
    return replace(result, verdict=Verdict.FAIL, reason=errors[0].message, errors=errors)


def _findings(scenario: Scenario, turns: Sequence[Turn], profile: str) -> Iterator[Finding]:
    # Elsewhere an answer reaches the cap only if the model rambles, which must not decide a verdict.
    elsewhere = () if scenario.judge == "cut" else ("response/truncated",)
    checker = Checker(Policy(profile, accept=("error/reported", *elsewhere)))
    for number, turn in enumerate(turns, 1):
        for finding in checker.check(turn.exchange, number):
            garbled = finding.rule == "tool/call-as-text" and not _holds_a_sound_call(turn)
            yield replace(finding, side="model") if garbled else finding


def _holds_a_sound_call(turn: Turn) -> bool:
    """A server is at fault for a call that it left in the text only if the model wrote it properly."""
    marked = _MARKED_UP.search(turn.text[:10_000])
    value = parse(marked[1]) if marked else None
    call = as_dict(value[0] if isinstance(value, list) and value else value)
    return call.get("name") == "get_service_status" and isinstance(call.get("arguments"), dict)


def _judged(scenario: Scenario, trial: Trial, slips: Sequence[Finding]) -> Finding | tuple[Verdict, str]:
    if said := refusal(trial.last.exchange):
        if scenario.judge in OF_REFUSALS:
            return Verdict.PASS, ""
        status, has_tools = trial.last.exchange.response.status, "tools" in trial.last.request
        declines = status == 501 or _DECLINES.search(said)
        # A form of history can't be held against a server that takes no tools, even in the control.
        if declines and has_tools and len(trial.turns) == 1:
            return Verdict.UNSUPPORTED, said
        if scenario.core:
            return trial.fault(VALID_REFUSED, f"{said}; expected an answer")
        if declines or 400 <= status < 500:
            return Verdict.UNSUPPORTED, said
        if has_tools and _CANT_PARSE.search(said):
            return Verdict.INCONCLUSIVE, f"{said}, which a model can cause"
        return trial.fault(VALID_REFUSED, f"{said}; expected an answer, or a refusal that says why")
    doubt: Finding | str | None = "the model made no call or answer to go on from"
    if len(trial.turns) == len(scenario.requests):
        doubt = next(JUDGES[scenario.judge](trial), None)
    if isinstance(doubt, Finding):
        return doubt
    reason = f"{slips[0].rule}, which a model can cause: {slips[0].message}" if slips else doubt
    return (Verdict.INCONCLUSIVE, reason) if reason else (Verdict.PASS, "")
