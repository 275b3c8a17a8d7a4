"""Cassette files: ours, written and read, and other recorders', read."""

from wirepin.cassette.discovery import discover, is_something_else
from wirepin.cassette.reading import Cassette, load, load_given, loads
from wirepin.cassette.saving import save, write_atomically
from wirepin.cassette.writing import dumps

__all__ = [
    "Cassette",
    "discover",
    "dumps",
    "is_something_else",
    "load",
    "load_given",
    "loads",
    "save",
    "write_atomically",
]
