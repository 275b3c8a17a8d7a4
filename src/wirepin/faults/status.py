"""Faults that are a whole HTTP reply with an error status."""

from http import HTTPStatus

from wirepin.errors import SettingsError
from wirepin.faults.fault import Fault
from wirepin.wire import Headers, Response
from wirepin.wire.jsontext import compact
from wirepin.wire.text import clip

__all__ = ["SERVER_ERROR", "gateway_error", "rate_limit", "server_error"]

SERVER_ERROR = {"code": "server_error", "message": "The server failed while it made the reply."}
# The openai SDK (2.x, 3.x) takes `Retry-After: 0` for no advice and backs off; it reads this header first.
_AT_ONCE = ("retry-after-ms", "1")


def rate_limit(*, retry_after: int = 0) -> Fault:
    """A 429 with `Retry-After` in seconds. A client that honours more than 0 really waits."""
    if type(retry_after) is not int or retry_after < 0:
        raise SettingsError(f"retry_after must be whole seconds from 0, not {clip(repr(retry_after))}")
    advice = (("retry-after", str(retry_after)), *(() if retry_after else (_AT_ONCE,)))
    error = {"code": "rate_limit_exceeded", "message": "Rate limit reached.", "type": "requests"}
    return _api_error("rate_limit", 429, error, advice)


def server_error(status: int = 500) -> Fault:
    """A 5xx in the API's error shape."""
    return _api_error("server_error", status, SERVER_ERROR | {"type": "server_error"}, (_AT_ONCE,))


def gateway_error(status: int = 502, *, html: bool = True) -> Fault:
    """A proxy's own error page, in HTML or plain text: no JSON."""
    title = f"{status} {_reason(status)}"
    page = f"<html>\r\n<head><title>{title}</title></head>\r\n<body><h1>{title}</h1></body>\r\n</html>\r\n"
    kind, body = ("text/html", page) if html else ("text/plain", f"{title}\n")
    response = Response(status, (("content-type", kind),), body.encode(), _reason(status))
    return Fault("gateway_error", lambda _: response)


def _api_error(name: str, status: int, error: dict[str, str], advice: Headers) -> Fault:
    body = compact({"error": {**error, "param": None}}).encode()
    response = Response(status, (("content-type", "application/json"), *advice), body, _reason(status))
    return Fault(name, lambda _: response)


def _reason(status: int) -> str:
    if type(status) is not int or not 400 <= status <= 599:
        raise SettingsError(f"an error's status must be from 400 to 599, not {clip(repr(status))}")
    return next((known.phrase for known in HTTPStatus if known == status), "Error")
