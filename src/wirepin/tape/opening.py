"""The ways to get a tape: from a cassette, from several, or from a script."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from wirepin.cassette import Cassette, is_something_else, load
from wirepin.errors import CassetteError, SettingsError
from wirepin.replay import Hints
from wirepin.replay.misses import missing
from wirepin.tape.tape import Options, Tape
from wirepin.wire.text import clip, shown

if TYPE_CHECKING:
    import re

    from wirepin.scripted import Reply, Rule

__all__ = ["MODES", "OPENED", "Mode", "on_cassette", "replay_all", "script", "use"]

Mode = Literal["replay", "record", "missing"]
MODES = get_args(Mode)
OPENED: set[Path] = set()
"""Every cassette that this process has asked for, so that none of them is pruned."""


def use(
    path: str | os.PathLike[str],
    *,
    mode: Mode = "replay",
    accept: Iterable[str] = (),
    ignore: Iterable[str] = (),
    passthrough: Iterable[str] = (),
    expect_errors: bool = False,
    check: bool = True,
    masks: Iterable["str | re.Pattern[str]"] = (),
    secrets: Iterable[str] = (),
    repeat: bool = False,
) -> Tape:
    """A tape on one cassette. In a `with` block it takes over the HTTP clients, and is judged at the end.

    mode: `replay` never touches the network, `record` is all live, `missing` records if there is no file.
    accept: ids of rules that are tolerated here.
    ignore: request fields left out of matching, such as `metadata.trace_id`.
    passthrough: hosts whose traffic, other than model calls, goes to the network and is not kept.
    expect_errors: lets a recording hold failed exchanges.
    check: whether the contract applies.
    masks: regular expressions for text in a request that differs on each run.
    secrets: values to remove from all that is written or shown.
    repeat: lets each recording play any number of times, or never.
    """
    options = Options(accept, ignore, passthrough, expect_errors, check, masks, secrets, repeat)
    return on_cassette(path, mode, options)


def on_cassette(path: str | os.PathLike[str], mode: str, options: Options, *, optional: bool = False) -> Tape:
    """With `optional`, a missing file is an error only once the app makes a call."""
    if mode not in MODES:
        raise SettingsError(f"mode must be one of {', '.join(MODES)}, not {clip(repr(mode))}")
    file = Path(os.path.abspath(path))  # the app may change directory before the tape closes
    OPENED.add(file)
    if mode == "record" or (mode == "missing" and not os.path.lexists(file)):
        if is_something_else(file):
            raise CassetteError(f"{shown(file)} is not a cassette, and would be lost; record to another path")
        return Tape(None, file, options)
    return Tape([] if optional and not os.path.lexists(file) else [_load(file)], file, options)


def replay_all(paths: Iterable[str | os.PathLike[str] | Cassette], **options: Any) -> Tape:
    """Several cassettes as one tape."""
    cassettes = [each if isinstance(each, Cassette) else _load(Path(os.path.abspath(each))) for each in paths]
    return Tape(cassettes, cassettes[0].path if len(cassettes) == 1 else None, Options(**options))


def script(*replies: "Reply | Rule", repeat_last: bool = False, **options: Any) -> Tape:
    """A tape that answers with these replies, and takes the options of `use`."""
    from wirepin.scripted import Script

    tape = Tape(Script(replies, repeat_last), None, Options(**options))
    tape.recipe = {"script": replies, "repeat_last": repeat_last, **options}
    return tape


def _load(path: Path) -> Cassette:
    try:
        return load(path)
    except CassetteError:
        if os.path.lexists(path):
            raise
    raise missing(path, Hints())
