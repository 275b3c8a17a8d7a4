"""Requests that fit the schema's types, and that a server will still refuse or misread."""

from collections.abc import Iterator
from typing import Any

from wirepin.contract.case import Case, placed, string
from wirepin.contract.example import ABSENT, Example
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.wording import listed, quoted, token
from wirepin.wire.jsontext import as_dict, as_list

__all__ = ["check"]

_OF_AN_EMPTY_PROMPT = ("response/empty", "usage/implausible")

CHAT_PARAMETER = Rule(
    "request/chat-parameter",
    "error",
    "client",
    "A chat-completions parameter was sent to the Responses route",
    reason="OpenAI refuses it. Local servers answer 200 and ignore it, so the format or limit has no effect.",
    fix="Use the Responses name that the message gives.",
    example=Example("text", {"/request/response_format": {"type": "json_object"}}),
    explains=("request/shape", *_OF_AN_EMPTY_PROMPT),
)
CHAT_TOOL = Rule(
    "request/chat-tool",
    "error",
    "client",
    "A tool is declared the chat-completions way",
    reason="The server finds no name. "
    "Ollama then shows the model a nameless tool, and returns nameless calls.",
    fix="Move `name`, `description` and `parameters` out of `function`, up beside `type`.",
    example=Example(
        "call", {"/request/tools/0": {"type": "function", "function": {"name": "get_service_status"}}}
    ),
    explains=(
        "request/shape",
        "response/shape",
        "tool/unknown-name",
        "response/parameter-ignored",
        *_OF_AN_EMPTY_PROMPT,
    ),
)
NO_INPUT = Rule(
    "request/no-input",
    "error",
    "client",
    "The request gives the model nothing to answer",
    reason="OpenAI refuses it. Ollama answers with an empty text, and calls that a success.",
    fix="Send `input`, or continue with `previous_response_id`, `conversation` or `prompt`.",
    example=Example("text", {"/request/input": ABSENT}),
    explains=_OF_AN_EMPTY_PROMPT,
)
STRICT = Rule(
    "request/strict-schema",
    "error",
    "client",
    "A strict schema has an open object or an optional property",
    reason="OpenAI refuses it with 400, and a server that takes it does not enforce it.",
    fix="Set `additionalProperties: false` and require every property (make it nullable), "
    "or turn `strict` off.",
    example=Example(
        "call",
        {"/request/tools/0/parameters/additionalProperties": ABSENT},
        given={"/request/tools/0/strict": True, "/request/tools/0/parameters/additionalProperties": False},
    ),
)
MODEL = Rule(
    "request/model-pinned",
    "error",
    "client",
    "The request names another model than the pinned one",
    reason="Replay uses the pin, so a recording made with another model would never match.",
    fix="Record with the pinned model, or change `model` in [tool.wirepin].",
    example=Example("text", {"/request/model": "qwen3:8b"}, given={"/settings/model": "qwen3:4b"}),
)

_CHAT_NAMES = {
    "messages": "input",
    "response_format": "text.format",
    "max_tokens": "max_output_tokens",
    "max_completion_tokens": "max_output_tokens",
    "reasoning_effort": "reasoning.effort",
    "functions": "tools",
    "function_call": "tool_choice",
    "web_search_options": "a web_search tool",
}
_SOURCES = ("input", "previous_response_id", "conversation", "prompt")


def check(case: Case) -> Hits:
    request = case.request
    if not (case.creates and type(case.exchange.request.json) is dict):
        return
    if (pin := case.policy.model) and (model := request.get("model")) not in (pin, None):
        yield MODEL.at(
            "/request/model", f"the model is {quoted(model)}; expected {quoted(pin)}", quoted(model)
        )
    if not _CHAT_NAMES.keys().isdisjoint(request) and (
        names := [n for n in _CHAT_NAMES if request.get(n) is not None]
    ):
        wanted_names = listed(_CHAT_NAMES[name] for name in names)
        message = f"the request has {listed(names)}, as for chat completions; expected {wanted_names}"
        yield CHAT_PARAMETER.at(f"/request/{names[0]}", message, message)
        if "messages" in names:  # a whole chat body: its tools are the same mistake
            return
    if request.get("input") is None and not any(map(request.get, _SOURCES)):
        yield NO_INPUT.at("/request", f"expected one of {listed(_SOURCES)}; got none")
    if "text" in request:
        wanted = as_dict(as_dict(request["text"]).get("format"))
        if "json_schema" in wanted and "schema" not in wanted:
            message = "the schema is nested under json_schema; expected name and schema beside type"
            yield CHAT_PARAMETER.at("/request/text/format", message, message)
        yield from _strict(wanted, "schema", "/request/text/format")
    choice = request.get("tool_choice")
    nested = ["/request/tool_choice"] if type(choice) is dict and _is_nested(choice) else []
    if (tools := request.get("tools")) != case.memory.tools:  # an agent sends the same tools on every turn
        declared = placed(tools, "/request/tools")
        nested = [pointer for pointer, tool in declared if _is_nested(tool)] + nested
        case.memory.tools = None if nested else tools
        for pointer, tool in declared:
            for at, each in [(pointer, tool), *placed(tool.get("tools"), f"{pointer}/tools")]:
                if each.get("strict") is True:
                    yield from _strict(each, "parameters", at)
    if nested:
        message = "the name is nested under `function`; expected it beside `type`"
        yield CHAT_TOOL.at(nested[0], message, message)


def _is_nested(tool: dict[str, Any]) -> bool:
    return "function" in tool and "name" not in tool


def _strict(owner: dict[str, Any], field: str, pointer: str) -> Hits:
    if owner.get("strict") is True and as_dict(owner.get(field)):
        for at, fault in _loose(owner[field], f"{pointer}/{field}"):
            message = f"{quoted(string(owner, 'name'))} is strict, but {fault}"
            yield STRICT.at(at, message, message)
            return


def _loose(schema: Any, pointer: str) -> Iterator[tuple[str, str]]:
    if type(schema) is not dict:
        return
    kind, properties = schema.get("type"), as_dict(schema.get("properties"))
    if kind == "object" or properties or "object" in as_list(kind):
        if schema.get("additionalProperties") is not False:
            yield pointer, "an object is open; expected additionalProperties: false"
        required = {name for name in as_list(schema.get("required")) if type(name) is str}
        if optional := [name for name in properties if name not in required]:
            yield pointer, f"{listed(optional)} is optional; expected every property in `required`"
    for keyword, value in schema.items():
        if keyword in ("properties", "$defs", "definitions"):
            for name, inner in as_dict(value).items():
                yield from _loose(inner, f"{pointer}/{keyword}/{token(name)}")
        elif keyword in ("anyOf", "prefixItems"):
            for at, inner in placed(value, f"{pointer}/{keyword}"):
                yield from _loose(inner, at)
        elif keyword == "items":
            yield from _loose(value, f"{pointer}/items")
