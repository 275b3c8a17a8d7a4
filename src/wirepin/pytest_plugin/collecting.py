"""A test module whose app builds its client on import, on a machine that has no key."""

import os
import sys

import pytest

from wirepin.tape.environment import FOR_REPLAY, lending

__all__ = ["with_placeholder_key"]


def with_placeholder_key(module: pytest.Module) -> pytest.CollectReport | None:
    """Import it again with the placeholder.

    Setting that before every import would be simpler, but would wake each test that skips for want of a key.
    """
    replaying = module.config.getoption("wirepin") == "replay"
    if not replaying or os.environ.get("OPENAI_API_KEY") or b"wirepin" not in module.path.read_bytes():
        return None
    for name, half_made in list(sys.modules.items()):  # `--import-mode=importlib` leaves it there
        if name.endswith(module.path.stem) and getattr(half_made, "__file__", None) == str(module.path):
            del sys.modules[name]
    with lending(FOR_REPLAY):
        report: pytest.CollectReport = module.ihook.pytest_make_collect_report(collector=module)
    return report
