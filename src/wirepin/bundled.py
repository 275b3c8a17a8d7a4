"""Where the shipped `schemas/` and `cassettes/` are."""

from pathlib import Path

__all__ = ["bundled"]


def bundled(folder: str) -> Path:
    """A wheel holds the folder inside the package; an editable install leaves it at the repository root."""
    package = Path(__file__).parent
    packed = package / "_bundled" / folder
    return packed if packed.is_dir() else package.parents[1] / folder
