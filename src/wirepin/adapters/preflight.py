"""Whether the configured endpoint can serve an agent, for `wirepin doctor` and the lane `auto`."""

import math
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from wirepin.clients.live import Endpoint
from wirepin.settings import Live, Settings
from wirepin.wire import Exchange, Failure, Response, Turn
from wirepin.wire.exchange import header
from wirepin.wire.jsontext import as_dict, as_list
from wirepin.wire.redact import Redactor
from wirepin.wire.text import clip, counted

__all__ = ["Step", "examine"]

_FIRST_WORD_SECONDS = 5.0
_QUESTION = {"input": "Count from 1 to 50.", "max_output_tokens": 16, "store": False}
_USUAL_ANSWER_TOKENS = 500
_FIXES = {429: "wait, or raise the key's quota", 502: "start the model server behind the gateway"}


class Step(NamedTuple):
    name: str
    found: str
    fix: str | None = None
    """None if the step passed."""


def examine(settings: Settings, *, timed: bool = True) -> Iterator[Step]:
    """Each step as it ends. It makes one short model call; if `timed`, a second, and one of the fallback."""
    live = settings.live
    redactor = Redactor([*settings.secret_values(), *(key.value for key in live.keys)])
    for name, found, fix in _steps(live, settings.key_for(live.base_url), timed):
        yield Step(name, clip(redactor.text(found), 400), fix and clip(redactor.text(fix), 400))


def _steps(live: Live, key: str, timed: bool) -> Iterator[Step]:
    with Endpoint(live.base_url, key, min(live.timeout, _FIRST_WORD_SECONDS), retries=0) as endpoint:
        listing = endpoint.send(None, path="/models", method="GET").response
    if not listing.status:
        how = "did not answer in time" if listing.failure is Failure.TIMEOUT else "can't be reached"
        fix = "start the server (for Ollama: ollama serve), or set OPENAI_BASE_URL to where it listens"
        yield Step("endpoint", f"{live.base_url} {how}", fix)
        return
    yield Step("endpoint", f"{live.base_url} answers")
    with Endpoint(live.base_url, key, live.timeout, retries=0) as endpoint:
        cold = endpoint.send({"model": live.model, **_QUESTION})
        if failed := _fault(cold, live, listing, "AGENT_MODEL"):
            yield failed
            return
        yield Step("route", f"POST {cold.request.parts.path} is served")
        yield Step("model", f"{live.model} answers")
        if not timed:
            return
        warm = endpoint.send({"model": live.model, **_QUESTION})
        yield _fault(warm, live, listing, "AGENT_MODEL") or _latency(cold, warm, live)
        if live.fallback:
            spare = endpoint.send({"model": live.fallback, **_QUESTION})
            failed = _fault(spare, live, listing, "AGENT_MODEL_FALLBACK")
            yield failed._replace(name="fallback") if failed else Step("fallback", f"{live.fallback} answers")


def _fault(call: Exchange, live: Live, listing: Response, variable: str) -> Step | None:
    reply, turn = call.response, Turn(call)
    model, path, said = turn.request["model"], call.request.parts.path, _said(reply)
    # The list only explains a failure: gateways serve models that they don't list, and some have no list.
    ids = (as_dict(entry).get("id") for entry in as_list(as_dict(listing.json).get("data")))
    models = [name for name in ids if isinstance(name, str)]
    if reply.failure is Failure.TIMEOUT:
        fix = "raise AGENT_MODEL_TIMEOUT: a model's first call has to load it"
        return Step("model", f"{model} did not answer within {live.timeout:g} s", fix)
    if reply.failure:
        return Step("model", f"the connection dropped while {model} answered", "look at the server's log")
    if reply.status == 200 and isinstance(turn.response.get("output"), list) and turn.status != "failed":
        return None
    # LiteLLM 1.108 without a database answers 400 on every route to a key that it does not know.
    if reply.status in (401, 403) or reply.status == listing.status == 400:
        fix = (
            live.withheld()
            or "set OPENAI_API_KEY to this endpoint's key, in the same place as OPENAI_BASE_URL"
        )
        return Step("key", f"the key was refused: {said}", fix)
    if 300 <= reply.status < 400:
        found = f"POST {path} redirects to {header(reply.headers, 'location')}, and no redirect is followed"
        return Step("route", found, "set OPENAI_BASE_URL to the final address")
    listed = model in models or f"{model}:latest" in models
    if reply.status in (400, 404) and not listed and (model in said or "model" in said.lower()):
        nearest = get_close_matches(model, models, n=3, cutoff=0)
        known = f"one that it has, such as {', '.join(nearest)}" if nearest else "one that it has"
        fix = f"fetch it (for Ollama: ollama pull {model}), or set {variable} to {known}"
        return Step("model", f"the endpoint does not have {model}: {said}", fix)
    if reply.status in (404, 405, 501) or (reply.status == 200 and not turn.response.get("error")):
        upgrade = "upgrade the server to one with the Responses API (Ollama 0.14 has it)"
        fix = upgrade if models else "check the path of OPENAI_BASE_URL: most end in one /v1"
        return Step("route", f"POST {path} is not served: {said}", fix)
    return Step("model", f"{model} failed: {said}", _FIXES.get(reply.status, "look at the server's log"))


def _said(reply: Response) -> str:
    error = as_dict(reply.json).get("error")
    words = as_dict(error).get("message") or error or header(reply.headers, "content-type") or reply.reason
    return f"HTTP {reply.status}, {words}"


def _latency(cold: Exchange, warm: Exchange, live: Live) -> Step:
    first, second = (
        call.response.timing.total_ms / 1000 if call.response.timing else 0 for call in (cold, warm)
    )
    tokens = Turn(warm).usage.output_tokens
    # A very short answer is mostly overhead, which must not be multiplied.
    usual = first + second / max(tokens, 8) * _USUAL_ANSWER_TOKENS
    suggested = max(math.ceil(2 * usual / 10), 1) * 10
    return Step(
        "latency",
        f"cold {first:.2f} s, warm {second:.2f} s for {counted(tokens, 'token')}; "
        f"suggested AGENT_MODEL_TIMEOUT={suggested} (now {live.timeout:g})",
    )
