"""The syrupy side: one `.wire` file a snapshot, under a name that holds on any file system."""

import os
import re
from collections.abc import Callable
from dataclasses import fields
from hashlib import sha256
from pathlib import Path
from typing import Any, ClassVar

from syrupy.assertion import SnapshotAssertion
from syrupy.data import SnapshotCollection
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode
from syrupy.location import PyTestLocation
from syrupy.types import PropertyFilter, PropertyMatcher, PropertyPath, SnapshotIndex

from wirepin import settings
from wirepin.cassette import write_atomically
from wirepin.clients import current_tape
from wirepin.errors import SettingsError
from wirepin.replay import Matcher
from wirepin.snapshot.conversations import Level, blocks_of
from wirepin.snapshot.layout import lines_of
from wirepin.snapshot.parsed import plain
from wirepin.tape import Tape
from wirepin.wire import Turn
from wirepin.wire.redact import Redactor

__all__ = ["LEVELS", "WireSnapshot", "WireSnapshotExtension", "wire_snapshot"]

FORMAT = 1
_UNSAFE = re.compile(r"[^\w.\[\]-]+")
_KEY_VARIABLES = ("OPENAI_API_KEY", "GOOGLE_API_KEY")


class WireSnapshotExtension(SingleFileSnapshotExtension):
    # Not `.wire.json`: beside a JSON snapshot, syrupy 8.0 would take it for that extension's and delete it.
    file_extension = "wire"
    level: ClassVar[Level] = "full"
    write_immediately = False  # until its tape has closed, a snapshot may yet be dropped or redacted
    _write_mode = WriteMode.TEXT

    def serialize(
        self,
        data: Any,
        *,
        exclude: PropertyFilter | None = None,
        include: PropertyFilter | None = None,
        matcher: PropertyMatcher | None = None,
    ) -> str:
        def chosen(value: Any, path: PropertyPath) -> Any:
            value = matcher(data=value, path=path) if matcher else value
            if not isinstance(value, dict | list):
                return value
            kept = {
                key: chosen(child, (*path, (key, type(child))))
                for key, child in (value.items() if isinstance(value, dict) else enumerate(value))
                if not (exclude and exclude(prop=key, path=path))
                and (not include or include(prop=key, path=path))
            }
            return kept if isinstance(value, dict) else list(kept.values())

        blocks = ("\n".join(lines_of(chosen(block, ()))) for block in self._blocks(data))
        return "\n\n".join([f"# wirepin snapshot, format {FORMAT}, level {self.level}", *blocks]) + "\n"

    def _blocks(self, data: Any) -> list[Any]:
        if isinstance(data, Tape):
            return blocks_of(data.exchanges, self.level, data.player.matcher)
        turns = data if isinstance(data, list | tuple) else [data]
        if turns and all(isinstance(turn, Turn) for turn in turns):
            return blocks_of([turn.exchange for turn in turns], self.level, _surroundings()[0])
        if self.level != "full":
            raise SettingsError(
                f"level={self.level!r} is for a tape or its turns, not for {type(data).__name__}"
            )
        masks, redact = _surroundings()
        return [plain(data, lambda text: str(masks.trim(redact(text))))]

    def matches(self, *, serialized_data: Any, snapshot_data: Any) -> bool:
        """Conversations may come in any order, since concurrent ones do."""
        new, old = (sorted(text.rstrip("\n").split("\n\n")) for text in (serialized_data, snapshot_data))
        return new == old

    @classmethod
    def get_snapshot_name(cls, *, test_location: PyTestLocation, index: SnapshotIndex = 0) -> str:
        """syrupy 8.0 gives `[a/b]` and `[ab]` one file, and cuts long names to the same 255 characters."""
        whole = test_location.snapshot_name
        function = whole.partition("[")[0]
        name = _portable(whole, min(len(function.encode()) + 64, 200), test_location.testname)
        if isinstance(index, str):
            return f"{name}[{_portable(index, 24, index)}]"
        return f"{name}.{index}" if index else name

    @classmethod
    def matches_test_location(cls, *, test_location: PyTestLocation, snapshot_location: str) -> bool:
        file = Path(snapshot_location)
        if file.parent.name != test_location.basename or not test_location.matches_snapshot_site(
            snapshot_location
        ):
            return False
        name = cls.get_snapshot_name(test_location=test_location)
        return not test_location.is_item_parametrized or file.name.startswith((f"{name}.", f"{name}["))

    def read_snapshot_data_from_location(
        self, *, snapshot_location: str, snapshot_name: str, session_id: str
    ) -> str | None:
        try:
            # What is not UTF-8 then fails to match, and --snapshot-update can replace it.
            return Path(snapshot_location).read_text(encoding="utf-8-sig", errors="replace")
        except FileNotFoundError:
            return None

    @classmethod
    def write_snapshot_collection(
        cls, *, snapshot_collection: SnapshotCollection, name_order: dict[str, int] | None = None
    ) -> None:
        write_atomically(snapshot_collection.location, str(next(iter(snapshot_collection)).data))


class CallsSnapshotExtension(WireSnapshotExtension):
    level = "calls"


class ShapeSnapshotExtension(WireSnapshotExtension):
    level = "shape"


LEVELS = {
    each.level: each for each in (ShapeSnapshotExtension, CallsSnapshotExtension, WireSnapshotExtension)
}


class WireSnapshot(SnapshotAssertion):
    def __call__(self, level: Level | None = None, **options: Any) -> SnapshotAssertion:
        """`level` is "shape", "calls" or "full". The rest are syrupy's, such as `name` and `exclude`."""
        if level is not None:
            if level not in LEVELS:
                raise SettingsError(f"wire_snapshot: no level {level!r}; choose from {', '.join(LEVELS)}")
            options["extension_class"] = LEVELS[level]
        return super().__call__(**options)


def wire_snapshot(snapshot: SnapshotAssertion, *, read_only: bool = False) -> WireSnapshot:
    options = {field.name: getattr(snapshot, field.name) for field in fields(snapshot) if field.init}
    options["extension_class"] = WireSnapshotExtension
    if read_only:
        options.update(update_snapshots=False, update_new_snapshots_only=False)
    return WireSnapshot(**options)


def _surroundings() -> tuple[Matcher, Callable[[str], str]]:
    """The masks and secrets of the open tape, or else the project's."""
    if isinstance(tape := current_tape(), Tape):
        return tape.player.matcher, tape.player.redactor.text
    project = settings.load()
    keys = [key for name in _KEY_VARIABLES if len(key := os.environ.get(name, "")) >= 16]
    return Matcher(project.ignore, project.masks), Redactor([*project.secret_values(), *keys]).text


def _portable(name: str, most_bytes: int, cased: str) -> str:
    """The name where it is plain, else what is plain of it and a hash, in brackets as syrupy expects."""
    safe = _UNSAFE.sub("-", name).encode()[:most_bytes].decode(errors="ignore")
    if safe == name and cased == cased.lower():
        return name
    return f"{safe}[{sha256(name.encode(errors='surrogatepass')).hexdigest()[:8]}]"
