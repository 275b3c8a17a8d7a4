"""Cassette files: ours, written and read, and other recorders', read."""

from wirepin.cassette.discovery import discover
from wirepin.cassette.reading import Cassette, load, loads
from wirepin.cassette.saving import save, write_atomically
from wirepin.cassette.writing import dumps

__all__ = ["Cassette", "discover", "dumps", "load", "loads", "save", "write_atomically"]
