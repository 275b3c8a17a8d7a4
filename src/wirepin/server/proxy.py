"""A request sent on to the one upstream, with its reply passed back as it arrives."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

import anyio
import httpx

from wirepin.clients.live import MAX_REPLY_BYTES, NO_REUSE, headers_of
from wirepin.clients.transports import failure_of
from wirepin.errors import WirepinError
from wirepin.replay import Forward
from wirepin.server.caller import Caller, end_to_end
from wirepin.server.site import Site
from wirepin.wire import Failure, Request
from wirepin.wire.text import clip

__all__ = ["Proxy"]


class Proxy:
    def __init__(self, site: Site, api_key: str | None, tell: Callable[[str], None]) -> None:
        self._site = site
        self._api_key = api_key
        self._tell = tell
        # How long to wait for a reply is the client's choice: it hangs up when it has had enough.
        self._client = httpx.AsyncClient(timeout=None, limits=NO_REUSE)

    async def open(self) -> None:
        await anyio.sleep(0)  # httpcore would load anyio's backend on the first request, and hold that up

    async def close(self) -> None:
        await self._client.aclose()

    def addressed(self, request: Request) -> Request:
        """The request as the upstream will get it, and so as the tape should see it."""
        try:
            url = httpx.URL(request.url)  # resolves `..`, before the path decides whether the key goes along
        except httpx.InvalidURL:
            raise WirepinError(f"the URL of {clip(request.parts.path)} is not fit to send on") from None
        ours = {"host": url.netloc.decode()}
        if self._api_key and url.raw_path.decode().startswith(f"{self._site.base_path}/"):
            ours["authorization"] = f"Bearer {self._api_key}"
        theirs = (pair for pair in end_to_end(request.headers) if pair[0] not in (*ours, "origin"))
        return replace(request, url=str(url), headers=(*ours.items(), *theirs))

    async def forward(self, capture: Forward, caller: Caller) -> None:
        """Nothing goes to the client if the tape holds the reply back."""
        begun = asyncio.Event()
        relay = asyncio.create_task(self._relay(capture, caller, begun))
        watch = asyncio.shield(caller.lost)
        watch.add_done_callback(lambda _: relay.cancel())
        try:
            failure = await relay
        except asyncio.CancelledError:
            # A client that leaves before any reply has timed out. One that we hung up on has not.
            failure = Failure.TIMEOUT if caller.lost.done() and not begun.is_set() else Failure.ABANDONED
        finally:
            watch.cancel()
        if failure not in (None, Failure.ABANDONED):
            request = capture.request
            cause = "the client left before it answered" if failure is Failure.TIMEOUT else failure
            self._tell(f"{request.method} {clip(request.parts.path)} failed at the upstream: {cause}")
        try:
            capture.end(failure)
        except WirepinError as error:
            self._tell(str(error))  # unless it was held, the reply is already with the client
        if not capture.hold:
            await caller.end(failure if failure in (None, Failure.REFUSED) else Failure.CUT)

    async def _relay(self, capture: Forward, caller: Caller, begun: asyncio.Event) -> Failure | None:
        request = capture.request
        sent = [(name.encode(), value.encode("latin-1")) for name, value in request.headers]
        outgoing = httpx.Request(request.method, request.url, headers=sent, content=request.body)
        try:
            reply = await self._client.send(outgoing, stream=True)
            try:
                headers = headers_of(reply)
                capture.begin(reply.status_code, headers, reply.reason_phrase)
                begun.set()
                if not capture.hold:
                    caller.begin(reply.status_code, self._site.redirected(headers, request))
                async for chunk in reply.aiter_raw():
                    capture.feed(chunk)
                    if not capture.hold:
                        await caller.write(chunk)
                    if reply.num_bytes_downloaded > MAX_REPLY_BYTES:
                        return Failure.CUT
            finally:
                await reply.aclose()
        except httpx.RequestError as error:
            return failure_of(httpx, error)
        return None
