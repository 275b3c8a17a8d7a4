"""A stream from the outside: its frames, their numbers and its end."""

from wirepin.contract.case import Case, string
from wirepin.contract.example import ABSENT, Example
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.wording import quoted
from wirepin.wire import NOT_JSON
from wirepin.wire.exchange import header
from wirepin.wire.text import counted
from wirepin.wire.turn import reports_error

__all__ = ["check"]

NOT_PARSED = Rule(
    "stream/not-json",
    "error",
    "server",
    "A `data:` line is not JSON",
    reason="The SDK parses every one, and raises in the middle of the answer.",
    fix="Send a keep-alive as a comment (a line that begins with a colon), never as data.",
    example=Example(
        "text stream",
        {"/response/events/8": "data: keep-alive\n\n"},
        given={"/response/events/8": ": keep-alive\n\n"},
    ),
    explains=("stream/lifecycle", "stream/deltas-disagree", "stream/final-disagrees"),
)
FRAMING = Rule(
    "stream/framing",
    "warning",
    "server",
    "A stream is framed in a way that only some clients read",
    reason="An EventSource needs the content type, "
    "a true `event:` name and a blank line after the last event.",
    fix="Send `text/event-stream`, name each event by its `type` or not at all, "
    "and end each with a blank line.",
    example=Example(
        "text stream",
        {"/response/events/8": 'event: ping\ndata: {"type":"keepalive","sequence_number":8}\n\n'},
        given={"/response/events/8": 'event: keepalive\ndata: {"type":"keepalive","sequence_number":8}\n\n'},
    ),
)
SEQUENCE = Rule(
    "stream/sequence",
    "warning",
    "server",
    "`sequence_number` is missing, repeats or goes back",
    reason="Most clients ignore it. One that resumes a stream or drops duplicates by it loses events.",
    fix="Number the events in the order in which they are sent.",
    example=Example("text stream", {"/response/events/3/sequence_number": 2}),
)
NO_TERMINAL = Rule(
    "stream/no-terminal",
    "error",
    "server",
    "The stream ends without a terminal event",
    reason="Clients take what came for the whole answer. "
    "Ollama ends a stream so when the model's process dies.",
    fix="Look in the server's log and record again. "
    "Pass `expect_errors=True` if the cut is the point of the test.",
    example=Example("text stream", {"/response/events/7": ABSENT}),
)
AFTER_TERMINAL = Rule(
    "stream/after-terminal",
    "error",
    "server",
    "The stream goes on after its terminal event",
    reason="Clients stop reading there and lose the rest, or finish twice and run each tool twice.",
    fix="Send one of `response.completed`, `response.incomplete` and `response.failed`, last.",
    example=Example(
        "text stream", {"/response/events/8": {"type": "error", "sequence_number": 8, "message": "Too late."}}
    ),
    explains=("stream/lifecycle", "stream/final-disagrees", "stream/sequence"),
)


def check(case: Case) -> Hits:
    if not case.streamed:
        return
    response = case.exchange.response
    events, frames = response.events, response.frames
    if frames and events[-1] is NOT_JSON and not frames[-1].complete:
        events = events[:-1]  # cut inside a frame, which clients discard
    if NOT_JSON in events:
        number = events.index(NOT_JSON)
        times = counted(events.count(NOT_JSON), "such event")
        message = f"expected JSON, got {quoted(frames[number].data)} ({times})"
        yield NOT_PARSED.at(f"/response/events/{number}", message)
    yield from _framing(case)
    yield from _sequence(events)
    if case.terminal is not None:
        for number in range(case.terminal + 1, len(events)):
            if (kind := string(events[number], "type")).startswith("response.") or kind == "error":
                message = f"{kind} follows {events[case.terminal]['type']}; expected the end of the stream"
                yield AFTER_TERMINAL.at(f"/response/events/{number}", message)
                break
    elif not (response.failure or case.policy.expect_errors or any(map(reports_error, events))):
        if events and not string(
            events[-1], "type"
        ):  # it may be the terminal event, and is reported as unreadable
            return
        last = f", at {events[-1]['type']}" if events else ""
        message = f"it ends after {counted(len(events), 'event')}{last}; expected response.completed"
        yield NO_TERMINAL.at(f"/response/events/{len(events) - 1}" if events else "/response", message)


def _framing(case: Case) -> Hits:
    response = case.exchange.response
    media = header(response.headers, "content-type")
    if media and "text/event-stream" not in media.lower():
        yield FRAMING.at("/response", f"the content type is {quoted(media)}; expected text/event-stream")
    for number, (frame, event) in enumerate(zip(response.frames, response.events, strict=True)):
        name = frame.event
        if name and type(event) is dict and name != event.get("type", name) and name != "message":
            yield FRAMING.at(
                f"/response/events/{number}", f"event: {quoted(name)}; expected {quoted(event['type'])}"
            )
            break
    if case.terminal is not None and not (response.failure or response.frames[case.terminal].complete):
        yield FRAMING.at(
            f"/response/events/{case.terminal}", "no blank line follows the last event; expected one"
        )


def _sequence(events: list[object]) -> Hits:
    last = -1
    for number, event in enumerate(events):
        if type(event) is not dict:
            continue
        value = event.get("sequence_number")
        if type(value) is int and value > last:
            last = value
        elif string(event, "type").startswith("response.") and ":" not in event["type"]:
            pointer = f"/response/events/{number}" + (
                "/sequence_number" if "sequence_number" in event else ""
            )
            got = "none" if value is None else quoted(value)
            yield SEQUENCE.at(pointer, f"expected a sequence_number from {last + 1} up, got {got}")
            return
