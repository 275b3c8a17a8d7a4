"""The variables that let an unchanged `OpenAI()` start: lent where they are not set, and then taken back."""

import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import urlsplit

from wirepin.settings import PLACEHOLDER_KEY, Settings
from wirepin.settings.values import LIVE
from wirepin.wire import Request

__all__ = ["FOR_REPLAY", "for_recording", "lending", "misdirects"]

_KEY, _URL = "OPENAI_API_KEY", "OPENAI_BASE_URL"
FOR_REPLAY = {_KEY: PLACEHOLDER_KEY}

_lock = threading.Lock()
_lent: dict[str, list[str]] = {}


def for_recording(settings: Settings) -> dict[str, str]:
    """Nothing if the shell has a key: the app then goes where it always does."""
    if os.environ.get(_KEY, PLACEHOLDER_KEY) not in ("", PLACEHOLDER_KEY):
        return {}
    return {_KEY: settings.live.api_key, _URL: settings.live.base_url}


@contextmanager
def lending(values: Mapping[str, str]) -> Iterator[None]:
    """Tapes may overlap, so a variable goes when the last of them closes. An empty one counts as not set."""
    with _lock:
        mine = {name: value for name, value in values.items() if _is_ours_to_set(name)}
        for name, value in mine.items():
            _lent.setdefault(name, []).append(value)
            os.environ[name] = value
    try:
        yield
    finally:
        with _lock:
            for name, value in mine.items():
                untouched = _is_ours_to_set(name)
                _lent[name].remove(value)
                if untouched and _lent[name]:
                    os.environ[name] = _lent[name][-1]
                elif untouched:
                    os.environ.pop(name, None)


def _is_ours_to_set(name: str) -> bool:
    value = os.environ.get(name)
    return not value or value in _lent.get(name, ())


def misdirects(request: Request, lent: Mapping[str, str]) -> bool:
    """Whether the app is sending a real key that was lent to it anywhere but to that key's own server."""
    key = lent[_KEY]
    if key == LIVE["api_key"].default or not any(value.endswith(key) for _, value in request.headers):
        return False
    home, target = urlsplit(lent[_URL]), request.parts
    ports = {parts.port or (443 if parts.scheme == "https" else 80) for parts in (home, target)}
    return len(ports) > 1 or (home.scheme, home.hostname) != (target.scheme, target.hostname)
