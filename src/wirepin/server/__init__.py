"""A tape on a socket, for clients in any language. The tape decides; the server only carries that out."""

from wirepin.server.running import serving

__all__ = ["serving"]
