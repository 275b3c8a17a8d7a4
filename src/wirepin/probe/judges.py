"""What a scenario's replies show, once the contract has found no fault in them.

A judge fails the server only on evidence that no model can cause, which is mostly the count of input tokens.
What the model said or chose can earn a pass, and otherwise leaves the scenario inconclusive.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from wirepin.contract import RULES, Finding, Rule
from wirepin.contract.wording import quoted
from wirepin.probe.rules import AS_SUCCESS, INPUT_LOST, TOOL_DROPPED
from wirepin.wire import Turn

__all__ = ["JUDGES", "OF_REFUSALS", "Trial"]

Doubts = Iterator[Finding | str]
"""A fault, or why nothing was proved. The first one decides, and a judge that yields none gives a pass."""

_NO_COUNTS = "the answer does not show it, and the server's token counts tell nothing"
_ERROR_TEXT = re.compile(r"^.{0,40}\b(error|exception|failed|not found)\b|no-such-model", re.I)


@dataclass(frozen=True)
class Trial:
    turns: Sequence[Turn]
    word: str
    plain_tokens: int
    """The input tokens of the probe's first question. A server that makes its counts up gives them again."""

    @property
    def first(self) -> Turn:
        return self.turns[0]

    @property
    def last(self) -> Turn:
        return self.turns[-1]

    @property
    def counts(self) -> tuple[int, int]:
        return self.first.usage.input_tokens, self.last.usage.input_tokens

    @property
    def metered(self) -> bool:
        return all(self.counts) and set(self.counts) != {self.plain_tokens}

    def fault(self, rule: Rule, message: str) -> Finding:
        """An error even under a rule that only warns of a recording: here the fault is proved."""
        return replace(rule.finding(len(self.turns), "/response", message), severity="error")


def _says(turn: Turn, word: str) -> bool:
    return re.search(rf"\b{word}\b", turn.text, re.I) is not None


def _whole(turn: Turn) -> Doubts:
    cap = turn.request.get("max_output_tokens")
    if turn.status == "incomplete" or (isinstance(cap, int) and turn.usage.output_tokens >= cap):
        yield "the model was still writing at the cap; raise --max-output-tokens"


def _a_call(turn: Turn) -> Doubts:
    yield from _whole(turn)
    if not turn.tool_calls:
        yield "the model called no tool"


def _longer(trial: Trial, rule: Rule, what: str) -> Doubts:
    """Only equal counts are held against a server, since some leave out the tokens that they had cached."""
    without, with_it = trial.counts
    if not trial.metered or with_it < without:
        yield _NO_COUNTS
    if with_it == without:
        yield trial.fault(
            rule, f"{with_it:,} input tokens both with and without {what}; expected more with it"
        )


def answered(trial: Trial) -> Doubts:
    silent = not trial.last.text.strip()
    if silent or "text" in trial.last.request:  # a cut answer can't be held to its format
        yield from _whole(trial.last)
    if silent:
        yield "the model gave no text"


def called(trial: Trial) -> Doubts:
    yield from _a_call(trial.last)


def called_twice(trial: Trial) -> Doubts:
    yield from _a_call(trial.last)
    if len(trial.last.tool_calls) < 2:
        yield "the model made one call where it could have made two"


def looped(trial: Trial) -> Doubts:
    yield from _a_call(trial.first)
    yield from answered(trial)


def fewer_calls(trial: Trial) -> Doubts:
    allowed = 0 if trial.last.request.get("tool_choice") == "none" else 1
    if len(trial.first.tool_calls) <= allowed:
        yield "the model keeps within the limit when none is set, so the server had nothing to enforce"
    yield from _whole(trial.last)


def forced(trial: Trial) -> Doubts:
    if trial.first.tool_calls:
        yield "the model calls a tool unforced too, so the server had nothing to enforce"
    yield from _a_call(trial.last)


def tool_kept(trial: Trial) -> Doubts:
    kind = trial.first.request["tools"][0]["type"]
    calls = [item for item in trial.last.output if item.get("name") == "get_service_status"]
    if kind == "custom" and any(call.get("type") == "function_call" for call in calls):
        yield trial.fault(TOOL_DROPPED, "a function_call to a custom tool; expected a custom_tool_call")
    if not calls:
        yield from _longer(trial, TOOL_DROPPED, f"a long description inside the {kind} tool")
        yield "the tool reached the model, which did not call it"


def heard(trial: Trial) -> Doubts:
    if _says(trial.first, trial.word) or not _says(trial.last, trial.word):
        yield from _longer(trial, INPUT_LOST, "this input")


def saw_colours(trial: Trial) -> Doubts:
    """A blind model may guess one colour, so it has to tell two images apart."""
    _, green, red = trial.turns
    if not (_says(green, "green") and _says(red, "red")):
        yield from _longer(trial, INPUT_LOST, "the image")
        yield "the model did not name the colours of two images"


def remembered(trial: Trial) -> Doubts:
    first, second = trial.counts
    if not _says(trial.last, trial.word) and second <= first:
        if not trial.metered:
            yield _NO_COUNTS
        message = f"{second:,} input tokens; expected more than the {first:,} of the turn that it continues"
        yield trial.fault(RULES["response/previous-ignored"], message)


def cut(trial: Trial) -> Doubts:
    if trial.last.status != "incomplete":
        made = trial.last.usage.output_tokens
        yield f"the answer ended by itself, after {made:,} tokens" if made else _NO_COUNTS


def overflowed(trial: Trial) -> Doubts:
    words, seen = len(str(trial.last.request.get("input")).split()), trial.last.usage.input_tokens
    if not trial.metered:
        yield _NO_COUNTS
    if seen < words * 0.9:  # a word is at least a token, in any tokenizer that splits at spaces
        message = f"{words:,} words were sent and {seen:,} tokens read, under status 200; expected a 400"
        yield trial.fault(INPUT_LOST, message)
    yield f"all {seen:,} tokens fit in the context; raise --overflow-tokens"


def counted(trial: Trial) -> Doubts:
    short, long = trial.counts
    if not (short and long):
        yield "the server counts no input tokens"
    if long == short:
        message = f"{long:,} input tokens for a question, and for one three times as long; expected more"
        yield trial.fault(RULES["usage/implausible"], message)
    if long < short:
        yield f"the count fell from {short:,} to {long:,}; the server may leave out what it had cached"


def refused(trial: Trial) -> Doubts:
    yield trial.fault(AS_SUCCESS, f"a success with the text {quoted(trial.last.text)}; expected a 4xx")


def refused_or_served(trial: Trial) -> Doubts:
    """A lenient server, such as one with a single model, may make sense of the request."""
    if _ERROR_TEXT.search(trial.last.text) or not (trial.last.text or trial.last.usage.output_tokens):
        yield from refused(trial)
    yield "the server had a model answer all the same, so there was no error to see"


JUDGES: dict[str, Callable[[Trial], Doubts]] = {
    judge.__name__: judge
    for judge in (
        *(answered, called, called_twice, looped, fewer_calls, forced, tool_kept),
        *(heard, saw_colours, remembered, cut, overflowed, counted, refused, refused_or_served),
    )
}
OF_REFUSALS = ("overflowed", "refused", "refused_or_served")
"""The judges of scenarios that a refusal passes."""
