"""Faults of the connection. `Response.failure` tells each client to raise what its socket would."""

from dataclasses import replace

from wirepin.faults.fault import Fault, Inapplicable, first_events, require_count
from wirepin.wire import Exchange, Failure, Response

__all__ = ["cut", "dropped", "refused", "stall", "timeout"]


def refused() -> Fault:
    """Nothing listens on the port."""
    return Fault("refused", lambda _: Response(0, failure=Failure.REFUSED))


def dropped() -> Fault:
    """The server takes the request and hangs up without a reply."""
    return Fault("dropped", lambda _: Response(0, failure=Failure.CUT))


def timeout() -> Fault:
    """The server takes the request and never answers. The client times out at once."""
    return Fault("timeout", lambda _: Response(0, failure=Failure.TIMEOUT))


def cut(*, after_events: int | None = None, clean: bool = False) -> Fault:
    """The connection drops after that many events, or half way. A buffered reply is cut in the middle.

    With `clean`, HTTP ends properly and only the rest of the reply is missing, as when Ollama's runner dies.
    """
    return _broken_off("cut", after_events, None if clean else Failure.CUT)


def stall(*, after_events: int | None = None) -> Fault:
    """The server goes silent where `cut` would drop the connection. The client times out at once."""
    return _broken_off("stall", after_events, Failure.TIMEOUT)


def _broken_off(name: str, after_events: int | None, failure: Failure | None) -> Fault:
    require_count(after_events)

    def change(exchange: Exchange) -> Response:
        response = exchange.response
        if not response.body:
            raise Inapplicable("the reply has no body")
        if response.is_stream:
            body = first_events(response, after_events)
        else:
            body = response.body[: 0 if after_events == 0 else len(response.body) // 2]
        return replace(response, body=body, failure=failure)

    return Fault(name, change)
