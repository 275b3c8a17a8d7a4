"""Exchanges out of a parsed file: ours after an edit, vcrpy's, cassetter's, Ruby VCR's, LangChain's, a HAR.

The recorders differ in a few keys, so one reader takes each spelling of a field wherever it finds it.
A field that makes no sense raises ValueError, which says what is wrong and never quotes a value.
"""

import re
from binascii import a2b_base64
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode, urlsplit

from wirepin.wire import Exchange, Failure, Headers, Request, Response, Timing
from wirepin.wire.encoding import decoded
from wirepin.wire.jsontext import as_dict, as_list, compact

__all__ = ["Place", "entries_of", "exchange_of", "places_of", "url_of", "whole_number"]

Place = tuple[str | int, ...]
"""The keys and indexes that lead from the top of a file to one value."""

_LISTS: tuple[Place, ...] = (("interactions",), ("http_interactions",), ("log", "entries"))
_METHOD = re.compile(r"[A-Za-z][\w-]*", re.ASCII)


def places_of(document: Any) -> tuple[Place, Place] | None:
    """Where the requests and the responses are, if this is a cassette. -1 stands for the exchange's index."""
    top = as_dict(document)
    if isinstance(top.get("requests"), list) and isinstance(top.get("responses"), list):
        return ("requests", -1), ("responses", -1)
    for place in _LISTS:
        if isinstance(_at(document, place), list):
            return (*place, -1, "request"), (*place, -1, "response")
    return None


def entries_of(document: Any, places: tuple[Place, Place]) -> Iterator[tuple[Any, Any]]:
    requests, responses = (
        [_at(entry, place[place.index(-1) + 1 :]) for entry in _at(document, place[: place.index(-1)])]
        for place in places
    )
    if len(requests) != len(responses):
        raise ValueError(f"it lists {len(requests)} requests and {len(responses)} responses")
    return zip(requests, responses, strict=True)


def _at(value: Any, place: Place) -> Any:
    for key in place:
        value = as_dict(value).get(str(key))
    return value


def exchange_of(request: Any, response: Any) -> Exchange:
    for side, value in (("request", request), ("response", response)):
        if not isinstance(value, dict):
            raise ValueError(f"it has no {side}, so the file may be cut short")
    sent = _request(request)
    exchange = Exchange(sent, _response(response, sent.method))
    if as_dict(response.get("content")).get("size") and not exchange.response.body:
        _check_har_omission(exchange)
    return exchange


def _check_har_omission(exchange: Exchange) -> None:
    """Browsers leave out the bodies of images and the like, which is harmless. A model's reply is needed."""
    if exchange.response.status and exchange.route.is_responses:
        raise ValueError("the HAR was saved without this reply's body; export it again with content")


def whole_number(value: Any) -> int | None:
    """Editors and converters also write 200 as "200" or 200.0."""
    if isinstance(value, str | int | float) and (digits := re.fullmatch(r"(-?[0-9]+)(?:\.0)?", str(value))):
        return int(digits[1])
    return None


def url_of(text: str) -> str:
    """Empty for a placeholder, such as LangChain's `**REDACTED**`."""
    if "[" in text or "]" in text or not text.isascii():  # nothing else can fail
        try:
            urlsplit(text)
        except ValueError:
            raise ValueError("the request's uri is not a URL") from None
    return text if "/" in text else ""


def _request(fields: dict[str, Any]) -> Request:
    method, url = fields.get("method"), fields.get("uri", fields.get("url", False))
    if not isinstance(method, str) or not _METHOD.fullmatch(method):
        raise ValueError("the request has no method, such as POST")
    if not isinstance(url, str | None):
        raise ValueError("the request has no uri")
    return Request(method.upper(), url_of(url or ""), *decoded(_headers(fields), _body(fields)))


def _response(fields: dict[str, Any], method: str) -> Response:
    stated = fields.get("status", fields.get("status_code"))
    line = stated if isinstance(stated, dict) else {"code": stated, "message": fields.get("statusText")}
    status, reason = whole_number(line.get("code")), line.get("message")
    if status is None or not (100 <= status <= 999 or status in (0, -1)):
        raise ValueError("the response has no status code, so the file may be cut short")
    failure = fields.get("failure")
    if failure is not None and failure not in tuple(Failure):
        raise ValueError(f"the response's failure is none of {', '.join(Failure)}")
    if status <= 0:  # in a HAR, a request that got no reply: 0 from browsers, -1 from Playwright
        status, failure = 0, failure or Failure.CUT
    times = [whole_number(as_dict(fields.get("timing")).get(name)) for name in Timing._fields]
    return Response(
        status,
        *decoded(_headers(fields), _body(fields), method),
        _text(reason),
        Failure(failure) if failure else None,
        None if None in times else Timing._make(times),
    )


def _headers(fields: dict[str, Any]) -> Headers:
    headers = fields.get("headers") or {}
    if isinstance(headers, list):  # HAR, which lists HTTP/2's `:path` and its like among them
        pairs = [(_text(pair.get("name")), pair.get("value")) for pair in map(as_dict, headers)]
        return tuple((name.lower(), _text(value)) for name, value in pairs if name and name[0] != ":")
    if not isinstance(headers, dict):
        raise ValueError("its headers are not a mapping")
    return tuple(
        (_text(name).lower(), _text(value))
        for name, values in headers.items()
        for value in (values if isinstance(values, list) else [values])
    )


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, list | dict):
        raise ValueError("a header or a status message is not text")
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _body(fields: dict[str, Any]) -> bytes:
    if "parsed_body" in fields:  # pydantic-ai's serializer
        return _json(fields["parsed_body"])
    if "body_type" in fields:  # cassetter's TOML, where JSON is held as its text
        content = fields.get("body_content")
        return _unhexed(content) if fields["body_type"] == "binary" else _bytes(content)
    body: Any = fields.get("body", fields.get("content", fields.get("postData")))
    match body:
        case {"base64_string": content}:  # Ruby VCR
            return _unbased(content)
        case {"string": content}:
            return _bytes(content)
        case {"type": "json" | "text" | "binary" | "none" as kind} if body.keys() <= {"type", "content"}:
            return {"json": _json, "binary": _unhexed}.get(kind, _bytes)(body.get("content"))  # cassetter
        case dict() if "body" not in fields:
            return _har_body(body)
    return _bytes(body)


def _har_body(content: dict[str, Any]) -> bytes:
    if content.get("encoding") == "base64":
        return _unbased(content.get("text"))
    form = [
        (_text(p.get("name")), _text(p.get("value"))) for p in map(as_dict, as_list(content.get("params")))
    ]
    return _bytes(content.get("text") or urlencode(form))


def _bytes(value: Any) -> bytes:
    if isinstance(value, str):
        return value.encode()
    if isinstance(value, bytes):
        return value
    if isinstance(value, list) and all(isinstance(chunk, bytes) for chunk in value):
        return b"".join(value)  # an upload from an iterator
    return b"" if value is None else _json(value)  # vcrpy's aiohttp stub kept `json=` as it was given


def _json(value: Any) -> bytes:
    try:
        return compact(value).encode()
    except TypeError:
        raise ValueError("a body holds a value that JSON has not, such as a date without quotes") from None


def _unbased(value: Any) -> bytes:
    try:
        return a2b_base64(_bytes(value))
    except ValueError:
        raise ValueError("a body is not the base64 that it claims to be") from None


def _unhexed(value: Any) -> bytes:
    try:
        return bytes.fromhex(_text(value))
    except ValueError:
        raise ValueError("a binary body is not hexadecimal") from None
