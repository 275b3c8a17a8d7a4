"""Who may call. Any web page can send requests to loopback, or point its own name at it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from wirepin.wire.text import clip

__all__ = ["Guard"]

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Guard:
    def __init__(self, hosts: Iterable[str] = ()) -> None:
        self._hosts = {*_LOOPBACK, *(host.lower() for host in hosts)}

    def objection(self, headers: Mapping[str, str], address: str) -> str | None:
        """Why the request is refused, if it is. `address` is the one that it arrived at."""
        host = headers.get("host", "")
        name = _name(host)
        if name not in self._hosts and name != address:
            return f"the Host {clip(name)!r} is not this server's; if it is yours, pass it to --allow-host"
        if "origin" in headers and headers["origin"].lower() != f"http://{host.lower()}":
            return f"the Origin {clip(headers['origin'])!r} is not this server's: web pages may not call it"
        if headers.get("sec-fetch-site") in ("cross-site", "same-site"):  # an image or a link has no Origin
            return "the request comes from another site: web pages may not call this server"
        return None


@lru_cache(maxsize=64)
def _name(host: str) -> str:
    name, colon, port = host.rpartition(":")
    return (name if colon and port.isdigit() else host).strip("[]").lower()
