"""Which API a request speaks."""

import json

import pytest

from wirepin.wire import Request, Route

MODEL = {"model": "m", "input": "Hi"}


@pytest.mark.parametrize(
    ("method", "path", "body", "route"),
    [
        ("POST", "/v1/responses", {}, Route.CREATE),
        ("POST", "/openai/responses?api-version=preview", MODEL, Route.CREATE),
        ("POST", "/v1/Response", MODEL, Route.CREATE),
        ("POST", "/surveys/7/responses", {"answer": 3}, Route.OTHER),
        ("GET", "/surveys/7/responses/12", None, Route.OTHER),
        ("GET", "/v1/responses/abc", None, Route.RETRIEVE),
        ("DELETE", "/llm/responses/resp_1", None, Route.DELETE),
        ("POST", "/v1/responses/resp_1/cancel", None, Route.CANCEL),
        ("GET", "/v1/responses/resp_1/input_items", None, Route.INPUT_ITEMS),
        ("POST", "/v1/responses/compact", MODEL, Route.COMPACT),
        ("POST", "/v1/responses/input_tokens", MODEL, Route.INPUT_TOKENS),
        ("POST", "/v1/chat/completions", MODEL, Route.CHAT),
        ("POST", "/api/chat", MODEL, Route.CHAT),
        ("POST", "/api/chat", {"room": "ops"}, Route.OTHER),
        ("POST", "/v1/embeddings", MODEL, Route.OTHER),
        ("POST", "/v1/messages", MODEL, Route.OTHER),
    ],
)
def test_the_route(method, path, body, route):
    assert Request(method, f"http://127.0.0.1{path}", (), json.dumps(body).encode()).route is route
