"""At every moment a file holds all of its old text or all of one writer's new text."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wirepin.cassette.reading import loads
from wirepin.cassette.writing import dumps
from wirepin.errors import CassetteError
from wirepin.wire import Exchange, limits
from wirepin.wire.text import shown

__all__ = ["save", "write_atomically"]


def save(path: str | os.PathLike[str], exchanges: Iterable[Exchange], *, server: str | None = None) -> None:
    """Replace the file with a cassette of these exchanges. Nothing is redacted here."""
    text = dumps(exchanges, server=server)
    if len(text) > limits.YAML_VALUES:  # the smallest limit
        try:
            loads(text.encode(), path)
        except CassetteError as error:
            raise CassetteError(f"{error}; the recording was not saved, as it could not be opened") from None
    write_atomically(path, text)


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Write UTF-8 with no newline translation, making folders and keeping the file's mode and symlinks."""
    try:
        _replace(Path(os.path.realpath(path)), text.encode())
    except OSError as error:
        raise CassetteError(
            f"{shown(Path(path))}: can't be written ({error.strerror or error}); it was left as it was"
        ) from None


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    old = target.stat().st_mode if target.exists() else None
    if old is not None and not stat.S_ISREG(old):
        raise OSError("it is not a regular file")
    # Hidden, so that `discover` passes over what kill -9 leaves; short, so that it fits wherever a name does.
    draft = target.with_name(f".wirepin-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if old is not None:
                draft.chmod(stat.S_IMODE(old))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # a full disk may show only here
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
