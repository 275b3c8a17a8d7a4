"""A script as a YAML or JSON file, for `wirepin serve`. docs/scripts.md gives the format."""

import re
from pathlib import Path
from typing import Any

from wirepin.errors import CassetteError, SettingsError
from wirepin.scripted.replies import Reply, call, refuse, say, think
from wirepin.scripted.rules import Rule, guess, when
from wirepin.wire.text import clip, shown

__all__ = ["is_script", "load_script"]

# A bare list counts too: it is no cassette, and only this reader can say what it lacks.
_OPENING = re.compile(rb"""(?:\xef\xbb\xbf)?(?:\s|#.*\n|---)*+(?:\{?\s*["']?script["']?\s*:|-\s|\[)""")
_KEYS = {"say": (), "call": ("arguments",), "refuse": (), "think": ("raw",)}


def is_script(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _OPENING.match(file.read(65536)) is not None


def load_script(path: Path) -> list[Reply | Rule]:
    from wirepin.scripted.typed import read_typed  # it imports yaml

    document = read_typed(path)
    if not isinstance(document, dict) or list(document) != ["script"] or type(document["script"]) is not list:
        raise CassetteError(f"{shown(path)}: a script file has one key, `script:`, with a list of replies")
    entries = []
    for number, entry in enumerate(document["script"], 1):
        try:
            entries.append(_entry(entry))
        except SettingsError as error:
            raise CassetteError(f"{shown(path)}: reply {number}: {error}") from None
    return entries


def _entry(entry: Any) -> Reply | Rule:
    if entry == "guess":
        return guess
    if not isinstance(entry, dict) or "when" not in entry:
        return _reply(entry)
    if set(entry) != {"when", "then"} or not isinstance(entry["then"], list):
        raise SettingsError("a rule has `when:` with its keywords and `then:` with a list of replies")
    return when(entry["when"], *map(_reply, entry["then"]))


def _reply(entry: Any) -> Reply:
    first, *others = map(_part, entry if isinstance(entry, list) and entry else [entry])
    return sum(others, first)


def _part(entry: Any) -> Reply:
    kinds = [kind for kind in _KEYS if kind in entry] if isinstance(entry, dict) else []
    if not kinds:
        raise SettingsError(f"expected `say:`, `call:`, `refuse:` or `think:`, found {clip(repr(entry))}")
    kind, *others = kinds
    if others:
        raise SettingsError(f"`{kind}:` and `{others[0]}:` each need a `-` of their own")
    for key in entry:
        if key not in (kind, "usage", *_KEYS[kind]):
            allowed = " and ".join(f"`{name}:`" for name in (*_KEYS[kind], "usage"))
            raise SettingsError(f"`{kind}:` takes {allowed}, not `{clip(key)}:`")
    value = entry[kind]
    if not isinstance(value, str) and not (kind == "say" and isinstance(value, dict | list)):
        raise SettingsError(f"`{kind}:` needs text, not {clip(repr(value))}; put it in quotes")
    if kind == "call":
        reply = call(str(value), **_field(entry, "arguments", {}))
    elif kind == "think":
        reply = think(str(value), raw=_field(entry, "raw", False))
    else:
        reply = say(value) if kind == "say" else refuse(str(value))
    return reply.with_usage(**_field(entry, "usage", {}))


def _field(entry: dict[str, Any], key: str, default: Any) -> Any:
    value = entry.get(key, default)
    if type(value) is not type(default):
        expected = "names with values" if isinstance(default, dict) else "true or false"
        raise SettingsError(f"`{key}:` needs {expected}, not {clip(repr(value))}")
    return value
