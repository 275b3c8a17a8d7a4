"""JSON in and out. jiter keeps integers of any size exact, and refuses nesting past 200 levels."""

import json
from typing import Any, Final

import jiter
import msgspec.json

__all__ = ["NOT_JSON", "as_dict", "as_list", "canonical", "compact", "fingerprint", "parse", "why_not_json"]


class _NotJson:
    def __repr__(self) -> str:
        return "NOT_JSON"


NOT_JSON: Final = _NotJson()
"""What `parse` gives for anything else than JSON, since `None` is JSON's `null`."""


def _load(text: bytes | str) -> Any:
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    return jiter.from_json(data, allow_inf_nan=False, cache_mode="keys")


def parse(text: bytes | str) -> Any:
    try:
        return _load(text)
    except ValueError:
        return NOT_JSON


def why_not_json(text: bytes | str) -> str | None:
    try:
        _load(text)
    except ValueError as error:
        return str(error)
    return None


compact: Final = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
canonical: Final = json.JSONEncoder(check_circular=False, separators=(",", ":"), sort_keys=True).encode
_sorted = msgspec.json.Encoder(order="sorted").encode


def fingerprint(value: Any) -> bytes:
    """`canonical` for a lookup: several times faster, and not to be shown."""
    try:
        return _sorted(value)
    except UnicodeEncodeError:  # bytes that are not UTF-8, held as surrogates
        return canonical(value).encode()


def as_dict(value: object) -> dict[str, Any]:
    """`value` if it is an object, else an empty one: on the wire, any position may hold any JSON."""
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
