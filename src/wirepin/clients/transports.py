"""httpx and its fork httpx2, sync and async. Their types don't mix, so all here takes the module."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property, partial
from types import ModuleType, SimpleNamespace
from typing import Any

from wirepin.clients.ambient import Decider, untaped
from wirepin.errors import WirepinError
from wirepin.replay import Forward, PassThrough, Serve, refusal
from wirepin.wire import Failure, Headers, Request
from wirepin.wire.encoding import decoded
from wirepin.wire.exchange import header

__all__ = ["failure_of", "handle", "handle_async", "transport"]


def transport(module: ModuleType, tape: Decider) -> Any:
    """A transport of `module` that asks this tape, open or not. It serves sync and async clients alike."""
    return _classes(module).Transport(tape)


def handle(module: Any, tape: Decider, send: Callable[[Any], Any], request: Any) -> Any:
    __tracebackhide__ = True
    request.read()
    decision = _decide(tape, request)
    if isinstance(decision, Serve):
        return _served(module, decision, request)
    with untaped(), _watching(module, decision):
        reply = _tapped(module, decision, send(request))
    if isinstance(decision, Forward) and decision.hold:
        with suppress(module.TransportError):
            list(reply.stream)
        return _served(module, decision.held(), request)
    return reply


async def handle_async(
    module: Any, tape: Decider, send: Callable[[Any], Awaitable[Any]], request: Any
) -> Any:
    __tracebackhide__ = True
    await request.aread()
    decision = _decide(tape, request)
    if isinstance(decision, Serve):
        return _served(module, decision, request)
    with untaped(), _watching(module, decision):
        reply = _tapped(module, decision, await send(request))
    if isinstance(decision, Forward) and decision.hold:
        with suppress(module.TransportError):
            [chunk async for chunk in reply.stream]
        return _served(module, decision.held(), request)
    return reply


def failure_of(module: Any, error: BaseException) -> Failure:
    if isinstance(error, module.ConnectError | module.ProxyError):
        return Failure.REFUSED
    if isinstance(error, module.TimeoutException):
        return Failure.TIMEOUT
    if type(error).__name__ in ("CancelledError", "Cancelled"):
        return Failure.DEADLINE
    return Failure.CUT if isinstance(error, Exception) else Failure.ABANDONED


def _headers(message: Any) -> Headers:
    return tuple(
        [(name.decode("latin-1").lower(), value.decode("latin-1")) for name, value in message.headers.raw]
    )


def _decide(tape: Decider, outgoing: Any) -> Serve | Forward | PassThrough:
    __tracebackhide__ = True
    headers, body = _headers(outgoing), outgoing.content
    if header(headers, "content-encoding"):
        headers, body = decoded(headers, body)
    try:
        return tape.decide(Request(outgoing.method, str(outgoing.url), headers, body))
    except WirepinError as error:
        # Before openai 3, the SDK takes any exception for a lost connection, and waits and retries.
        if header(headers, "x-stainless-package-version")[:2] in ("0.", "1.", "2."):
            return Serve.of(refusal(error))
        raise


def _served(module: Any, serve: Serve, request: Any) -> Any:
    __tracebackhide__ = True
    response = serve.response
    error = _error(module, response.failure, response.status, request) if response.failure else None
    if error and not response.status:
        raise error
    extensions = {"http_version": b"HTTP/1.1"}
    if response.reason:
        extensions["reason_phrase"] = response.reason.encode("ascii", "replace")
    headers = [(name.encode(), value.encode("latin-1", "replace")) for name, value in serve.headers]
    stream = _classes(module).Replayed(serve.chunks, error)
    return module.Response(response.status, headers=headers, stream=stream, extensions=extensions)


def _error(module: Any, failure: Failure, status: int, request: Any) -> Any:
    """What httpcore raises for the same failure of a socket."""
    if failure is Failure.REFUSED:
        return module.ConnectError("[Errno 111] Connection refused", request=request)
    if failure is Failure.TIMEOUT:
        return module.ReadTimeout("timed out", request=request)
    if failure is Failure.DEADLINE:  # as the app saw it; an SDK would retry one of httpx's errors
        return TimeoutError()
    cut = "peer closed connection without sending complete message body (incomplete chunked read)"
    message = cut if status else "Server disconnected without sending a response."
    return module.RemoteProtocolError(message, request=request)


@contextmanager
def _watching(module: Any, decision: Forward | PassThrough) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if isinstance(decision, Forward):
            decision.fail(failure_of(module, error), error)
        raise


def _tapped(module: Any, decision: Forward | PassThrough, reply: Any) -> Any:
    if isinstance(decision, PassThrough):
        return reply
    decision.begin(reply.status_code, _headers(reply), reply.reason_phrase)
    stream = _classes(module).Tapped(reply.stream, decision, partial(_watching, module, decision))
    return module.Response(
        reply.status_code, headers=reply.headers, stream=stream, extensions=reply.extensions
    )


class _Replayed:
    def __init__(self, chunks: list[bytes], error: Exception | None) -> None:
        self._chunks = chunks
        self._error = error

    def __iter__(self) -> Iterator[bytes]:
        yield from self._chunks
        if self._error:
            raise self._error

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for chunk in self:
            yield chunk


class _Tapped:
    """A live body, copied to the capture as the client reads it."""

    def __init__(self, stream: Any, forward: Forward, watching: Callable[[], Any]) -> None:
        self._stream = stream
        self._forward = forward
        self._watching = watching

    def __iter__(self) -> Iterator[bytes]:
        with self._watching():
            for chunk in self._stream:
                self._forward.feed(chunk)
                yield chunk
        self._stream.close()
        self._forward.end()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        with self._watching():
            async for chunk in self._stream:
                self._forward.feed(chunk)
                yield chunk
        await self._stream.aclose()
        self._forward.end()

    def close(self) -> None:
        self._forward.fail(Failure.ABANDONED)
        self._stream.close()

    async def aclose(self) -> None:
        self._forward.fail(Failure.ABANDONED)
        await self._stream.aclose()


class _Transport:
    module: Any

    def __init__(self, tape: Decider) -> None:
        self._tape = tape

    def _live(self, client: Any) -> Any:
        """A whole client, since only that honours the proxy variables. It keeps no connection, so that it
        needs no closing and is tied to no event loop."""
        return client(limits=self.module.Limits(max_keepalive_connections=0))

    @cached_property
    def _client(self) -> Any:
        return self._live(self.module.Client)

    @cached_property
    def _async_client(self) -> Any:
        return self._live(self.module.AsyncClient)

    def handle_request(self, request: Any) -> Any:
        __tracebackhide__ = True
        return handle(self.module, self._tape, lambda live: self._client.send(live, stream=True), request)

    async def handle_async_request(self, request: Any) -> Any:
        __tracebackhide__ = True
        return await handle_async(
            self.module, self._tape, lambda live: self._async_client.send(live, stream=True), request
        )


@cache
def _classes(module: Any) -> SimpleNamespace:
    streams = (module.SyncByteStream, module.AsyncByteStream)
    return SimpleNamespace(
        Replayed=type("Replayed", (_Replayed, *streams), {}),
        Tapped=type("Tapped", (_Tapped, *streams), {}),
        Transport=type(
            "Transport", (_Transport, module.BaseTransport, module.AsyncBaseTransport), {"module": module}
        ),
    )
