"""Cassette files: ours, written and read, and other recorders', read."""

from wirepin.cassette.atomic import write_atomically
from wirepin.cassette.discovery import discover
from wirepin.cassette.reading import Cassette, load, loads
from wirepin.cassette.writing import dumps, save

__all__ = ["Cassette", "discover", "dumps", "load", "loads", "save", "write_atomically"]
