"""Finding and reading pyproject.toml and `.env`."""

import io
import os
import re
from codecs import BOM_UTF8
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from wirepin.errors import SettingsError
from wirepin.settings.values import LIVE, PROJECT, unknown, validated
from wirepin.wire.source import text_of
from wirepin.wire.text import printable, shown

__all__ = ["Project", "dotenv_of", "project_of"]

_KEYS = ("api_key", "google_api_key")
_SETTING = re.compile(
    rf"(?<![\w${{])(?:AGENT_MODEL_\w+|{'|'.join(variable.name for variable in LIVE.values())})\b"
)
_IN_TABLE = {**{name: variable.parse for name, variable in LIVE.items() if name not in _KEYS}, **PROJECT}


class Project(NamedTuple):
    root: Path
    table: dict[str, Any] | None
    """`[tool.wirepin]`, validated."""


def project_of(folder: str) -> Project:
    """The repository's nearest pyproject.toml with `[tool.wirepin]`, else the nearest, else `folder`."""
    nearest = None
    for file, git in _upwards(folder):
        if os.access(file, os.F_OK):  # several times faster than catching what `stat` raises
            status = os.stat(file)
            project = _project(file, status.st_mtime_ns, status.st_ctime_ns, status.st_size)
            if project.table is not None:
                return project
            nearest = nearest or project
        if os.access(git, os.F_OK):
            break
    return nearest or _bare(folder)


@lru_cache(maxsize=64)
def _upwards(folder: str) -> list[tuple[str, str]]:
    here = Path(folder)
    return [(str(place / "pyproject.toml"), str(place / ".git")) for place in (here, *here.parents)]


@lru_cache(maxsize=64)
def _bare(folder: str) -> Project:
    return Project(Path(folder), None)


@lru_cache(maxsize=64)
def _project(file: str, *version: int) -> Project:
    path = Path(file)
    text = _read(path)
    if "wirepin" not in text:
        return Project(path.parent, None)
    import tomllib

    try:
        tools = tomllib.loads(text).get("tool")
    except (ValueError, RecursionError) as error:
        raise SettingsError(f"{shown(path)}: not valid TOML: {printable(str(error))}") from None
    table = tools.get("wirepin") if isinstance(tools, dict) else None
    return Project(path.parent, None if table is None else _validated(table, f"{shown(path)} [tool.wirepin]"))


def _validated(table: Any, where: str) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise SettingsError(f"{where} must be a table")
    for name in table:
        if name in _KEYS:
            raise SettingsError(f"{where}: a key would be committed; set {LIVE[name].name} in .env instead")
        if name not in _IN_TABLE:
            raise unknown(name, list(_IN_TABLE), where)
    return {name: validated(_IN_TABLE[name], value, f"{where}: {name}") for name, value in table.items()}


def dotenv_of(folder: Path, root: Path) -> tuple[Path | None, dict[str, str]]:
    """The nearest `.env` from `folder` up to the project's root. `os.environ` is left as it is."""
    for place in (folder, *folder.parents):
        if (path := place / ".env").is_file():  # a virtual environment may have that name too
            return path, _variables(path)
        if place == root:
            break
    return None, {}


def _variables(path: Path) -> dict[str, str]:
    """Other tools share the file, so a line that can't be parsed matters only if it names a setting."""
    from dotenv import dotenv_values
    from dotenv.parser import parse_stream

    sound = []
    for statement in parse_stream(io.StringIO(_read(path), newline=None)):
        text, line = statement.original
        if not statement.error:
            sound.append(text)
        elif ours := _SETTING.search(text):
            line += text[: ours.start()].count("\n")  # the text is not shown: it may hold a key
            raise SettingsError(
                f"{shown(path)}:{line}: can't read {ours[0]}; expected NAME=value, with any quote closed"
            )
    values = dotenv_values(stream=io.StringIO("".join(sound)))
    return {name: value for name, value in values.items() if value}


def _read(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SettingsError(f"{shown(path)}: can't be read: {error.strerror}") from None
    return text_of(data, shown(path), SettingsError) if data.removeprefix(BOM_UTF8).strip() else ""
