"""The player: one decision for each request, and no I/O. Clients and the server only carry it out."""

from wirepin.replay.capture import Forward
from wirepin.replay.decisions import PassThrough, Serve, refusal
from wirepin.replay.hints import Hints
from wirepin.replay.matching import Matcher
from wirepin.replay.player import Player
from wirepin.replay.recordings import Recordings
from wirepin.replay.referee import Referee

__all__ = [
    "Forward",
    "Hints",
    "Matcher",
    "PassThrough",
    "Player",
    "Recordings",
    "Referee",
    "Serve",
    "refusal",
]
