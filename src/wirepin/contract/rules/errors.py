"""Failures, and whether the server was honest about them."""

from typing import Any

from wirepin.contract.case import Case
from wirepin.contract.example import ABSENT, Example
from wirepin.contract.rule import Hits, Rule
from wirepin.contract.schemas import shape
from wirepin.contract.wording import quoted
from wirepin.wire import Failure
from wirepin.wire.jsontext import as_dict
from wirepin.wire.turn import reports_error

__all__ = ["REPORTED", "check"]

_ERROR = {"error": {"message": "The model is overloaded.", "type": "server_error"}}

CONNECTION = Rule(
    "error/connection",
    "error",
    "server",
    "The connection failed before the reply was whole",
    reason="A recording of an outage replays the outage, "
    "and an app that swallows it passes for the wrong reason.",
    fix="Record again, or pass `expect_errors=True` if the failure is what the test is about.",
    example=Example("text stream", {"/response/events/7": ABSENT, "/failure": "cut"}),
)
WITH_200 = Rule(
    "error/with-200",
    "error",
    "server",
    "An error was sent as a success",
    reason="SDKs raise and retry by the HTTP status. Under 200 they hand the app a response with no output.",
    fix="Send the error with a 4xx or 5xx status.",
    example=Example("text", {"/status": 200}, given={"/status": 503, "/response": _ERROR}),
    explains=("response/shape", "response/stream-mode", "usage/missing"),
)
EMPTY_BODY = Rule(
    "error/empty-body",
    "error",
    "server",
    "A streaming request failed, and the reason was lost",
    reason="A gateway that reads an error body as a stream of events drops it, "
    "and the client can't tell why.",
    fix="Pass the upstream's error body on as it is.",
    example=Example("text stream", {"/response": ""}, given={"/status": 400, "/response": _ERROR}),
)
SHAPE = Rule(
    "error/shape",
    "warning",
    "server",
    "An error is not in the API's error shape",
    reason="Clients raise by the status, but find no `error.message` to show and no code to act on.",
    fix='Answer with {"error": {"message": ..., "type": ...}}.',
    example=Example(
        "text", {"/response": "<h1>Bad Gateway</h1>"}, given={"/status": 502, "/response": _ERROR}
    ),
)
REPORTED = Rule(
    "error/reported",
    "warning",
    "server",
    "The server reported a failure",
    reason="That is within the protocol, but a cassette seldom means to hold one.",
    fix="Record again, or pass `expect_errors=True` if the failure is what the test is about.",
    example=Example("text", {"/status": 503, "/response": _ERROR}),
)

_FAILURES = {
    Failure.REFUSED: "the connection was refused",
    Failure.TIMEOUT: "the server went silent",
    Failure.DEADLINE: "the app's deadline passed",
    Failure.CUT: "the connection dropped",
}


def check(case: Case) -> Hits:
    response, expected = case.exchange.response, case.policy.expect_errors
    if response.failure and case.terminal is None:
        if response.failure in _FAILURES and not expected:
            when = f"after {len(response.body):,} bytes" if response.status else "before any reply"
            yield CONNECTION.at("/response", f"{_FAILURES[response.failure]} {when}; expected a whole reply")
    elif not case.succeeded:
        yield from _refusal(case)
    elif not case.streamed and _is_only_an_error(body := as_dict(response.json)):
        said = quoted(_message(body["error"]))
        yield WITH_200.at(
            "/response/error", f"status {response.status} with the error {said}; expected 4xx or 5xx"
        )
    elif case.reply.get("status") == "failed" and not expected:
        yield REPORTED.at(case.at, f"the response failed: {quoted(_message(case.reply.get('error')), 120)}")
    elif case.streamed and case.terminal is None and not expected:
        for number, event in enumerate(map(as_dict, response.events)):
            if reports_error(event):
                said = quoted(_message(event.get("error") or event), 120)
                yield REPORTED.at(f"/response/events/{number}", f"the stream ended in an error: {said}")
                break


def _refusal(case: Case) -> Hits:
    response = case.exchange.response
    status, error = response.status, as_dict(response.json).get("error")
    if status < 400:  # a redirect: the client follows it, and that is the next exchange
        if case.creates and status in (301, 302, 303) and not case.policy.expect_errors:
            yield REPORTED.at("/response", f"status {status}, which clients follow with a GET and no body")
    elif not response.body.strip() and case.request.get("stream") is True:
        yield EMPTY_BODY.at("/response", f"status {status} with an empty body; expected an error object")
    elif not shape("default", "error").is_clean(response.json if error else None):
        got = quoted(response.body.strip(), 80)
        yield SHAPE.at("/response", f"status {status} with {got}; expected an object with error.message")
    elif not case.policy.expect_errors:
        yield REPORTED.at("/response", f"status {status}: {quoted(_message(error), 120)}")


def _is_only_an_error(body: dict[str, Any]) -> bool:
    return bool(body.get("error")) and "output" not in body and body.get("status") != "failed"


def _message(error: object) -> object:
    return as_dict(error).get("message", error)
