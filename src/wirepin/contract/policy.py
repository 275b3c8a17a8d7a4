"""What a project or a test asks of the contract."""

import re
from dataclasses import dataclass

from wirepin.contract.rules import rule_named
from wirepin.errors import SettingsError

__all__ = ["PROFILES", "Policy"]

PROFILES = ("default", "openai", "open-responses")


@dataclass(frozen=True)
class Policy:
    profile: str = "default"
    """The folder of `schemas/` that replies must fit."""
    accept: tuple[str, ...] = ()
    """Ids of rules that stay silent."""
    expect_errors: bool = False
    allow_chat: bool = False
    route: str | None = None
    """The one path, or whole URL, that a model call may go to."""
    model: str | None = None
    token_budget: int | None = None
    """The most tokens, in and out, that one cassette may use."""

    def __post_init__(self) -> None:
        if self.profile not in PROFILES:
            raise SettingsError(f"unknown profile {self.profile!r}: expected one of {', '.join(PROFILES)}")
        if self.route is not None and not re.fullmatch(r"(?:https?://[^/]+)?/\S*", self.route):
            raise SettingsError(
                f"route is {self.route!r}: expected a path such as /v1/responses, or a whole URL"
            )
        names = (self.accept,) if isinstance(self.accept, str) else self.accept
        object.__setattr__(self, "accept", tuple(rule_named(name).id for name in names))
