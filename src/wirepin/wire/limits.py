"""How much wirepin reads. Each limit is far above real recordings, and keeps a refusal under 2 GB."""

from wirepin.wire import sse

__all__ = [
    "DECOMPRESSED_BYTES",
    "EVENT_BYTES",
    "FILE_BYTES",
    "JSON_VALUES",
    "NESTING",
    "YAML_VALUES",
    "excess",
    "megabytes",
]

_MB = 1_000_000

FILE_BYTES = 256 * _MB
DECOMPRESSED_BYTES = 256 * _MB
"""For a `.gz` file, and for all the bodies of one file together."""
EVENT_BYTES = 32 * _MB
NESTING = 200
"""The same as the JSON parser's own limit."""
JSON_VALUES = 10_000_000
"""In one JSON text or stream. Parsed, a value of three bytes can take a hundred."""
YAML_VALUES = 2_000_000
"""In a file that needs the YAML parser, with each alias counted as all that it stands for."""


def megabytes(size: int) -> str:
    return f"{size / _MB:,.0f} MB"


def excess(text: bytes) -> str | None:
    """Why this JSON text or stream is too much to parse, if it is. A small one costs two comparisons."""
    if len(text) > JSON_VALUES and sum(map(text.count, b",[{\r\n")) > JSON_VALUES:
        return f"holds more than {JSON_VALUES:,} values and lines, the limit"
    if len(text) > EVENT_BYTES and sse.looks_like_sse(text) and max(map(len, sse.split(text))) > EVENT_BYTES:
        return f"holds an event larger than {megabytes(EVENT_BYTES)}, the limit"
    return None
