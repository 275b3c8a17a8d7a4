"""Exchanges and made-up keys. Each key is put together here, so that no scanner takes it for a real one."""

import json

from wirepin.wire import Exchange, Request, Response, sse

RANDOM = "q7Lm2Xv9" + "Rt4Kw8Zb" + "N3cY6hJ1" + "pD5sG0fA" + "u2Ve7Ti9" + "Bo4Mx8Ck"
OPENAI_KEY = "sk-" + "proj-" + RANDOM
GATEWAY_KEY = "gw/" + RANDOM[:12] + "+" + RANDOM[12:24] + "=="
"""Of no known form, and with characters that JSON and URLs escape."""

MODEL = "http://127.0.0.1:11434/v1/responses"
API = "https://api.example.com/items"
JSON = (("content-type", "application/json"),)


def body_of(value):
    return value if isinstance(value, bytes) else json.dumps(value).encode()


def exchange(sent=None, reply=None, *, url=MODEL, key=None, headers=(), reply_headers=JSON, **response):
    bearer = (("authorization", f"Bearer {key}"),) if key else ()
    request = Request("POST", url, (*bearer, *headers), body_of({"input": "Hi"} if sent is None else sent))
    status = response.pop("status", 200)
    return Exchange(request, Response(status, reply_headers, body_of(reply or {}), **response))


def stream(*events):
    return b"".join(sse.render(event, named="type" in event) for event in events)


def deltas(*pieces, kind="output_text", **where):
    return [
        {"type": f"response.{kind}.delta", "output_index": 0, **where, "delta": piece} for piece in pieces
    ]


def everything(exchanges):
    """All that a cassette would hold, as one text."""
    return "\n".join(
        f"{e.request.url} {e.request.headers} {e.request.body} {e.response.headers} {e.response.reason}"
        f" {e.response.body}"
        for e in exchanges
    )
