"""How earlier turns are sent back. Local servers take all of these forms, and OpenAI does not."""

import re
from typing import Any

from wirepin.contract.case import Case, placed, string
from wirepin.contract.example import ABSENT, Example, call_item
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.wording import quoted
from wirepin.wire.jsontext import as_dict, as_list

__all__ = ["check"]

_REASONING = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "gAAAA"}
_LONGEST_CALL_ID = 64

INPUT_TEXT = Rule(
    "request/assistant-input-text",
    "error",
    "client",
    "An assistant message holds an `input_text` part",
    reason="OpenAI refuses it with 400, so the app fails on its second turn.",
    fix="Send the assistant's words as `output_text`, or as a plain string.",
    example=Example(
        "text",
        {"/request/input/1/content/0/type": "input_text"},
        given={
            "/request/input/1": {"role": "assistant", "content": [{"type": "output_text", "text": "Hello."}]}
        },
    ),
)
REASONING = Rule(
    "turn/reasoning-pair",
    "warning",
    "client",
    "A reasoning item was parted from the item that followed it",
    reason="OpenAI refuses either one without the other when it knows their ids.",
    fix="Send both back, in order, or leave the id off the one that you keep.",
    example=Example("text", {"/request/input/1": _REASONING}),
)
REFERENCE = Rule(
    "turn/unstored-reference",
    "warning",
    "client",
    "The input refers by id to something that was not stored",
    reason="With `store: false` the server keeps nothing to look up, and OpenAI answers 404.",
    fix='Send whole items, and ask for `include: ["reasoning.encrypted_content"]`.',
    example=Example(
        "text",
        {"/request/store": False},
        given={"/request/input/1": {"type": "item_reference", "id": "msg_0"}},
    ),
)
REPEATED = Rule(
    "turn/duplicate-item-id",
    "warning",
    "client",
    "An item id occurs twice in one input",
    reason="OpenAI refuses it with 400.",
    fix="Add each item of a reply to the history once.",
    example=Example("loop", {"/request/input/3": call_item()}),
)
PREFIX = Rule(
    "turn/item-id-prefix",
    "warning",
    "client",
    "A function call's `id` does not begin with `fc`",
    reason="OpenAI refuses it with 400. Often the `call_id` was copied there, or another server issued it.",
    fix="Leave `id` off the call. Only `call_id` is needed.",
    example=Example("loop", {"/request/input/1/id": "call_1"}),
)
LENGTH = Rule(
    "turn/call-id-length",
    "warning",
    "client",
    "A `call_id` is longer than 64 characters",
    reason="OpenAI refuses it with 400. Some gateways pack a signature into the id.",
    fix="Map long ids to short ones, in the call and its output alike.",
    example=Example(
        "loop", dict.fromkeys(("/request/input/1/call_id", "/request/input/2/call_id"), "call_" + "0" * 60)
    ),
)
STATUS = Rule(
    "turn/item-status",
    "warning",
    "client",
    "An input item's `status` is null, or not to this server's taste",
    reason="OpenAI refuses a null, and any status on some items, while other servers demand one.",
    fix="Dump items without unset fields (`exclude_none=True`), and send `status` as this server wants it.",
    example=Example("loop", {"/request/input/1/status": None}, given={"/request/input/1/id": ABSENT}),
)


def check(case: Case) -> Hits:
    request = case.request
    unstored = request.get("store") is False
    if case.previous and case.previous.request.get("store") is False:
        message = "previous_response_id names a response that was made with store false"
        yield REFERENCE.at("/request/previous_response_id", message)
    history = as_list(request.get("input"))
    ids: dict[str, int] = {}
    for number, item in enumerate(history):
        if type(item) is not dict:
            continue
        if item.get("role") == "assistant" and type(content := item.get("content")) is list:
            for at, part in placed(content, f"/request/input/{number}/content"):
                if part.get("type") == "input_text":
                    yield INPUT_TEXT.at(
                        f"{at}/type", "an assistant part is input_text; expected output_text", ""
                    )
        if item.get("status", "") is None:
            yield STATUS.at(
                f"/request/input/{number}/status", "status is null; expected it to be left out", ""
            )
        if type(call_id := item.get("call_id")) is str and len(call_id) > _LONGEST_CALL_ID:
            message = f"call_id has {len(call_id)} characters; expected at most {_LONGEST_CALL_ID}"
            yield LENGTH.at(f"/request/input/{number}/call_id", message, "")
        if type(name := item.get("id")) is not str or not name:
            continue
        kind = item.get("type") or ("message" if "role" in item else "item_reference")
        if (first := ids.setdefault(name, number)) != number:
            message = f"the id {quoted(name)} is also that of input[{first}]; expected it once"
            yield REPEATED.at(f"/request/input/{number}/id", message, name)
            continue
        if kind == "function_call" and not name.startswith("fc"):
            yield PREFIX.at(
                f"/request/input/{number}/id", f"the id is {quoted(name)}; expected it to begin with fc", ""
            )
        if unstored and (kind == "item_reference" or (kind == "reasoning" and _is_hollow(item))):
            message = f"store is false, and {quoted(name)} is only referred to; expected its content"
            yield REFERENCE.at(f"/request/input/{number}", message, "")
        if kind == "reasoning":
            if not _is_followed(history, number):
                message = (
                    f"the reasoning {quoted(name)} stands alone; expected the call or message that it led to"
                )
                yield REASONING.at(f"/request/input/{number}", message, name)
        elif (before := case.memory.reasoning_before.get(name)) and not _follows_reasoning(
            history, number, before in ids
        ):
            message = f"{quoted(name)} was sent back alone; expected its reasoning {quoted(before)} before it"
            yield REASONING.at(f"/request/input/{number}", message, before)
    if case.exchange.response.status in (400, 422):
        yield from _refused(case)


def _is_hollow(reasoning: dict[str, Any]) -> bool:
    return not (reasoning.get("encrypted_content") or reasoning.get("content"))


def _is_followed(history: list[Any], number: int) -> bool:
    follower = as_dict(history[number + 1]) if number + 1 < len(history) else {}
    by_the_model = (
        follower.get("role") in ("assistant", None) and follower.get("type") != "function_call_output"
    )
    return bool(follower) and by_the_model


def _follows_reasoning(history: list[Any], number: int, by_id: bool) -> bool:
    return by_id or (number > 0 and string(history[number - 1], "type") == "reasoning")


def _refused(case: Case) -> Hits:
    """Two faults that often only the server's own complaint can prove."""
    error = as_dict(case.exchange.response.json).get("error")
    said = string(error, "message")[:1000]
    if about := re.search(
        r"input\W{1,2}(\d{1,6})\W{1,2}(?:\w+\.)?status", f"{string(error, 'param')} {said}"
    ):
        yield STATUS.at(
            f"/request/input/{about[1]}", f"the server refused this item: {quoted(said, 120)}", ""
        )
    elif "without its required" in said and "reasoning" in said:
        yield REASONING.at("/request/input", f"the server refused the input: {quoted(said, 160)}")
