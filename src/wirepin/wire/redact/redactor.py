"""Learns the credentials of a conversation, and removes them from any part of it."""

import re
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from wirepin.wire.exchange import Exchange, Headers, Request
from wirepin.wire.redact import names
from wirepin.wire.redact.bodies import clean_reply
from wirepin.wire.redact.edits import REDACTED, Edit, applied, to_bytes, to_text
from wirepin.wire.redact.fields import (
    LONG,
    Field,
    blanked,
    clean_urls,
    in_reply,
    in_request,
    is_marker,
    looks_like_a_key,
)
from wirepin.wire.redact.patterns import well_known_keys
from wirepin.wire.redact.spellings import Spellings, named

__all__ = ["Redactor", "redact"]

_ARGUMENT = re.compile(rb'\\"([^"\\]{1,200})(?=\\")')
_MOST_REPLIES = 10_000
_LONGEST_KEY = 500
"""A longer one is still removed by its form. Looking for its other spellings too would be slow."""


class Redactor:
    """Safe to share between threads. What holds no secret comes back byte for byte."""

    def __init__(self, named_values: Iterable[str] = ()) -> None:
        self._values = named(named_values)
        self._batches: tuple[Spellings, ...] = ()
        self._replies: deque[bytes] = deque(maxlen=_MOST_REPLIES)
        self._arguments: set[bytes] = set()

    def learn(self, seen: Request | Exchange) -> None:
        if isinstance(seen, Request):
            self._learn(in_request(seen))
            return
        self.hear(seen)
        self._learn([*in_request(seen.request), *in_reply(seen)])
        for data in (seen.request.body, seen.response.body):
            keys = (data[start:end].decode() for start, end, _ in well_known_keys(data))
            self._values.update([key for key in keys if len(key) <= _LONGEST_KEY])

    def hear(self, exchange: Exchange) -> None:
        """What a model gives a tool as an argument is data, even if the tool sends it on as `?key=`."""
        if exchange.route.is_model:
            self._replies.append(exchange.response.body)

    def _is_data(self, value: str) -> bool:
        with suppress(IndexError):
            while True:
                self._arguments.update(_ARGUMENT.findall(self._replies.pop()))
        return to_bytes(value) in self._arguments and not looks_like_a_key(value)

    def _learn(self, fields: Iterable[Field]) -> None:
        for field in fields:
            for secret in field.secrets:
                usable = len(secret) >= LONG and REDACTED not in secret and not is_marker(secret)
                if usable and (field.kind or not self._is_data(secret)):
                    self._values.add(secret)

    def text(self, text: str) -> str:
        """For a message: any URL in it loses its credentials too, however short."""
        return clean_urls(self.values(text), self._is_data)

    def values(self, text: str) -> str:
        """Without the secrets that are known by their value or their form."""
        return to_text(self._bytes(to_bytes(text)))

    def request(self, request: Request) -> Request:
        fields = list(in_request(request))
        self._learn(fields)
        kept = tuple(pair for pair in request.headers if pair[0] in names.KEPT_IN_REQUEST)
        body = self._bytes(blanked(request.body, fields))
        return Request(request.method, self.text(request.url), self._headers(kept), body)

    def exchange(self, exchange: Exchange) -> Exchange:
        # A model's reply repeats the tools of its request.
        fields = [*in_request(exchange.request), *in_reply(exchange)]
        self._learn(fields)
        response, from_model = exchange.response, exchange.route.is_model
        if (body := blanked(response.body, fields)) != response.body:
            response = replace(response, body=body)
        kept = tuple(
            pair for pair in response.headers if names.is_kept_in_reply(pair[0], from_model=from_model)
        )
        clean = replace(
            response,
            headers=self._headers(kept),
            body=clean_reply(response, self._edits, self._edits_at_end),
            reason=self.text(response.reason),
        )
        # An equal response keeps what was already parsed from it.
        return Exchange(self.request(exchange.request), response if clean == response else clean)

    def _headers(self, headers: Headers) -> Headers:
        return tuple((name, self.text(value)) for name, value in headers)

    def _bytes(self, data: bytes) -> bytes:
        return applied(data, self._edits(data))

    def _edits(self, data: bytes) -> list[Edit]:
        edits = [Edit(start, end) for start, end, _ in well_known_keys(data)]
        for spellings in self._spellings():
            edits += spellings.edits(data)
        return edits

    def _edits_at_end(self, data: bytes) -> list[Edit]:
        return [edit for spellings in self._spellings() for edit in spellings.cut_off(data)]

    def _spellings(self) -> tuple[Spellings, ...]:
        """In batches of doubling size: each reply may bring a new cookie, and an automaton can't grow."""
        batches = self._batches
        if sum(len(batch.values) for batch in batches) < len(self._values):
            new = self._values.copy().difference(*(batch.values for batch in batches))
            while batches and len(batches[-1].values) <= len(new):
                new, batches = new | batches[-1].values, batches[:-1]
            self._batches = batches = (*batches, Spellings(new))
        return batches


def redact(exchanges: Iterable[Exchange], named_values: Iterable[str] = ()) -> list[Exchange]:
    """A credential that is seen in any of the exchanges is removed from all of them."""
    exchanges = list(exchanges)
    redactor = Redactor(named_values)
    for exchange in exchanges:
        redactor.learn(exchange)
    return [redactor.exchange(exchange) for exchange in exchanges]
