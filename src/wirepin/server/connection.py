"""One client's HTTP/1.1 connection: requests in, one at a time, each answered before the next.

It is uvicorn's `http` protocol class, and httptools does the parsing. ASGI can't reset or drop a
connection, as faults must, and even a bare ASGI app takes about twice the CPU for each replayed request.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple

import httptools
from uvicorn import Config
from uvicorn.server import ServerState

from wirepin.server.caller import Caller
from wirepin.wire import Headers

__all__ = ["MAX_REQUEST_BYTES", "Arrival", "Connection", "Later"]

MAX_REQUEST_BYTES = 64_000_000
_MAX_HEAD_BYTES = 1_000_000

Later = Coroutine[Any, Any, None]
"""The rest of an answer that could not be given at once."""


class Arrival(NamedTuple):
    method: str
    target: str
    headers: Headers
    body: bytes | None
    """None if it is longer than the limit."""


class Connection(asyncio.Protocol):
    def __init__(self, config: Config, server_state: ServerState, **_: object) -> None:
        self._answer: Callable[[Arrival, Caller], Later | None] = config.loaded_app
        self._state: Any = server_state
        self._parser = httptools.HttpRequestParser(self)
        self._waiting: deque[tuple[Arrival, Caller]] = deque()
        self._task: asyncio.Task[None] | None = None
        self._writable = asyncio.Event()
        self._in_head = False

    def connection_made(self, transport: Any) -> None:
        self.transport: asyncio.Transport = transport
        self._address = transport.get_extra_info("sockname")[0]
        self._lost = asyncio.get_running_loop().create_future()
        self._writable.set()
        self._state.connections.add(self)

    def connection_lost(self, _: Exception | None) -> None:
        self._state.connections.discard(self)
        self._waiting.clear()
        self._lost.set_result(None)
        self._writable.set()

    def pause_writing(self) -> None:
        self._writable.clear()

    def resume_writing(self) -> None:
        self._writable.set()
        self._proceed()

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            return self._decline(data[upgrade.args[0] :])
        except httptools.HttpParserError:
            self._proceed()
            return self._hang_up()
        if self._in_head:
            self._head_bytes += len(data)
            if self._head_bytes > _MAX_HEAD_BYTES:
                return self._hang_up()
        return self._proceed()

    def _decline(self, rest: bytes) -> None:
        """Java's HttpClient offers HTTP/2 with its request, whose body httptools (0.9) then skips."""
        method = self._parser.get_method()
        if method == b"CONNECT":
            return self._hang_up()
        kept = "".join(
            f"{name}: {value}\r\n" for name, value in self._headers if name not in ("upgrade", "expect")
        )
        head = b"%s %s HTTP/1.1\r\n%s\r\n" % (method, self._target, kept.encode("latin-1"))
        self._parser = httptools.HttpRequestParser(self)
        return self.data_received(head + rest)

    def _hang_up(self) -> None:
        if self._task is None and not self.transport.is_closing():
            self.transport.write(
                b"HTTP/1.1 400 Bad Request\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"
            )
        self.transport.close()

    def _proceed(self) -> None:
        waiting, transport = self._waiting, self.transport
        while waiting and self._task is None and self._writable.is_set() and not transport.is_closing():
            if later := self._answer(*waiting.popleft()):
                self._task = asyncio.create_task(later)
                self._state.tasks.add(self._task)
                self._task.add_done_callback(self._finished)
        # A client that sends and never reads must not fill our memory.
        if transport.is_closing():
            return
        if waiting:
            transport.pause_reading()
        elif not transport.is_reading():
            transport.resume_reading()

    def _finished(self, task: "asyncio.Task[None]") -> None:
        self._state.tasks.discard(task)
        self._task = None
        if not task.cancelled() and (error := task.exception()):
            self.transport.close()  # or the client would wait for ever
            raise error
        self._proceed()

    # httptools calls the rest.

    def on_message_begin(self) -> None:
        self._target = b""
        self._headers: list[tuple[str, str]] = []
        self._parts: list[bytes] | None = []
        self._size = self._head_bytes = 0
        self._in_head = True

    def on_url(self, part: bytes) -> None:
        self._target += part

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers.append((name.decode().lower(), value.rstrip(b" \t").decode("latin-1")))

    def on_headers_complete(self) -> None:
        self._in_head = False
        named = dict(self._headers)
        if int(named.get("content-length", 0)) > MAX_REQUEST_BYTES and not self._parser.should_upgrade():
            self._arrive(None)
        elif "expect" in named and self._task is None and not self._waiting:
            self.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def on_body(self, part: bytes) -> None:
        # The rest of a refused body is read and dropped, so that the client gets as far as the refusal.
        if self._parts is not None:
            self._parts.append(part)
            self._size += len(part)
            if self._size > MAX_REQUEST_BYTES:
                self._arrive(None)

    def on_message_complete(self) -> None:
        if self._parts is not None and not self._parser.should_upgrade():
            self._arrive(b"".join(self._parts))

    def _arrive(self, body: bytes | None) -> None:
        parser, self._parts = self._parser, None
        method, modern = parser.get_method().decode(), parser.get_http_version() == "1.1"
        last = not (modern and parser.should_keep_alive())
        caller = Caller(
            self.transport, self._address, self._writable, self._lost, method == "HEAD", modern, last
        )
        self._waiting.append(
            (Arrival(method, self._target.decode("latin-1"), tuple(self._headers), body), caller)
        )
