"""Faults that no recording shows by itself: one has to know what was sent, and why."""

from wirepin.contract import Rule
from wirepin.contract.example import Example

__all__ = ["AS_SUCCESS", "INPUT_LOST", "PROBE_RULES", "TOOL_DROPPED", "VALID_REFUSED"]

_TEXT = "/response/output/0/content/0/text"
_REFUSAL = {"error": {"message": "Unknown role: developer", "type": "invalid_request_error"}}

VALID_REFUSED = Rule(
    "request/valid-refused",
    "error",
    "server",
    "A request form that the protocol allows was refused",
    reason="SDKs and frameworks choose among the legal forms as they please, and the app has no say in it.",
    fix="Accept this form of input.",
    example=Example("text", {"/status": 400, "/response": _REFUSAL}),
)
INPUT_LOST = Rule(
    "request/input-lost",
    "error",
    "server",
    "Part of the input never reached the model",
    reason="The answer looks whole, but was made without an instruction, a result or early history.",
    fix="Pass the whole input to the model, in the server and in its chat template, or refuse it with a 400.",
    example=Example("text", {"/response/usage/input_tokens": 9}),
)
TOOL_DROPPED = Rule(
    "tool/type-dropped",
    "error",
    "server",
    "A tool of another type than function was dropped or turned into a function",
    reason="The model never calls the tool, or the client gets a kind of call that it has no handler for.",
    fix="Support this type of tool, or refuse the request with a 400.",
    example=Example(
        "call",
        {"/response/output/0/type": "function_call"},
        given={"/request/tools/0/type": "custom", "/response/output/0/type": "custom_tool_call"},
    ),
)
AS_SUCCESS = Rule(
    "error/as-success",
    "error",
    "server",
    "A request that can't be served was answered as a success",
    reason="No client raises or retries, and the app takes an error message, or nothing, for an answer.",
    fix="Answer with a 4xx or 5xx status and an error object.",
    example=Example("text", {_TEXT: "Error: model not found"}),
)

PROBE_RULES = {rule.id: rule for rule in (VALID_REFUSED, INPUT_LOST, TOOL_DROPPED, AS_SUCCESS)}
