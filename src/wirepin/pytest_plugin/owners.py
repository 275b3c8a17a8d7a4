"""Cassettes that no test owns. In any doubt a file has an owner, since the answer is used to delete."""

import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import pytest

from wirepin.pytest_plugin import uses_tape
from wirepin.pytest_plugin.marker import cassette_for
from wirepin.pytest_plugin.naming import is_ours

__all__ = ["Owners"]

_NARROWING = ("keyword", "lf", "stepwise", "ignore", "ignore_glob", "collectonly", "setuponly")


@dataclass
class Owners:
    """Paths are strings, so that an xdist worker can send its own to the controller."""

    modules: set[str] = field(default_factory=set)
    owned: set[str] = field(default_factory=set)
    doubted: set[str] = field(default_factory=set)
    """Modules with a test that did not run to its end, and so may not have asked for its cassette."""
    partial: bool = False

    def collected(self, items: list[pytest.Item], selected: int) -> None:
        self.partial = selected != len(items)
        self.modules = {str(item.path) for item in items}
        self.owned = {str(cassette_for(item)) for item in items if uses_tape(item)}

    def shared(self) -> dict[str, Any]:
        if opening := sys.modules.get("wirepin.tape.opening"):
            self.owned |= set(map(str, opening.OPENED))
        return asdict(self)

    def merge(self, other: dict[str, Any]) -> None:
        self.modules |= other["modules"]
        self.owned |= other["owned"]
        self.doubted |= other["doubted"]
        self.partial |= other["partial"]

    def is_full_run(self, session: pytest.Session) -> bool:
        config = session.config
        narrowed = any(config.getoption(name, None) for name in _NARROWING)
        whole = all((config.invocation_params.dir / argument).is_dir() for argument in config.args)
        finished = session.exitstatus in (0, 1) and not (session.shouldstop or session.shouldfail)
        return whole and finished and not narrowed and not self.partial

    def orphans(self) -> list[Path]:
        owned = {path.casefold() for path in self.shared()["owned"]}
        found = []
        for folder in sorted({Path(module).parent for module in self.modules}):
            unowned = [
                cassette
                for cassette in sorted(folder.glob("cassettes/*/*.yaml"))
                if str(cassette).casefold() not in owned
                and self._accounted_for(cassette)
                and is_ours(cassette)
            ]
            sources = [source.read_bytes() for source in folder.glob("*.py")] if unowned else []
            # A test may hand a file to a subprocess, by its name or by its folder's.
            found += [each for each in unowned if not any(_names(source, each) for source in sources)]
        return found

    def _accounted_for(self, cassette: Path) -> bool:
        name = cassette.parent.name
        module = cassette.parents[2] / f"{name}.py"
        if module.exists():
            return str(module) in self.modules and str(module) not in self.doubted
        return name.startswith("test_") or name.endswith("_test")


def _names(source: bytes, cassette: Path) -> bool:
    folder = f"cassettes/{cassette.parent.name}"
    return any(text.encode() in source for text in (cassette.name, f'{folder}"', f"{folder}'"))
