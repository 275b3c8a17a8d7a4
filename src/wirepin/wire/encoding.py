"""Content codings, undone. A body cut short gives what had arrived; one that is not coded stays as it is."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress

from wirepin.errors import CassetteError
from wirepin.wire import limits
from wirepin.wire.exchange import Headers

__all__ = ["FRAMING_HEADERS", "GZIP_MAGIC", "decoded"]

FRAMING_HEADERS = frozenset({"content-encoding", "content-length", "transfer-encoding"})
GZIP_MAGIC = b"\x1f\x8b"
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_STEP = 1 << 16


def decoded(headers: Headers, raw: bytes, reply_to: str = "") -> tuple[Headers, bytes]:
    """The body as the client's caller sees it, and the headers that still describe it."""
    if reply_to == "HEAD":  # the length is what was asked for
        return tuple(pair for pair in headers if pair[0] != "transfer-encoding"), b""
    kept = tuple(pair for pair in headers if pair[0] not in FRAMING_HEADERS)
    if len(kept) < len(headers):
        codings = ",".join(value for name, value in headers if name == "content-encoding")
        # Five is urllib3's limit too: each layer may cost as much as the whole cap.
        for coding in reversed(codings.lower().split(",")[-5:]):
            raw = _decompressed(coding.strip(), raw)
    return kept, raw


def _decompressed(coding: str, raw: bytes) -> bytes:
    """Recorders keep `Content-Encoding` beside a body that they decoded, so the bytes have the last word."""
    if coding in ("", "identity"):
        return raw
    if raw.startswith(GZIP_MAGIC):  # under any name: LangChain's cassettes blank every header's value
        return _gather(_inflate(raw, 16 + zlib.MAX_WBITS))[0]
    if raw.startswith(_ZSTD_MAGIC):
        return _gather(_unzstd(raw))[0]
    if coding not in _WITHOUT_MAGIC:
        return raw
    body, whole = _gather(_WITHOUT_MAGIC[coding](raw))
    return body if whole or (body and not _is_text(raw)) else raw


def _gather(pieces: Iterator[bytes]) -> tuple[bytes, bool]:
    """What a decoder gives, and whether it came to a proper end."""
    kept, size = [], 0
    with suppress(EOFError, zlib.error):
        for piece in pieces:
            size += len(piece)
            if size > limits.DECOMPRESSED_BYTES:
                limit = limits.megabytes(limits.DECOMPRESSED_BYTES)
                raise CassetteError(f"the data decompresses to more than {limit}, the limit")
            kept.append(piece)
        return b"".join(kept), True
    return b"".join(kept), False


def _is_text(raw: bytes) -> bool:
    return raw.decode(errors="ignore").encode() == raw


def _inflate(raw: bytes, window: int) -> Iterator[bytes]:
    decoder = zlib.decompressobj(window)
    for start in range(0, len(raw), 4096):  # deflate grows a thousandfold at most, so a piece stays small
        rest = raw[start : start + 4096]
        while rest:
            if decoder.eof:  # gzip may hold several members
                decoder = zlib.decompressobj(window)
            yield decoder.decompress(rest)
            rest = decoder.unused_data
    if not decoder.eof:
        raise EOFError


def _undeflate(raw: bytes) -> Iterator[bytes]:
    # HTTP's "deflate" has a zlib header, which some servers leave out.
    wrapped = len(raw) > 1 and raw[0] & 0x0F == 8 and int.from_bytes(raw[:2]) % 31 == 0
    return _inflate(raw, zlib.MAX_WBITS if wrapped else -zlib.MAX_WBITS)


def _unbrotli(raw: bytes) -> Iterator[bytes]:
    import brotli

    decoder = brotli.Decompressor()
    with suppress(brotli.error):
        while piece := decoder.process(raw, output_buffer_limit=_STEP):
            yield piece
            raw = b""
        if decoder.is_finished():
            return
    raise EOFError


def _unzstd(raw: bytes) -> Iterator[bytes]:
    import zstandard

    decoder = zstandard.ZstdDecompressor().decompressobj(read_across_frames=True)
    with suppress(zstandard.ZstdError):
        for start in range(0, len(raw), 1024):  # four bytes can stand for 128 kB
            yield decoder.decompress(raw[start : start + 1024])


_WITHOUT_MAGIC: dict[str, Callable[[bytes], Iterator[bytes]]] = {"br": _unbrotli, "deflate": _undeflate}
