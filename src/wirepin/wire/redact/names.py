"""What a name says about its value: which headers, parameters and fields hold credentials or are kept."""

import re
from functools import lru_cache

__all__ = [
    "GRANT_FIELDS",
    "KEPT_IN_REQUEST",
    "is_credential_header",
    "is_credential_parameter",
    "is_kept_in_reply",
    "is_session_cookie",
    "is_token_field",
]

KEPT_IN_REQUEST = frozenset({"accept", "content-type"})
_KEPT_IN_MODEL_REPLY = frozenset(
    {
        "allow",
        "content-type",
        "location",
        "retry-after",
        "retry-after-ms",
        "server",
        "via",
        "x-litellm-version",
        "x-should-retry",
    }
)
GRANT_FIELDS = frozenset(
    {"actor_token", "assertion", "code", "code_verifier", "device_code", "subject_token"}
)
"""Credentials in an OAuth token request, which has a `grant_type`. Anywhere else they are plain words."""

# Names are compared in lower case without `-` and `_`, so that apiKey, api_key and API-Key are one name.
_TOKEN = (
    r".*(?:(?:access|api|auth|authorization|bearer|refresh|security|session|private)token"
    r"|(?:access|api|app|application|private|secret|subscription)key|(?:api|app|client)secret)"
    r"|idtoken|clientassertion|devicecode"
)
_PARAMETER = (
    rf"{_TOKEN}|.*(?:secret|password|signature|credential)"
    r"|key|token|auth|authorization|sig|appid|jwt|passwd|pwd|oauthtoken"
)
_HEADER = (
    r".*(?:authorization|authentication|auth|cookie2?|key|token|secret|password|signature|credentials?"
    r"|session|jwt|assertion)|.*apikey.*"
)
_PLAIN_HEADER = (
    r".*(?:idempotency|websocket|cache|surrogate|partition|public|routing|page|next|continuation|sync|lock)"
    r"(?:key|token)|accesscontrol.*"
)
_ACCOUNT_HEADER = (
    r".*(?:organi[sz]ation|email|billing|credits|spend).*|xlitellm.*|xoauth.*|anthropicratelimit.*"
    r"|xratelimit.*(?:tokens|requests)"
    r"|.*(?:org|project|account|tenant|user|customer|workspace|team|subscription)(?:id|uuid|name)?"
)
_SESSION_COOKIE = r".*(?:sess|auth|token|jwt|secret|login|remember|key).*|.*sid"


@lru_cache(maxsize=4096)
def _is(pattern: str, name: str) -> bool:
    return re.fullmatch(pattern, name[:200].lower().replace("-", "").replace("_", "")) is not None


@lru_cache(maxsize=1024)
def is_credential_header(name: str) -> bool:
    return _is(_HEADER, name) and not _is(_PLAIN_HEADER, name)


def is_credential_parameter(name: str) -> bool:
    return _is(_PARAMETER, name)


def is_token_field(name: str) -> bool:
    return _is(_TOKEN, name)


def is_session_cookie(name: str) -> bool:
    return _is(_SESSION_COOKIE, name)


def is_kept_in_reply(name: str, *, from_model: bool) -> bool:
    """A model's client reads a known few. A tool may read any, so only what gives something away goes."""
    if name in _KEPT_IN_MODEL_REPLY:
        return True
    return not (from_model or is_credential_header(name) or _is(_ACCOUNT_HEADER, name))
