"""Where clients are intercepted.

A hook goes in when its library is imported, so no library is imported for the hook's sake, and vcrpy
(90 ms) only when one of its clients makes a request. Hooks stay for the life of the process, so that
work which outlives its tape is still refused. Outside a tape they change nothing.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property, partial, wraps
from typing import Any
from weakref import WeakSet

from wirepin.clients import ambient, transports
from wirepin.clients.ambient import Decider, current_tape
from wirepin.clients.telemetry import silence
from wirepin.wire import Request

__all__ = ["intercept"]

_Function = Callable[..., Any]
_lock = threading.RLock()
_hooks: list[tuple[Any, str, _Function]] = []
_ours: WeakSet[_Function] = WeakSet()


@contextmanager
def intercept(tape: Decider) -> Iterator[None]:
    """Send this context's HTTP traffic to `tape`."""
    with _lock:
        _watch_imports()
    # Another recorder that was active when a hook went in has since put back what it had found there.
    for hook in tuple(_hooks):
        _install(*hook)
    with silence(), ambient.opened(tape):
        yield


def _hook(owner: Any, name: str, around: _Function) -> None:
    """Have calls of `owner.name` go to `around(original, ...)`."""
    _hooks.append((owner, name, around))
    _install(owner, name, around)


def _install(owner: Any, name: str, around: _Function) -> None:
    original = getattr(owner, name)
    if original not in _ours:

        @wraps(original)
        def hooked(*args: Any, **kwargs: Any) -> Any:
            return around(original, *args, **kwargs)

        _ours.add(hooked)
        setattr(owner, name, staticmethod(hooked) if name == "__new__" else hooked)


@cache
def _watch_imports() -> None:
    from wrapt import register_post_import_hook

    _hook(threading.Thread, "start", _start_thread)
    for name, on_import in {
        "concurrent.futures.thread": lambda module: _hook(module.ThreadPoolExecutor, "submit", _submit),
        "httpx": _hook_httpx,
        "httpx2": _hook_httpx,
        "http.client": _hook_http_client,
        "urllib.request": lambda module: _hook(module.AbstractHTTPHandler, "do_open", _urlopen),
        "urllib3.connectionpool": _hook_urllib3,
        "aiohttp.client": lambda module: _hook(module.ClientSession, "_request", _aiohttp_request),
    }.items():
        register_post_import_hook(on_import, name)


def _start_thread(start: _Function, thread: Any) -> Any:
    if ambient.any_open():
        run = ambient.carrying(thread.run)

        def run_once() -> None:
            del thread.run  # or the thread would hold itself, and its target, until a collection
            run()

        thread.run = run_once
    return start(thread)


def _submit(submit: _Function, pool: Any, job: _Function, /, *args: Any, **kwargs: Any) -> Any:
    return submit(pool, ambient.carrying(job), *args, **kwargs)


def _hook_httpx(module: Any) -> None:
    _hook(module.HTTPTransport, "handle_request", partial(_httpx_request, transports.handle, module))
    handle_async = partial(_httpx_request, transports.handle_async, module)
    _hook(module.AsyncHTTPTransport, "handle_async_request", handle_async)
    _hook(module._transports.default, "create_ssl_context", _ssl_context)


def _httpx_request(handle: _Function, module: Any, send: _Function, network: Any, request: Any) -> Any:
    tape = current_tape()
    return send(network, request) if tape is None else handle(module, tape, partial(send, network), request)


class _TlsOnDemand:
    """The TLS context that httpx would have built, built at first use: 15 ms that replay never needs."""

    def __init__(self, build: Callable[[], Any]) -> None:
        self._build = build

    @cached_property
    def _context(self) -> Any:
        return self._build()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "_build":
            super().__setattr__(name, value)
        else:
            setattr(self._context, name, value)


def _ssl_context(create: _Function, **options: Any) -> Any:
    if ambient.any_open() and options.get("verify") is True and not options.get("cert"):
        return _TlsOnDemand(partial(create, **options))
    return create(**options)


def _hook_http_client(module: Any) -> None:
    _hook(module.HTTPConnection, "__new__", _new_connection)
    _hook(module.HTTPConnection, "putrequest", _backstop)


def _new_connection(_: _Function, kind: type, *args: Any, **kwargs: Any) -> Any:
    connection: Any = object.__new__(kind)
    # urllib3's connections are taken over as they leave their pool, since pools outlive tapes.
    if hasattr(kind, "is_verified") or not (args or kwargs) or current_tape() is None:
        return connection
    from wirepin.clients.vcr_http import taped

    connection.__init__(*args, **kwargs)
    return taped(connection)


def _backstop(
    putrequest: _Function, connection: Any, method: str, url: str, *args: Any, **kwargs: Any
) -> Any:
    if tape := current_tape():
        request = Request(
            method, f"http://{connection.host}:{connection.port}{url}" if url[:1] == "/" else url
        )
        tape.stray(request, f"was made on a {type(connection).__name__} that a tape can't take over")
    return putrequest(connection, method, url, *args, **kwargs)


def _urlopen(do_open: _Function, *args: Any, **kwargs: Any) -> Any:
    try:
        return do_open(*args, **kwargs)
    except OSError as error:
        # vcrpy 10 connects later than http.client does, past the place where urllib wraps this.
        if getattr(error, "wirepin_unconnected", False):
            from urllib.error import URLError

            raise URLError(error) from None
        raise


def _hook_urllib3(module: Any) -> None:
    _hook(module.HTTPConnectionPool, "_get_conn", _lend_connection)
    _hook(module.HTTPConnectionPool, "_put_conn", _return_connection)


def _lend_connection(get: _Function, *args: Any, **kwargs: Any) -> Any:
    connection = get(*args, **kwargs)
    if current_tape() is None:
        return connection
    from wirepin.clients.vcr_urllib3 import taped

    return taped(connection)


def _return_connection(put: _Function, pool: Any, conn: Any) -> Any:
    return put(pool, conn.real_connection if getattr(type(conn), "taped", False) else conn)


def _aiohttp_request(request: _Function, *args: Any, **kwargs: Any) -> Any:
    if (tape := current_tape()) is None:
        return request(*args, **kwargs)
    from wirepin.clients.vcr_aiohttp import handle

    return handle(tape, request, *args, **kwargs)
