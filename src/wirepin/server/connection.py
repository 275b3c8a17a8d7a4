"""uvicorn's HTTP/1.1 connection, with the socket handed to the app: ASGI has no way to drop one."""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

__all__ = ["Connection"]


class Connection(HttpToolsProtocol):
    """Each request's `scope["state"]["transport"]` is its connection's transport."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state = {"transport": transport}
        self.access_log = False  # a query string may hold a key
        self._fresh = True

    def data_received(self, data: bytes) -> None:
        if self._fresh:
            self._fresh = False
            # Java's HttpClient and `curl --http2` offer an upgrade, and httptools (0.9) then skips the body.
            if b"\r\nupgrade:" in data.partition(b"\r\n\r\n")[0].lower():
                return self._hand_to_h11().data_received(data)
        return super().data_received(data)

    def _hand_to_h11(self) -> asyncio.Protocol:
        self.connections.discard(self)
        successor = _Upgradeless(self.config, self.server_state, self.app_state, self.loop)
        successor.access_log = False
        successor.connection_made(self.transport)
        self.transport.set_protocol(successor)
        return successor


class _Upgradeless(H11Protocol):
    def _should_upgrade(self, *_: Any) -> bool:
        """Declining is a server's right, so it earns no warning."""
        return False
