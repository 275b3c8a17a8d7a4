"""What follows a failed model call: a retry, the fallback model, or an error. No I/O happens here.

A timeout is never retried, since it has used up the deadline. So a replay, where it takes no time, makes
the same calls as its recording did.
"""

import random
import time
from typing import Any, NamedTuple

from wirepin.adapters.connection import Connection
from wirepin.errors import ContractViolation, ReplayMiss, WirepinError
from wirepin.wire import NOT_JSON
from wirepin.wire.jsontext import as_dict, parse
from wirepin.wire.redact import Redactor
from wirepin.wire.text import clip

__all__ = ["Attempts", "ModelError", "Trouble", "refused_by_tape", "trouble_of", "worth_retrying"]

# By name, since httpx, httpx2, openai and google-genai each have their own, and need not be installed.
_TIMEOUTS = {"TimeoutError", "TimeoutException", "APITimeoutError"}
_OUTAGES = {"ConnectionError", "RequestError", "APIConnectionError"}
_REPORTED = {"APIError", "HTTPStatusError", "JSONDecodeError", "ModelError"}


class ModelError(WirepinError):
    """No model gave an answer. The message names each one that was asked, and the cause."""


class Trouble(NamedTuple):
    cause: str
    retry: bool = False
    wait: float | None = None
    """Seconds, where the server asked for a pause."""


def worth_retrying(status: int) -> bool:
    return status in (408, 409, 429) or status >= 500


def refused_by_tape(error: object) -> WirepinError | None:
    """A miss or a violation that came as an API error: from `wirepin serve`, or through openai 2.x."""
    fields = as_dict(error)
    kind = {"replay_miss": ReplayMiss, "contract_violation": ContractViolation}.get(str(fields.get("code")))
    return kind(str(fields.get("message"))) if kind else None


def trouble_of(error: Exception) -> Trouble:
    """How the model failed. Anything else is raised: a miss, however it was wrapped, or the app's own bug."""
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, WirepinError) and not isinstance(cause, ModelError):
            raise cause from None
        cause = cause.__cause__
    kinds = {kind.__name__ for kind in type(error).__mro__}
    if kinds & _TIMEOUTS:
        return Trouble("timeout: no whole reply came in time")
    if kinds & _OUTAGES:
        return Trouble(f"connection failed: {error.__cause__ or error}", retry=True)
    if not kinds & _REPORTED:
        raise error
    reply = getattr(error, "response", None)
    return _of_status(reply) if hasattr(reply, "status_code") else Trouble(str(error))


def _of_status(reply: Any) -> Trouble:
    body = parse(reply.content)
    error = as_dict(body).get("error")
    if refusal := refused_by_tape(error):
        raise refusal from None
    said = reply.reason_phrase if body is NOT_JSON else as_dict(error).get("message") or error or body
    retry = worth_retrying(reply.status_code) and reply.headers.get("x-should-retry") != "false"
    asked = reply.headers.get("retry-after", "")
    wait = float(asked) if asked.isdecimal() else None
    return Trouble(f"HTTP {reply.status_code}: {said}", retry, wait)


class Attempts:
    """The course of one model call. Each model has the whole deadline for its retries and their waits."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._spare = connection.fallback if connection.fallback != connection.model else None
        self.failures: list[str] = []
        """One line for each model that was given up."""
        self._begin(connection.model)

    def _begin(self, model: str) -> None:
        self.model = model
        self._retried = 0
        self._deadline = time.monotonic() + self._connection.timeout

    @property
    def time_left(self) -> float | None:
        """None on replay, where only a recorded timeout is one."""
        return None if self._connection.offline else max(self._deadline - time.monotonic(), 0.001)

    def failed(self, trouble: Trouble) -> float | None:
        """Seconds to wait before asking `model`, which may now be the fallback. None if nothing is left."""
        wait = trouble.wait
        if wait is None:
            wait = min(0.5 * 2 ** min(self._retried, 4), 8) * random.uniform(0.75, 1)
        in_time = wait < (self.time_left or self._connection.timeout)
        if trouble.retry and in_time and self._retried < self._connection.retries:
            self._retried += 1
            return 0.0 if self._connection.offline else wait
        self.failures.append(f"{clip(self.model)}: {clip(self._redacted(trouble.cause), 300)}")
        if self._spare is None:
            return None
        self._begin(self._spare)
        self._spare = None
        return 0.0

    def error(self) -> ModelError:
        return ModelError("; then the fallback ".join(self.failures))

    def _redacted(self, text: str) -> str:
        key = self._connection.api_key
        return Redactor([key] if len(key) >= 16 else []).text(text)
