"""Which cassette answers to which: in two folders, or in the working tree and at a git revision."""

import os
import re
import subprocess
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wirepin.cassette import Cassette, discover, load, loads
from wirepin.errors import CassetteError, SettingsError
from wirepin.wire.text import clip, shown

__all__ = ["Versions", "between", "since"]

_Load = Callable[[], Cassette]
_SUFFIXES = (".yaml", ".yml", ".json", ".toml", ".har", ".gz", ".sse")


class Versions(NamedTuple):
    """A side is None where the file does not exist. Both are, where git knows that it has not changed."""

    path: Path
    old: _Load | None
    new: _Load | None


def between(old: Path, new: Path) -> list[Versions]:
    for path in (old, new):
        if not path.exists():
            raise CassetteError(f"{shown(path)}: no such file or folder")
    if old.is_dir() != new.is_dir():
        raise SettingsError(f"{shown(old)} and {shown(new)} must be two files or two folders")
    if not old.is_dir():
        return [Versions(new, partial(load, old), partial(load, new))]
    names = {file.relative_to(folder) for folder in (old, new) for file in discover([folder])[0]}
    return [
        Versions(
            new / name if (new / name).is_file() else old / name, _on_disk(old / name), _on_disk(new / name)
        )
        for name in sorted(names)
    ]


def _on_disk(path: Path) -> _Load | None:
    return partial(load, path) if path.is_file() else None


def since(revision: str, paths: Sequence[Path]) -> list[Versions]:
    """With no paths, the current folder less what git ignores."""
    places = [Path(os.path.realpath(path)) for path in paths or [Path()]]
    start = next(folder for folder in (places[0], *places[0].parents) if folder.is_dir())
    root = Path(os.fsdecode(_git(start, "rev-parse", "--show-toplevel").removesuffix(b"\n")))
    if outside := [place for place in places if not place.is_relative_to(root)]:
        raise SettingsError(f"{shown(outside[0])} is outside the git repository at {shown(root)}")
    commit = _commit(root, revision)
    within = ["--", *(place.relative_to(root).as_posix() for place in places)]

    def listed(*arguments: str) -> list[str]:
        return os.fsdecode(_git(root, *arguments, *within)).split("\0")[:-1]

    entries = (entry.split("\t", 1) for entry in listed("ls-tree", "-r", "-z", commit))
    tree = {name: entry.split() for entry, name in entries}
    blobs = {root / name: blob for name, (mode, _, blob) in tree.items() if mode.startswith("100")}
    changed = {root / name for name in listed("diff", "--name-only", "--no-renames", "-z", commit)}
    for place in places:
        if not place.exists() and not any(file.is_relative_to(place) for file in blobs):
            raise CassetteError(f"{shown(place)}: no such file or folder, here or at {clip(revision)}")
    # A link is compared where it leads; git holds only its target's name.
    found = {
        file
        for file in discover(place for place in places if place.exists())[0]
        if os.path.realpath(file) == str(file)
    }
    if not paths:
        found &= {
            root / name for name in listed("ls-files", "-z", "--cached", "--others", "--exclude-standard")
        }

    def committed(file: Path) -> Cassette:
        name = file.relative_to(root).as_posix()
        return loads(_git(root, "cat-file", "--filters", f"--path={name}", blobs[file]), f"{revision}:{name}")

    versions = []
    for file in sorted(found | (changed & blobs.keys())):
        old = partial(committed, file) if file in blobs else None
        if old and file not in changed:
            versions.append(Versions(file, None, None))
        elif (
            file in found or file in places or (old and file.name.lower().endswith(_SUFFIXES) and _opens(old))
        ):
            versions.append(Versions(file, old, _on_disk(file)))
    return versions


def _opens(read: _Load) -> bool:
    try:
        read()
    except CassetteError:
        return False
    return True


def _commit(root: Path, revision: str) -> str:
    """In two steps, since a suffix would become part of a revision such as `:/message`."""
    try:
        found = _git(root, "rev-parse", "--verify", "--end-of-options", revision).decode().strip()
        if re.fullmatch("[0-9a-f]+", found):
            return _git(root, "rev-parse", "--verify", f"{found}^{{commit}}").decode().strip()
    except SettingsError:
        pass
    raise SettingsError(f"--base: git knows no commit '{clip(revision)}'; in a shallow clone, fetch it first")


def _git(folder: Path, *arguments: str) -> bytes:
    command = ["git", "--literal-pathspecs", "--no-optional-locks", *arguments]
    try:
        done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    except FileNotFoundError:
        raise SettingsError("--base needs git, which is not on PATH") from None
    if done.returncode:
        raise SettingsError(f"--base: git says: {clip(done.stderr.decode(errors='replace').strip(), 200)}")
    return done.stdout
