"""Replies chosen by what was asked. A rule keeps no state, so any number of conversations can share it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from wirepin.errors import SettingsError
from wirepin.scripted.asked import Asked
from wirepin.scripted.filling import filled, mentions, words_of
from wirepin.scripted.replies import Reply, call, say
from wirepin.wire.jsontext import as_dict, as_list
from wirepin.wire.text import clip

__all__ = ["Rule", "When", "guess", "when"]

Rule = Callable[[Asked], Reply | None]
"""Gives None to leave the request to the next rule."""
_LATIN_WORD = re.compile(r"[a-z0-9]+")  # a tool's name is ASCII


@dataclass(frozen=True)
class When:
    keywords: tuple[str, ...]
    pattern: re.Pattern[str]
    replies: tuple[Reply, ...]

    def __call__(self, asked: Asked) -> Reply | None:
        if not self.pattern.search(asked.question):
            return None
        return self.replies[asked.step] if asked.step < len(self.replies) else _answer(asked)


def when(keywords: str | Sequence[str], *replies: Reply) -> When:
    """Answer a question that holds any of these words or phrases, in any case.

    The first reply answers the question, and each later one a round of tool results. After the last, the
    results themselves are the answer.
    """
    listed = tuple(keywords) if isinstance(keywords, list | tuple) else (keywords,)
    words = tuple(word for word in listed if isinstance(word, str) and word.strip())
    if not words or words != listed:
        raise SettingsError(f"when takes a keyword or a list of them, not {clip(repr(keywords))}")
    if not replies or not all(isinstance(reply, Reply) for reply in replies):
        raise SettingsError(f"when {clip(repr(keywords))} needs one or more replies, such as say or call")
    return When(words, mentions(words), replies)


def guess(asked: Asked) -> Reply:
    """The rule of a script with no replies.

    Call the declared tool whose name's first word is in the question, then answer with its result. With
    no such tool, say "I don't know."
    """
    tools = asked.tools
    allowed, forced = _choice(asked.get("tool_choice"), tools)
    fresh = [name for name in allowed if name not in asked.called]
    words = set() if asked.step else set(_LATIN_WORD.findall(asked.question.lower()))
    named = [name for name in fresh if words.intersection(words_of(name)[:1])]
    # Frameworks that force a call list their "final answer" tool last.
    chosen = named[:1] or ((fresh or allowed)[-1:] if forced else [])
    if not chosen:
        return _answer(asked)
    result = "\n".join(asked.tool_outputs) if asked.step else None
    arguments = filled(tools[chosen[0]], asked.question, tool=chosen[0], text=result)
    return call(chosen[0], **as_dict(arguments))


def _choice(choice: Any, tools: Iterable[str]) -> tuple[list[str], bool]:
    """The tools that `tool_choice` allows, and whether it demands a call."""
    if not isinstance(choice, dict):
        return [] if choice == "none" else list(tools), choice == "required"
    names = [as_dict(tool).get("name") for tool in as_list(choice.get("tools")) or [choice]]
    return [name for name in tools if name in names], choice.get("mode", "required") == "required"


def _answer(asked: Asked) -> Reply:
    text = "\n".join(asked.tool_outputs).strip() or ("Done." if asked.step else "I don't know.")
    wanted = as_dict(as_dict(asked.get("text")).get("format"))
    if wanted.get("type") == "json_schema":
        return say(filled(as_dict(wanted.get("schema")), asked.question, text=text))
    return say({"answer": text} if wanted.get("type") == "json_object" else text)
