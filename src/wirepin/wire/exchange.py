"""A request and its reply. Bodies are decompressed bytes; parsed views are lazy and must not be changed."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import SplitResult, urlsplit

from wirepin.wire import sse
from wirepin.wire.jsontext import as_dict, parse
from wirepin.wire.routes import Route, route_of, route_of_bodies

__all__ = ["Exchange", "Failure", "Headers", "Request", "Response", "Timing", "header"]

Headers = tuple[tuple[str, str], ...]
"""Pairs in wire order, with names in lower case."""


def header(headers: Headers, name: str) -> str:
    for key, value in headers:
        if key == name:
            return value
    return ""


class Failure(StrEnum):
    """How an exchange ended, when it was not with a whole reply."""

    REFUSED = "refused"
    """No connection was made."""
    TIMEOUT = "timeout"
    """The server went silent, before the reply or inside it."""
    DEADLINE = "deadline"
    """The app's own deadline, as in `asyncio.timeout`, cancelled the call."""
    CUT = "cut"
    """The connection dropped, before the reply or inside it."""
    ABANDONED = "abandoned"
    """The client stopped reading. That is nobody's fault."""


class Timing(NamedTuple):
    first_byte_ms: int
    total_ms: int


@dataclass(frozen=True)
class Request:
    method: str
    url: str
    """Empty when not known: a bare reply has no request, and some recorders blank the URL."""
    headers: Headers = ()
    body: bytes = b""

    def __repr__(self) -> str:
        return f"<Request {self.method} {self.parts.path}>"  # the rest may hold credentials

    @cached_property
    def parts(self) -> SplitResult:
        return urlsplit(self.url)

    @cached_property
    def json(self) -> Any:
        return parse(self.body)

    @cached_property
    def route(self) -> Route:
        return route_of(self.method, self.parts.path, lambda: as_dict(self.json))


@dataclass(frozen=True)
class Response:
    status: int
    """0 when no reply arrived; `failure` then says why."""
    headers: Headers = ()
    """No `content-encoding`, `content-length` or `transfer-encoding`, which describe other bytes; but a reply
    to HEAD has the first two."""
    body: bytes = b""
    reason: str = ""
    failure: Failure | None = None
    timing: Timing | None = None

    def __repr__(self) -> str:
        return f"<Response {self.status} {self.failure or self.reason}>"

    @cached_property
    def is_stream(self) -> bool:
        """Judged by the bytes when there are any, since a wrong content type is a defect to report."""
        if self.body:
            return sse.looks_like_sse(self.body)
        return header(self.headers, "content-type").startswith("text/event-stream")

    @cached_property
    def json(self) -> Any:
        return parse(self.body)

    @cached_property
    def frames(self) -> list[sse.Frame]:
        """The frames that carry an event: no comments, `retry:` blocks or `[DONE]`."""
        frames = sse.parse(self.body) if self.is_stream else []
        return [frame for frame in frames if frame.data is not None and frame.data != sse.DONE]

    @cached_property
    def events(self) -> list[Any]:
        """The data of each of `frames`, parsed, or `NOT_JSON`."""
        return [parse(frame.data or b"") for frame in self.frames]


@dataclass(frozen=True)
class Exchange:
    request: Request
    response: Response

    @cached_property
    def route(self) -> Route:
        if self.request.url:
            return self.request.route
        reply = self.response.events[0] if self.response.events else self.response.json
        return route_of_bodies(as_dict(self.request.json), as_dict(reply))

    def shed(self) -> None:
        """Free the parsed views, which take several times the memory of the bytes."""
        vars(self.request).pop("json", None)
        for view in ("json", "frames", "events"):
            vars(self.response).pop(view, None)
