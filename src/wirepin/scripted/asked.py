"""A request as a rule sees it."""

from typing import Any

from wirepin.wire.jsontext import as_dict, as_list

__all__ = ["Asked"]

_OUTPUTS = ("function_call_output", "custom_tool_call_output")


class Asked(dict[str, Any]):
    """The request's JSON body, and where the conversation stands."""

    question: str
    """The text of the user's last message."""
    step: int
    """How many rounds of tool results have come back since the question."""
    tool_outputs: list[str]
    """The results of the last round."""
    called: frozenset[str]
    """The tools called since the question, as far as this request shows."""

    def __init__(self, body: dict[str, Any], earlier: tuple[str, int] = ("", 0)) -> None:
        """`earlier` is the question and step of the reply that this request continues on the server."""
        super().__init__(body)
        sent = body.get("input")
        items = [as_dict(item) for item in as_list(sent)]
        self.question, self.step = (sent, 0) if isinstance(sent, str) else earlier
        for index in reversed(range(len(items))):
            if items[index].get("role") == "user":
                self.question, self.step = _text(items[index].get("content")), 0
                items = items[index + 1 :]
                break
        self.called = frozenset(str(item["name"]) for item in items if "name" in item)
        self.tool_outputs = []
        in_round = False
        for item in items:
            is_output = item.get("type") in _OUTPUTS
            if is_output and not in_round:
                self.step += 1
                self.tool_outputs = []
            if is_output:
                self.tool_outputs.append(_text(item.get("output")))
            in_round = is_output

    @property
    def tools(self) -> dict[str, dict[str, Any]]:
        """The declared function tools: the schema of each one's arguments, by name."""
        return {
            tool["name"]: as_dict(tool.get("parameters"))
            for tool in map(as_dict, as_list(self.get("tools")))
            if tool.get("type") == "function" and isinstance(tool.get("name"), str) and tool["name"]
        }


def _text(content: object) -> str:
    if isinstance(content, str):
        return content
    texts = (as_dict(part).get("text") for part in as_list(content))
    return "\n".join(text for text in texts if isinstance(text, str))
