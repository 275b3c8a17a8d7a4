"""The text of an answer: that there is one, in the asked format, with no machinery showing."""

import re
from typing import Any

from wirepin.contract.case import Case, placed, string
from wirepin.contract.declared import Unusable
from wirepin.contract.example import Example, message_item
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.wording import quoted
from wirepin.wire import NOT_JSON, Usage
from wirepin.wire.jsontext import as_dict, as_list, parse

__all__ = ["CONTROL_TOKEN", "MARKER", "UNUSABLE", "check"]

_TEXT = "/response/output/0/content/0/text"

FORMAT = Rule(
    "response/format-ignored",
    "error",
    "server",
    "The answer is not in the format that was asked for",
    reason="The app parses the text as JSON on the strength of `text.format`.",
    fix="Use a server that constrains its output (Ollama does for `json_schema`), or validate and retry.",
    example=Example(
        "text",
        {_TEXT: "It is degraded."},
        given={"/request/text": {"format": {"type": "json_object"}}, _TEXT: '{"status": "degraded"}'},
    ),
)
CONTROL_TOKEN = Rule(
    "response/control-token",
    "error",
    "server",
    "A marker of the chat template shows in the output",
    reason="The server's parser does not fit the model, so users see the marker, or a tool's name holds it.",
    fix="Give the server this model's own template and its reasoning and tool parsers.",
    example=Example("text", {_TEXT: "It is degraded.<|im_end|>"}),
    explains=("response/format-ignored",),
)
CALL_AS_TEXT = Rule(
    "tool/call-as-text",
    "error",
    "server",
    "A tool call came as text",
    reason="The tool never runs, and the user is shown the markup as if it were the answer.",
    fix="Give the server this model's tool parser, or use a model that is trained for tools.",
    example=Example(
        "call", {"/response/output/0": message_item('<tool_call>{"name": "get_service_status"}</tool_call>')}
    ),
    explains=("response/format-ignored", "tool/choice-ignored"),
)
EMPTY = Rule(
    "response/empty",
    "warning",
    "model",
    "A completed reply has neither text nor a call",
    reason="A model may have nothing to say. "
    "If tokens were spent, the server may have dropped a call it couldn't parse.",
    fix="Look in the server's log for a tool call that failed to parse, "
    "and make the app handle an empty answer.",
    example=Example("text", {_TEXT: ""}),
)
UNUSABLE = Rule(
    "request/schema-unusable",
    "warning",
    "client",
    "A declared schema could not be used, so the model's JSON was not checked against it",
    reason="It is invalid, refers outside itself, or takes too long to evaluate. "
    "A server will fare no better.",
    fix="Make the schema valid JSON Schema, with every `$ref` a pointer into it such as `#/$defs/Name`.",
    example=Example("call", {"/request/tools/0/parameters/properties/name": {"$ref": "name.json"}}),
)

MARKER = r"<[|｜][\w▁]{2,40}[|｜]>|</?think>|<(?:start|end)_of_turn>|\[/?INST\]|<\|?(?:eos|bos)\|?>"
_CALL_MARKUP = (
    r"</?(?:\w{1,20}:)?(?:tool_call|function_call|tool_use)s?>|<function=\w|<invoke name="
    r"|\[TOOL_(?:CALLS|REQUEST)\]|<[|｜](?:python_tag|tool[_▁]call)|to(?<!\wto)=functions\.\w"
)
_OPENS_AS_JSON = re.compile(r"\s*+[`{[]").match
_CODE = r"(?s)```.*?```|`[^`\n]*`"


def check(case: Case) -> Hits:
    answered = False
    for pointer, item in case.items:
        kind = item.get("type")
        if kind != "message":
            answered = answered or kind != "reasoning"
            continue
        answered = answered or type(item.get("content")) is not list
        for at, part in placed(item.get("content"), f"{pointer}/content"):
            text = part.get("text")
            if type(text) is not str:
                answered = True
            elif text and not text.isspace():
                answered = True
                yield from _leaks(case, text, f"{at}/text")
                if (
                    "text" in case.request
                    and case.completed
                    and not case.calls
                    and item.get("phase") != "commentary"
                ):
                    yield from _format(case, text, f"{at}/text")
    if case.whole and not answered and len(case.items) >= len(case.reply["output"]):
        made = Usage.of(case.reply.get("usage")).output_tokens
        yield EMPTY.at(
            f"{case.at}/output", f"expected text or a call; got neither, after {made} output tokens"
        )


def _leaks(case: Case, text: str, pointer: str) -> Hits:
    has_tools = case.request.get("tools") or not case.request
    if "<" in text or "[" in text or "=" in text:  # a search for one character is many times faster
        if has_tools and (markup := _unprompted(_CALL_MARKUP, text, case)):
            wanted = "plain text" if case.request.get("tool_choice") == "none" else "a function_call item"
            yield CALL_AS_TEXT.at(pointer, f"the text holds {quoted(markup)}; expected {wanted}")
            return
        if marker := _unprompted(MARKER, text, case):
            yield CONTROL_TOKEN.at(pointer, f"the text holds the marker {quoted(marker)}; expected none")
    if has_tools and _OPENS_AS_JSON(text) and not case.calls and (name := _bare_call(text, case)):
        yield CALL_AS_TEXT.at(pointer, f"the text is a call to {quoted(name)}; expected a function_call item")


def _unprompted(pattern: str, text: str, case: Case) -> str | None:
    """A match that is neither quoted as code nor part of the question."""
    if re.search(pattern, text) and (match := re.search(pattern, re.sub(_CODE, " ", text))):
        return None if case.mentions(match.group().lstrip("</")) else match.group()
    return None


def _bare_call(text: str, case: Case) -> str | None:
    if string(as_dict(case.request.get("text")).get("format"), "type").startswith("json"):
        return None
    declared = (string(tool, "name") for tool in as_list(case.request.get("tools")))
    if pythonic := re.fullmatch(r"\[(\w+)\(.*\)\]", text.strip(), re.S):  # Llama 3.2 and 4
        return pythonic[1] if pythonic[1] in declared else None
    value = parse(text.strip().removeprefix("```json").strip("`"))
    call = as_dict(value[0] if as_list(value) else value)
    name = string(call, "name")
    return name if ("arguments" in call or "parameters" in call) and name in declared else None


def _format(case: Case, text: str, pointer: str) -> Hits:
    wanted: dict[str, Any] = as_dict(as_dict(case.request["text"]).get("format"))
    kind = wanted.get("type")
    if kind != "json_object" and not (kind == "json_schema" and "schema" in wanted):
        return
    value = parse(text)
    if value is NOT_JSON:
        if case.whole or not text.lstrip().startswith(("{", "[")):
            yield FORMAT.at(pointer, f"the format is {kind}: expected JSON, got {quoted(text)}")
    elif kind == "json_object":
        if type(value) not in (dict, list):
            yield FORMAT.at(pointer, f"the format is json_object: expected an object, got {quoted(value)}")
    elif type(schema := wanted.get("schema")) is dict:
        try:
            if problems := case.memory.judge.misfits(schema, value):
                yield FORMAT.at(
                    pointer, f"the answer does not fit its schema: {'; '.join(map(str, problems[:3]))}"
                )
        except Unusable as why:
            message = f"the output format's schema is unusable: {why}"
            yield UNUSABLE.at("/request/text/format/schema", message, message)
