"""A fault is a pure function from a healthy exchange to the reply that is served in its place."""

from collections.abc import Callable
from dataclasses import dataclass

from wirepin.errors import SettingsError
from wirepin.wire import Exchange, Response, sse
from wirepin.wire.text import clip, counted

__all__ = ["Fault", "Inapplicable", "first_events", "require_count"]


class Inapplicable(Exception):
    """Says what the reply lacks. Serving it unharmed would pass a test that tested nothing."""


@dataclass(frozen=True, repr=False)
class Fault:
    name: str
    change: Callable[[Exchange], Response]

    def __repr__(self) -> str:
        return f"<Fault {self.name}>"

    def apply(self, exchange: Exchange) -> Response:
        try:
            return self.change(exchange)
        except Inapplicable as reason:
            raise SettingsError(f"the fault {self.name} does not apply to this turn: {reason}") from None


def require_count(after_events: int | None) -> None:
    if after_events is not None and (type(after_events) is not int or after_events < 0):
        raise SettingsError(f"after_events must be a whole number from 0, not {clip(repr(after_events))}")


def first_events(response: Response, count: int | None) -> bytes:
    """A stream's own bytes up to the end of that many events, or of half of them."""
    total = len(response.frames)
    left = total // 2 if count is None else count
    if left >= total:
        raise Inapplicable(f"the stream has {counted(total, 'event')}, so none comes after {left}")
    kept = []
    for frame in sse.parse(response.body):
        if not left:
            break
        kept.append(frame.raw)
        left -= frame.data is not None
    return b"".join(kept)
