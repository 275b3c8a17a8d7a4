"""One request, from the socket to the tape and back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wirepin.errors import WirepinError
from wirepin.replay import Forward, Serve, refusal
from wirepin.server.caller import Caller
from wirepin.server.connection import MAX_REQUEST_BYTES, Arrival, Later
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

__all__ = ["App"]

_JSON = (("content-type", "application/json"),)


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

    def __call__(self, arrival: Arrival, caller: Caller) -> Later | None:
        method, target, headers, body = arrival
        named = dict(headers)
        path, _, query = target.partition("?")
        if objection := self._guard.objection(named, caller.address):
            self._turn_away(caller, 403, "forbidden", objection)
        elif not path.startswith("/"):
            self._turn_away(caller, 400, "bad_path", "this is a base URL and not an HTTP proxy; send a path")
        elif body is None:
            reason = f"the request's body is larger than {megabytes(MAX_REQUEST_BYTES)}, the limit"
            self._turn_away(caller, 413, "request_too_large", reason)
        elif path in self._own and method in ("GET", "HEAD"):
            caller.answer(200, _JSON, compact(self._own[path]).encode())
        else:
            try:
                if "content-encoding" in named:
                    headers, body = decoded(headers, body)
                return self._carry_out(Request(method, self._site.url(path, query), headers, body), caller)
            except WirepinError as error:
                self._refuse(caller, error)
        return None

    def _carry_out(self, request: Request, caller: Caller) -> Later | None:
        if self.proxy:
            request = self.proxy.addressed(request)
        decision = self._tape.decide(request)
        if isinstance(decision, Serve):
            return self._play(decision, request, caller)
        if self.proxy:
            return self._forward(
                self.proxy, decision if isinstance(decision, Forward) else Forward(request), caller
            )
        reason = f"{clip(request.parts.path)} is set to pass through, and a replay server has no upstream"
        self._turn_away(caller, 400, "no_upstream", reason)
        return None

    def _play(self, serve: Serve, request: Request, caller: Caller) -> Later | None:
        headers = serve.response.headers
        if 300 <= serve.response.status < 400:
            headers = self._site.redirected(headers, request)
        return play(serve, headers, caller, paced=self._paced)

    async def _forward(self, proxy: "Proxy", capture: Forward, caller: Caller) -> None:
        try:
            await proxy.forward(capture, caller)
            if capture.hold and (later := self._play(capture.held(), capture.request, caller)):
                await later
        except WirepinError as error:
            self._refuse(caller, error)

    def _refuse(self, caller: Caller, error: WirepinError) -> None:
        self._tell(str(error))
        refused = refusal(error)
        caller.answer(refused.status, refused.headers, refused.body)

    def _turn_away(self, caller: Caller, status: int, code: str, reason: str) -> None:
        reason = self._tape.player.redactor.text(reason)
        self._tell(f"turned a request away: {reason}")
        refused = refusal(WirepinError(reason), code)
        caller.answer(status, refused.headers, refused.body)
