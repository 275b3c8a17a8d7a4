"""Bodies and events against the schemas. A defect that a stream repeats is said once."""

from collections.abc import Iterator
from typing import Any

from wirepin.contract.case import Case, string
from wirepin.contract.example import ABSENT, Example
from wirepin.contract.problems import Problem
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.schemas import Shape, event_shapes, shape
from wirepin.contract.wording import listed, quoted
from wirepin.wire import NOT_JSON, Route
from wirepin.wire.jsontext import as_dict, why_not_json
from wirepin.wire.turn import reports_error

__all__ = ["check"]

REQUEST = Rule(
    "request/shape",
    "error",
    "client",
    "The request does not fit the schema",
    reason="OpenAI refuses it. A lenient server drops what it can't read, and answers something else.",
    fix="Correct the field in the code that builds the request.",
    example=Example("text", {"/request/input/0/content": ABSENT}),
)
REQUEST_TYPE = Rule(
    "request/unknown-type",
    "warning",
    "client",
    "The request has a tool, item or part of an unknown type",
    reason="It may be a misspelling, or newer than these schemas. "
    "Servers refuse or drop what they don't know.",
    fix="Check the spelling. If the server has this type, accept the rule.",
    example=Example("text", {"/request/tools/0/type": "fucntion"}),
)
RESPONSE = Rule(
    "response/shape",
    "error",
    "server",
    "The reply does not fit the schema",
    reason="Clients read this field without looking first, so they crash or hand the app a wrong value.",
    fix="Upgrade or fix the server, or the gateway that rewrites its replies.",
    example=Example("call", {"/response/output/0/arguments": {"name": "checkout"}}),
)
MISSING = Rule(
    "response/missing-field",
    "warning",
    "server",
    "The reply lacks fields that the published types require",
    reason="The Python SDK does without them. A client that validates its types refuses the reply.",
    fix="Upgrade the server, or accept the rule if all your clients cope.",
    example=Example("text", {"/response/output/0/content/0/annotations": ABSENT}),
)
RESPONSE_TYPE = Rule(
    "response/unknown-type",
    "warning",
    "server",
    "The reply has an event, item or part of an unknown type",
    reason="Clients pass over it, so whatever it holds is lost to them.",
    fix="Give a vendor's own type a prefix, as in `acme:trace`. If your client knows it, accept the rule.",
    example=Example("text", {"/response/output/1": {"type": "trace", "id": "tr_1"}}),
)
EVENT = Rule(
    "stream/shape",
    "error",
    "server",
    "An event does not fit the schema",
    reason="Clients place each delta by its indexes and item id. "
    "The SDK's stream helper raises without them.",
    fix="Upgrade or fix the server. Until then, don't stream from it.",
    example=Example("text stream", {"/response/events/3/output_index": ABSENT}),
)
COUNTS = Rule(
    "usage/counts",
    "error",
    "server",
    "The usage block has no usable token counts",
    reason="Budgets and bills are metered from `input_tokens` and `output_tokens`.",
    fix="Send both as integers. `prompt_tokens` and `completion_tokens` belong to chat completions.",
    example=Example("text", {"/response/usage": {"prompt_tokens": 90, "completion_tokens": 20}}),
)
DETAILS = Rule(
    "usage/missing",
    "warning",
    "server",
    "Usage, or a detail of it, is missing",
    reason="Code that reads `usage.output_tokens_details.reasoning_tokens` fails on it.",
    fix="Upgrade the server, or accept the rule if all your clients cope.",
    example=Example("text", {"/response/usage/output_tokens_details": ABSENT}),
)

_REPLIES = {
    Route.COMPACT: "compaction",
    Route.DELETE: "deleted",
    Route.INPUT_ITEMS: "input-items",
    Route.INPUT_TOKENS: "input-tokens",
}
_COUNTS = ((), ("input_tokens",), ("output_tokens",))
_Found = Iterator[tuple[Rule, str, Problem]]


def check(case: Case) -> Hits:
    request, response = case.exchange.request, case.exchange.response
    if request.body and request.method == "POST" and case.exchange.route is not Route.CANCEL:
        if request.json is NOT_JSON:
            yield REQUEST.at("/request", f"expected a JSON body: {why_not_json(request.body)}")
        elif not (wanted := shape("default", "request")).is_clean(request.json):
            yield from _merged(_in_request(wanted, request.json))
    if case.streamed:
        yield from _merged(_in_events(case))
    elif case.succeeded and not response.failure and response.status != 204:
        if response.json is NOT_JSON:
            yield RESPONSE.at(
                "/response", f"expected JSON, got {quoted(response.body)}: {why_not_json(response.body)}"
            )
        elif "choices" in case.reply and "output" not in case.reply:
            yield RESPONSE.at("/response", "expected a response with `output`, got a chat completion")
        else:
            wanted = shape(case.policy.profile, _REPLIES.get(case.exchange.route, "response"))
            if not wanted.is_clean(response.json):
                yield from _merged(_in_reply(wanted, response.json, "/response", RESPONSE))


def _in_request(wanted: Shape, body: Any) -> _Found:
    errors = wanted.errors(body)
    for problem in errors or wanted.warnings(body):
        yield REQUEST if errors else REQUEST_TYPE, "/request", problem


def _in_reply(wanted: Shape, value: Any, pointer: str, rule: Rule) -> _Found:
    errors = wanted.errors(value)
    for problem in errors or wanted.warnings(value):
        path, at = problem.path, pointer
        inside = rule is EVENT and len(path) > 1 and path[0] in ("response", "item", "part")
        if inside:
            problem, at = Problem(path[1:], problem.text), f"{pointer}/{path[0]}"
        if problem.path[:1] == ("usage",) and (not errors or problem.path[1:] in _COUNTS):
            yield COUNTS if errors else DETAILS, at, problem
        elif errors:
            yield RESPONSE if inside else rule, at, problem
        else:
            yield RESPONSE_TYPE if problem.text is not None else MISSING, at, problem


def _in_events(case: Case) -> _Found:
    shapes, union = event_shapes(case.policy.profile), shape(case.policy.profile, "event")
    faulty: dict[object, tuple[Shape, int]] = {}
    events = case.exchange.response.events
    for number, event in enumerate(events):
        try:
            wanted = shapes[event["type"]]
        except (KeyError, TypeError):
            wanted = union
        if (
            event is not NOT_JSON
            and not wanted.is_clean(event)
            and ("type" in as_dict(event) or not reports_error(event))
        ):
            # Thousands of deltas share one defect, and explaining it is the slow part.
            kind = string(event, "type")
            alike = (kind, *event, *map(type, event.values())) if kind.endswith(".delta") else number
            if len(faulty) < 100 or number == case.terminal:
                faulty.setdefault(alike, (wanted, number))
    for wanted, number in sorted(faulty.values(), key=lambda each: each[1] != case.terminal):
        for rule, at, problem in _in_reply(wanted, events[number], f"/response/events/{number}", EVENT):
            # An item that has only begun may well lack its status or its annotations.
            if rule is not MISSING or not string(events[number], "type").endswith(".added"):
                yield rule, at, problem


def _merged(found: _Found) -> Hits:
    """One hit for each wrong value, and one a rule for all the missing fields."""
    missing: dict[Rule, list[tuple[str, Problem]]] = {}
    said: set[object] = set()
    for rule, at, problem in found:
        key = (problem.path[-1:], (problem.text or "").partition(", got ")[0])
        if key in said:
            continue
        said.add(key)
        if problem.text is None:
            missing.setdefault(rule, []).append((at + problem.pointer, problem))
            continue
        unknown = rule in (REQUEST_TYPE, RESPONSE_TYPE)
        message = (
            f"{problem.field}: expected a known type, got {quoted(problem.text)}" if unknown else str(problem)
        )
        yield rule.at(at + problem.pointer, message, message if at == "/request" else None)
    for rule, places in missing.items():
        what = {EVENT: "an event", REQUEST: "the request"}.get(rule, "the reply")
        message = f"{what} lacks {listed((problem.field for _, problem in places), 8)}"
        yield rule.at(places[0][0], message, message if rule is REQUEST else None)
