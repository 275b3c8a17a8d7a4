"""One request, from the socket to the tape and back."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from wirepin.errors import WirepinError
from wirepin.replay import Forward, PassThrough, Serve, refusal
from wirepin.server.caller import Caller, Receive, Send
from wirepin.server.guard import Guard
from wirepin.server.playback import play
from wirepin.server.site import Site
from wirepin.tape import Tape
from wirepin.wire import Request
from wirepin.wire.encoding import decoded
from wirepin.wire.jsontext import compact
from wirepin.wire.limits import megabytes
from wirepin.wire.text import clip

if TYPE_CHECKING:
    from wirepin.server.proxy import Proxy

__all__ = ["MAX_REQUEST_BYTES", "App"]

MAX_REQUEST_BYTES = 64_000_000
_JSON = (("content-type", "application/json"), ("x-should-retry", "false"))


class App:
    def __init__(
        self,
        tape: Tape,
        site: Site,
        proxy: "Proxy | None",
        guard: Guard,
        tell: Callable[[str], None],
        *,
        paced: bool,
    ) -> None:
        self.proxy = proxy
        self._tape = tape
        self._site = site
        self._guard = guard
        self._tell = tell
        self._paced = paced
        self._own: dict[str, object] = {"/health": {"status": "ok", "mode": tape.mode}}
        # A model list that was recorded, or is being recorded, is the tape's like any other call.
        if proxy is None and (models := f"{site.base_path}/models") not in site.origins:
            listed = [
                {"id": name, "object": "model", "created": 0, "owned_by": "wirepin"} for name in site.models
            ]
            self._own[models] = {"object": "list", "data": listed}

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        caller = Caller(scope["state"]["transport"], receive, send)
        headers = tuple([(name.decode(), value.decode("latin-1")) for name, value in scope["headers"]])
        named = dict(headers)
        method, path = scope["method"], scope["raw_path"].decode()
        if objection := self._guard.objection(named, scope["server"][0]):
            return await self._turn_away(caller, 403, "forbidden", objection)
        if not path.startswith("/"):  # anything else would run into the upstream's host name
            return await self._turn_away(
                caller, 400, "bad_path", f"the path {clip(path)!r} must start with /"
            )
        if path in self._own and method in ("GET", "HEAD"):
            return await caller.answer(200, _JSON, compact(self._own[path]).encode())
        announced = int(named.get("content-length", 0))
        body = await caller.read(MAX_REQUEST_BYTES) if announced <= MAX_REQUEST_BYTES else None
        if body is None:
            if caller.connected:
                reason = f"the request's body is larger than {megabytes(MAX_REQUEST_BYTES)}, the limit"
                await self._turn_away(caller, 413, "request_too_large", reason)
            return None
        url = self._site.url(path, scope["query_string"].decode("latin-1"))
        try:
            if "content-encoding" in named:
                headers, body = decoded(headers, body)
            return await self._carry_out(Request(method, url, headers, body), caller)
        except WirepinError as error:
            self._tell(str(error))
            refused = refusal(error)
            return await caller.answer(refused.status, refused.headers, refused.body)

    async def _carry_out(self, request: Request, caller: Caller) -> None:
        if self.proxy:
            request = self.proxy.addressed(request)
        decision: Serve | Forward | PassThrough | None = self._tape.decide(request)
        if not isinstance(decision, Serve):
            if self.proxy is None:
                reason = (
                    f"{clip(request.parts.path)} is set to pass through, and a replay server has no upstream"
                )
                return await self._turn_away(caller, 400, "no_upstream", reason)
            capture = decision if isinstance(decision, Forward) else Forward(request)
            decision = await self.proxy.forward(capture, caller)
        if decision:
            headers = decision.response.headers
            if 300 <= decision.response.status < 400:
                headers = self._site.redirected(headers, request)
            await play(decision, headers, caller, paced=self._paced)
        return None

    async def _turn_away(self, caller: Caller, status: int, code: str, reason: str) -> None:
        reason = self._tape.player.redactor.text(reason)
        self._tell(f"turned a request away: {reason}")
        error = {"message": reason, "type": "invalid_request_error", "param": None, "code": code}
        await caller.answer(status, _JSON, compact({"error": error}).encode())
