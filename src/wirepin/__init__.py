"""Record, check and replay OpenAI Responses API traffic.

pytest imports this module on every run, so each public name loads on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wirepin import faults
    from wirepin.errors import CassetteError, ContractViolation, ReplayMiss, SettingsError, WirepinError
    from wirepin.scripted import call, refuse, say, think, when
    from wirepin.tape import Tape, script, use
    from wirepin.tape.checking import check

__version__ = "0.1.0"
__all__ = [
    "CassetteError",
    "ContractViolation",
    "ReplayMiss",
    "SettingsError",
    "Tape",
    "WirepinError",
    "call",
    "check",
    "faults",
    "refuse",
    "say",
    "script",
    "think",
    "use",
    "when",
]

_HOMES = {
    "errors": ("CassetteError", "ContractViolation", "ReplayMiss", "SettingsError", "WirepinError"),
    "scripted": ("call", "refuse", "say", "think", "when"),
    "tape": ("Tape", "script", "use"),
    "tape.checking": ("check",),
}


def __getattr__(name: str) -> Any:
    if name in ("adapters", "faults"):
        return import_module(f"wirepin.{name}")
    for home, names in _HOMES.items():
        if name in names:
            globals()[name] = value = getattr(import_module(f"wirepin.{home}"), name)
            return value
    raise AttributeError(f"module 'wirepin' has no attribute {name!r}")
