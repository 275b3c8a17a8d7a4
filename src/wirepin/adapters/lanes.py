"""`build_model`: the one place where an app chooses what stands behind its model."""

import os
import warnings
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from wirepin.adapters.complete import CompleteModel
from wirepin.adapters.connection import Connection, Source, connect, fixed, live, open_tape, standing
from wirepin.adapters.frameworks import extra
from wirepin.adapters.tuning import tuned
from wirepin.errors import SettingsError
from wirepin.settings import Settings, load
from wirepin.settings.files import dotenv_of
from wirepin.tape import Tape, script

if TYPE_CHECKING:
    from google.adk.models import BaseLlm

__all__ = ["build_model", "lane_file"]

_FILE_VARIABLES = {"replay": "AGENT_MODEL_CASSETTE", "scripted": "AGENT_MODEL_SCRIPT"}


@overload
def build_model(
    settings: Settings | None = None,
    *,
    kind: Literal["adk"] = "adk",
    source: Source | None = None,
    **values: Any,
) -> "BaseLlm": ...


@overload
def build_model(
    settings: Settings | None = None,
    *,
    kind: Literal["complete"],
    source: Source | None = None,
    **values: Any,
) -> CompleteModel: ...


def build_model(
    settings: Settings | None = None, *, kind: str = "adk", source: Source | None = None, **values: Any
) -> "BaseLlm | CompleteModel":
    """The ADK model or the `complete` model of the lane that the settings name.

    `values` are settings given as arguments, in place of `settings`. `source` is the cassette of the lane
    `replay`, or the script of `scripted` and `auto`.
    """
    if kind not in ("adk", "complete"):
        raise SettingsError(f"kind must be adk or complete, not {kind!r}")
    if settings is not None and (values or not isinstance(settings, Settings)):
        raise SettingsError("build_model takes the result of wirepin.settings.load(), or keyword arguments")
    lane = _Lane(settings or load(**values), explicit=bool(settings or values))
    provider = lane.provider()
    if provider == "gemini":
        with extra("adk"):
            from wirepin.adapters import gemini
        return gemini.adk_lane(lane.settings) if kind == "adk" else gemini.complete_lane(lane.settings)
    lane = _backed(lane, provider, source)
    if kind == "complete":
        lane.connection()  # so that a bad setting shows now, and not at the first question
        return CompleteModel(lane.connection)
    with extra("adk"):
        from wirepin.adapters import adk
    return adk.on_lane(lane.connection)


@dataclass(frozen=True)
class _Lane:
    settings: Settings
    explicit: bool
    """Whether the caller gave the settings. If not, those of an open tape stand in for them."""
    own: Connection | None = None
    """The lane's script or cassette."""

    def provider(self) -> str:
        tape = open_tape()
        settings = self._under(tape)
        # A cassette with no call of this API in it may be Gemini's.
        if tape and tape.mode == "replay" and (not tape.path or any(x.route.is_model for x in tape.recorded)):
            return str(fixed(settings).get("provider", "openai-compatible"))
        return settings.live.provider

    @property
    def yields(self) -> bool:
        """Whether an open tape takes the place of `own`: it does unless code or the project chose that."""
        return fixed(self.settings).get("provider") not in _FILE_VARIABLES

    def connection(self) -> Connection:
        """Asked on each call, since an agent is often built at import, before any test opens a tape."""
        tape = open_tape()
        if self.own and not (tape and self.yields):
            return self.own
        settings = self._under(tape)
        return tuned(connect(tape, settings=settings) if tape else live(settings), settings)

    def _under(self, tape: Tape | None) -> Settings:
        return self.settings if self.explicit or tape is None else tape.settings


def _backed(lane: _Lane, provider: str, source: Source | None) -> _Lane:
    """The lane with its script or cassette, if it is to have one."""
    settings = lane.settings
    if provider == "openai-compatible" or (open_tape() and lane.yields):
        return lane
    if provider == "auto":
        from wirepin.adapters.preflight import examine

        failed = next((step for step in examine(settings, timed=False) if step.fix), None)
        if failed is None:
            return lane
        message = f"the lane auto answers from a script, not from a model: {failed.found}. Fix: {failed.fix}"
        warnings.warn(message, stacklevel=3)
    source = source or lane_file(provider, settings)
    if provider != "replay":
        source = source if isinstance(source, Tape) else _script(source)
    elif source is None:
        if open_tape():
            return lane
        raise SettingsError("the lane replay needs a cassette: set AGENT_MODEL_CASSETTE, or pass source=")
    return replace(lane, own=tuned(connect(source, settings=settings), settings))


def lane_file(provider: str, settings: Settings) -> Path | None:
    """A path in `.env` is relative to that file."""
    variable = _FILE_VARIABLES["replay" if provider == "replay" else "scripted"]
    if value := os.environ.get(variable):
        return Path(value)
    file, values = dotenv_of(Path(settings._start), settings.root)
    return file.parent / values[variable] if file and variable in values else None


def _script(path: str | os.PathLike[str] | None) -> Tape:
    from wirepin.scripted import load_script

    return standing(script(*(load_script(Path(path)) if path else ()), repeat=True))
