"""Sends the scenarios to a live endpoint, one call at a time and within a budget of tokens."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wirepin import cassette
from wirepin.clients.live import Endpoint
from wirepin.errors import SettingsError
from wirepin.probe.folder import file_of, held, target_of
from wirepin.probe.refusals import outage, refusal
from wirepin.probe.scenarios import SCENARIOS, Scenario, filled
from wirepin.probe.verdicts import result_of
from wirepin.report.probe.results import Result, Run
from wirepin.report.progress import track
from wirepin.wire import Exchange, Turn
from wirepin.wire.jsontext import compact
from wirepin.wire.redact import redact
from wirepin.wire.text import shown

__all__ = ["Plan", "probe"]


@dataclass(frozen=True)
class Plan:
    model: str
    max_output_tokens: int
    token_budget: int
    """A scenario that might take the run past this many tokens, in and out, is not sent."""
    overflow_tokens: int
    temperature: float | None = None
    """Left out by default, since OpenAI's reasoning models refuse any."""
    profile: str = "default"
    secrets: tuple[str, ...] = ()


def probe(endpoint: Endpoint, plan: Plan, scenarios: Iterable[Scenario], folder: Path) -> Run:
    """Each cassette is saved as soon as it is whole, so a run that is stopped keeps what it paid for."""
    earlier = held(folder)
    first = SCENARIOS[0]
    if reason := _beyond_budget(first, plan, 0):
        raise SettingsError(f"the first scenario was {reason}; raise --token-budget")
    plain = _send(endpoint, plan, first)
    base_url, model = _reached(plain)
    if first.name not in earlier or target_of(earlier[first.name]) != (base_url, model):
        for name in earlier:  # or the folder would read as one endpoint's, with another's replies in it
            file_of(folder, name).unlink()

    queue = [first, *(scenario for scenario in scenarios if scenario is not first)]
    results, spent = [], 0
    for scenario in track(queue, len(queue), "probing"):
        if reason := _beyond_budget(scenario, plan, spent):
            results.append(Result(scenario.name, scenario.group, scenario.title, reason=reason))
            continue
        exchanges = plain if scenario is first else _send(endpoint, plan, scenario)
        cassette.save(file_of(folder, scenario.name), exchanges)
        results.append(result := result_of(scenario, exchanges, plain[0], plan.profile))
        spent += result.usage.total_tokens or (0 if refusal(exchanges[0]) else _most_tokens(scenario, plan))
    return Run(f"{model} at {base_url}", base_url, model, shown(folder), tuple(results))


def _send(endpoint: Endpoint, plan: Plan, scenario: Scenario) -> list[Exchange]:
    exchanges: list[Exchange] = []
    for request in scenario.requests:
        body = _body(request, plan, Turn(exchanges[-1]) if exchanges else None)
        if body is None:
            break
        exchanges.append(exchange := endpoint.send(body))
        if exchange.response.failure or refusal(exchange):
            break
    return redact(exchanges, plan.secrets)


def _body(request: dict[str, Any] | str, plan: Plan, last: Turn | None) -> dict[str, Any] | bytes | None:
    if isinstance(request, str):
        return request.encode()
    own = filled(request, last, plan.overflow_tokens)
    shared = {"model": plan.model, "max_output_tokens": plan.max_output_tokens}
    warmth = {} if plan.temperature is None else {"temperature": plan.temperature}
    return None if own is None else {**shared, **warmth, **own}


def _beyond_budget(scenario: Scenario, plan: Plan, spent: int) -> str | None:
    if spent + (most := _most_tokens(scenario, plan)) <= plan.token_budget:
        return None
    return f"not sent: it may take {most:,} tokens, and {spent:,} of {plan.token_budget:,} are spent"


def _most_tokens(scenario: Scenario, plan: Plan) -> int:
    """At a token for every two characters, which leaves room for what a chat template adds."""
    bodies = (_body(request, plan, None) for request in scenario.requests)
    sizes = [len(compact(body)) // 2 if isinstance(body, dict) else 0 for body in bodies]
    return len(sizes) * (max(sizes) + plan.max_output_tokens)


def _reached(exchanges: Sequence[Exchange]) -> tuple[str, str]:
    """Where a plain question fails, every verdict would only repeat that one cause."""
    base_url, model = target_of(exchanges)
    status = exchanges[0].response.status
    if problem := outage(exchanges[0]) or refusal(exchanges[0]) or (not status and "the connection dropped"):
        if status in (401, 403):
            fix = "name the variable that holds the key with --api-key-env"
        else:
            fix = "check that the server is up, that the base URL ends where /responses begins, "
            fix += "the model, and the key (--api-key-env)"
        raise SettingsError(f"can't probe {model} at {base_url}: {problem}; {fix}")
    return base_url, model
