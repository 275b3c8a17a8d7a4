"""An answer that an app can always show: the model's, or a refusal when there was none."""

import time
from dataclasses import dataclass, field
from typing import Protocol

from wirepin.adapters.attempts import trouble_of
from wirepin.adapters.complete import CompleteModel, Completion, ask
from wirepin.wire import Usage
from wirepin.wire.redact import Redactor

__all__ = ["Answer", "answer"]

REFUSAL = "The model did not respond."


class _Model(Protocol):
    def complete(self, system: str, user: str) -> str: ...


@dataclass(frozen=True)
class Answer:
    text: str
    citations: list[str] = field(default_factory=list)
    """The URLs and files that the reply's annotations name."""
    confidence: float | None = None
    """0 for a refusal. Otherwise None: the API reports no such figure."""
    needs_review: bool = False
    trace: str = ""
    """What went wrong on the way. It is for the log, never for the user."""
    usage: Usage = field(default_factory=Usage)
    latency: float = 0.0
    """Seconds, with any retries and failover."""


def answer(model: _Model, system: str, user: str) -> Answer:
    """Ask `model`. A timeout or an outage comes back as a refusal; a replay miss is raised."""
    began = time.perf_counter()
    try:
        if isinstance(model, CompleteModel):
            reply = ask(model, system, user)
        else:
            reply = Completion(model.complete(system, user))
    except Exception as error:
        cause = Redactor().text(trouble_of(error).cause)
        return Answer(REFUSAL, [], 0, needs_review=True, trace=cause, latency=time.perf_counter() - began)
    return Answer(
        reply.text,
        list(reply.citations),
        needs_review=reply.doubt is not None,
        trace="; ".join(filter(None, (*reply.earlier, reply.doubt))),
        usage=reply.usage or Usage(),
        latency=time.perf_counter() - began,
    )
