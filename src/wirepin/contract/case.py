"""One exchange as the rules read it."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from wirepin.contract.memory import Memory
from wirepin.wire import Exchange, Route, Turn
from wirepin.wire.jsontext import as_dict, as_list, compact
from wirepin.wire.turn import TERMINAL_EVENTS

if TYPE_CHECKING:
    from wirepin.contract.policy import Policy

__all__ = ["CALLS", "OUTPUTS", "Case", "Placed", "answered", "count", "placed", "string"]

CALLS = ("function_call", "custom_tool_call")
OUTPUTS = ("function_call_output", "custom_tool_call_output")
Placed = list[tuple[str, dict[str, Any]]]
"""Objects, each with its pointer."""

_GIVE_A_RESPONSE = (Route.CREATE, Route.RETRIEVE, Route.CANCEL)
_OF_THE_APP = ("function", "custom", "namespace", "tool_search")


class Case:
    def __init__(self, exchange: Exchange, policy: "Policy", memory: Memory) -> None:
        response = exchange.response
        self.exchange, self.policy, self.memory = exchange, policy, memory
        self._mentioned: dict[str, bool] = {}
        self.creates = exchange.route is Route.CREATE
        self.request: dict[str, Any] = as_dict(exchange.request.json)
        """Empty when the recording does not hold it."""
        self.previous: Turn | None = memory.replies.get(string(self.request, "previous_response_id"))
        self.succeeded = 200 <= response.status < 300
        self.streamed: bool = self.succeeded and response.is_stream
        self.terminal: int | None = None
        """The index of the stream's first terminal event."""
        self.reply: dict[str, Any] = {}
        """The final response object. Empty when none came."""
        self.at = "/response"
        """The pointer of `reply`."""
        self.items: Placed = []
        """The items that were finished."""
        if self.streamed:
            self._read_stream(response.events)
        elif self.succeeded and exchange.route in _GIVE_A_RESPONSE:
            self.reply = as_dict(response.json)
            self.items = placed(self.reply.get("output"), "/response/output")
        self.calls: Placed = [each for each in self.items if each[1].get("type") in CALLS]
        """Those that the app is asked to run."""
        if self.calls:
            run = answered(item for _, item in self.items)
            self.calls = [
                (at, call)
                for at, call in self.calls
                if string(call, "call_id") not in run and not self.is_hosted(call)
            ]
        has_output = type(self.reply.get("output")) is list
        status = self.reply.get("status")
        self.completed = status == "completed" or (status is None and has_output)
        """Whether the server says that this is the whole answer."""
        self.cap = count(self.request, "max_output_tokens") or count(self.reply, "max_output_tokens")
        self.capped = bool(self.cap and self._reached(self.cap))
        self.whole = self.completed and has_output and not self.capped
        """The end of any other answer may be cut off, which is no further fault."""

    def is_hosted(self, call: dict[str, Any]) -> bool:
        """xAI reports the work of its own tools as custom calls, which nobody declared or has to answer."""
        return (
            call.get("type") == "custom_tool_call"
            and any(kind not in _OF_THE_APP for kind, _ in self._tools)
            and ("custom", string(call, "name")) not in self._tools
            and not call.get("namespace")
        )

    @cached_property
    def _tools(self) -> set[tuple[str, str]]:
        return {(string(tool, "type"), string(tool, "name")) for tool in as_list(self.request.get("tools"))}

    def mentions(self, text: str) -> bool:
        """Whether the request holds the text anywhere."""
        if text not in self._mentioned:
            self._mentioned[text] = text in self._request_text
        return self._mentioned[text]

    @cached_property
    def _request_text(self) -> str:
        return compact(self.request)  # not the body, in which Go and others escape `<`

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

    def _reached(self, cap: int) -> bool:
        usage = as_dict(self.reply.get("usage"))
        made = count(usage, "output_tokens") or 0
        reasoning = count(usage.get("output_tokens_details"), "reasoning_tokens") or 0
        return cap in (made, made - reasoning)  # xAI leaves reasoning out of the cap


def placed(values: object, pointer: str) -> Placed:
    if type(values) is not list:
        return []
    return [(f"{pointer}/{n}", value) for n, value in enumerate(values) if type(value) is dict]


def answered(items: Iterable[object]) -> set[str]:
    """The calls whose outputs are among the items. An agent server runs its own tools, and sends both."""
    return {string(item, "call_id") for item in items if string(item, "type") in OUTPUTS} - {""}


def count(block: object, name: str) -> int | None:
    value = block.get(name) if type(block) is dict else None
    return value if type(value) is int else None


def string(block: object, name: str) -> str:
    """Empty when the field is missing or of another type."""
    value = block.get(name) if type(block) is dict else None
    return value if type(value) is str else ""
