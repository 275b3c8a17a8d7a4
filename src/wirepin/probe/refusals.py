"""The two ways in which a call is not served: the server says no, or it is not there to say anything."""

from wirepin.contract.wording import quoted
from wirepin.wire import Exchange, Failure, Turn
from wirepin.wire.jsontext import as_dict
from wirepin.wire.text import printable
from wirepin.wire.turn import reports_error

__all__ = ["outage", "refusal"]

_TRY_AGAIN = (408, 429, 502, 503, 504)


def outage(exchange: Exchange) -> str | None:
    """Trouble that says nothing about the request."""
    response = exchange.response
    if response.failure is Failure.REFUSED:
        return "no connection could be made"
    if response.failure is Failure.TIMEOUT:
        return "the reply took longer than --timeout"
    return refusal(exchange) if response.status in _TRY_AGAIN else None


def refusal(exchange: Exchange) -> str | None:
    """What the server said, if it reported a failure in a way that clients notice."""
    response = exchange.response
    if response.status >= 300:
        return _said(f"status {response.status}", as_dict(response.json).get("error") or response.body)
    if (turn := Turn(exchange)).status == "failed":
        return _said("the response failed", turn.response.get("error"))
    for event in map(as_dict, response.events):
        if reports_error(event):
            return _said("the stream ended in an error", event.get("error") or event)
    return None


def _said(how: str, error: object) -> str:
    return printable(f"{how}: {quoted(as_dict(error).get('message', error), 160)}") if error else how
