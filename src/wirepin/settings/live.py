"""How to reach a live model: argument, then environment, `.env`, `[tool.wirepin]`, default."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wirepin.settings.keys import OPENAI_URL, PLACEHOLDER_KEY, Key, key_at
from wirepin.settings.values import LIVE, validated
from wirepin.wire.redact import REDACTED, Redactor
from wirepin.wire.text import printable, shown

__all__ = ["Live", "resolve"]


@dataclass(frozen=True, repr=False)
class Live:
    provider: str
    base_url: str
    api_key: str
    """The key that belongs to `base_url`, else the default, which is no secret."""
    model: str
    fallback: str | None
    temperature: float | None
    timeout: float
    retries: int
    google_api_key: str | None
    google_cloud_project: str | None
    google_cloud_location: str | None
    sources: Mapping[str, str]
    """For each field above, where its value came from: "OPENAI_BASE_URL in .env", "default"."""
    keys: tuple[Key, ...]

    def __repr__(self) -> str:
        return f"Live({', '.join(f'{name}={self.masked(name)!r}' for name in LIVE)})"

    def masked(self, name: str) -> str:
        """The value of a field, fit to print."""
        value = getattr(self, name)
        if value is None:
            return ""
        if name.endswith("api_key") and value != LIVE[name].default:
            return REDACTED
        return printable(Redactor().text(str(value)))

    def withheld(self, base_url: str | None = None) -> str | None:
        """Why a key that is set does not go to that URL, and what to do. It explains a 401."""
        base_url = base_url or self.base_url
        if not self.keys or key_at(base_url, self.keys):
            return None
        key = self.keys[0]
        return printable(
            Redactor().text(
                f"{key.source} belongs to {key.base_url} and is not sent to {base_url}; "
                "to send it there, set OPENAI_BASE_URL in the same place as the key"
            )
        )


@dataclass(frozen=True, repr=False)
class _Layer:
    values: Mapping[str, Any]
    label: str

    def source(self, name: str) -> str:
        return self.label.replace("{name}", name).replace("{variable}", LIVE[name].name)

    def get(self, name: str) -> Any:
        value = self.values.get(name)
        return None if value is None else validated(LIVE[name].parse, value, self.source(name))


def _variables(values: Mapping[str, str], place: str) -> _Layer:
    found = {name: values.get(variable.name, "").strip() for name, variable in LIVE.items()}
    kept = {name: value for name, value in found.items() if value not in ("", PLACEHOLDER_KEY)}
    return _Layer(kept, f"{{variable}} in {place}")


def resolve(
    arguments: Mapping[str, Any],
    dotenv: tuple[Path | None, Mapping[str, str]],
    table: Mapping[str, Any],
) -> Live:
    __tracebackhide__ = True
    given = _Layer(arguments, "argument {name}")
    shell = _variables(os.environ, "the environment")
    file = _variables(dotenv[1], shown(dotenv[0]) if dotenv[0] else ".env")
    project = _Layer(table, "{name} in [tool.wirepin]")

    values, sources = {}, {}
    for name, variable in LIVE.items():
        layer = next((layer for layer in (given, shell, file, project) if name in layer.values), None)
        values[name] = layer.get(name) if layer else variable.default
        sources[name] = layer.source(name) if layer else "default"

    # `.env` is the uncommitted half of one project's settings, so its key is beside the project's URL.
    homes = (given, values["base_url"]), (shell, OPENAI_URL), (file, table.get("base_url", OPENAI_URL))
    keys = tuple(
        Key(value, layer.get("base_url") or home, layer.source("api_key"))
        for layer, home in homes
        if (value := layer.get("api_key")) not in (None, PLACEHOLDER_KEY, LIVE["api_key"].default)
    )
    key = key_at(values["base_url"], keys)
    values["api_key"] = key.value if key else LIVE["api_key"].default
    sources["api_key"] = key.source if key else "default"
    return Live(**values, sources=sources, keys=keys)
