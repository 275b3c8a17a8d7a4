"""Which file is a test's cassette. The name holds on Windows and macOS, and depends on no other test."""

import os
import re
from hashlib import sha256
from pathlib import Path

import pytest

__all__ = ["cassette_of", "folder_of", "inherited", "is_ours"]

_LONGEST = 96
_UNSAFE = re.compile(r"[^A-Za-z0-9_.\[\]-]+")


def folder_of(module: Path) -> Path:
    return module.parent / "cassettes" / module.stem


def cassette_of(item: pytest.Item, given: str | os.PathLike[str] | None) -> Path:
    """A `Path`, or a name with a slash, is taken from the test file's folder."""
    if given is None:
        classes = "".join(f"{node.name}." for node in item.listchain() if isinstance(node, pytest.Class))
        return folder_of(item.path) / f"{_portable(classes, item.name)}.yaml"
    if not isinstance(given, str) or "/" in given:
        path = Path(os.path.abspath(item.path.parent / given))
        return path if _has_suffix(path.name) else path.with_name(f"{path.name}.yaml")
    return folder_of(item.path) / (given if _has_suffix(given) else f"{_portable('', given)}.yaml")


def inherited(item: pytest.Item) -> Path | None:
    """The file that pytest-recording or cassetter made for this test, if there is one."""
    owner = item.getparent(pytest.Class)
    name = re.sub(r"""[<>?%*:|"'/\\]""", "-", f"{owner.name}.{item.name}" if owner else item.name)
    path = folder_of(item.path) / f"{name}.yaml"
    return path if os.path.isfile(path) and not is_ours(path) else None


def is_ours(cassette: Path) -> bool:
    """pytest-recording and cassetter keep their files in the same folders."""
    with cassette.open("rb") as file:
        return file.read(11).removeprefix(b"\xef\xbb\xbf").startswith(b"wirepin:")


def _has_suffix(name: str) -> bool:
    return name.endswith((".yaml", ".yml", ".json", ".toml", ".har", ".gz"))


def _portable(classes: str, name: str) -> str:
    """The name itself where it is plain. Else what is plain of it, and a hash to tell it from its like."""
    whole = classes + name
    plain = _UNSAFE.sub("-", whole)[:_LONGEST]
    if plain == whole and name == name.lower():
        return whole
    return f"{plain}-{sha256(whole.encode(errors='surrogatepass')).hexdigest()[:8]}"
