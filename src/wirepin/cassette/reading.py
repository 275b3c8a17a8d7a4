"""Any recording to exchanges, or to an error that names the file and the cause. Nothing is cached."""

import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wirepin.cassette import bare, layouts
from wirepin.cassette.documents import document_of
from wirepin.cassette.slicing import sliced
from wirepin.cassette.writing import FORMAT
from wirepin.errors import CassetteError
from wirepin.wire import Exchange, limits
from wirepin.wire.encoding import GZIP_MAGIC
from wirepin.wire.jsontext import as_dict
from wirepin.wire.source import text_of
from wirepin.wire.text import shown

if TYPE_CHECKING:
    from wirepin.cassette.lines import Lines

__all__ = ["Cassette", "load", "load_given", "loads", "read", "unzipped"]

_OUR_HEAD = re.compile(r"wirepin:(?:\s+format: ([0-9]{1,9})\s)?")
_VERSION = re.compile(r"[\r\n]version:")
_OURS = (("interactions", -1, "request"), ("interactions", -1, "response"))


@dataclass(frozen=True)
class Cassette:
    path: Path
    exchanges: tuple[Exchange, ...]
    native: bool = False
    """Whether it is in wirepin's format, and not another recorder's or a bare reply."""
    _places: tuple[layouts.Place, layouts.Place] | None = field(default=None, repr=False, compare=False)
    _data: bytes | None = field(default=None, repr=False, compare=False)
    """Kept only when there is no file to read again."""

    def line(self, exchange: int, pointer: str) -> int | None:
        """The line nearest to what a finding's pointer names, or None if the file can no longer be read."""
        if self._lines is None or not 0 < exchange <= len(self.exchanges):
            return None
        return self._lines.of(exchange - 1, pointer)

    @cached_property
    def _lines(self) -> "Lines | None":
        from wirepin.cassette.lines import Lines

        try:
            text = text_of(unzipped(self._data or read(self.path)), "")
            return Lines(text, self.exchanges, self._places)
        except (CassetteError, ValueError):
            return None


def load(path: str | os.PathLike[str]) -> Cassette:
    file = path if isinstance(path, Path) else Path(path)
    return _cassette(read(file), file, None)


def loads(data: bytes, name: str | os.PathLike[str]) -> Cassette:
    return _cassette(data, Path(name), data)


def load_given(path: Path) -> Cassette:
    """As named on a command line, where `-` is standard input."""
    if path != Path("-"):
        return load(path)
    if not (data := sys.stdin.buffer.read(limits.FILE_BYTES + 1)).strip():
        raise CassetteError("-: nothing came on standard input")
    return loads(data, path)


def read(path: Path) -> bytes:
    """The file's bytes, or just too many of them: a pipe has no size to ask for."""
    try:
        with open(path, "rb", buffering=0) as file:
            if 0 < os.fstat(file.fileno()).st_size <= limits.FILE_BYTES:
                return file.readall()
            with open(file.fileno(), "rb", closefd=False) as buffered:
                return buffered.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise CassetteError(f"{shown(path)}: can't be read: {error.strerror}") from None


def _cassette(data: bytes, path: Path, kept: bytes | None) -> Cassette:
    try:
        if len(data) > limits.FILE_BYTES:
            raise ValueError(f"the file is larger than {limits.megabytes(limits.FILE_BYTES)}, the limit")
        data = unzipped(data)
        if exchanges := sliced(data):
            # A body can't be larger than its file, so a small file needs no second look.
            checked = _within_limits(exchanges) if len(data) > limits.JSON_VALUES else tuple(exchanges)
            return Cassette(path, checked, True, _OURS, kept)
        return _parsed(data, path, kept)
    except ValueError as error:
        raise CassetteError(f"{shown(path)}: {error}") from None
    except RecursionError:
        raise CassetteError(
            f"{shown(path)}: nested more than {limits.NESTING} levels deep, the limit"
        ) from None


def unzipped(data: bytes) -> bytes:
    if not data.startswith(GZIP_MAGIC):
        return data
    import gzip
    import io

    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.DECOMPRESSED_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise ValueError("the gzip file is damaged or cut short") from None
    if len(data) > limits.DECOMPRESSED_BYTES:
        raise ValueError(
            f"decompresses to more than {limits.megabytes(limits.DECOMPRESSED_BYTES)}, the limit"
        )
    return data


def _parsed(data: bytes, path: Path, kept: bytes | None) -> Cassette:
    name = shown(path)
    text = text_of(data, name)
    data = data.removeprefix(b"\xef\xbb\xbf")
    if replies := bare.streamed_replies(data):
        return Cassette(path, _within_limits(reply for _, reply in replies), _data=kept)
    if (head := _OUR_HEAD.match(text)) and not _VERSION.search(text):
        # The cause, before the parser stumbles on the last line.
        _check_ours({"wirepin": {"format": head[1]}})
    document = document_of(text, name)
    native = "wirepin" in as_dict(document)
    if native:
        _check_ours(document)
    if places := layouts.places_of(document):
        exchanges = _within_limits(_each(layouts.entries_of(document, places)))
        return Cassette(path, exchanges, native, places, kept)
    if bare.is_reply(document) and data.lstrip().startswith(b"{"):
        return Cassette(path, (bare.json_reply(data, document),), _data=kept)
    raise ValueError("not a cassette or a model's reply, or cut short: it has no list of `interactions`")


def _check_ours(document: dict[str, Any]) -> None:
    number = layouts.whole_number(as_dict(document["wirepin"]).get("format"))
    if number and number > FORMAT:
        raise ValueError(
            f"the file is in format {number}, newer than this wirepin's {FORMAT}; upgrade wirepin"
        )
    if document.get("version") is None:
        raise ValueError(
            "the file is cut short: it does not end with `version: 1`; restore it or record again"
        )
    if number != FORMAT:
        raise ValueError(f"expected `format: {FORMAT}` under `wirepin:`")


def _each(entries: Iterable[tuple[Any, Any]]) -> Iterator[Exchange]:
    for number, (request, response) in enumerate(entries, 1):
        try:
            yield layouts.exchange_of(request, response)
        except (ValueError, CassetteError) as error:
            raise ValueError(f"exchange {number}: {error}") from None


def _within_limits(exchanges: Iterable[Exchange]) -> tuple[Exchange, ...]:
    kept, size = [], 0
    for number, exchange in enumerate(exchanges, 1):
        for body in (exchange.request.body, exchange.response.body):
            size += len(body)
            if excess := limits.excess(body):
                raise ValueError(f"exchange {number}: a body {excess}")
        if size > limits.DECOMPRESSED_BYTES:
            limit = limits.megabytes(limits.DECOMPRESSED_BYTES)
            raise ValueError(f"the bodies decompress to more than {limit}, the limit")
        kept.append(exchange)
    return tuple(kept)
