"""Every error that wirepin raises on purpose. Each message is complete: it needs no traceback."""

__all__ = [
    "CassetteError",
    "ContractViolation",
    "MissingCassette",
    "ReplayMiss",
    "SettingsError",
    "WirepinError",
]


class WirepinError(Exception):
    """The base of all wirepin errors."""


class ReplayMiss(WirepinError):
    """The app's requests are not the ones on the tape."""


class ContractViolation(WirepinError):
    """An exchange breaks a schema or a protocol rule."""


class CassetteError(WirepinError):
    """A file can't be read or written, or a recording was not fit to keep."""


class MissingCassette(ReplayMiss, CassetteError):
    """There is no file to replay."""


class SettingsError(WirepinError):
    """An option, an environment variable or `[tool.wirepin]` holds a value that can't be used."""
