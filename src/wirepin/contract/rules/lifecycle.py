"""A stream from the inside: what can go wrong while a client builds the reply from its events."""

from wirepin.contract.agreement import Defect, Flaw
from wirepin.contract.assembly import assemble
from wirepin.contract.case import Case
from wirepin.contract.example import ABSENT, Example
from wirepin.contract.rule import Hits, Rule

__all__ = ["check"]

_FIX = "Upgrade or fix the server or gateway. Until then, don't stream from it."

LIFECYCLE = Rule(
    "stream/lifecycle",
    "error",
    "server",
    "An item or part is used before it is opened, or is never closed",
    reason="Clients make room on `added` and act on `done`. They raise, or never run the tool.",
    fix=_FIX,
    example=Example("text stream", {"/response/events/2": ABSENT}),
)
ID_DRIFT = Rule(
    "stream/id-drift",
    "error",
    "server",
    "The id of an item, a call or the response changes during the stream",
    reason="Clients that track items by id lose the deltas, or see two calls where there was one. "
    "The SDK's stream helper raises.",
    fix=_FIX,
    example=Example("call stream", {"/response/events/2/item_id": "fc_2"}),
)
COLLISION = Rule(
    "stream/index-collision",
    "error",
    "server",
    "Two items share one `output_index`",
    reason="The SDK's stream helper raises, and other clients join the arguments of two calls. "
    "Ollama does this.",
    fix=_FIX,
    example=Example(
        "call stream",
        {
            "/response/events/2": {
                "type": "response.output_item.added",
                "sequence_number": 2,
                "output_index": 0,
                "item": {
                    "type": "function_call",
                    "id": "fc_2",
                    "call_id": "call_2",
                    "name": "ping",
                    "arguments": "",
                },
            }
        },
    ),
)
CONTENT_INDEX = Rule(
    "stream/content-index",
    "error",
    "server",
    "`content_index` is not the place of the part in its message",
    reason="Clients add each delta to `content[content_index]`, which is not there.",
    fix=_FIX,
    example=Example("text stream", {"/response/events/3/content_index": 1}),
)
DELTAS = Rule(
    "stream/deltas-disagree",
    "error",
    "server",
    "The deltas do not add up to the finished value",
    reason="The user reads one text and the history keeps another, or a tool gets broken arguments.",
    fix=_FIX,
    example=Example("text stream", {"/response/events/3/delta": "It is"}),
)
FINAL = Rule(
    "stream/final-disagrees",
    "error",
    "server",
    "The terminal event's output is not what was streamed",
    reason="Some clients read the events and others only the final response, so they get different answers.",
    fix=_FIX,
    example=Example("call stream", {"/response/events/5/response/output": []}),
)

_RULES = {
    Flaw.ORDER: LIFECYCLE,
    Flaw.ID: ID_DRIFT,
    Flaw.OUTPUT_INDEX: COLLISION,
    Flaw.CONTENT_INDEX: CONTENT_INDEX,
    Flaw.DELTAS: DELTAS,
    Flaw.FINAL: FINAL,
}


def check(case: Case) -> Hits:
    if case.streamed and "starting_after" not in case.exchange.request.parts.query:
        try:
            assemble(case.exchange.response.events)
        except Defect as defect:
            yield _RULES[defect.flaw].at(f"/response/events/{defect.pointer}", defect.message)
