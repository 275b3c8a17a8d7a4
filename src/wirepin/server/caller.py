"""The way back to the client of one request: answer it, or fail it as a socket would."""

import asyncio
import re
import socket
import struct
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from http.client import responses

from wirepin.wire import Failure, Headers

__all__ = ["Caller", "end_to_end"]

_HOP_BY_HOP = frozenset(
    {"connection", "content-length", "expect", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade"}
    | {"proxy-authenticate", "proxy-authorization", "proxy-connection"}
)
_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9a-z-]+")
_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_BODILESS = (204, 304)


def end_to_end(headers: Headers) -> Headers:
    """Without the headers that describe one connection and its framing."""
    listed = ",".join(value for name, value in headers if name == "connection").lower()
    dropped = _HOP_BY_HOP.union(map(str.strip, listed.split(",")))
    return tuple(pair for pair in headers if pair[0] not in dropped)


@lru_cache(maxsize=1024)
def _head(status: int, headers: Headers, last: bool) -> bytes:
    """A cassette's headers may be anyone's text, and must not start a line of their own."""
    lines = [f"HTTP/1.1 {status} {responses.get(status, '')}", *["connection: close"] * last]
    lines += (
        f"{name}: {_CONTROLS.sub(' ', value)}" for name, value in end_to_end(headers) if _NAME.fullmatch(name)
    )
    return "\r\n".join([*lines, ""]).encode("latin-1", "replace")


@dataclass(slots=True)
class Caller:
    transport: asyncio.Transport
    address: str
    """Ours, which the client connected to."""
    writable: asyncio.Event
    lost: "asyncio.Future[None]"
    bodiless: bool
    chunked: bool
    """False for HTTP/1.0, where the end of the connection is the end of a stream."""
    last: bool
    """Whether the connection closes after this reply."""

    @property
    def connected(self) -> bool:
        return not self.transport.is_closing()

    def answer(self, status: int, headers: Headers, body: bytes) -> None:
        """A whole reply, in one write."""
        if status in _BODILESS:
            body = b""
        head = _head(status, headers, self.last)
        self._put(b"%scontent-length: %d\r\n\r\n%s" % (head, len(body), b"" if self.bodiless else body))
        if self.last:
            self.transport.close()

    def begin(self, status: int, headers: Headers) -> None:
        """With no length, so that the client can tell an end from a cut."""
        self.bodiless = self.bodiless or status in _BODILESS
        self.chunked = self.chunked and not self.bodiless
        self._put(
            _head(status, headers, self.last) + b"transfer-encoding: chunked\r\n" * self.chunked + b"\r\n"
        )

    async def write(self, chunk: bytes) -> None:
        if chunk and not self.bodiless:
            self._put(b"%x\r\n%s\r\n" % (len(chunk), chunk) if self.chunked else chunk)
            await self.writable.wait()

    async def end(self, failure: Failure | None = None) -> None:
        if failure in (Failure.TIMEOUT, Failure.DEADLINE):
            await asyncio.shield(self.lost)
        elif failure is Failure.REFUSED and self.connected:
            # The connection is already accepted, so the nearest thing is a reset.
            with suppress(OSError):
                endpoint = self.transport.get_extra_info("socket")
                endpoint.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.transport.abort()
        elif failure is None and self.chunked:
            self._put(b"0\r\n\r\n")
        if failure or self.last:
            self.transport.close()

    def _put(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(data)
