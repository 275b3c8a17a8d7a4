"""The client's end of one request: read what it sent, answer it, or fail it as a socket would."""

import asyncio
import re
import socket
import struct
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from wirepin.wire import Failure, Headers

__all__ = ["Caller", "Receive", "Send", "end_to_end"]

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]

_HOP_BY_HOP = frozenset(
    {"connection", "content-length", "expect", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade"}
    | {"proxy-authenticate", "proxy-authorization", "proxy-connection"}
)
_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9a-z-]+")
_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_BODILESS = (204, 304)


def end_to_end(headers: Headers) -> Headers:
    """Without the headers that describe one connection and its framing."""
    named = {
        token.strip() for name, value in headers if name == "connection" for token in value.lower().split(",")
    }
    return tuple(pair for pair in headers if pair[0] not in _HOP_BY_HOP and pair[0] not in named)


@lru_cache(maxsize=1024)
def _encoded(headers: Headers) -> tuple[tuple[bytes, bytes], ...]:
    """A cassette's headers may be anyone's text, and must not start a line of their own."""
    return tuple(
        (name.encode(), _CONTROLS.sub(" ", value).strip().encode("latin-1", "replace"))
        for name, value in end_to_end(headers)
        if _NAME.fullmatch(name)
    )


class Caller:
    __slots__ = ("_receive", "_send", "_transport")

    def __init__(self, transport: asyncio.Transport, receive: Receive, send: Send) -> None:
        self._transport = transport
        self._receive = receive
        self._send = send

    @property
    def connected(self) -> bool:
        return not self._transport.is_closing()

    async def read(self, most: int) -> bytes | None:
        """The request's body, or None if it is longer than `most` or the client left before its end."""
        parts, size = [], 0
        while "body" in (message := await self._receive()):
            parts.append(message["body"])
            size += len(parts[-1])
            if size > most:
                break
            if not message["more_body"]:
                return b"".join(parts)
        return None

    async def answer(self, status: int, headers: Headers, body: bytes) -> None:
        """A whole reply, in one write."""
        if status in _BODILESS:
            body = b""
        sized = (*_encoded(headers), (b"content-length", b"%d" % len(body)))
        await self._send({"type": "http.response.start", "status": status, "headers": sized})
        await self._send({"type": "http.response.body", "body": body})

    async def begin(self, status: int, headers: Headers) -> None:
        """With no length, so that the client can tell an end from a cut."""
        await self._send({"type": "http.response.start", "status": status, "headers": _encoded(headers)})

    async def write(self, chunk: bytes) -> None:
        await self._send({"type": "http.response.body", "body": chunk, "more_body": True})

    async def end(self, failure: Failure | None = None) -> None:
        if failure is None:
            return await self._send({"type": "http.response.body"})
        if failure is Failure.REFUSED:
            # The connection is already accepted, so the nearest thing is a reset.
            with suppress(OSError):
                endpoint = self._transport.get_extra_info("socket")
                endpoint.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self._transport.abort()
        elif failure is not Failure.TIMEOUT:
            self._transport.close()
        return await self.gone()

    async def gone(self) -> None:
        """Wait until the connection is lost or the reply is over."""
        while (await self._receive())["type"] != "http.disconnect":
            pass
