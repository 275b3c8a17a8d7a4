"""One run of one test on its tape."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from wirepin.faults.variants import Variant
    from wirepin.tape import Tape

__all__ = ["RUN", "Run"]


@dataclass
class Run:
    variant: "Variant | None" = None
    tape: "Tape | None" = None
    called: bool = False
    """The test's body has ended. Subtests report before that."""
    passed: bool = True
    """Nothing has failed or skipped so far."""


RUN = pytest.StashKey[Run]()
