"""Keeps secrets out of everything that is written or printed, and changes no other byte.

A secret is known by where it stands (`fields`), by its form (`patterns`), or because the user named it.
Once known, it is found in each spelling that it takes on the way (`spellings`), even in pieces (`bodies`).
"""

from wirepin.wire.redact.edits import REDACTED
from wirepin.wire.redact.finding import find_credentials
from wirepin.wire.redact.redactor import Redactor, redact

__all__ = ["REDACTED", "Redactor", "find_credentials", "redact"]
