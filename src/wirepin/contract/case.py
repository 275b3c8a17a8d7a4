"""One exchange as the rules read it, and what they remember of the exchanges before it."""

from typing import TYPE_CHECKING, Any, NamedTuple

from wirepin.wire import Exchange, Route
from wirepin.wire.jsontext import as_dict, as_list
from wirepin.wire.turn import TERMINAL_EVENTS

if TYPE_CHECKING:
    from wirepin.contract.policy import Policy

__all__ = ["Case", "Earlier", "Memory", "Placed", "count", "placed"]

Placed = list[tuple[str, dict[str, Any]]]
"""Objects, each with its pointer."""


class Earlier(NamedTuple):
    """A reply that a later request may continue by `previous_response_id`."""

    request: dict[str, Any]
    reply: dict[str, Any]


class Memory:
    """Ids may repeat (Ollama draws them from a million), so the latest use of one wins."""

    def __init__(self) -> None:
        self.tokens = 0
        self.replies: dict[str, Earlier] = {}
        self.reasoning_before: dict[str, str] = {}
        """By item id: the id of the reasoning item that came just before it."""


class Case:
    __slots__ = ("at", "exchange", "items", "memory", "policy", "reply", "request", "streamed", "terminal")

    def __init__(self, exchange: Exchange, policy: "Policy", memory: Memory) -> None:
        self.exchange, self.policy, self.memory = exchange, policy, memory
        self.request: dict[str, Any] = as_dict(exchange.request.json)
        """Empty when the recording does not hold it."""
        self.streamed: bool = exchange.response.is_stream
        self.terminal: int | None = None
        """The index of the stream's first terminal event."""
        self.reply: dict[str, Any] = {}
        """The final response object. Empty when none came."""
        self.at = "/response"
        """The pointer of `reply`."""
        self.items: Placed = []
        """The items that were finished."""
        if not 200 <= exchange.response.status < 300:
            return
        if self.streamed:
            self._read_stream(exchange.response.events)
        elif exchange.route in (Route.CREATE, Route.RETRIEVE, Route.CANCEL):
            self.reply = as_dict(exchange.response.json)
            self.items = placed(self.reply.get("output"), "/response/output")

    def _read_stream(self, events: list[Any]) -> None:
        done: Placed = []
        for number, event in enumerate(events):
            kind = event.get("type") if type(event) is dict else None
            if kind == "response.output_item.done":
                done.append((f"/response/events/{number}/item", as_dict(event.get("item"))))
            elif kind in TERMINAL_EVENTS:
                self.terminal, self.at = number, f"/response/events/{number}/response"
                self.reply = as_dict(event.get("response"))
                break
        self.items = placed(self.reply.get("output"), f"{self.at}/output") or done

    @property
    def completed(self) -> bool:
        """Whether the server says that this is the whole answer."""
        return bool(self.reply) and self.reply.get("status", "completed") == "completed"

    @property
    def previous(self) -> Earlier | None:
        name = self.request.get("previous_response_id")
        return self.memory.replies.get(name) if isinstance(name, str) else None


def placed(values: object, pointer: str) -> Placed:
    return [(f"{pointer}/{n}", value) for n, value in enumerate(as_list(values)) if type(value) is dict]


def count(block: object, name: str) -> int | None:
    value = block.get(name) if isinstance(block, dict) else None
    return value if type(value) is int else None
