"""A tape: load, play, check, save."""

from wirepin.tape.opening import replay_all, script, use
from wirepin.tape.tape import Tape

__all__ = ["Tape", "replay_all", "script", "use"]
