"""http.client and what is built on it, through vcrpy's connection stubs.

vcrpy collects the request and replays the reply. While recording it would read a stream to its end before
the caller saw any of it, so the live response is handed over instead, and copied as it is read.
"""

import http.client
import io
import socket
import ssl
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import httptools
from vcr.stubs import VCRHTTPConnection, VCRHTTPResponse, VCRHTTPSConnection

from wirepin.clients.ambient import current_tape, untaped
from wirepin.clients.bridge import Bridge
from wirepin.replay import Forward, Serve
from wirepin.wire import Failure

__all__ = ["Taped", "standing_in", "taped"]


class Taped:
    """Goes in front of one of vcrpy's stubs."""

    taped = True
    real_connection: Any
    _vcr_request_kwargs: Mapping[str, Any] = {}

    def connect(self) -> None:
        """The real connection opens itself if the request is forwarded."""

    def error(self, failure: Failure) -> Exception:
        """What this client raises when no reply comes."""
        if failure is Failure.REFUSED:
            return _unconnected(ConnectionRefusedError(111, "Connection refused"))
        if failure is Failure.TIMEOUT:
            return TimeoutError("timed out")
        return http.client.RemoteDisconnected("Remote end closed connection without response")

    def body_error(self, failure: Failure) -> Exception:
        return TimeoutError("timed out") if failure is Failure.TIMEOUT else http.client.IncompleteRead(b"")

    def failure_of(self, error: BaseException) -> Failure:
        if isinstance(error, ConnectionRefusedError | socket.gaierror | ssl.SSLError):
            _unconnected(error)
            return Failure.REFUSED
        return Failure.TIMEOUT if isinstance(error, TimeoutError) else Failure.CUT

    def getresponse(self, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        play = super().getresponse  # type: ignore[misc]
        bridge = self._request_cassette = Bridge(current_tape(), self.error)
        base = self.real_connection.response_class
        # Made only if a live reply comes: building a class takes longer than replaying.
        self.real_connection.response_class = lambda *a, **k: _tapping(base, bridge, self)(*a, **k)
        try:
            with untaped():
                response = play(*args, **kwargs)
        except BaseException as error:
            bridge.fail(self.failure_of(error), error)
            raise
        finally:
            del self.real_connection.response_class
        if isinstance(bridge.decision, Forward) and bridge.decision.hold:
            with suppress(Exception):  # the capture has seen it
                response.read()
        if bridge.swap_held():
            response = play(*args, **kwargs)
        if isinstance(bridge.decision, Serve):
            response.__class__ = _Replayed
            if failure := bridge.decision.response.failure:
                if self._vcr_request_kwargs.get("preload_content"):  # urllib3 reads it all, here
                    raise self.body_error(failure)
                response._content = _Broken(response.data, self.body_error(failure))
        return response


class _Replayed(VCRHTTPResponse):  # type: ignore[misc]
    def close(self) -> None:
        """vcrpy 10 returns True here, so that `with urlopen(...)` would swallow any exception."""
        super().close()


class _Http(Taped, VCRHTTPConnection):  # type: ignore[misc]
    pass


class _Https(Taped, VCRHTTPSConnection):  # type: ignore[misc]
    pass


def taped(connection: Any) -> Any:
    return standing_in(connection, _Http, _Https)


def standing_in(connection: Any, plain: type, secure: type) -> Any:
    """A stub around a real connection, which keeps its own class, proxy and TLS settings."""
    stub: Any = object.__new__(secure if connection.default_port == http.client.HTTPS_PORT else plain)
    vars(stub).update(real_connection=connection, _sock=None)
    return stub


def _unconnected(error: Any) -> Exception:
    error.wirepin_unconnected = True
    assert isinstance(error, Exception)
    return error


def _tapping(base: Any, bridge: Bridge, connection: Taped) -> Any:
    class Tapping(base):  # type: ignore[misc]
        def begin(self) -> None:
            super().begin()
            if isinstance(forward := bridge.decision, Forward):
                forward.begin(self.status, tuple(self.headers.items()), self.reason)
                if self.length == 0:
                    forward.end()
                else:
                    self.fp = io.BufferedReader(_Tap(self, forward, connection))

    return Tapping


class _Tap(io.RawIOBase):
    """Sits on the socket, since urllib3 reads a chunked body from there and not through http.client."""

    def __init__(self, response: Any, forward: Forward, connection: Taped) -> None:
        self._socket = response.fp
        self._forward = forward
        self._failure_of = connection.failure_of
        self._whole = False
        self._ends_at_close = not response.chunked and response.length is None
        self.on_body = forward.feed
        self._parser = httptools.HttpResponseParser(self)
        framing = "transfer-encoding: chunked" if response.chunked else f"content-length: {response.length}"
        self._parser.feed_data(
            f"HTTP/1.1 200 OK\r\n{'a: b' if self._ends_at_close else framing}\r\n\r\n".encode()
        )

    def on_message_complete(self) -> None:
        self._whole = True

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return int(self._socket.fileno())

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._socket.read1(len(buffer))
        except BaseException as error:
            self._forward.fail(self._failure_of(error), error)
            raise
        buffer[: len(data)] = data
        with suppress(httptools.HttpParserError):  # the client reads the same bytes, and will complain
            self._parser.feed_data(data)
        if self._whole or (not data and self._ends_at_close):
            self._forward.end()
        elif not data:
            self._forward.fail(Failure.CUT)
        return len(data)

    def close(self) -> None:
        self._forward.fail(Failure.ABANDONED)
        self._socket.close()
        super().close()


class _Broken(io.BytesIO):
    """A recorded body that fails where it ends."""

    def __init__(self, data: bytes, error: Exception) -> None:
        super().__init__(data)
        self._error = error

    def _checked(self, data: Any) -> Any:
        if not data:
            raise self._error
        return data

    def read(self, size: int | None = -1, /) -> Any:
        return self._checked(b"" if size is None or size < 0 else super().read(size))

    def read1(self, size: int | None = -1, /) -> Any:
        return self._checked(super().read1(size))

    def readline(self, size: int | None = -1, /) -> Any:
        return self._checked(super().readline(size))

    def readinto(self, buffer: Any, /) -> Any:
        return self._checked(super().readinto(buffer))
