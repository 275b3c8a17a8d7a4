"""A lane's temperature, fallback, deadline and retries.

They shape the requests, so a replay needs the values that its recording had, and can't trust the shell for
them. Like the model's name, each is the argument, else the pin, else what the cassette shows.
"""

from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

from wirepin.adapters.attempts import worth_retrying
from wirepin.adapters.connection import Connection, fixed, heed_pin, model_of
from wirepin.settings import Settings
from wirepin.settings.values import LIVE
from wirepin.wire import Exchange, Failure, Route, Turn
from wirepin.wire.jsontext import as_dict

__all__ = ["tuned"]

_SHAPING = ("temperature", "fallback", "retries")


def tuned(connection: Connection, settings: Settings) -> Connection:
    tape = connection.tape
    if tape is not None and connection.offline and (tape.path or tape.recorded):
        calls = [each for each in tape.recorded if each.route is Route.CREATE]
        values = {"timeout": LIVE["timeout"].default, **_shown_by(calls), **fixed(settings)}
    else:
        values = vars(settings.live)
        if connection.offline:  # a script answers any request, so it is where these settings can be tested
            connection = replace(connection, model=fixed(settings).get("model", values["model"]))
        for name in _SHAPING if tape and not connection.offline else ():
            heed_pin(name, settings)
    return replace(connection, **{name: values[name] for name in (*_SHAPING, "timeout")})


def _shown_by(calls: list[Exchange]) -> dict[str, Any]:
    temperatures = [Turn(call).request.get("temperature") for call in calls]
    # Where the calls differ, it was the app that set it.
    shared = bool(calls) and all(
        isinstance(each, int | float) and each == temperatures[0] for each in temperatures
    )
    fallbacks = (
        model_of(after.request)
        for before, after in pairwise(calls)
        if model_of(before.request) != model_of(after.request)
        and Turn(before).status not in ("completed", "incomplete")
    )
    return {
        "temperature": temperatures[0] if shared else None,
        "fallback": next(fallbacks, None),
        "retries": _retries(calls),
    }


def _retries(calls: list[Exchange]) -> int:
    """As many as were made before the lane gave up on a model; if it never did, enough for every call."""
    most: int = LIVE["retries"].default
    for _, same in groupby(calls, lambda call: call.request.body):
        failures = 0
        for call in same:
            failures = failures + 1 if _would_be_retried(call) else 0
            most = max(most, failures)
        if failures:
            return failures - 1
    return most


def _would_be_retried(call: Exchange) -> bool:
    response = call.response
    if kinds := [str(as_dict(event).get("type")) for event in response.events]:
        silent = all(kind.endswith((".created", ".queued", ".in_progress", ".added")) for kind in kinds)
        return silent and response.failure in (None, Failure.CUT)
    return worth_retrying(response.status) or response.failure in (Failure.REFUSED, Failure.CUT)
