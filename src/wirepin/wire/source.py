"""The text of a file that people edit and merge, or the reason why it has none."""

import re

from wirepin.errors import CassetteError, WirepinError

__all__ = ["LFS_POINTER", "text_of"]

LFS_POINTER = "version https://git-lfs"
_CONFLICT = re.compile(r"^<{7}(?: |\r?$)", re.MULTILINE)


def text_of(data: bytes, name: str, error: type[WirepinError] = CassetteError) -> str:
    """`data` as text without a BOM. Raises `error`, with a message that opens with `name`."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as bad:
        line = bad.object.count(b"\n", 0, bad.start) + 1
        raise error(f"{name}:{line}: the file is not UTF-8 text; save it as UTF-8") from None
    if not text or text.isspace():
        raise error(f"{name}: the file is empty; restore it from version control, or delete it")
    if "\0" in text:
        raise error(f"{name}: the file holds NUL bytes, so it is damaged or UTF-16; save it as UTF-8")
    if text.startswith(LFS_POINTER):
        raise error(f"{name}: the file is a Git LFS pointer, not its content; run `git lfs pull`")
    if "\n>>>>>>>" in text and (marker := _CONFLICT.search(text)):
        line = text.count("\n", 0, marker.start()) + 1
        raise error(f"{name}:{line}: the file holds merge conflict markers; resolve the conflict")
    return text
