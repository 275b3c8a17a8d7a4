"""One call to a live endpoint, brought back as an exchange whatever happened to it."""

import threading
import time
from contextlib import closing
from email.utils import parsedate_to_datetime
from typing import Any, Self

import httpx

from wirepin import __version__
from wirepin.clients.transports import failure_of
from wirepin.errors import SettingsError
from wirepin.replay import Forward
from wirepin.wire import Exchange, Failure, Headers, Request, Response
from wirepin.wire.exchange import header
from wirepin.wire.jsontext import compact

__all__ = ["MAX_REPLY_BYTES", "NO_REUSE", "Endpoint", "base_of", "headers_of"]

MAX_REPLY_BYTES = 128_000_000
NO_REUSE = httpx.Limits(max_connections=None, max_keepalive_connections=0)
"""llama-server b9222 drops a connection after a stream while advertising keep-alive, and the next call on it
would be taken for a cut."""
LONGEST_WAIT = 60.0
"""Seconds. A server that asks for more has run out of quota, and its refusal is the answer."""


def base_of(url: str) -> httpx.URL:
    """A base URL, checked. The message leaves the URL out, since it may hold a password."""
    try:
        base = httpx.URL(url)
    except httpx.InvalidURL:
        base = httpx.URL()
    if base.scheme not in ("http", "https") or not base.host or not 0 <= (base.port or 0) < 2**16:
        raise SettingsError("the base URL can't be used: expected one like http://127.0.0.1:11434/v1")
    return base


def headers_of(message: httpx.Request | httpx.Response) -> Headers:
    message.headers.encoding = "latin-1"  # which gives back each byte as it came
    return tuple(message.headers.multi_items())


class Endpoint:
    """A server's base URL and key. Threads may share one. It follows no redirect.

    The exchanges hold the key as it was sent: redact them before they are shown or saved.
    """

    def __init__(
        self, base_url: str, api_key: str | None = None, timeout: float = 120, retries: int = 3
    ) -> None:
        self._base = base_of(base_url)
        self.host = self._base.netloc.decode()
        self._timeout = timeout
        self._retries = retries
        self._resume_at = 0.0
        self._lock = threading.Lock()
        headers = {"user-agent": f"wirepin/{__version__}", "accept-encoding": "identity"}
        if api_key:
            if not (api_key.isascii() and api_key.isprintable()) or api_key != api_key.strip():
                raise SettingsError("the API key holds a character that a header can't carry")
            headers["authorization"] = f"Bearer {api_key}"
        self._client = httpx.Client(headers=headers, timeout=timeout, limits=NO_REUSE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._client.close()

    def send(
        self, body: dict[str, Any] | bytes | None, *, path: str = "/responses", method: str = "POST"
    ) -> Exchange:
        """Send to `path` under the base URL. Network trouble is the reply's `failure`, never an exception.

        When the server asks for a pause, every thread takes it, and the last attempt is what comes back.
        """
        content = compact(body).encode() if isinstance(body, dict) else body or b""
        path, _, query = path.partition("?")
        base, _, own_query = self._base.raw_path.decode().partition("?")
        query = "&".join(filter(None, (own_query, query)))
        url = self._base.copy_with(raw_path=(base.rstrip("/") + path + (query and f"?{query}")).encode())
        for attempt in range(self._retries + 1):
            while (pause := self._resume_at - time.monotonic()) > 0:
                time.sleep(pause)
            exchange = self._attempt(method, url, content)
            wait = _wait_asked(exchange.response, attempt)
            if wait is None or wait > LONGEST_WAIT or attempt == self._retries:
                break
            with self._lock:
                self._resume_at = max(self._resume_at, time.monotonic() + wait)
        return exchange

    def _attempt(self, method: str, url: httpx.URL, content: bytes) -> Exchange:
        kind = {"content-type": "application/json"} if content else {}
        outgoing = self._client.build_request(method, url, content=content, headers=kind)
        request = Request(method, str(url), headers_of(outgoing), content)
        capture = Forward(request)
        try:
            with closing(self._client.send(outgoing, stream=True)) as reply:
                capture.begin(reply.status_code, headers_of(reply), reply.reason_phrase)
                capture.end(self._read(reply, capture))
        except httpx.RequestError as error:
            capture.end(failure_of(httpx, error))
        assert capture.exchange is not None
        return capture.exchange

    def _read(self, reply: httpx.Response, capture: Forward) -> Failure | None:
        deadline = time.monotonic() + self._timeout  # httpx times only silence, and a stream may never end
        for chunk in reply.iter_raw():
            capture.feed(chunk)
            if reply.num_bytes_downloaded > MAX_REPLY_BYTES:
                return Failure.CUT
            if time.monotonic() > deadline:
                return Failure.TIMEOUT
        return None


def _wait_asked(response: Response, attempt: int) -> float | None:
    """Seconds until the call may be tried again, or None if it should not be."""
    if response.status not in (429, 503):
        return None
    asked = header(response.headers, "retry-after").strip()
    try:
        seconds = (
            float(asked) if asked[:1].isdigit() else parsedate_to_datetime(asked).timestamp() - time.time()
        )
    except ValueError:
        return float(2**attempt) if response.status == 429 else None
    return max(seconds, 0)
