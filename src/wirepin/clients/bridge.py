"""A vcrpy cassette that asks the player, for the clients that vcrpy's stubs know how to stand in for.

One bridge serves one call. vcrpy does not promise the methods overridden here: the major version is capped,
and the behaviour suite runs on every client.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from vcr.cassette import Cassette

from wirepin.clients.ambient import Decider
from wirepin.replay import Forward, PassThrough, Serve
from wirepin.wire import Exchange, Failure, Headers, Request
from wirepin.wire.encoding import decoded

__all__ = ["Bridge", "pairs"]


class Bridge(Cassette):  # type: ignore[misc]
    def __init__(self, tape: Decider | None, error: Callable[[Failure], Exception]) -> None:
        """`error` gives this client's exception for a call that got no reply."""
        super().__init__("wirepin")
        self.decision: Serve | Forward | PassThrough = PassThrough()
        self._tape = tape
        self._error = error
        self._replay_held = False
        self._sent: Request | None = None

    def ask(self, request: Any) -> None:
        __tracebackhide__ = True
        if not self._tape:
            return
        sent = _request(request)
        if self._sent and self._status() in (307, 308):  # vcrpy 10 takes each next hop for a GET
            sent = replace(self._sent, url=sent.url)
        self._sent, self.decision = sent, self._tape.decide(sent)

    def _status(self) -> int:
        answered = self.decision.exchange if isinstance(self.decision, Forward) else self.decision
        return answered.response.status if isinstance(answered, Exchange | Serve) else 0

    def _try_play_response(self, request: Any) -> dict[str, Any] | None:
        __tracebackhide__ = True
        if not self._replay_held:
            self.ask(request)
        if not isinstance(self.decision, Serve):
            return None
        response = self.decision.response
        if response.failure and not response.status:
            raise self._error(response.failure)
        headers: dict[str, list[str]] = {}
        for name, value in self.decision.headers:
            headers.setdefault(name, []).append(value)
        status = {"code": response.status, "message": response.reason}
        return {"status": status, "headers": headers, "body": {"string": b"".join(self.decision.chunks)}}

    def find_requests_with_most_matches(self, request: Any) -> list[tuple[Any]]:
        """Asked for the next hop of a redirect, which is a request like any other."""
        return [(request,)]

    def filter_request(self, request: Any) -> Any:
        """Given None, vcrpy hands over the live response unread."""
        return None

    def swap_held(self) -> bool:
        """Whether the live reply was held for a fault, which the same call made again then gets."""
        if isinstance(self.decision, Forward) and self.decision.hold:
            self.decision, self._replay_held = self.decision.held(), True
        return self._replay_held

    def fail(self, failure: Failure, error: BaseException) -> None:
        if isinstance(self.decision, Forward):
            self.decision.fail(failure, error)


def pairs(headers: Mapping[Any, Any]) -> Headers:
    return tuple(
        (_text(name).lower(), _text(value))
        for name, values in headers.items()
        for value in (values if isinstance(values, list) else [values])
    )


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def _request(request: Any) -> Request:
    headers, body = decoded(pairs(request.headers), bytes(request.body_bytes or b""))
    return Request(request.method.upper(), request.uri, headers, body)
