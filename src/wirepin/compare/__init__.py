"""One normaliser and one differ, behind miss messages, snapshots, `diff` and `verify`.

Every tape imports this package and a healthy replay needs none of it, so each name loads on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wirepin.compare.change import Category, Change, Criteria
    from wirepin.compare.differ import differences
    from wirepin.compare.difference import Difference, Kind
    from wirepin.compare.recordings import Comparison, changes, compare
    from wirepin.compare.rerecord import replays_as
    from wirepin.compare.summary import grouped, summarise

__all__ = [
    "Category",
    "Change",
    "Comparison",
    "Criteria",
    "Difference",
    "Kind",
    "changes",
    "compare",
    "differences",
    "grouped",
    "replays_as",
    "summarise",
]

_HOMES = {
    "change": ("Category", "Change", "Criteria"),
    "differ": ("differences",),
    "difference": ("Difference", "Kind"),
    "recordings": ("Comparison", "changes", "compare"),
    "rerecord": ("replays_as",),
    "summary": ("grouped", "summarise"),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
