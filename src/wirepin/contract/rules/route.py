"""Whether a model call went to the right place."""

import re

from wirepin.contract.case import Case, string
from wirepin.contract.example import Example
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.wording import quoted
from wirepin.wire.jsontext import as_dict

__all__ = ["CHAT_API", "check"]

_OF_THE_REPLY = (
    "error/reported",
    "error/shape",
    "error/empty-body",
    "error/with-200",
    "response/shape",
    "response/stream-mode",
)
_NOT_FOUND = {"/status": 404, "/response": "404 page not found"}

CHAT_API = Rule(
    "route/chat-api",
    "error",
    "client",
    "A chat call went to another API",
    reason="A framework that falls back to chat completions takes the test outside the contract, unnoticed.",
    fix="Point the app at the Responses API, or set `allow_chat = true` in [tool.wirepin].",
    example=Example("text", {"/path": "/v1/chat/completions"}),
)
NEAR_MISS = Rule(
    "route/near-miss",
    "error",
    "client",
    "The path is nearly the Responses route, and the server does not know it",
    reason="SDKs add `/responses` to the base URL as it is, so a missing or doubled `/v1` reaches nothing.",
    fix="Correct the base URL. For most servers it ends in `/v1`; for Azure, in `/openai/v1`.",
    example=Example("text", {"/path": "/v1/v1/responses", **_NOT_FOUND}),
    explains=(*_OF_THE_REPLY, "route/pinned"),
)
NOT_SERVED = Rule(
    "route/not-served",
    "error",
    "server",
    "The server does not serve the Responses route",
    reason="Older servers and some proxies speak only chat completions. No retry will help.",
    fix="Upgrade the server or open the route in the proxy. If its base has no version, drop the `/v1`.",
    example=Example("text", _NOT_FOUND),
    explains=_OF_THE_REPLY,
)
PINNED = Rule(
    "route/pinned",
    "error",
    "client",
    "A model call left the pinned route",
    reason="The project has said which route its gateway serves.",
    fix="Correct the base URL, or change `route` in [tool.wirepin].",
    example=Example("text", {"/path": "/responses"}, given={"/settings/route": "/v1/responses"}),
)

# What an honest 404 on the right route says is missing.
_A_THING = (
    r"(?i)model|deployment|previous|\bitem|conversation|prompt|vector|container|provider"
    r"|with id|resp_|file[-_]|endpoints found"
)


def check(case: Case) -> Hits:
    request, response = case.exchange.request, case.exchange.response
    if not request.url or not case.creates:
        return
    path = request.parts.path
    if pin := case.policy.route:
        host = (
            ""
            if pin.startswith("/")
            else f"{request.parts.scheme}://{request.parts.netloc.rpartition('@')[2]}"
        )
        if host + path != pin.partition("?")[0]:
            yield PINNED.at("/request", f"the call went to {host}{path}; expected {pin}", host + path)
    if case.streamed or "output" in case.reply or response.failure:
        return
    mistake = _mistake(path)
    if response.status in (404, 405):
        lost = not _names_what_is_missing(case)
    else:  # a web front end answers any path with its page, and LM Studio with an error under 200
        page = response.body.lstrip().startswith(b"<")
        lost = response.status == 200 and bool(mistake) and (page or "error" in case.reply)
    if lost:
        got = f"POST {path} got {response.status} {quoted(response.body.strip(), 40)}"
        if mistake:
            yield NEAR_MISS.at("/request", f"{got}; {mistake}")
        else:
            yield NOT_SERVED.at("/response", f"{got}; expected the route to exist")


def _mistake(path: str) -> str | None:
    if "/deployments/" in path:
        return "expected /openai/v1/responses, with the deployment named in `model`"
    if not path.endswith("/responses") or "//" in path or "/responses/" in path:
        return "expected a path that ends in /v1/responses"
    if len(re.findall(r"/v\d\w*(?=/)", path)) > 1:
        return "expected the version once in the path"
    return None if path.endswith("/v1/responses") else "expected /v1 before /responses"


def _names_what_is_missing(case: Case) -> bool:
    response, path = case.exchange.response, case.exchange.request.parts.path
    if response.body.lstrip().startswith(b"<") or "/deployments/" in path or "/v1/v1/" in path:
        return False
    error = as_dict(response.json).get("error")
    said = string(error, "message") or response.body[:2000].decode(errors="replace")
    text, model = f"{said.replace(path, '')} {string(error, 'code')}", string(case.request, "model")
    return bool(string(error, "param") or (len(model) > 3 and model in text) or re.search(_A_THING, text))
