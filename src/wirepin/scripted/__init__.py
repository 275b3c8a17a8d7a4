"""Replies that a test writes by hand, rendered to the bytes that a server would send."""

from wirepin.scripted.asked import Asked
from wirepin.scripted.file import is_script, load_script
from wirepin.scripted.replies import Reply, call, refuse, say, think
from wirepin.scripted.rules import Rule, guess, when
from wirepin.scripted.script import Script

__all__ = [
    "Asked",
    "Reply",
    "Rule",
    "Script",
    "call",
    "guess",
    "is_script",
    "load_script",
    "refuse",
    "say",
    "think",
    "when",
]
