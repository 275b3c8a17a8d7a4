"""Token counts that are well typed, and still can't be true or are over budget."""

from wirepin.contract.case import Case, count
from wirepin.contract.example import Example
from wirepin.contract.rule import Hits, Rule
from wirepin.wire import Route, Usage
from wirepin.wire.jsontext import as_dict, as_list

__all__ = ["check"]

IMPLAUSIBLE = Rule(
    "usage/implausible",
    "warning",
    "server",
    "The token counts can't be true",
    reason="Cost reports, budgets and the decision to compact a conversation all go wrong without a sign.",
    fix="Don't meter from this server's counts until it is fixed.",
    example=Example("text", {"/response/usage/input_tokens": 0, "/response/usage/total_tokens": 20}),
)
OVER_BUDGET = Rule(
    "usage/over-budget",
    "error",
    "client",
    "The cassette uses more tokens than the budget",
    reason="A longer prompt or an extra turn costs money on every run, and nothing else would show it.",
    fix="Shorten the prompt or the loop, or raise `token_budget` in [tool.wirepin].",
    example=Example(
        "text",
        {"/settings/token_budget": 100},
        given={"/settings/token_budget": 500, "/response/usage/total_tokens": 110},
    ),
)


def check(case: Case) -> Hits:
    compacts = case.exchange.route is Route.COMPACT
    block = (as_dict(case.exchange.response.json) if compacts else case.reply).get("usage")
    sent, made = count(block, "input_tokens"), count(block, "output_tokens")
    if sent is None or made is None or min(sent, made) < 0:
        return
    if case.completed and (doubt := _doubt(case, as_dict(block), sent, made)):
        yield IMPLAUSIBLE.at(f"{case.at}/usage", doubt)
    if (budget := case.policy.token_budget) is not None:
        case.memory.tokens += Usage.of(block).total_tokens - _already_counted(case)
        if case.memory.tokens > budget:
            message = f"{case.memory.tokens:,} tokens are used by this point; expected at most {budget:,}"
            yield OVER_BUDGET.at(f"{case.at}/usage", message, "")


def _already_counted(case: Case) -> int:
    """Retrieving a response spends nothing new."""
    earlier = None if case.creates else case.memory.replies.get(str(case.reply.get("id")))
    return Usage.of(earlier.response.get("usage")).total_tokens if earlier else 0


def _doubt(case: Case, block: dict[str, object], sent: int, made: int) -> str | None:
    total = count(block, "total_tokens")
    cached = count(block.get("input_tokens_details"), "cached_tokens") or 0
    reasoning = count(block.get("output_tokens_details"), "reasoning_tokens")
    if not sent and not any(
        call.get("caller") for _, call in case.calls
    ):  # a program calls with no model run
        return "input_tokens is 0; expected the size of the prompt"
    if not made and case.items and any(_says_something(item) for _, item in case.items):
        return "output_tokens is 0; expected the size of the answer"
    if total is not None and total != sent + made:
        return f"total_tokens is {total}; expected {sent} + {made}"
    if cached > sent:
        return f"cached_tokens is {cached}; expected at most the {sent} input tokens"
    if reasoning and reasoning > made:
        return f"reasoning_tokens is {reasoning}; expected at most the {made} output tokens"
    if reasoning == 0 and any(
        item.get("type") == "reasoning" and _says_something(item) for _, item in case.items
    ):
        return "reasoning_tokens is 0; expected the size of the reasoning that the reply holds"
    return None


def _says_something(item: dict[str, object]) -> bool:
    parts = [*as_list(item.get("content")), *as_list(item.get("summary"))]
    return bool(item.get("arguments")) or any(as_dict(part).get("text") for part in parts)
