"""The scenarios of `scenarios.yaml`, and the requests that they stand for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from importlib.resources import files
from typing import Any

import yaml

from wirepin.errors import SettingsError
from wirepin.wire import Turn
from wirepin.wire.text import clip

__all__ = ["FILLER", "SCENARIOS", "Scenario", "chosen", "filled"]

FILLER = "$filler"


@dataclass(frozen=True)
class Scenario:
    name: str
    group: str
    title: str
    requests: Sequence[dict[str, Any] | str]
    """A string is sent as it stands."""
    judge: str
    core: bool = False
    word: str = ""


def _scenarios() -> Iterator[Scenario]:
    text = (files("wirepin.probe") / "scenarios.yaml").read_text(encoding="utf-8")
    for group, entries in yaml.safe_load(text)["groups"].items():
        for entry in entries:
            twin = entry.pop("twin", False)
            yield (scenario := Scenario(group=group, **entry))
            if twin:
                yield replace(
                    scenario,
                    name=f"{scenario.name}_stream",
                    title=f"{scenario.title}, streamed",
                    requests=[{**request, "stream": True} for request in entry["requests"]],
                    core=False,
                )


SCENARIOS = tuple(_scenarios())
"""The first one also shows whether the endpoint can be probed at all."""


def chosen(patterns: Sequence[str]) -> list[Scenario]:
    """The scenarios whose names fit any of the patterns, or all of them if there is none."""
    names = [scenario.name for scenario in SCENARIOS]
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in names):
            raise SettingsError(f"no scenario is named {clip(pattern)}; there are: {', '.join(names)}")
    return [s for s in SCENARIOS if any(fnmatchcase(s.name, pattern) for pattern in patterns or ["*"])]


def filled(request: dict[str, Any], last: Turn | None, filler_words: int) -> dict[str, Any] | None:
    """The request with its placeholders replaced, or None if the last reply lacks what it needs."""
    calls = last.tool_calls if last else []
    values: dict[str, Any] = {
        FILLER: "Which letter comes last?" + " x" * filler_words,
        "$previous_id": last and last.response.get("id"),
        "$output": last and last.output,
        "$results": [
            {"type": "function_call_output", "call_id": call.call_id, "output": '{"status":"degraded"}'}
            for call in calls
        ],
    }
    body = {}
    for name, value in request.items():
        items = value if isinstance(value, list) else [value]
        found = [values.get(item, item) if isinstance(item, str) else item for item in items]
        if any(new is not old and not new for new, old in zip(found, items, strict=True)):
            return None
        spliced = [item for new in found for item in (new if isinstance(new, list) else [new])]
        body[name] = spliced if isinstance(value, list) else found[0]
    return body
