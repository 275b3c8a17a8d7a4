"""One live exchange, collected while the client reads it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from time import perf_counter

from wirepin.errors import ReplayMiss, WirepinError
from wirepin.replay.decisions import Serve
from wirepin.wire import Exchange, Failure, Headers, Request, Response, Timing
from wirepin.wire.encoding import decoded
from wirepin.wire.exchange import header
from wirepin.wire.jsontext import as_dict
from wirepin.wire.turn import TERMINAL_EVENTS, reports_error

__all__ = ["Forward"]


class Forward:
    """Send the request live, and tell this object what comes back: `begin`, `feed`, and always `end`."""

    def __init__(
        self,
        request: Request,
        on_end: Callable[[Exchange], Serve | None] = lambda _: None,
        *,
        hold: bool = False,
    ) -> None:
        self.request = request
        self.hold = hold
        """Pass nothing on, and serve what `end` returns: the client is to get a fault."""
        self.exchange: Exchange | None = None
        self.cause = ""
        """What the client raised, if it did. For a message, and never saved."""
        self._on_end = [on_end]
        self._outcome: Serve | WirepinError | None = None
        self._head = Response(0)
        self._chunks: list[bytes] = []
        self._sent = perf_counter()
        self._first_byte: float | None = None

    def begin(self, status: int, headers: Headers, reason: str = "") -> None:
        self._head = Response(status, tuple((name.lower(), value) for name, value in headers), b"", reason)

    def feed(self, chunk: bytes) -> None:
        self._first_byte = self._first_byte or perf_counter()
        self._chunks.append(chunk)

    def end(self, failure: Failure | None = None) -> Serve | None:
        """Only the first call counts."""
        try:
            on_end = self._on_end.pop()  # atomic: the reader and the closing tape may both get here
        except IndexError:
            return None
        self.exchange = Exchange(self.request, self._response(failure))
        try:
            self._outcome = on_end(self.exchange)
        except WirepinError as error:
            self._outcome = error
            raise
        return self._outcome

    def fail(self, failure: Failure, error: BaseException | None = None) -> None:
        """`end`, where the client has left or has an error of its own. The tape reports the rest later."""
        self.cause = self.cause or str(error or "")
        with suppress(WirepinError):
            self.end(failure)

    def held(self) -> Serve:
        """What to serve in the place of a reply that was held, once it has ended."""
        if isinstance(self._outcome, Serve):
            return self._outcome
        raise self._outcome or ReplayMiss("the tape closed while a reply was on its way")

    def _response(self, failure: Failure | None) -> Response:
        now = perf_counter()
        timing = Timing(*(round((at - self._sent) * 1000) for at in (self._first_byte or now, now)))
        raw, self._chunks = b"".join(self._chunks), []
        headers, body = decoded(self._head.headers, raw, self.request.method)
        response = replace(self._head, headers=headers, body=body, failure=failure, timing=timing)
        # Clients hang up once they have the last event, without waiting for the end of the body.
        if failure is Failure.ABANDONED and (
            header(self._head.headers, "content-length") == str(len(raw)) or _has_ended(response)
        ):
            return replace(response, failure=None)
        return response


def _has_ended(response: Response) -> bool:
    if not response.frames or not response.frames[-1].complete:
        return False
    last = response.events[-1]
    return as_dict(last).get("type") in TERMINAL_EVENTS or reports_error(last)
