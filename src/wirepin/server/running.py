"""uvicorn in a thread, for as long as a block lasts."""

import asyncio
import socket
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager

import uvicorn

from wirepin.clients import untaped
from wirepin.errors import SettingsError
from wirepin.server.app import App
from wirepin.server.connection import Connection
from wirepin.server.guard import Guard
from wirepin.server.site import Site
from wirepin.tape import Tape
from wirepin.wire.text import clip

__all__ = ["serving"]

_GRACE = 2.0
"""Seconds for replies on their way to finish, once the block has ended."""


@contextmanager
def serving(
    tape: Tape,
    *,
    upstream: str | None = None,
    api_key: str | None = None,
    host: str = "127.0.0.1",
    port: int = 0,
    allow_hosts: Iterable[str] = (),
    paced: bool = False,
    tell: Callable[[str], None] = lambda _: None,
) -> Iterator[str]:
    """Serve the tape, and give its base URL. The tape may be open or not, and is left as it is.

    upstream: the base URL that a recording goes to; by default, the one in the settings.
    api_key: replaces the client's own on the way there.
    paced: replays at the recorded speed.
    tell: hears of each miss, violation and failure as it happens.
    """
    proxy = None
    if tape.mode == "record":
        from wirepin.server.proxy import Proxy

        site = Site.upstream(upstream or tape.settings.live.base_url)
        proxy = Proxy(site, api_key, lambda line: tell(tape.player.redactor.text(line)))
    else:
        site = Site.recorded(tape.recorded, tape.settings.model)
    server = _Server(App(tape, site, proxy, Guard([host, *allow_hosts]), tell, paced=paced))
    with _listening(host, port) as listener:
        address, port = listener.getsockname()[:2]
        thread = threading.Thread(target=server.run, args=([listener],), name="wirepin server", daemon=True)
        thread.start()
        stop = server.ready.result()
        try:
            address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
            yield f"http://{f'[{address}]' if ':' in address else address}:{port}{site.base_path}"
        finally:
            stop()
            thread.join()


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise SettingsError(f"can't listen on {clip(host)} port {port}: {reason}") from None


class _Server(uvicorn.Server):
    """uvicorn's own takes up to 0.2 s to stop, which each test would pay."""

    def __init__(self, app: App) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                http=Connection,
                ws="none",
                interface="asgi3",
                lifespan="off",
                log_config=None,
                proxy_headers=False,
            )
        )
        self.ready: Future[Callable[[], object]] = Future()
        """Gives the function that stops the server."""
        self._proxy = app.proxy

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            with untaped():
                super().run(sockets)
        except BaseException as error:
            if self.ready.done():
                raise
            self.ready.set_exception(error)

    async def main_loop(self) -> None:
        if self._proxy:
            await self._proxy.open()
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        self.ready.set_result(lambda: loop.call_soon_threadsafe(stopped.set))
        await stopped.wait()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        if tasks := set(self.server_state.tasks):
            _, tasks = await asyncio.wait(tasks, timeout=_GRACE if self._proxy else 0)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, asyncio.sleep(0), return_exceptions=True)
        if self._proxy:
            await self._proxy.close()
