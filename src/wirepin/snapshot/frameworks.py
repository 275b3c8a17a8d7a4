"""What the agent frameworks call things. None is imported: its objects are known by their module."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from wirepin.compare import volatile

__all__ = [
    "ANSWERS",
    "CLOCKS",
    "DATA",
    "IDS",
    "LEFT_OUT",
    "is_dumped",
    "is_frameworks",
    "is_result",
    "key_of",
    "members_of",
]


def key_of(name: str) -> str:
    """One spelling for a field, since ADK's JSON is in camel case."""
    return name.lower().replace("_", "")


def _keys(words: str, *more: str) -> frozenset[str]:
    return frozenset(map(key_of, (*words.split(), *more)))


IDS = _keys(
    "invocation_id interaction_id session_id function_call_id long_running_tool_ids thought_signature "
    "run_id conversation_id provider_response_id trace_id span_id prompt_cache_key "
    "parent_ids checkpoint_id checkpoint_ns langgraph_checkpoint_ns",
    *volatile.IDS,
)
CLOCKS = _keys(
    "timestamp request_timestamp start_timestamp end_timestamp last_update_time duration latency",
    *volatile.CLOCKS,
)
ANSWERS = _keys("args arguments final_output structured_response parsed parsed_arguments")
"""The user's data, shown even when empty."""
DATA = _keys("metadata artifact state state_delta context custom_data parameters schema")
LEFT_OUT = _keys("provider_url headers obfuscation")
"""Where the endpoint was, its headers and its padding differ between recording and replay."""

_MODULES = (
    "google.adk.",
    "google.genai.",
    "openai.",
    "agents.",
    "pydantic_ai.",
    "langchain_",
    "langgraph.",
    "wirepin.",
)
_SIGNS = _keys(
    "invocation_id last_update_time part_kind provider_response_id response_metadata langgraph_node"
)
_TYPES = ("function_call", "tool_call", "response.")


def is_frameworks(value: object) -> bool:
    return any(kind.__module__.startswith(_MODULES) for kind in type(value).__mro__)


def is_dumped(members: Mapping[str, Any]) -> bool:
    """Whether a dictionary is a framework's object, as `model_dump()` gives it."""
    kind = str(members.get("type"))
    return (
        not _SIGNS.isdisjoint(map(key_of, members))
        or members.get("object") == "response"
        or kind.startswith(_TYPES)
        or (kind == "message" and "role" in members)
        or {"parts", "run_id"} <= members.keys()
    )


def is_result(key: str, members: Mapping[str, Any]) -> bool:
    """A tool's result goes by a name that the frameworks use for their own things too."""
    if key == "response":  # ADK's function_response
        return "name" in members
    if key == "content":  # pydantic-ai's ToolReturnPart and LangChain's ToolMessage
        return "tool_call_id" in members
    return key == "output" and ("raw_item" in members or "call_id" in members)  # the Agents SDK's


def members_of(value: Any) -> dict[str, Any] | str:
    """An object's public fields, or a word for it."""
    kind: Any = type(value)
    bases = {base.__name__ for base in kind.__mro__} if is_frameworks(value) else set()
    # A run's result leads to its agent, and so to the client and its key.
    if bases & {"Agent", "BaseAgent"}:
        return f"<agent {value.name}>"
    if "RunResultBase" in bases:
        return {
            "final_output": value.final_output,
            "new_items": value.new_items,
            "usage": value.context_wrapper.usage,
        }
    if bases and hasattr(value, "all_messages"):
        return {"final_output": getattr(value, "output", None), "messages": value.all_messages()}
    if isinstance(value, Exception):
        return f"{kind.__name__}: {value}"
    if hasattr(kind, "model_fields"):
        members = dict(iter(value))
    elif is_dataclass(kind):
        members = {field.name: getattr(value, field.name, None) for field in fields(kind)}
    elif bases or callable(value):
        return f"<{getattr(value, '__name__', kind.__name__)}>"
    elif kind.__str__ is object.__str__ and hasattr(value, "__dict__"):
        members = vars(value)
    else:
        return str(value)
    return {name: child for name, child in members.items() if not name.startswith("_")}
