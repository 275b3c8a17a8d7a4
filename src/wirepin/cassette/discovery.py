"""Which files under a folder are recordings.

What is plainly something else is passed over. What may be a damaged cassette is kept, for `load` to name.
A cassette is known by its top-level keys, without parsing it; only the other files are parsed here.
"""

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from pathlib import Path

import jiter

from wirepin.cassette import bare, layouts
from wirepin.cassette.documents import document_of
from wirepin.cassette.reading import read, unzipped
from wirepin.errors import CassetteError
from wirepin.wire import limits, sse
from wirepin.wire.encoding import GZIP_MAGIC
from wirepin.wire.jsontext import as_dict
from wirepin.wire.source import LFS_POINTER, text_of

__all__ = ["discover", "is_something_else"]

_DOCUMENTS = (".yaml", ".yml", ".json", ".toml")
_STREAMS = (".txt", ".jsonl", ".ndjson")
_CERTAIN = (".har", ".sse")
_HEAD_BYTES = 4096
_KEYS = re.compile(
    rb"""^(?:wirepin:\s+format:|["']?(?:http_)?interactions["']?:|\[\[interactions[].]"""
    rb"|requests:\s+- (?:body|method):|- request:\s+(?:body|method|headers):)",
    re.MULTILINE,
)
_STREAM = re.compile(rb"^(?:event: ?response\.|data: ?\{)", re.MULTILINE)
_OPENINGS = (
    b"wirepin:\n  format:",
    b"interactions:",
    b"---\nhttp_interactions:",
    b"version: 1\ninteractions:",
)


class _Kind(Enum):
    CASSETTE = auto()
    OTHER = auto()
    BROKEN = auto()
    """It can't be parsed and shows no sign of what it was: a Helm template, or a ruined cassette."""


def discover(paths: Iterable[str | os.PathLike[str]]) -> tuple[list[Path], list[Path]]:
    """The cassettes and the files passed over, each once. A path that is no folder counts as a cassette."""
    found: dict[str, Path] = {}
    passed: dict[str, Path] = {}
    walked: set[str] = set()
    for path in map(Path, paths):
        for file, is_cassette in _walk(path, walked) if os.path.isdir(path) else [(path, True)]:
            (found if is_cassette else passed).setdefault(os.path.abspath(file), file)
    return list(found.values()), [file for key, file in passed.items() if key not in found]


def is_something_else(file: Path) -> bool:
    """Whether this is a file of another kind, such as a script, and no cassette, not even a ruined one."""
    if not os.path.isfile(file):
        return False
    kind = _by_content(file, file.name.lower())
    return kind is _Kind.OTHER or (kind is _Kind.BROKEN and file.suffix not in (".yaml", ".yml"))


def _walk(folder: Path, walked: set[str]) -> Iterator[tuple[Path, bool]]:
    if (real := os.path.realpath(folder)) in walked:  # a link may lead back up
        return
    walked.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield folder, True  # it may hold cassettes, so `load` must say that it can't be read
        return
    folders = {entry.name: Path(entry) for entry in entries if os.path.isdir(entry)}
    kinds = {file: _kind(file) for file in (Path(entry) for entry in entries if entry.name not in folders)}
    suffixes = {file.suffix for file, kind in kinds.items() if kind is _Kind.CASSETTE}
    is_home = any(part.lower().endswith("cassettes") for part in Path(real).parts)
    for file, kind in kinds.items():
        suspect = kind is _Kind.BROKEN and (file.suffix in suffixes or is_home)
        yield file, kind is _Kind.CASSETTE or suspect
    for name, inner in folders.items():
        if not name.startswith(".") and name not in ("node_modules", "__pycache__") and not _is_venv(inner):
            yield from _walk(inner, walked)


def _is_venv(folder: Path) -> bool:
    return os.path.exists(folder / "pyvenv.cfg") or os.path.exists(folder / "conda-meta")


def _kind(file: Path) -> _Kind:
    name = file.name.lower().removesuffix(".gz")
    if name.startswith(".") or not name.endswith((*_DOCUMENTS, *_STREAMS, *_CERTAIN)):
        return _Kind.OTHER
    return _by_content(file, name)


def _by_content(file: Path, name: str) -> _Kind:
    try:
        if file.exists() and not file.is_file():  # opening a pipe would wait for ever
            return _Kind.OTHER
        head = _head(file).removeprefix(b"\xef\xbb\xbf")
    except (OSError, EOFError, zlib.error):
        return _Kind.CASSETTE
    if name.endswith(_CERTAIN) or _opens_a_recording(head):
        return _Kind.CASSETTE
    if name.endswith(_STREAMS):
        return _Kind.BROKEN if head.startswith(LFS_POINTER.encode()) else _Kind.OTHER
    return _Kind.CASSETTE if _is_damaged(head) else _by_whole(file)


def _head(file: Path) -> bytes:
    with file.open("rb") as opened:
        if not opened.peek().startswith(GZIP_MAGIC):
            return opened.read(_HEAD_BYTES)
        import gzip

        return gzip.GzipFile(fileobj=opened).read(_HEAD_BYTES)


def _opens_a_recording(head: bytes) -> bool:
    if not head.lstrip().startswith(b"{"):
        return bool(_KEYS.search(head) or (sse.looks_like_sse(head) and _STREAM.search(head)))
    try:
        start = jiter.from_json(head, partial_mode=True)
    except ValueError:
        return False
    return bare.is_event(start) or _is_recording(start)


def _is_recording(document: object) -> bool:
    if {"consumer", "provider"} & as_dict(document).keys() and "interactions" in as_dict(document):
        return False  # a Pact contract
    return bare.is_reply(document) or layouts.places_of(document) is not None


def _is_damaged(head: bytes) -> bool:
    """Empty, cut within its first line, an LFS pointer, wiped, or a cassette saved as UTF-16."""
    start = head.replace(b"\r", b"").strip()
    if any(opening.startswith(start) for opening in _OPENINGS) or head.startswith(LFS_POINTER.encode()):
        return True
    return b"\0" in head and (not head.strip(b"\0") or b"interactions" in head.replace(b"\0", b""))


def _by_whole(file: Path) -> _Kind:
    data = b""
    try:
        data = unzipped(read(file))
        if len(data) > limits.FILE_BYTES:
            return _Kind.BROKEN
        if _KEYS.search(data):
            return _Kind.CASSETTE
        document = document_of(text_of(data, ""), "")
    except (CassetteError, ValueError, RecursionError):
        signs = (b'"interactions"', b'"resp_', b"\n- request:")
        return _Kind.CASSETTE if any(sign in data for sign in signs) else _Kind.BROKEN
    if _is_recording(document):
        return _Kind.CASSETTE
    return _Kind.OTHER if isinstance(document, dict | list | None) else _Kind.BROKEN
