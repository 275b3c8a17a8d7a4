"""Which API a request speaks.

A path alone does not tell: survey services have `/responses` too, and any app may have `/api/chat`.
"""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import Any

__all__ = ["Route", "route_of", "route_of_bodies"]


class Route(StrEnum):
    CREATE = "create"
    RETRIEVE = "retrieve"
    CANCEL = "cancel"
    DELETE = "delete"
    INPUT_ITEMS = "input-items"
    INPUT_TOKENS = "input-tokens"
    COMPACT = "compact"
    CHAT = "chat"
    """A chat call on another API: chat completions, or Ollama's own."""
    OTHER = "other"

    @property
    def is_responses(self) -> bool:
        return self not in (Route.CHAT, Route.OTHER)

    @property
    def is_model(self) -> bool:
        return self is not Route.OTHER


_RESPONSES = re.compile(r"(?P<base>.*)/responses(?:/(?P<id>[^/]+)(?:/(?P<action>[^/]+))?)?/?")
_API_BASE = re.compile(r"(?:.*/(?:v1|openai))?")
_BY_NAME = {"compact": Route.COMPACT, "input_tokens": Route.INPUT_TOKENS}
_BY_ACTION = {
    ("GET", None): Route.RETRIEVE,
    ("DELETE", None): Route.DELETE,
    ("POST", "cancel"): Route.CANCEL,
    ("GET", "input_items"): Route.INPUT_ITEMS,
}


def route_of(method: str, path: str, body: Callable[[], dict[str, Any]]) -> Route:
    """`body` is called only where the path leaves doubt."""
    if match := _RESPONSES.fullmatch(path):
        base, name, action = match.groups()
        if name is None:
            if method == "POST" and (base.endswith("/v1") or _asks_a_model(body())):
                return Route.CREATE
        elif method == "POST" and action is None:
            return _BY_NAME.get(name, Route.OTHER)
        elif name.startswith("resp_") or (base and _API_BASE.fullmatch(base)):
            return _BY_ACTION.get((method, action), Route.OTHER)
    elif method == "POST":
        path = path.rstrip("/").lower()
        if path.endswith("/chat/completions") or (path.endswith("/api/chat") and "model" in body()):
            return Route.CHAT
        if path.endswith(("/response", "/responses")) and _asks_a_model(body()):
            return Route.CREATE  # a misspelling, for the contract to report
    return Route.OTHER


def _asks_a_model(body: dict[str, Any]) -> bool:
    return "model" in body or "input" in body


def route_of_bodies(request: dict[str, Any], reply: dict[str, Any]) -> Route:
    """For an exchange whose URL is not known. `reply` is the JSON reply or its first event."""
    kind = reply.get("object") or reply.get("type")
    if kind == "response.compaction":
        return Route.COMPACT
    if kind == "response" or str(kind).startswith("response.") or isinstance(reply.get("output"), list):
        return Route.CREATE
    if "choices" in reply or "messages" in request:
        return Route.CHAT
    failed = kind == "error" or "error" in reply
    return Route.CREATE if failed and (not request or "input" in request) else Route.OTHER
