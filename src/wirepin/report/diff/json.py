"""For programs: every change in every turn, ungrouped."""

import json

from wirepin.compare.review import Review

__all__ = ["render"]

_KEYS = ("category", "breaking", "file", "turn", "pointer", "before", "after")


def render(review: Review) -> str:
    lines = (json.dumps({key: getattr(change, key) for key in _KEYS}) for change in review.changes)
    return '{"changes": [' + ",".join(f"\n  {line}" for line in lines) + "\n]}"
