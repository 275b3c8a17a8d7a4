"""Says where an exchange that is already on disk holds a credential, without saying what it is."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from wirepin.wire.exchange import Exchange
from wirepin.wire.jsontext import as_dict, as_list
from wirepin.wire.redact.bodies import streamed_texts
from wirepin.wire.redact.edits import to_bytes
from wirepin.wire.redact.fields import LONG, in_reply, in_request
from wirepin.wire.redact.patterns import Key, well_known_keys
from wirepin.wire.redact.spellings import Spellings, named
from wirepin.wire.turn import TERMINAL_EVENTS

__all__ = ["find_credentials"]


_STRUCK_OUT = re.compile(
    r"redacted|x{8}|^[x0-]+$|\*{3}|\.{3}|<[\w .-]+>|\{[\w .-]+\}|example$|^\$[a-z_]+$"
    r"|^[\[%]?(?-i:[A-Z]++(?:_[A-Z]++)++)[]%]?$",  # a variable's name
    re.I,
)
_MADE_UP = re.compile(
    r"dummy|fake|mock|placeholder|changeme|example|filtered|scrubbed|sanitized|censored|masked|hidden|removed"
    r"|(?<![a-z])(?:test|your|invalid|not.a.real|no.key|not.needed|not.used)(?![a-z])|^[a-z_]*_api_key$",
    re.I,
)
_RANDOM = re.compile(r"^(?:\D*+\d){8}|(?<![A-Za-z0-9])(?=[A-Za-z]*+\d)[A-Za-z0-9]{16}")
_ENOUGH = 20
"""Each one costs a walk through the body, and more of them would tell the reader nothing new."""


def find_credentials(exchange: Exchange, named_values: Sequence[str] = ()) -> list[tuple[str, str]]:
    """The pointer and kind of each, where it first stands. A short key or a placeholder is no credential."""
    found: dict[str, tuple[str, str]] = {}
    for field in (*in_request(exchange.request), *in_reply(exchange)):
        long = [secret for secret in field.secrets if len(secret) >= LONG]
        if field.kind and long and not _is_placeholder(long[-1]):
            known = next(well_known_keys(to_bytes(long[-1])), None)
            found.setdefault(long[-1], (field.pointer, known.kind if known else field.kind))
    for pointer, data in _texts(exchange):
        for start, end, kind in _keys(data, tuple(named_values)):
            secret = data[start:end].decode(errors="replace")
            if len(found) < _ENOUGH and not any(secret in other for other in found):
                found[secret] = (_narrowed(exchange, pointer, secret), kind)
    return list(dict.fromkeys(found.values()))


def _is_placeholder(value: str) -> bool:
    """Only for reporting. Redaction removes these too, since a wrong guess there would be a leak."""
    return bool(_STRUCK_OUT.search(value) or (_MADE_UP.search(value) and not _RANDOM.search(value)))


def _keys(data: bytes, named_values: tuple[str, ...]) -> Iterator[Key]:
    yield from (
        key for key in well_known_keys(data) if not _is_placeholder(data[key.start : key.end].decode())
    )
    if named_values:
        for start, end, _ in _spellings(named_values).edits(data):
            yield Key(start, end, "a value that `secrets` names")


@lru_cache(maxsize=1)
def _spellings(named_values: tuple[str, ...]) -> Spellings:
    return Spellings(named(named_values))


def _texts(exchange: Exchange) -> Iterator[tuple[str, bytes]]:
    request, response = exchange.request, exchange.response
    yield "/request/url", to_bytes(request.url)
    yield "/request/headers", to_bytes("\n".join([value for _, value in request.headers]))
    yield "/request", request.body
    yield "/response/headers", to_bytes("\n".join([value for _, value in response.headers]))
    yield "/response", response.body
    # A finished Responses stream repeats each text whole. Any other may hold it only in pieces.
    whole = exchange.route.is_responses and response.events
    if not (whole and as_dict(response.events[-1]).get("type") in TERMINAL_EVENTS):
        for number, text in streamed_texts(response):
            yield f"/response/events/{number}", text


def _narrowed(exchange: Exchange, pointer: str, secret: str) -> str:
    request, response = exchange.request, exchange.response
    values = {
        "/request": request.json,
        "/request/headers": dict(request.headers),
        "/response": {"events": response.events} if response.events else response.json,
        "/response/headers": dict(response.headers),
    }
    return pointer + (_path_to(secret, values.get(pointer)) or "")


def _path_to(secret: str, value: Any) -> str | None:
    if isinstance(value, str):
        return "" if secret in value else None
    for step, inner in as_dict(value).items() or enumerate(as_list(value)):
        if (rest := _path_to(secret, inner)) is not None:
            return "/" + str(step).replace("~", "~0").replace("/", "~1") + rest
    return None
