"""Format 1: vcrpy's YAML, in one fixed spelling that `slicing` reads without a YAML parser.

Written by hand, because PyYAML's dumpers corrupt U+0085 in a block and leave block style on an emoji.
"""

import re
import time
from binascii import b2a_base64
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import msgspec.json

from wirepin.wire import Exchange, Request
from wirepin.wire.encoding import FRAMING_HEADERS
from wirepin.wire.exchange import header
from wirepin.wire.jsontext import as_dict, compact

__all__ = ["FORMAT", "PLAIN_METHOD", "PLAIN_NAME", "dumps"]

FORMAT = 1
PLAIN_METHOD = "GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS"
PLAIN_NAME = "(?!(?:yes|no|on|off|true|false|null)(?![a-z0-9_-]))[a-z][a-z0-9_-]{0,99}"
"""A header name that YAML takes for a string without quotes."""
_WIDE_UNSAFE = "".join(map(chr, range(0x80, 0xA0))) + "\u2028\u2029\ufeff\ufffe\uffff"
"""Beyond ASCII, what YAML refuses or takes for a line break."""

_CONTROLS = bytes({*range(0x20), 0x7F} - {*b"\t\n"})
_is_plain_method = re.compile(PLAIN_METHOD).fullmatch
_is_plain_name = re.compile(PLAIN_NAME).fullmatch


def dumps(exchanges: Iterable[Exchange], *, server: str | None = None) -> str:
    """`server` is a name and version, for a server whose replies don't give them, as Ollama's don't."""
    exchanges = tuple(exchanges)
    lines = ["wirepin:", f"  format: {FORMAT}"]
    lines += (f"  {key}: {_quoted(value)}" for key, value in _about(exchanges, server) if value)
    lines.append("interactions:" if exchanges else "interactions: []")
    for exchange in exchanges:
        lines += _exchange(exchange)
    lines.append("version: 1\n")
    return "\n".join(lines)


def _about(exchanges: Sequence[Exchange], server: str | None) -> Iterator[tuple[str, str]]:
    calls = [exchange for exchange in exchanges if exchange.route.is_model] or exchanges
    if not calls:
        return
    request, headers = calls[0].request, calls[0].response.headers
    gateway = header(headers, "x-litellm-version")
    host = request.parts.netloc.rpartition("@")[2]
    name = f"litellm {gateway}" if gateway else header(headers, "server")
    yield "server", server or (f"{host} ({name})" if name else host)
    models = (as_dict(call.request.json).get("model") for call in calls)
    yield "model", next((model for model in models if isinstance(model, str)), "")
    yield "date", time.strftime("%Y-%m-%d", time.gmtime())


def _exchange(exchange: Exchange) -> Iterator[str]:
    request, response = exchange.request, exchange.response
    yield "- request:"
    yield f"    method: {request.method if _is_plain_method(request.method) else _quoted(request.method)}"
    yield f"    uri: {_quoted(request.url)}"
    yield from _headers(pair for pair in request.headers if pair[0] not in FRAMING_HEADERS)
    yield f"    body: {_body(_indented(request), 6)}"
    yield "  response:"
    yield f"    status: {{code: {response.status}, message: {_quoted(response.reason)}}}"
    if response.failure:
        yield f"    failure: {response.failure}"
    if timing := response.timing:
        yield f"    timing: {{first_byte_ms: {timing.first_byte_ms}, total_ms: {timing.total_ms}}}"
    yield from _headers(response.headers)
    yield "    body:"
    yield f"      string: {_body(response.body, 8)}"


def _headers(headers: Iterable[tuple[str, str]]) -> Iterator[str]:
    grouped: dict[str, list[str]] = {}
    for name, value in headers:
        grouped.setdefault(name, []).append(_quoted(value))
    yield "    headers:" if grouped else "    headers: {}"
    for name, values in grouped.items():
        key = name if _is_plain_name(name) else f"? {_quoted(name)}\n      "
        yield f"      {key}: [{', '.join(values)}]"


def _indented(request: Request) -> bytes:
    """Only white space moves, so numbers keep their spelling and keys their order."""
    if not isinstance(request.json, dict | list):
        return request.body
    return _escaped(msgspec.json.format(request.body, indent=2).decode()).encode()


def _body(body: bytes, indent: int) -> str:
    margin = "\n" + " " * indent
    with suppress(UnicodeDecodeError):
        text = body.decode()
        if not _fits_a_block(body, text):
            return _quoted(text)
        ending = "+" if text.endswith("\n\n") else "" if text.endswith("\n") else "-"
        lines = text.removesuffix("\n").split("\n")
        return "|" + ending + "".join([margin + line if line else "\n" for line in lines])
    return f"!!binary |-{margin}{b2a_base64(body, newline=False).decode()}"


def _fits_a_block(body: bytes, text: str) -> bool:
    """Whether YAML keeps the text as it is, and so does an editor that trims the ends of lines."""
    return (
        not text.startswith((" ", "\t", "\n"))
        and not any(line.endswith((" ", "\t")) for line in text.split("\n"))
        and len(body.translate(None, _CONTROLS)) == len(body) > 0
        and _escaped(text) == text
    )


def _quoted(text: str) -> str:
    """A JSON string that is also a YAML one. Neither can hold a lone surrogate, which is spelled out."""
    return _escaped(compact(text if text.isascii() else text.encode(errors="backslashreplace").decode()))


def _escaped(text: str) -> str:
    for character in "\x7f" if text.isascii() else "\x7f" + _WIDE_UNSAFE:
        if character in text:
            text = text.replace(character, f"\\u{ord(character):04x}")
    return text
