"""The settings as callers see them. `load` runs for every tape, so it only looks whether the file changed."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from wirepin.contract import Policy
from wirepin.errors import SettingsError
from wirepin.settings import values
from wirepin.settings.files import dotenv_of, project_of
from wirepin.settings.keys import key_at
from wirepin.settings.live import Live, resolve
from wirepin.settings.values import LIVE, PROJECT, unknown, validated

__all__ = ["Settings", "load"]


@dataclass(frozen=True)
class Settings:
    root: Path
    """The folder of pyproject.toml, or the one where the search began."""
    _start: str = field(repr=False)
    _table: Mapping[str, Any] = field(repr=False)
    _arguments: Mapping[str, Any] = field(repr=False)
    model: str | None = None
    """The pin. The model to call live is `live.model`."""
    route: str | None = None
    token_budget: int | None = None
    profile: str = "default"
    accept: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    masks: tuple[str, ...] = ()
    passthrough: tuple[str, ...] = ()
    allow_chat: bool = False
    baseline: Path | None = None
    secrets: tuple[str, ...] = ()
    """Names of environment variables."""

    def policy(self, accept: Iterable[str] = (), expect_errors: bool = False) -> Policy:
        return Policy(
            profile=self.profile,
            accept=(*self.accept, *accept),
            expect_errors=expect_errors,
            allow_chat=self.allow_chat,
            route=self.route,
            model=self.model,
            token_budget=self.token_budget,
        )

    @cached_property
    def live(self) -> Live:
        return resolve(self._arguments, self._dotenv, self._table)

    @cached_property
    def _dotenv(self) -> tuple[Path | None, dict[str, str]]:
        return dotenv_of(Path(self._start), self.root)

    def _values_of(self, variable: str) -> list[str]:
        return [value for value in (os.environ.get(variable), self._dotenv[1].get(variable)) if value]

    def secret_values(self) -> tuple[str, ...]:
        """From the environment and from `.env`, since the app may have read either."""
        return tuple(value for name in self.secrets for value in self._values_of(name))

    def key_for(self, base_url: str, key_env: str | None = None) -> str:
        """The key that the user named for this URL, else the one set beside it, else the harmless default."""
        base_url = validated(values.url, base_url, "the base URL")
        if key_env is None:
            key = key_at(base_url, self.live.keys)
            return key.value if key else str(LIVE["api_key"].default)
        found = self._values_of(key_env)
        if not found:
            # A key typed in place of its variable's name must not be echoed.
            name = key_env if key_env.isidentifier() and key_env.isupper() else "the key's variable"
            raise SettingsError(f"{name} is not set in the environment or in .env; give a variable's name")
        return str(validated(values.key, found[0], key_env))


def load(start: str | os.PathLike[str] | None = None, **arguments: Any) -> Settings:
    """The settings of the project that holds the folder `start`, by default the current one.

    An argument that is not None overrides the setting of its name. `model` is the live model, not the pin.
    """
    __tracebackhide__ = True
    folder = os.getcwd() if start is None else os.path.abspath(start)
    root, table = project_of(folder)
    table = table or {}
    project = {name: value for name, value in table.items() if name in PROJECT}
    if "baseline" in project:
        project["baseline"] = root / project["baseline"]
    live = {}
    for name, value in arguments.items():
        if name not in LIVE and name not in PROJECT:
            raise unknown(name, [*LIVE, *PROJECT], "arguments")
        if value is None:
            continue
        if name in LIVE:
            live[name] = validated(LIVE[name].parse, value, f"argument {name}")
        elif name == "baseline":
            project[name] = Path(value).absolute()
        else:
            project[name] = validated(PROJECT[name], value, f"argument {name}")
    return Settings(root, folder, table, live, **project)
