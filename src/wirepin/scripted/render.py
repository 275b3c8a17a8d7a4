"""A reply as a response object, with every field that OpenAI's types or Open Responses require."""

from typing import Any

from wirepin.scripted.replies import Part, Reply
from wirepin.wire import Request
from wirepin.wire.jsontext import as_dict, as_list

__all__ = ["response_id", "response_object"]

_CREATED_AT = 1_735_689_600
_BYTES_A_TOKEN = 4
# Settings that a server repeats from the request, and what it says when the request has none.
_ECHOED: dict[str, Any] = {
    "model": "scripted",
    "instructions": None,
    "previous_response_id": None,
    "tool_choice": "auto",
    "parallel_tool_calls": True,
    "truncation": "disabled",
    "temperature": 1.0,
    "top_p": 1.0,
    "top_logprobs": 0,
    "presence_penalty": 0.0,
    "frequency_penalty": 0.0,
    "max_output_tokens": None,
    "max_tool_calls": None,
    "store": True,
    "background": False,
    "service_tier": "default",
    "metadata": {},
    "safety_identifier": None,
    "prompt_cache_key": None,
}
_TOOL = {"description": None, "parameters": None, "strict": None}


def response_id(number: int) -> str:
    return f"resp_scripted_{number}"


def response_object(reply: Reply, request: Request, number: int) -> dict[str, Any]:
    """`number` counts the script's replies, and makes the ids."""
    body = as_dict(request.json)
    # The place in the conversation keeps ids apart when a history outlives the script that began it.
    place = len(as_list(body.get("input"))) or 1
    return {
        "id": response_id(number),
        "object": "response",
        "created_at": _CREATED_AT,
        "completed_at": _CREATED_AT,
        "status": "completed",
        "error": None,
        "incomplete_details": None,
        "output": [_item(part, f"scripted_{number}_{n}") for n, part in enumerate(reply.parts, place)],
        "usage": _usage(reply, len(request.body), body.get("max_output_tokens")),
        **_settings(body),
    }


def _settings(body: dict[str, Any]) -> dict[str, Any]:
    settings = _ECHOED | {key: value for key, value in body.items() if key in _ECHOED and value is not None}
    settings["tools"] = [
        _TOOL | tool if as_dict(tool).get("type") == "function" else tool
        for tool in as_list(body.get("tools"))
    ]
    settings["reasoning"] = {"effort": None, "summary": None} | as_dict(body.get("reasoning"))
    text = as_dict(body.get("text"))
    wanted = as_dict(text.get("format")) or {"type": "text"}
    if wanted.get("type") == "json_schema":
        wanted = {"description": None, **wanted, "strict": wanted.get("strict") is True}
    settings["text"] = text | {"format": wanted}
    return settings


def _item(part: Part, name: str) -> dict[str, Any]:
    kind, text, tool = part
    if kind == "call":
        return {
            "id": f"fc_{name}",
            "type": "function_call",
            "status": "completed",
            "call_id": f"call_{name}",
            "name": tool,
            "arguments": text,
        }
    if kind == "think":
        return {"id": f"rs_{name}", "type": "reasoning", "summary": [{"type": "summary_text", "text": text}]}
    if kind == "think-raw":
        thought = [{"type": "reasoning_text", "text": text}]
        return {"id": f"rs_{name}", "type": "reasoning", "summary": [], "content": thought}
    content: dict[str, Any] = (
        {"type": "refusal", "refusal": text}
        if kind == "refuse"
        else {"type": "output_text", "text": text, "annotations": [], "logprobs": []}
    )
    return {
        "id": f"msg_{name}",
        "type": "message",
        "status": "completed",
        "role": "assistant",
        "content": [content],
    }


def _usage(reply: Reply, request_size: int, cap: object) -> dict[str, Any]:
    given = dict(reply.usage)
    answer = thought = 0
    for part in reply.parts:
        tokens = 1 + (len(part.text) + len(part.tool)) // _BYTES_A_TOKEN
        if part.kind.startswith("think"):
            thought += tokens
        else:
            answer += tokens
    estimate = answer + given.get("reasoning_tokens", thought)
    if type(cap) is int:
        estimate = min(estimate, max(cap - 1, 0))  # a count at the cap would claim a cut answer
    made = given.get("output_tokens", max(estimate, given.get("reasoning_tokens", 0)))
    cached = given.get("cached_tokens", 0)
    sent = given.get("input_tokens", max(1 + request_size // _BYTES_A_TOKEN, cached))
    return {
        "input_tokens": sent,
        "input_tokens_details": {"cached_tokens": cached, "cache_write_tokens": 0},
        "output_tokens": made,
        "output_tokens_details": {"reasoning_tokens": given.get("reasoning_tokens", min(thought, made))},
        "total_tokens": sent + made,
    }
