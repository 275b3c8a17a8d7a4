"""What the rules remember of a cassette's earlier exchanges.

A cassette may hold several conversations, retries, and ids that collide (Ollama draws them from a million).
So a request is tied to an earlier reply only by an id that it quotes, and the latest use of an id wins.
"""

from typing import Any

from wirepin.contract.declared import Judge
from wirepin.wire import Exchange, Turn
from wirepin.wire.jsontext import as_list

__all__ = ["Memory"]

_MOST = 2000  # a server may answer for days


class Memory:
    def __init__(self) -> None:
        self.judge = Judge()
        self.tokens = 0
        self.tools: object = None
        """The last list of tools whose declarations were checked."""
        self.replies: dict[str, Turn] = {}
        self.reasoning_before: dict[str, str] = {}
        """By an item's id: the id of the reasoning item that came just before it."""

    def keep(self, exchange: Exchange, reply: dict[str, Any]) -> None:
        if type(name := reply.get("id")) is str:
            _put(self.replies, name, Turn(exchange))
        reasoning = None
        for item in as_list(reply.get("output")):
            if type(item) is dict and type(name := item.get("id")) is str:
                if item.get("type") == "reasoning":
                    reasoning = name
                elif reasoning:
                    _put(self.reasoning_before, name, reasoning)
                    reasoning = None


def _put(table: dict[str, Any], key: str, value: Any) -> None:
    table[key] = value
    if len(table) > _MOST:
        del table[next(iter(table))]
