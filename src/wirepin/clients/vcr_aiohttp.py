"""aiohttp, through vcrpy's stub. As for http.client, a live body is copied as it arrives."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

import aiohttp
from vcr.request import Request as VcrRequest
from vcr.stubs.aiohttp_stubs import MockStream, vcr_request
from yarl import URL

from wirepin.clients.ambient import Decider, untaped
from wirepin.clients.bridge import Bridge, pairs
from wirepin.errors import WirepinError
from wirepin.replay import Forward, PassThrough, Serve
from wirepin.wire import Failure, Request

__all__ = ["handle"]


async def handle(
    tape: Decider, send: Callable[..., Any], session: Any, method: str, url: Any, **options: Any
) -> Any:
    __tracebackhide__ = True
    url = session._build_url(url)  # vcrpy 10 knows nothing of a session's base URL
    await _body_as_bytes(session, options)
    bridge = Bridge(tape, lambda failure: _error(failure, url))

    async def forward(*args: Any, **kwargs: Any) -> Any:
        if isinstance(bridge.decision, PassThrough):
            given = kwargs.get("middlewares")
            kwargs["middlewares"] = (*(session._middlewares if given is None else given), _hops(tape))
        try:
            with untaped():
                response = await send(*args, **kwargs)
        except BaseException as error:
            bridge.fail(_failure_of(error), error)
            raise
        if isinstance(bridge.decision, Forward):
            _record(bridge, response, decompressed=_decompresses(session, options))
            if bridge.decision.hold:
                with suppress(aiohttp.ClientError, TimeoutError):  # the capture has seen it
                    await response.read()
        return response

    call = vcr_request(lambda: bridge, forward)
    response = await call(session, method, url, **options)
    if bridge.swap_held():
        response = await call(session, method, url, **options)
    if isinstance(bridge.decision, Serve) and (failure := bridge.decision.response.failure):
        _break(response, failure)
    return response


def _hops(tape: Decider) -> Callable[..., Any]:
    """aiohttp follows redirects by itself, and one must not lead from a passthrough host to any other."""
    redirected = False

    async def middleware(request: Any, handler: Callable[..., Any]) -> Any:
        nonlocal redirected
        if redirected:
            body = await request.body.as_bytes() if request.body else b""
            hop = Request(request.method, str(request.url), (), body)
            tape.stray(hop, "is a redirect from a passthrough host, and was not sent")
        redirected = True
        return await handler(request)

    return middleware


async def _body_as_bytes(session: Any, options: dict[str, Any]) -> None:
    """vcrpy would keep the Python object, where the match needs the bytes that are sent."""
    data = options.get("data")
    if data is None and options.get("json") is not None:
        payload: Any = aiohttp.JsonPayload(options.pop("json"), dumps=session.json_serialize)
    elif isinstance(data, aiohttp.FormData):
        payload = data()
    elif isinstance(data, Mapping | list | tuple):
        payload = aiohttp.FormData(data)()
    elif data is not None:
        payload = aiohttp.get_payload(data)
    else:
        return
    options["data"] = await payload.as_bytes()
    options["headers"] = session._prepare_headers(options.get("headers"))
    options["headers"].setdefault("Content-Type", payload.content_type)


def _decompresses(session: Any, options: dict[str, Any]) -> bool:
    chosen = options.get("auto_decompress")
    return bool(session.auto_decompress if chosen is None else chosen)


def _record(bridge: Bridge, response: Any, *, decompressed: bool) -> None:
    hops = [*response.history, response]
    for index, hop in enumerate(hops):
        if index:  # asked as vcrpy asks on replay
            bridge.ask(VcrRequest("GET", str(hop.url), None, {}))
        if isinstance(forward := bridge.decision, Forward):
            undone = ("content-encoding", "content-length") if decompressed else ()
            headers = tuple(pair for pair in pairs(hop.headers) if pair[0] not in undone)
            forward.begin(hop.status, headers, hop.reason or "")
            if hop is response:
                _tap(response.content, forward)
            else:
                forward.end()


def _tap(content: aiohttp.StreamReader, forward: Forward) -> None:
    if error := content.exception():
        forward.fail(_failure_of(error))
        return
    if arrived := b"".join(getattr(content, "_buffer", ())):  # an empty body has no buffer
        forward.feed(arrived)
    if content.is_eof():
        forward.end()
        return

    class Tapped(aiohttp.StreamReader):
        __slots__ = ()

        def feed_data(self, data: bytes, *args: Any) -> Any:
            forward.feed(data)
            return super().feed_data(data, *args)

        def feed_eof(self) -> None:
            try:
                forward.end()
            except WirepinError as violation:
                super().set_exception(violation)
            super().feed_eof()

        async def _wait(self, func_name: str) -> None:
            try:
                await super()._wait(func_name)
            except (TimeoutError, asyncio.CancelledError) as error:  # a deadline is raised, and never set
                forward.fail(_failure_of(error))
                raise

        def set_exception(self, exc: BaseException, *args: Any) -> None:
            # aiohttp sets this exact class when the app releases a response that it has not finished.
            released = type(exc) is aiohttp.ClientConnectionError
            forward.fail(Failure.ABANDONED if released else _failure_of(exc))
            super().set_exception(exc, *args)

    content.__class__ = Tapped


def _failure_of(error: BaseException) -> Failure:
    if isinstance(error, aiohttp.ClientConnectorError):
        return Failure.REFUSED
    if isinstance(error, aiohttp.ServerTimeoutError):
        return Failure.TIMEOUT
    return Failure.DEADLINE if isinstance(error, TimeoutError | asyncio.CancelledError) else Failure.CUT


def _error(failure: Failure, url: URL) -> Exception:
    if failure is Failure.REFUSED:
        key: Any = SimpleNamespace(host=url.host, port=url.port, ssl=True)
        return aiohttp.ClientConnectorError(key, ConnectionRefusedError(111, "Connect call failed"))
    if failure is Failure.TIMEOUT:
        return aiohttp.SocketTimeoutError("Timeout on reading data from socket")
    return TimeoutError() if failure is Failure.DEADLINE else aiohttp.ServerDisconnectedError()


def _break(response: Any, failure: Failure) -> None:
    """Have a replayed body fail where it ends."""
    cut = aiohttp.ClientPayloadError("Response payload is not completed")
    error = _error(failure, response.url) if failure in (Failure.TIMEOUT, Failure.DEADLINE) else cut

    class Broken(MockStream):  # type: ignore[misc]
        def feed_eof(self) -> None:
            pass

        async def _wait(self, func_name: str) -> None:
            raise error

    async def read(*_: Any, **__: Any) -> None:
        raise error

    response.content = Broken(response._body)
    response.read = response.text = response.json = read
