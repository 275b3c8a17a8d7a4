"""One function decides every request: serve it, forward it, pass it through or refuse it.

Each refusal is raised at once and also kept in `problems`, because apps catch exceptions.
"""

import threading
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from wirepin.contract import Finding
from wirepin.errors import ContractViolation, ReplayMiss, WirepinError
from wirepin.replay.capture import Forward
from wirepin.replay.decisions import PassThrough, Serve
from wirepin.replay.hints import Hints
from wirepin.replay.injection import Injections, Interrupted
from wirepin.replay.matching import Matcher
from wirepin.replay.misses import explain_miss, label, missing
from wirepin.replay.recordings import Recordings
from wirepin.replay.referee import Referee, describe
from wirepin.wire import Exchange, Failure, Request, Response, Route
from wirepin.wire.jsontext import as_dict, fingerprint
from wirepin.wire.redact import Redactor
from wirepin.wire.text import clip

if TYPE_CHECKING:
    from wirepin.scripted import Script

__all__ = ["Player"]

_MOST_PROBLEMS = 20  # a server under load keeps no more


class Player:
    def __init__(
        self,
        source: "Recordings | Script | None",
        matcher: Matcher,
        redactor: Redactor,
        referee: Referee | None,
        *,
        path: Path | None = None,
        passthrough: Collection[str] = (),
        repeat: bool = False,
    ) -> None:
        self.source = source
        """None while recording."""
        self.path = path
        self.matcher = matcher
        self.redactor = redactor
        self.referee = referee
        self.hints = Hints()
        self.respell: Callable[[Response], list[bytes] | None] | None = None
        self.reachable: Callable[[Exchange], bool] = lambda _: True
        """Whether the app's call for this recording could come here at all."""
        self.injections = Injections()
        self.seen: list[Exchange | None] = []
        """What the app sent and got, in order of request. None while in flight. Not kept under `repeat`."""
        self.captures: list[Forward] = []
        self.problems: dict[bytes, WirepinError] = {}
        """By the key of the request, so that a retry is refused in the same words and reported once."""
        self.closed = False
        self.lock = threading.RLock()  # the collector may close a dropped stream while this thread holds it
        self._passthrough = {host.lower().split("://")[-1].rstrip("/") for host in passthrough}
        self._repeat = repeat
        self._requests = 0

    def decide(self, request: Request) -> Serve | Forward | PassThrough:
        if self._passthrough and not request.route.is_model and self._passes(request):
            return PassThrough()
        with self.lock:
            if self.closed:
                raise ReplayMiss(f"{self._label(request)} came after its tape had closed, and was not sent")
            self.redactor.learn(request)
            if self.problems and (problem := self.problems.get(self.matcher.key(request))):
                raise type(problem)(*problem.args)
            if self.injections.waiting and (turn := self.injections.resume(self._retry_key(request))):
                return self._interrupt(turn, request)
            self._requests += 1
            if self.referee and (errors := self.referee.before(request, self._requests)):
                self._refuse(request, self._violation(errors))
            return self._begin(request)

    def stray(self, request: Request, reason: str) -> PassThrough:
        """For a request that can be neither served nor recorded."""
        if request.route.is_model or not self._passes(request):
            self.refuse_for(request, reason)
        return PassThrough()

    def refuse_for(self, request: Request, reason: str) -> NoReturn:
        with self.lock:
            self.redactor.learn(request)
            self._refuse(request, ReplayMiss(f"{self._label(request)} {reason}"))

    def _begin(self, request: Request) -> Serve | Forward:
        turn = self.injections.begin_turn() if request.route is Route.CREATE else None
        slot = len(self.seen)
        if not self._repeat:
            self.seen.append(None)
        if self.source is None:
            on_end = partial(self._captured, slot, turn)
            self.captures.append(Forward(request, on_end, hold=turn is not None))
            return self.captures[-1]
        if isinstance(self.source, Recordings):
            response = self._recorded(self.source, request)
        else:
            response = self._scripted(self.source, request)
        return self._deliver(Exchange(request, response), slot, turn)

    def _recorded(self, recordings: Recordings, request: Request) -> Response:
        taken = recordings.take(request, self.redactor)
        if taken is None:
            if self.path and not recordings.cassettes:
                self._refuse(request, missing(self.path, self.hints))
            message = explain_miss(recordings, self.redactor.request(request), self._requests)
            self._refuse(request, ReplayMiss(f"{message}\n  to accept: {self.hints.record}"))
        (cassette, number, exchange), first = taken
        if first and self.referee and (errors := self.referee.check(exchange, number, cassette)):
            self._refuse(request, self._violation(errors, exchange.response))
        exchange.shed()
        return exchange.response

    def _scripted(self, script: "Script", request: Request) -> Response:
        if request.route is not Route.CREATE:
            host = self.hints.option.format(f'passthrough=["{clip(request.parts.hostname or "")}"]')
            advice = "" if request.route.is_model else f"\n  to let it reach the network: {host}"
            reason = f"a script answers only POST /responses, not {self._label(request)}{advice}"
            self._refuse(request, ReplayMiss(reason))
        try:
            response = script.reply(request)
        except WirepinError as error:
            self._refuse(request, type(error)(self.redactor.text(str(error))))
        referee = self.referee.afresh() if self.referee and self._repeat else self.referee
        if referee and (errors := referee.check(Exchange(request, response), self._requests)):
            self._refuse(request, self._violation(errors))
        return response

    def _captured(self, slot: int, turn: Interrupted | None, exchange: Exchange) -> Serve | None:
        with self.lock:
            self.redactor.learn(exchange)
            self.seen[slot] = exchange
            errors = self.referee.check(self.redactor.exchange(exchange), slot + 1) if self.referee else []
            # A lost connection gives the client its own error now, and the tape's as it closes.
            if errors and not self._unexpected(exchange.response):
                self._refuse(exchange.request, self._violation(errors, exchange.response))
            return self._deliver(exchange, slot, turn) if turn else None

    def _deliver(self, exchange: Exchange, slot: int, turn: Interrupted | None) -> Serve:
        if turn is None:
            return self._serve(exchange, slot)
        turn.real, turn.slot = exchange, slot
        return self._interrupt(turn, exchange.request)

    def _interrupt(self, turn: Interrupted, request: Request) -> Serve:
        if turn.faults:
            self.injections.waiting.setdefault(self._retry_key(request), []).append(turn)
        try:
            return self._serve(Exchange(request, turn.next_reply()), turn.slot)
        except WirepinError as error:
            self._refuse(request, error)

    def _serve(self, exchange: Exchange, slot: int) -> Serve:
        if not self._repeat:
            self.seen[slot] = exchange
            self.redactor.hear(exchange)
            exchange.shed()
        response = exchange.response
        if self.respell and exchange.request.route.is_responses and (chunks := self.respell(response)):
            return Serve(response, chunks)
        return Serve.of(response)

    def _retry_key(self, request: Request) -> bytes:
        """A script does not know one model from another, so a failover is a retry to it."""
        if isinstance(self.source, Recordings | None):
            return self.matcher.key(request)
        return fingerprint({**as_dict(self.matcher.view(request).body), "model": None})

    def _passes(self, request: Request) -> bool:
        host = request.parts.netloc.rpartition("@")[2].lower()
        return host in self._passthrough or request.parts.hostname in self._passthrough

    def _label(self, request: Request) -> str:
        return label(self.redactor.request(request))

    def _unexpected(self, response: Response) -> bool:
        lost = response.failure not in (None, Failure.ABANDONED)
        return lost and not (self.referee and self.referee.policy.expect_errors)

    def _violation(self, errors: list[Finding], response: Response | None = None) -> ContractViolation:
        lost = response is not None and self._unexpected(response)
        refused = response is not None and response.status >= 400 and self.source is None
        line = self.hints.accepting([] if lost else [error.rule for error in errors], failure=lost or refused)
        return ContractViolation(f"{describe(errors)}\n  to accept: {line}")

    def _refuse(self, request: Request, error: WirepinError) -> NoReturn:
        # A recording is checked only on its first play, so its violation has to be remembered.
        recorded = isinstance(error, ContractViolation) and isinstance(self.source, Recordings)
        if len(self.problems) < _MOST_PROBLEMS or (recorded and request.route.is_responses):
            self.problems[self.matcher.key(request)] = error
        raise error from None
