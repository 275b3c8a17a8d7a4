"""The openai SDK's clients on a connection, for openai 2.x (httpx) and 3.x (httpx2)."""

from importlib import import_module
from typing import Any, TypeVar
from urllib.parse import parse_qsl
from weakref import WeakKeyDictionary

import openai

from wirepin.adapters.attempts import refused_by_tape
from wirepin.adapters.connection import Connection

__all__ = ["async_client", "client"]

_http = import_module("httpx" if openai.__version__.startswith("2.") else "httpx2")
# By HTTP client, which is the one thing of ours that `with_options()` hands on to its copy.
_connections: WeakKeyDictionary[Any, Connection] = WeakKeyDictionary()


class _Connected(openai._base_client.BaseClient[Any, Any]):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._connection = _connections.get(options.get("http_client") or self)
        if self._connection and not self._connection.trusts_shell:
            # The SDK has no way to turn off OPENAI_ORG_ID, OPENAI_CUSTOM_HEADERS and their like.
            for name in ("organization", "project", "admin_api_key"):
                setattr(self, name, options.get(name))
            self._custom_headers = options.get("default_headers") or {}

    def _build_request(self, options: Any, **rest: Any) -> Any:
        body = options.json_data
        if self._connection and options.url == "/responses" and isinstance(body, dict):
            options.json_data = body if "model" in body else {"model": self._connection.model, **body}
        return super()._build_request(options, **rest)

    def _calculate_retry_timeout(self, *args: Any, **kwargs: Any) -> float:
        offline = self._connection and self._connection.offline
        return 0.0 if offline else super()._calculate_retry_timeout(*args, **kwargs)

    def _make_status_error_from_response(self, response: Any) -> Any:
        error = super()._make_status_error_from_response(response)
        return refused_by_tape(error.body) or error


class OpenAI(_Connected, openai.OpenAI):
    pass


class AsyncOpenAI(_Connected, openai.AsyncOpenAI):
    pass


_Client = TypeVar("_Client", OpenAI, AsyncOpenAI)


def client(connection: Connection, **options: Any) -> openai.OpenAI:
    return _build(OpenAI, _http.Client, connection, options)


def async_client(connection: Connection, **options: Any) -> openai.AsyncOpenAI:
    return _build(AsyncOpenAI, _http.AsyncClient, connection, options)


def _build(kind: type[_Client], http_kind: Any, connection: Connection, options: dict[str, Any]) -> _Client:
    http_client = http_kind(**connection.http_options(_http))
    _connections[http_client] = connection
    base_url, _, query = connection.base_url.partition("?")
    own = {
        "timeout": connection.timeout,
        "default_query": dict(parse_qsl(query, keep_blank_values=True)),
    }
    # The URL and the key go together, so no option replaces one of them.
    return kind(**own | options, base_url=base_url, api_key=connection.api_key, http_client=http_client)
