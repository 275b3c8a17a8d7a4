"""The calls in a reply, against the tools that were declared and the choice that was made."""

import re
from collections.abc import Iterator
from typing import Any

from wirepin.contract.case import Case, Placed, placed, string
from wirepin.contract.declared import Unusable
from wirepin.contract.example import Example, call_item
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.rules.answer import CONTROL_TOKEN, MARKER, UNUSABLE
from wirepin.contract.wording import listed, quoted
from wirepin.wire import NOT_JSON
from wirepin.wire.jsontext import as_dict, as_list, parse, why_not_json

__all__ = ["check"]

_ARGUMENTS = "/response/output/0/arguments"
_MOST_NAMESAKES = 50

ARGUMENTS_JSON = Rule(
    "tool/arguments-json",
    "error",
    "model",
    "A call's arguments are not one JSON object",
    reason="Frameworks raise, or run the tool with no arguments. "
    "They may be cut, joined to others or encoded twice.",
    fix="Record again. If it recurs, the server's tool parser does not fit this model.",
    example=Example("call", {_ARGUMENTS: '{"name":"checkout"}{"name":"payments"}'}),
)
ARGUMENTS_SCHEMA = Rule(
    "tool/arguments-schema",
    "error",
    "model",
    "A call's arguments do not fit the declared tool",
    reason="Few frameworks validate them: ADK runs a tool with a number where it declared a string.",
    fix="Describe the parameters better, set `strict`, or use a stronger model. "
    "Accept the rule in a test of retries.",
    example=Example("call", {_ARGUMENTS: '{"name":42}'}),
)
UNKNOWN_NAME = Rule(
    "tool/unknown-name",
    "error",
    "model",
    "The called tool was not declared",
    reason="The app has nothing to run, so the turn fails or the call is dropped.",
    fix="Declare the tool on this turn too, or use a stronger model.",
    example=Example("call", {"/response/output/0/name": "functions.get_status"}),
    explains=("tool/choice-ignored",),
)
CHOICE = Rule(
    "tool/choice-ignored",
    "error",
    "server",
    "`tool_choice` was not honoured",
    reason="Agents force a tool to get structured output, and forbid tools to end a loop. "
    "Ollama ignores both.",
    fix="Send only the tools that may be called, or use a server that enforces the choice.",
    example=Example("call", {"/request/tool_choice": "none"}),
    explains=("response/parameter-ignored", "response/empty"),
)
PARALLEL = Rule(
    "tool/parallel-ignored",
    "error",
    "server",
    "Several calls came although `parallel_tool_calls` is false",
    reason="An app that asked for one call at a time runs the first and leaves the rest unanswered.",
    fix="Handle several calls, or use a server that enforces the setting.",
    example=Example(
        "call",
        {"/response/output/1": call_item(2)},
        given={"/request/parallel_tool_calls": False, "/response/parallel_tool_calls": False},
    ),
    explains=("response/parameter-ignored",),
)


def check(case: Case) -> Hits:
    if case.calls:
        by_name: dict[str, Placed] = {}
        for at, tool in _declared(case) if case.request else ():
            by_name.setdefault(string(tool, "name"), []).append((at, tool))
        for pointer, call in case.calls:
            yield from _call(case, pointer, call, by_name)
        if case.request.get("parallel_tool_calls") is False:
            # The setting binds the model, and not a program that the model wrote.
            own = [at for at, call in case.calls if string(call.get("caller"), "type") != "program"]
            if len(own) > 1:
                yield PARALLEL.at(own[1], f"parallel_tool_calls is false: expected one call, got {len(own)}")
    if (choice := case.request.get("tool_choice")) and choice != "auto":
        yield from _choice(case, choice)


def _declared(case: Case) -> Iterator[tuple[str, dict[str, Any]]]:
    """The request's tools, then those that a tool search or a later item loaded."""
    holders = [("/request", case.request)]
    for number, item in enumerate(as_list(case.request.get("input"))):
        if type(item) is dict and "tools" in item:
            holders.append((f"/request/input/{number}", item))
    for at, holder in holders + case.items:
        for pointer, tool in placed(holder.get("tools"), f"{at}/tools"):
            if tool.get("type") == "namespace":
                yield from placed(tool.get("tools"), f"{pointer}/tools")
            else:
                yield pointer, tool


def _call(case: Case, pointer: str, call: dict[str, Any], declared: dict[str, Placed]) -> Hits:
    name = call.get("name")
    if type(name) is not str:
        return
    tools = declared.get(name, [])[-_MOST_NAMESAKES:] if name else []
    if not tools:
        if marker := re.search(MARKER, name):
            yield CONTROL_TOKEN.at(
                f"{pointer}/name", f"the name {quoted(name)} holds the marker {marker.group()}"
            )
        elif not name or _knows_every_tool(case, name):
            names = listed(filter(None, declared)) or "a declared tool"
            yield UNKNOWN_NAME.at(f"{pointer}/name", f"the model called {quoted(name)}; expected {names}")
    text = call.get("arguments")
    may_be_cut = not case.whole and (call is case.items[-1][1] or call.get("status") == "incomplete")
    if call["type"] == "function_call" and type(text) is str:
        yield from _arguments(case, name, text, f"{pointer}/arguments", tools, may_be_cut)


def _knows_every_tool(case: Case, name: str) -> bool:
    """Stored prompts and agents, MCP servers and earlier tool searches add tools to the request's own."""
    request = case.request
    kinds = {string(tool, "type") for tool in as_list(request.get("tools"))}
    stateful = request.get("previous_response_id") or request.get("conversation")
    if not kinds and any(string(tool, "name") == name for tool in as_list(case.reply.get("tools"))):
        return False
    return bool(request) and not (
        request.get("prompt") or "mcp" in kinds or (stateful and "tool_search" in kinds)
    )


def _arguments(case: Case, name: str, text: str, pointer: str, tools: Placed, may_be_cut: bool) -> Hits:
    value = parse(text)
    schemas = [(at, schema) for at, tool in tools if type(schema := tool.get("parameters")) is dict]
    if value is NOT_JSON:
        needs_none = not text and tools and not any(schema.get("required") for _, schema in schemas)
        if not (may_be_cut or needs_none):
            yield ARGUMENTS_JSON.at(
                pointer, f"{name}: expected a JSON object, got {quoted(text)} ({_flaw(text)})"
            )
    elif type(value) is not dict:
        twice = " (encoded twice)" if _holds_json(value) else ""
        yield ARGUMENTS_JSON.at(pointer, f"{name}: expected a JSON object, got {quoted(value)}{twice}")
    elif schemas:
        try:  # namespaces may share a name, and a tool may be declared anew
            found = [case.memory.judge.misfits(schema, value) for _, schema in schemas]
        except Unusable as why:
            message = f"the schema of {name} is unusable: {why}"
            yield UNUSABLE.at(f"{schemas[0][0]}/parameters", message, message)
            return
        if all(found) and not (may_be_cut and not value):
            twice = (
                " (encoded twice)"
                if any(_holds_json(value.get(str(p.path[0]))) for p in found[0] if p.path)
                else ""
            )
            yield ARGUMENTS_SCHEMA.at(pointer, f"{name}: {'; '.join(map(str, found[0][:3]))}{twice}")


def _flaw(text: str) -> str:
    why = why_not_json(text) or ""
    if not text.strip():
        return "the arguments were lost"
    return (
        "several objects joined"
        if why.startswith("trailing characters") and re.search(r"}[\s,]*{", text)
        else why
    )


def _holds_json(value: object) -> bool:
    return type(value) is str and type(parse(value)) in (dict, list)


def _choice(case: Case, choice: Any) -> Hits:
    spec = as_dict(choice)
    allowed: list[str] | None = None
    if choice == "none":
        allowed = []
    elif spec.get("type") in ("function", "custom") and string(spec, "name"):
        allowed = [spec["name"]]
    elif spec.get("type") == "allowed_tools" and all(
        string(tool, "name") for tool in as_list(spec.get("tools"))
    ):
        allowed = [tool["name"] for tool in as_list(spec.get("tools"))]
    for pointer, call in case.calls:
        name = string(call, "name")
        if name and allowed is not None and name not in allowed and call.get("namespace") not in allowed:
            wanted = f"a call to {listed(allowed)}" if allowed else "no call"
            yield CHOICE.at(
                pointer, f"tool_choice is {quoted(choice)}: expected {wanted}, got a call to {name}"
            )
            return
    forced = choice == "required" or (
        spec.get("mode") == "required" if spec.get("type") == "allowed_tools" else spec
    )
    if forced and case.whole and all(_only_speaks(item) for _, item in case.items):
        yield CHOICE.at(f"{case.at}/output", f"tool_choice is {quoted(choice)}: expected a call, got none")


def _only_speaks(item: dict[str, Any]) -> bool:
    refuses = any(string(part, "type") == "refusal" for part in as_list(item.get("content")))
    return item.get("type") in ("message", "reasoning") and not refuses
