"""Credentials that are known by where they stand: a header, a URL, an MCP tool, an OAuth body."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote, unquote_plus

from ahocorasick_rs import BytesAhoCorasick, MatchKind

from wirepin.wire.exchange import Exchange, Headers, Request, header
from wirepin.wire.jsontext import as_dict, as_list, compact, parse
from wirepin.wire.redact import names
from wirepin.wire.redact.edits import REDACTED, Edit, applied, to_bytes

__all__ = [
    "LONG",
    "Field",
    "blanked",
    "clean_urls",
    "in_reply",
    "in_request",
    "is_marker",
    "looks_like_a_key",
]

LONG = 16
"""A shorter value, such as the key `ollama`, may well be a word of the conversation too."""

_VAGUE = ("key", "token")  # as in ?key=billing-settings, or ?token=ETH
_MCP = BytesAhoCorasick([b'"mcp"', b'"mcp_servers"'], MatchKind.LeftmostFirst)  # quicker than `in`
_USERINFO = re.compile(r"(?<=://)([^\s/?#\"<>\\]*)@")
_PARAMETER = re.compile(r"(?<=[?&#])([\w.%\[\]-]+)=([^\s&#\"<>\\]+)")
_AUTH_PARAMETER = re.compile(r'\b(\w++)="?([^",\s]+)')
_FORM = re.compile(rb"[\w.%\[\]-]+=[!-~]*\s*")
_FORM_FIELD = re.compile(rb"(?<![^&])([^&=]+)=([^&\s]+)")
_PART = re.compile(rb'; name="([^"\r\n]+)"\r\n\r\n([^\r\n]+)')
_MEMBER = re.compile(rb'"([\w.-]+)"\s*:\s*"((?:[^"\\]++|\\.)*+)"')
_OPAQUE = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w.~+/=%|-]+")


class Field(NamedTuple):
    pointer: str
    kind: str
    """Empty when it may be harmless, like a load balancer's cookie: it is removed, but not reported."""
    secrets: tuple[str, ...]
    member: tuple[str, str] | None = None
    """The name and value that stand in the body."""


def is_marker(value: str) -> bool:
    """What a server or another recorder left in place of a secret: `<redacted>`, `<OPENAI_API_KEY>`."""
    return value.startswith("<") and re.fullmatch(r"<[A-Za-z_ -]+>", value) is not None


def looks_like_a_key(value: str) -> bool:
    return len(value) >= LONG and _OPAQUE.fullmatch(value) is not None


def in_request(request: Request) -> Iterator[Field]:
    yield from _in_headers("/request/headers", request.headers)
    if "=" in request.url or "@" in request.url:
        yield from _in_url("/request/url", request.url)
    if _MCP.find_matches_as_indexes(request.body):
        yield from _in_mcp_tools("/request", request.json)
    if request.body and request.url and not request.route.is_model:
        yield from _in_body("/request", request.body, request.json, request.headers)


def in_reply(exchange: Exchange) -> Iterator[Field]:
    response = exchange.response
    yield from _in_headers("/response/headers", response.headers)
    for name in ("location", "link"):
        yield from _in_url(f"/response/headers/{name}", header(response.headers, name))
    if not exchange.route.is_model:
        yield from _in_body("/response", response.body, response.json, response.headers)
        yield from _of_a_login(exchange)
    elif _MCP.find_matches_as_indexes(response.body):  # a retrieved response repeats earlier tools
        first = as_dict(response.events[0]).get("response") if response.events else response.json
        fields = _in_mcp_tools("/response/events/0/response" if response.events else "/response", first)
        yield from (field for field in fields if not any(map(is_marker, field.secrets)))


def _of_a_login(exchange: Exchange) -> Iterator[Field]:
    """A plain `token` may be a page or a coin, but not in the answer to a password or a key."""
    request, reply = exchange.request, as_dict(exchange.response.json)
    tokens = [
        pair for each in (reply, reply.get("data")) for pair in _strings(each) if pair[0] in ("token", "jwt")
    ]
    if tokens and any(_in_body("/request", request.body, request.json, request.headers)):
        yield from (
            Field("/response", f"a credential ({name})", (value,), (name, value)) for name, value in tokens
        )


def _in_headers(base: str, headers: Headers) -> Iterator[Field]:
    for name, value in headers:
        if not names.is_credential_header(name):
            continue
        if "cookie" not in name:
            yield Field(f"{base}/{name}", "a credential", _secrets_of(value))
            continue
        for cookie in value.split(";")[: 1 if name.startswith("set-") else None]:
            label, _, content = (part.strip(' "') for part in cookie.partition("="))
            session = names.is_session_cookie(label)
            if session or _OPAQUE.fullmatch(content):
                yield Field(f"{base}/{name}", "a session cookie" * session, (content, unquote(content)))


def _secrets_of(value: str) -> tuple[str, ...]:
    """What follows the scheme, if there is one, and what is inside that. The last is the most telling."""
    scheme, _, token = value.strip().partition(" ")
    token = token.strip() or scheme
    if scheme.lower() != "basic":
        inside = _AUTH_PARAMETER.findall(token) if "=" in token else ()  # Token token="..."
        return (*(text for name, text in inside if names.is_credential_parameter(name)), token)
    try:
        return (token, *_of_login(b64decode(token).decode()))
    except ValueError:
        return (token,)


def _of_login(login: str) -> tuple[str, ...]:
    """Stripe and GitHub take a token as the user name, with an empty or a fixed password."""
    user, _, password = login.partition(":")
    return (
        (user, password)
        if not password or (len(password) < LONG and _OPAQUE.fullmatch(user))
        else (password,)
    )


def _in_url(pointer: str, url: str) -> Iterator[Field]:
    if match := _USERINFO.search(url):
        yield Field(pointer, "a password", _of_login(unquote(match[1])))
    for name, value in _PARAMETER.findall(url):
        if names.is_credential_parameter(name):
            vague = name in _VAGUE and not looks_like_a_key(value)
            yield Field(pointer, "" if vague else "a credential", (unquote(value), unquote_plus(value)))


def clean_urls(text: str, is_data: Callable[[str], bool] = lambda _: False) -> str:
    """Without the user and password of any URL, and with REDACTED for each key in a query."""

    def cleaned(match: re.Match[str]) -> str:
        name, value = match.groups()
        secret = names.is_credential_parameter(name) and not (name in _VAGUE and is_data(unquote_plus(value)))
        return f"{name}={REDACTED}" if secret else match[0]

    return _PARAMETER.sub(cleaned, _USERINFO.sub("", text))


def _in_mcp_tools(base: str, body: Any) -> Iterator[Field]:
    for group in ("tools", "mcp_servers"):  # the second is Anthropic's
        for index, tool in enumerate(map(as_dict, as_list(as_dict(body).get(group)))):
            if group == "tools" and tool.get("type") != "mcp":
                continue
            at = f"{base}/{group}/{index}"
            for name, value in _strings(tool):
                if name in ("authorization", "authorization_token"):
                    yield Field(f"{at}/{name}", "an MCP credential", _secrets_of(value), (name, value))
                elif name in ("server_url", "url"):
                    yield from (
                        field._replace(member=(name, value)) for field in _in_url(f"{at}/{name}", value)
                    )
            for name, value in _strings(tool.get("headers")):
                inside = list(_in_headers(at, ((name.lower(), value),)))
                secrets = [secret for field in inside for secret in field.secrets]
                kind = "an MCP credential" if any(field.kind for field in inside) else ""
                yield Field(f"{at}/headers", kind, tuple(secrets or _opaque(value)), (name, value))


def _opaque(value: str) -> list[str]:
    """Under a name that says nothing, a value such as `application/json` is no secret elsewhere."""
    return [value] if _OPAQUE.fullmatch(value) else []


def _strings(value: Any) -> list[tuple[str, str]]:
    return [(name, text) for name, text in as_dict(value).items() if isinstance(text, str) and text]


def _in_body(base: str, body: bytes, json: Any, headers: Headers) -> Iterator[Field]:
    """Not inside lists, where other providers' APIs hold tool arguments, which are data."""
    top = _strings(json)
    if header(headers, "content-type").startswith("multipart/") or _FORM.fullmatch(body):
        top = [(name, value) for name, value, _ in _form_fields(body)]
    grant = any(name == "grant_type" for name, _ in top)
    for name, value in top:
        login = base == "/request" and (name == "password" or (grant and name in names.GRANT_FIELDS))
        if login or names.is_token_field(name):
            yield Field(base, f"a credential ({name})", (value,), (name, value))
    for inner in as_dict(json).values():
        yield from _tokens(base, inner)


def _tokens(base: str, json: Any) -> Iterator[Field]:
    for name, value in as_dict(json).items():
        if isinstance(value, dict):
            yield from _tokens(base, value)
        elif value and isinstance(value, str) and names.is_token_field(name):
            yield Field(base, f"a credential ({name})", (value,), (name, value))


def _form_fields(body: bytes) -> Iterator[tuple[str, str, tuple[int, int]]]:
    if _FORM.fullmatch(body):
        for match in _FORM_FIELD.finditer(body):
            yield unquote_plus(match[1].decode()), unquote_plus(match[2].decode()), match.span(2)
    else:
        for match in _PART.finditer(body):
            yield match[1].decode(errors="replace"), match[2].decode(errors="replace"), match.span(2)


def blanked(body: bytes, fields: Iterable[Field]) -> bytes:
    """The body with REDACTED in those of its fields, however short their values are."""
    members = {field.member for field in fields if field.member}
    if not members:
        return body
    edits = [Edit(*span) for name, value, span in _form_fields(body) if (name, value) in members]
    wanted = {name.encode(errors="replace") for name, _ in members}
    for match in _MEMBER.finditer(body):
        if match[1] in wanted and (match[1].decode(), value := parse(b'"%s"' % match[2])) in members:
            text = clean_urls(value) if match[1] in (b"server_url", b"url") else REDACTED
            edits.append(Edit(*match.span(2), to_bytes(compact(text)[1:-1])))
    return applied(body, edits)
