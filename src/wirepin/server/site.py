"""The server that a served tape stands in for.

Only the host and port are ours. The path is the real server's, so a request is the same request in a
cassette whether it came through a socket or an in-process tape, and a wrong prefix is still a miss.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

from wirepin.errors import SettingsError
from wirepin.wire import Exchange, Headers, Request
from wirepin.wire.jsontext import as_dict

__all__ = ["Site"]

_MODEL_CALL = re.compile(r"(.*)/(?:responses|chat/completions)(?:/.*)?")
_VERSIONED = re.compile(r"(.*?/v1)/.*")


@dataclass(frozen=True)
class Site:
    origin: str = "http://127.0.0.1"
    base_path: str = "/v1"
    models: tuple[str, ...] = ()
    origins: dict[str, str] = field(default_factory=dict)
    """By recorded path. A call that is not a model call is matched with its host, which a socket loses."""

    @classmethod
    def upstream(cls, base_url: str) -> Self:
        from wirepin.clients.live import base_of

        base = base_of(base_url)
        if base.query or base.fragment:
            raise SettingsError(
                "the upstream's base URL has a query; leave it out, and let the client send it"
            )
        return cls(str(base.copy_with(raw_path=b"/")).removesuffix("/"), base.raw_path.decode().rstrip("/"))

    @classmethod
    def recorded(cls, exchanges: Sequence[Exchange], pin: str | None) -> Self:
        """Where recordings disagree, the base URL that most of the model calls have."""
        calls = [exchange.request for exchange in exchanges if exchange.route.is_model]
        placed = [exchange.request for exchange in exchanges if exchange.request.url]
        bases = _bases(calls, _MODEL_CALL) or _bases(placed, _VERSIONED) or {(cls.origin, cls.base_path): 1}
        origin, base_path = max(bases, key=bases.__getitem__)
        names = [pin, *(as_dict(request.json).get("model") for request in calls)]
        models = tuple(dict.fromkeys(name for name in names if isinstance(name, str))) or ("scripted",)
        return cls(origin, base_path, models, {request.parts.path: _origin(request) for request in placed})

    def url(self, path: str, query: str) -> str:
        return self.origins.get(path, self.origin) + (f"{path}?{query}" if query else path)

    def redirected(self, headers: Headers, request: Request) -> Headers:
        """A redirect within the real server leads back here, and not past the tape."""
        here = request.parts.scheme, request.parts.netloc.rpartition("@")[2]

        def relative(location: str) -> str:
            if not location.startswith("{}://{}/".format(*here)):
                return location
            return "/" + urlsplit(location)._replace(scheme="", netloc="").geturl().lstrip("/")

        return tuple((name, relative(value) if name == "location" else value) for name, value in headers)


def _origin(request: Request) -> str:
    return f"{request.parts.scheme}://{request.parts.netloc.rpartition('@')[2]}"


def _bases(requests: Sequence[Request], pattern: re.Pattern[str]) -> Counter[tuple[str, str]]:
    matches = ((request, pattern.fullmatch(request.parts.path)) for request in requests)
    return Counter((_origin(request), match[1]) for request, match in matches if match)
