"""Recorded exchanges, found by request. Each plays once, unless told to repeat."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wirepin.cassette import Cassette
from wirepin.replay.matching import Matcher, View, stands_for, without_secrets
from wirepin.wire import Exchange, Request
from wirepin.wire.jsontext import fingerprint
from wirepin.wire.redact import Redactor

__all__ = ["Recording", "Recordings"]


class Recording(NamedTuple):
    cassette: Cassette
    number: int
    """Its place in the cassette, from 1."""
    exchange: Exchange


class Recordings:
    def __init__(self, cassettes: Sequence[Cassette], matcher: Matcher, *, repeat: bool = False) -> None:
        self.cassettes = cassettes
        self.matcher = matcher
        self.all = [
            Recording(cassette, number, exchange)
            for cassette in cassettes
            for number, exchange in enumerate(cassette.exchanges, 1)
        ]
        self._repeat = repeat
        self._played = bytearray(len(self.all))
        self._queues: dict[bytes, deque[int]] = {}
        for index, recording in enumerate(self.all):
            self._queues.setdefault(matcher.key(recording.exchange.request), deque()).append(index)

    def take(self, request: Request, redactor: Redactor) -> tuple[Recording, bool] | None:
        """The next recording of this request, and whether this is its first play."""
        queue = self._queues.get(self.matcher.key(request)) or self._queue_like(redactor.request(request))
        if not queue:
            return None
        index = queue.popleft()
        if self._repeat:
            queue.append(index)
        first, self._played[index] = not self._played[index], True
        return self.all[index], first

    def _queue_like(self, request: Request) -> deque[int] | None:
        """The slow way, for a request that holds a secret or a made-up id. The next in line goes first."""
        view = self.matcher.view(request)
        if queue := self._queues.get(fingerprint(view)):
            return queue
        for index in range(len(self.all)) if self._repeat else self._unplayed():
            if self.fits(self.all[index], view):
                return self._queues[self.matcher.key(self.all[index].exchange.request)]
        return None

    def fits(self, recording: Recording, view: View) -> bool:
        request = recording.exchange.request
        recorded = self.matcher.view(request)

        def same(before: Any, now: Any) -> bool:
            foreign = not recording.cassette.native
            return stands_for(before, now) or (foreign and stands_for(before, without_secrets(now)))

        return (not request.url or same(recorded.address, view.address)) and same(recorded.body, view.body)

    def _unplayed(self) -> Iterator[int]:
        index = -1
        while (index := self._played.find(0, index + 1)) >= 0:
            yield index

    def unplayed(self) -> list[Recording]:
        return [self.all[index] for index in self._unplayed()]

    def candidates(self) -> list[Recording]:
        return self.all if self._repeat else self.unplayed()
