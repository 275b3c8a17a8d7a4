"""Which model is asked, where and how. A replay takes none of it from the shell or `.env`."""

import os
import re
import ssl
import warnings
import weakref
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from wirepin.clients import current_tape, transport
from wirepin.clients.telemetry import silence
from wirepin.errors import SettingsError
from wirepin.settings import PLACEHOLDER_KEY, Settings
from wirepin.settings.values import LIVE
from wirepin.tape import Tape, use
from wirepin.wire import Request, Route
from wirepin.wire.jsontext import as_dict

__all__ = [
    "Connection",
    "Source",
    "connect",
    "fixed",
    "heed_pin",
    "live",
    "model_name",
    "model_of",
    "open_tape",
    "standing",
]

Source: TypeAlias = Tape | str | os.PathLike[str]
"""A tape, or the path of a cassette."""

_API_PATH = re.compile(r"(.*)/responses(?:/.*)?|(.*)/chat/completions|(.*?/v1)/.*")


@dataclass(frozen=True)
class Connection:
    model: str
    base_url: str = field(repr=False)
    api_key: str = field(repr=False)
    tape: Tape | None = None
    temperature: float | None = None
    fallback: str | None = None
    timeout: float = LIVE["timeout"].default
    retries: int = 0
    trusts_shell: bool = False
    """Whether the SDK's own variables, such as OPENAI_ORG_ID, were meant for this URL."""

    @property
    def offline(self) -> bool:
        return self.tape is not None and self.tape.mode == "replay"

    def http_options(self, module: Any) -> dict[str, Any]:
        """For a client of httpx or httpx2, sync or async. None follows a redirect."""
        if self.tape is not None:
            return {"transport": transport(module, self.tape), "trust_env": False}
        return {"verify": _tls(module)}


@cache
def _tls(module: Any) -> ssl.SSLContext:
    context: ssl.SSLContext = module.create_ssl_context()
    return context


def model_name(source: Source) -> str:
    """The model that an adapter on this tape asks for."""
    return connect(source).model


def connect(source: Source, model: str | None = None, settings: Settings | None = None) -> Connection:
    tape = source if isinstance(source, Tape) else standing(_cassette(source))
    settings = settings or tape.settings
    if tape.mode == "record":
        connection = live(settings)
        if model is None:
            heed_pin("model", settings)
        return replace(connection, tape=tape, model=model or connection.model)
    requests = [exchange.request for exchange in tape.recorded]
    first = next((request for request in requests if request.route.is_model), None)
    named = model or fixed(settings).get("model") or next(filter(None, map(model_of, requests)), None)
    base_url = _base_url(first or next(iter(requests), None), settings.route)
    return Connection(named or LIVE["model"].default, base_url, PLACEHOLDER_KEY, tape)


def live(settings: Settings) -> Connection:
    values = settings.live
    key = settings.key_for(values.base_url)
    from_shell = any(values.sources[name].endswith("the environment") for name in ("api_key", "base_url"))
    return Connection(values.model, values.base_url, key, timeout=values.timeout, trusts_shell=from_shell)


def open_tape() -> Tape | None:
    tape = current_tape()
    return tape if isinstance(tape, Tape) else None


def fixed(settings: Settings) -> dict[str, Any]:
    """The values that are the same on every machine: arguments, then `[tool.wirepin]`."""
    return {**settings._table, **settings._arguments}


def standing(tape: Tape) -> Tape:
    """A tape that nobody enters or closes. Telemetry is off for as long as something uses it."""
    quiet = ExitStack()
    quiet.enter_context(silence())
    weakref.finalize(tape, quiet.close).atexit = False  # uploaders flush at exit
    return tape


def _cassette(path: object) -> Tape:
    if not isinstance(path, str | os.PathLike):
        raise SettingsError(f"an adapter takes a tape or a cassette's path, not {type(path).__name__}")
    return use(path, repeat=True)


def heed_pin(name: str, settings: Settings) -> None:
    pinned, actual = fixed(settings).get(name), getattr(settings.live, name)
    if pinned is not None and pinned != actual:
        warnings.warn(
            f"recording with {name} {actual!r} from {settings.live.sources[name]}, but a replay uses "
            f"the pin, {pinned!r}, and will miss. Set {name} = {actual!r} in [tool.wirepin], "
            f"or unset {LIVE[name].name}.",
            stacklevel=4,
        )


def model_of(request: Request) -> str | None:
    model = as_dict(request.json).get("model") if request.route.is_model else None
    return model if isinstance(model, str) else None


def _base_url(recorded: Request | None, route: str | None) -> str:
    """The recorded host too: the Agents SDK words its requests differently for OpenAI's own."""
    parts = urlsplit(str(LIVE["base_url"].default))
    if recorded is not None and (match := _API_PATH.fullmatch(recorded.parts.path)):
        host = recorded.parts.netloc.rpartition("@")[2] or parts.netloc
        query = recorded.parts.query if recorded.route is Route.CREATE else ""
        path = match[match.lastindex or 0]
        parts = parts._replace(scheme=recorded.parts.scheme or "http", netloc=host, path=path, query=query)
    elif route:
        parts = parts._replace(path=route.removesuffix("/responses"))
    return parts.geturl()
