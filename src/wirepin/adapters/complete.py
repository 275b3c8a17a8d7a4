"""The smallest model there is: a system prompt and a question in, text out. It needs no SDK."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from wirepin.adapters.attempts import Attempts, ModelError, trouble_of
from wirepin.adapters.connection import Connection, Source, connect
from wirepin.wire import Exchange, Request, Response, Turn, Usage
from wirepin.wire.jsontext import as_dict, as_list, compact

__all__ = ["CompleteModel", "Completion", "ask", "complete_model"]


class Completion(NamedTuple):
    text: str
    usage: Usage | None = None
    citations: tuple[str, ...] = ()
    doubt: str | None = None
    """Why this may be no proper answer: it was cut short, refused or empty."""
    earlier: tuple[str, ...] = ()
    """The failure of the model that was asked before this one."""


Send = Callable[[Connection, Attempts, str, str], Completion]


def _send(connection: Connection, attempts: Attempts, system: str, user: str) -> Completion:
    import httpx

    from wirepin.clients.live import MAX_REPLY_BYTES

    fields: dict[str, Any] = {"model": attempts.model, "instructions": system or None, "input": user}
    fields["temperature"] = connection.temperature
    body = compact({name: value for name, value in fields.items() if value is not None})
    base_url, mark, query = connection.base_url.partition("?")
    url = f"{base_url.rstrip('/')}/responses{mark}{query}"
    headers = {"authorization": f"Bearer {connection.api_key}", "content-type": "application/json"}
    time_left = attempts.time_left
    began, content = time.monotonic(), bytearray()
    with (
        httpx.Client(**connection.http_options(httpx), timeout=time_left) as client,
        client.stream("POST", url, content=body.encode(errors="replace"), headers=headers) as reply,
    ):
        for chunk in reply.iter_bytes():
            content += chunk
            if len(content) > MAX_REPLY_BYTES:
                raise ModelError(f"the reply is larger than {MAX_REPLY_BYTES >> 20} MB")
            if time_left and time.monotonic() - began > time_left:  # httpx times each read alone
                raise TimeoutError
    if not reply.is_success:
        advice = {name: value for name, value in reply.headers.items() if name != "content-encoding"}
        httpx.Response(
            reply.status_code, headers=advice, content=bytes(content), request=reply.request
        ).raise_for_status()
    return _completion(Turn(Exchange(Request("POST", url), Response(reply.status_code, body=bytes(content)))))


def _completion(turn: Turn) -> Completion:
    if error := turn.response.get("error"):
        raise ModelError(f"the reply is an error: {as_dict(error).get('message') or error}")
    if not isinstance(turn.response.get("output"), list):
        raise ModelError("the reply is not a response of the Responses API")
    if turn.status not in ("completed", "incomplete", None):
        raise ModelError(f"the response's status is {turn.status}")
    parts = [as_dict(part) for item in turn.output for part in as_list(item.get("content"))]
    notes = [as_dict(note) for part in parts for note in as_list(part.get("annotations"))]
    cited = (note.get("url") or note.get("filename") for note in notes)
    citations = tuple(dict.fromkeys(each for each in cited if isinstance(each, str)))
    refusal = "".join(part["refusal"] for part in parts if isinstance(part.get("refusal"), str))
    doubt = None
    if turn.status == "incomplete":
        doubt = "the answer was cut short"
    elif refusal or not turn.text:
        doubt = "the model refused" if refusal else "the answer is empty"
    return Completion(turn.text or refusal, turn.usage, citations, doubt)


class CompleteModel:
    def __init__(self, connection: Callable[[], Connection], send: Send = _send) -> None:
        self._connection = connection
        self._send = send

    def complete(self, system: str, user: str) -> str:
        """The model's answer, or `ModelError`."""
        return ask(self, system, user).text


def ask(model: CompleteModel, system: str, user: str) -> Completion:
    connection = model._connection()
    attempts = Attempts(connection)
    while True:
        try:
            return model._send(connection, attempts, system, user)._replace(earlier=tuple(attempts.failures))
        except Exception as error:
            wait = attempts.failed(trouble_of(error))
        if wait is None:
            raise attempts.error()
        time.sleep(wait)


def complete_model(source: Source, /, model: str | None = None) -> CompleteModel:
    """Each `complete()` is one request. For retries and failover, see `build_model`."""
    connection = connect(source, model)
    return CompleteModel(lambda: connection)
