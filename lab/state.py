"""Where the lab keeps what it installs, and what it knows of the processes that it started."""

import os
from pathlib import Path

__all__ = ["CONFIG", "REPOSITORY", "LabError", "folder"]

REPOSITORY = Path(__file__).resolve().parents[1]
CONFIG = REPOSITORY / "lab" / "config"


class LabError(Exception):
    """The lab can't do what was asked. The message is complete."""


def folder(name: str) -> Path:
    path = Path(os.environ.get("WIREPIN_LAB") or REPOSITORY / ".lab").resolve() / name
    path.mkdir(parents=True, exist_ok=True)
    return path
