"""Whether the server did what the request asked, and told the truth about how the reply ended."""

from typing import Any

from wirepin.contract.case import Case, count, string
from wirepin.contract.example import Example
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.wording import quoted
from wirepin.wire import Turn, Usage
from wirepin.wire.jsontext import as_dict, as_list

__all__ = ["check"]

STREAM_MODE = Rule(
    "response/stream-mode",
    "error",
    "server",
    "The reply is a stream when none was asked for, or the reverse",
    reason="The SDK picks its parser by the request. It then returns a string, or a stream with no events.",
    fix="Make the server or gateway honour `stream`.",
    example=Example("text", {"/request/stream": True}),
)
TRUNCATED = Rule(
    "response/truncated",
    "error",
    "server",
    "An answer cut at the token cap is reported as completed",
    reason="The app can't tell that it has half an answer, or half a tool call. "
    "Ollama and llama-server do this.",
    fix="Raise `max_output_tokens` and record again. The server should say `incomplete`.",
    example=Example(
        "text",
        {"/request/max_output_tokens": 20},
        given={"/request/max_output_tokens": 64, "/response/usage/output_tokens": 20},
    ),
)
STATUS = Rule(
    "response/status-conflict",
    "error",
    "server",
    "The status disagrees with the rest of the reply",
    reason="Some clients go by the event's type or the status, and others by the details, "
    "so they disagree on success.",
    fix="Make the terminal event, `status`, `error` and `incomplete_details` tell one story.",
    example=Example("text stream", {"/response/events/7/response/status": "incomplete"}),
    explains=("response/truncated", "error/reported"),
)
PREVIOUS = Rule(
    "response/previous-ignored",
    "error",
    "server",
    "`previous_response_id` was accepted and ignored",
    reason="The model answers without the conversation so far, and nothing says so. Ollama does this.",
    fix="Send the whole history in `input`, or use a server that stores responses.",
    example=Example(
        "text",
        {"/response/previous_response_id": None},
        given={"/request/previous_response_id": "resp_0", "/response/previous_response_id": "resp_0"},
    ),
)
IGNORED = Rule(
    "response/parameter-ignored",
    "warning",
    "server",
    "The reply shows another setting than the one asked for",
    reason="A server that drops a parameter gives a good answer only while the model happens to comply.",
    fix="Don't rely on that parameter with this server.",
    example=Example(
        "text", {"/response/temperature": 1}, given={"/request/temperature": 0, "/response/temperature": 0}
    ),
)

_ECHOED = (
    "tool_choice",
    "parallel_tool_calls",
    "max_output_tokens",
    "temperature",
    "top_p",
    "background",
    "store",
)
_OF_THE_PROMPT = ("model", "instructions", "tools", "text", "prompt")
_PLAIN_ITEMS = ("message", "reasoning", "function_call", "custom_tool_call")


def check(case: Case) -> Hits:
    request, reply = case.request, case.reply
    if case.creates and request and (case.streamed or "output" in reply):
        asked = request.get("stream")
        if (asked is None or type(asked) is bool) and bool(asked) != case.streamed:
            wanted, got = ("events", "one JSON body") if asked else ("one JSON body", "a stream of events")
            yield STREAM_MODE.at(
                "/response", f"stream is {quoted(bool(asked))}: expected {wanted}, got {got}"
            )
    if not reply:
        return
    if conflict := _conflict(case):
        yield STATUS.at(f"{case.at}/status", conflict)
    if case.completed and case.capped:
        message = f"the output used all {case.cap} tokens allowed; expected status incomplete, got completed"
        yield TRUNCATED.at(f"{case.at}/status" if "status" in reply else case.at, message)
    if not (case.creates and request) or reply.get("status") == "failed":
        return
    if continued := string(request, "previous_response_id"):
        yield from _previous(case, continued)
    for name in _ECHOED:
        if name in request and request[name] != reply.get(name) and _differs(request[name], reply.get(name)):
            message = f"{name}: asked for {quoted(request[name])}, and the reply says {quoted(reply[name])}"
            yield IGNORED.at(f"{case.at}/{name}", message, name)
    if case.cap and case.whole and _is_plain(reply):
        usage = Usage.of(reply.get("usage"))
        if (made := usage.output_tokens - usage.reasoning_tokens) > case.cap:
            message = f"max_output_tokens: asked for {case.cap}, and the answer has {made}"
            yield IGNORED.at(f"{case.at}/usage/output_tokens", message, "max_output_tokens")


def _conflict(case: Case) -> str | None:
    status = string(case.reply, "status")
    if case.terminal is not None:
        kind = case.exchange.response.events[case.terminal]["type"]
        agrees = (
            "",
            kind.removeprefix("response."),
            *(() if kind == "response.completed" else ("cancelled",)),
        )
        if status not in agrees:
            return f"{kind} holds status {quoted(status)}; expected {quoted(agrees[1])}"
    if status == "completed":
        if reason := string(case.reply.get("incomplete_details"), "reason"):
            return f"status is completed, with the reason {quoted(reason)} for being incomplete"
        if said := string(case.reply.get("error"), "message"):
            return f"status is completed, with the error {quoted(said)}; expected failed"
    return None


def _previous(case: Case, name: str) -> Hits:
    """A server that echoes the id is believed. Where it has no such field, the token counts can tell."""
    if "previous_response_id" in case.reply:
        if case.reply["previous_response_id"] is None:
            message = f"previous_response_id: sent {quoted(name)}, and the reply says null"
            yield PREVIOUS.at(f"{case.at}/previous_response_id", message)
    elif case.previous and _only_grows(case.request, case.previous):
        before = count(case.previous.response.get("usage"), "input_tokens") or 0
        now = count(case.reply.get("usage"), "input_tokens") or 0
        if 0 < now < before:
            message = f"the model read {now} tokens; expected more than the {before} of the turn before"
            yield PREVIOUS.at(f"{case.at}/usage/input_tokens", message)


def _only_grows(request: dict[str, Any], earlier: Turn) -> bool:
    """Instructions and tools are not carried over, and a server may drop old reasoning or compact."""
    same = all(request.get(name) == earlier.request.get(name) for name in _OF_THE_PROMPT)
    shrinks = request.get("truncation") == "auto" or request.get("context_management")
    return (
        same
        and not shrinks
        and _is_plain(earlier.response)
        and not earlier.request.get("previous_response_id")
    )


def _is_plain(reply: dict[str, Any]) -> bool:
    """A hosted tool runs the model several times, and usage then adds up all the runs."""
    return all(as_dict(item).get("type") in _PLAIN_ITEMS for item in as_list(reply.get("output")))


def _differs(asked: object, got: object) -> bool:
    """A server may leave out an echo, respell an object, or round through 32 bits."""
    if type(asked) is float and type(got) is float:
        return abs(asked - got) > 1e-3
    return asked is not None and got is not None and not (type(asked) is dict and type(got) is dict)
