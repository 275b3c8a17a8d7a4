"""One normaliser and one differ, behind miss messages, snapshots, `diff` and `verify`."""

from wirepin.compare.differ import differences
from wirepin.compare.difference import ABSENT, Difference, Kind

__all__ = ["ABSENT", "Difference", "Kind", "differences"]
