"""What a test's markers ask for. The nearest wins, option by option."""

import os
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from wirepin.errors import SettingsError
from wirepin.pytest_plugin.naming import cassette_of, inherited

if TYPE_CHECKING:
    from wirepin.tape import Tape

__all__ = ["cassette_for", "open_tape", "options_of"]


def options_of(item: pytest.Item) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for marker in reversed(list(item.iter_markers("wirepin"))):
        given = dict(marker.kwargs)
        if "name" in given:
            given["path"] = given.pop("name")
        if marker.args:
            first = marker.args[0]
            named = isinstance(first, str | os.PathLike)
            given |= {"path": first} if named else {"script": first if len(marker.args) == 1 else marker.args}
        if "path" in given or "script" in given:
            options = {name: value for name, value in options.items() if name not in ("path", "script")}
        options |= (getattr(given.get("script"), "recipe", None) or {}) | given
    return options


def cassette_for(item: pytest.Item) -> Path | None:
    options = options_of(item)
    return None if "script" in options else cassette_of(item, options.get("path"))


def open_tape(item: pytest.Item, mode: str, *, replay: bool = False) -> "Tape":
    """`mode` is the run's. A marker's own mode overrides it, and `replay` both."""
    from wirepin.tape.opening import on_cassette, script
    from wirepin.tape.tape import Options

    options = options_of(item)
    known = [each.name for each in fields(Options) if each.name != "folder"]
    known += ["script", "repeat_last", "mode"] if "script" in options else ["path", "mode"]
    if unknown := [name for name in options if name not in known]:
        raise SettingsError(f"the wirepin marker has no option {unknown[0]}; it takes {', '.join(known)}")
    mode = options.pop("mode", None) or mode
    options["folder"] = item.path.parent
    if "script" in options:
        given = options.pop("script")
        replies = given.recipe["script"] if hasattr(given, "recipe") else given
        return script(*(replies if isinstance(replies, list | tuple) else [replies]), **options)
    mode, name = "replay" if replay else mode, options.pop("path", None)
    path = cassette_of(item, name)
    if name is None and mode != "record" and not os.path.lexists(path):
        path = inherited(item) or path
    return on_cassette(path, mode, Options(**options), optional=True)
