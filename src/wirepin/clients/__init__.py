"""HTTP clients, made to ask a tape. Each carries out the player's decision and decides nothing itself."""

from wirepin.clients.ambient import current_tape, untaped
from wirepin.clients.hooks import intercept
from wirepin.clients.transports import transport

__all__ = ["current_tape", "intercept", "transport", "untaped"]
