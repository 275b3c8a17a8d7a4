"""Each call has one id of its own, and one output that quotes it."""

from typing import Any

from wirepin.contract.case import CALLS, OUTPUTS, Case, answered, string
from wirepin.contract.example import ABSENT, Example, call_item
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.wording import listed, quoted
from wirepin.wire.jsontext import as_list

__all__ = ["check"]

DUPLICATE = Rule(
    "tool/duplicate-call-id",
    "error",
    "server",
    "Two calls in one conversation share a `call_id`",
    reason="Outputs are paired by that id, so one is dropped or given to the wrong call.",
    fix="Make the server or gateway issue a new id for each call.",
    example=Example(
        "loop", {"/response/output/0/call_id": "call_1"}, given={"/response/output/0": call_item(2)}
    ),
)
ORPHAN = Rule(
    "turn/orphan-output",
    "error",
    "client",
    "A tool output answers no call",
    reason="OpenAI refuses it with 400. A local server shows the model a result without its question.",
    fix="Send the call before its output, and quote its `call_id`, not its `id`. "
    "Trim history by whole pairs.",
    example=Example("loop", {"/request/input/2/call_id": "fc_1"}),
)
UNANSWERED = Rule(
    "turn/unanswered-call",
    "error",
    "client",
    "A call in the history has no output",
    reason="OpenAI refuses it with 400, on this turn and on every later one.",
    fix="Send an output for every call, even one that failed or was cancelled.",
    example=Example("loop", {"/request/input/2": ABSENT}),
)

_HIDE_CALLS = ("item_reference", "compaction")


def check(case: Case) -> Hits:
    calls: dict[str, int] = {}
    outputs: dict[str, int] = {}
    history = as_list(case.request.get("input")) if case.creates else []
    hidden = bool(case.request.get("previous_response_id") or case.request.get("conversation"))
    for number, item in enumerate(history):
        if type(item) is not dict:
            continue
        kind = item.get("type")
        if kind is None:
            hidden = hidden or "role" not in item
        elif kind in OUTPUTS:
            if item.get("call_id") is not None or "name" not in item:  # a named output may stand alone
                outputs.setdefault(string(item, "call_id"), number)
        elif kind in CALLS:
            name = string(item, "call_id")
            if not name:
                hidden = True
            elif (first := calls.setdefault(name, number)) != number and not _is_resent(item, history[first]):
                message = f"call_id {quoted(name)} is also that of input[{first}]; expected a new one"
                yield DUPLICATE.at(f"/request/input/{number}/call_id", message, name)
        elif kind in _HIDE_CALLS:
            hidden = True
    if calls.keys() != outputs.keys() or case.previous:
        yield from _pairs(case, history, calls, outputs, hidden)
    taken = {*calls, *outputs}
    for pointer, call in case.calls:
        if (name := string(call, "call_id")) and name in taken:
            message = f"call_id {quoted(name)} is already in use in this conversation; expected a new one"
            yield DUPLICATE.at(f"{pointer}/call_id", message, name)
        taken.add(name)


def _is_resent(item: dict[str, Any], first: dict[str, Any]) -> bool:
    """The same item twice is the client's doing, and has its own rule."""
    return bool(string(item, "id")) and item == first


def _pairs(
    case: Case, history: list[Any], calls: dict[str, int], outputs: dict[str, int], hidden: bool
) -> Hits:
    waiting = {
        name: f"/request/input/{n}"
        for name, n in calls.items()
        if not (history[n].get("async") or case.is_hosted(history[n]))
    }
    known = {string(item, "call_id") for item in history if string(item, "type").endswith("_call")} - {""}
    if case.previous:
        made = [item for item in as_list(case.previous.response.get("output")) if string(item, "call_id")]
        known.update(item["call_id"] for item in made)
        run = answered(made)
        for item in made if case.previous.response.get("status") == "completed" else ():
            if item.get("type") == "function_call" and not item.get("async") and item["call_id"] not in run:
                waiting.setdefault(item["call_id"], "/request/previous_response_id")
    waiting = {name: pointer for name, pointer in waiting.items() if name not in outputs}
    orphans = [name for name in outputs if name not in known]
    # Beside a call that waits, an unknown output is that call's under a wrong id, whatever else is stored.
    if orphans and (not hidden or (case.previous and waiting)):
        wanted = listed(map(quoted, waiting)) or "the id of a call in the input"
        for name in orphans:
            pointer = f"/request/input/{outputs[name]}" + ("/call_id" if name else "")
            yield ORPHAN.at(pointer, f"an output answers {quoted(name or None)}; expected {wanted}", name)
        waiting = dict(list(waiting.items())[len(orphans) :])
    if not any(string(item, "type") == "item_reference" for item in history):
        for name, pointer in waiting.items():
            yield UNANSWERED.at(
                pointer, f"the call {quoted(name)} has no output; expected one in the input", name
            )
