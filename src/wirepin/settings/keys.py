"""Which key may go to which URL.

A key belongs to the base URL that is set in the same place. The usual order of settings would pair the
OpenAI key of a shell with whatever URL a cloned repository names, or with the default local server.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

__all__ = ["OPENAI_URL", "PLACEHOLDER_KEY", "Key", "key_at"]

PLACEHOLDER_KEY = "wirepin-placeholder-key"
"""Set during a replay, since `OpenAI()` refuses to start without a key. It never counts as configured."""

OPENAI_URL = "https://api.openai.com/v1"
"""Where the SDKs send a key that has no base URL beside it."""


@dataclass(frozen=True)
class Key:
    value: str = field(repr=False)
    base_url: str = field(repr=False)
    source: str


def key_at(base_url: str, keys: Iterable[Key]) -> Key | None:
    return next((key for key in keys if _endpoint(key.base_url) == _endpoint(base_url)), None)


def _endpoint(url: str) -> tuple[object, ...]:
    """With the path, because the tenants of a hosted gateway share its host."""
    parts = urlsplit(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    return parts.scheme, parts.hostname, port, parts.path.rstrip("/")
