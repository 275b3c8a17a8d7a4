"""The catalogue. Each module declares its rules, and beside them the generator that finds them.

The schemas report a value of the wrong type, so every other check passes over one in silence.
"""

from wirepin.contract.rule import Rule
from wirepin.contract.rules import (
    answer,
    errors,
    history,
    lifecycle,
    pairing,
    reply,
    request,
    route,
    secret,
    shapes,
    stream,
    tool,
    usage,
)
from wirepin.errors import SettingsError

__all__ = ["CHECKS", "RULES", "rule_named"]

_CHECKING = (route, request, shapes, reply, answer, stream, lifecycle, tool, pairing, history, usage, errors)
_GROUPS = ("route", "request", "response", "stream", "tool", "turn", "usage", "error", "secret")

CHECKS = tuple(module.check for module in _CHECKING)
_DECLARED = [rule for module in (*_CHECKING, secret) for rule in vars(module).values() if type(rule) is Rule]
RULES = {rule.id: rule for rule in sorted(_DECLARED, key=lambda rule: _GROUPS.index(rule.id.split("/")[0]))}


def rule_named(name: str) -> Rule:
    if isinstance(name, str) and name in RULES:
        return RULES[name]
    from difflib import get_close_matches

    (nearest,) = get_close_matches(str(name)[:100], RULES, n=1, cutoff=0)
    raise SettingsError(f"unknown rule {name!r}; did you mean {nearest!r}? `wirepin explain` lists them all")
