"""A deadline, retries and failover around one call of any ADK model."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.genai.types import FinishReason

from wirepin.adapters.attempts import Attempts, Trouble, trouble_of
from wirepin.adapters.connection import Connection

__all__ = ["Responses", "persist"]

Responses = AsyncGenerator[LlmResponse, None]


async def persist(
    connection: Connection, name: str, request: LlmRequest, once: Callable[[LlmRequest], Responses]
) -> Responses:
    """Call `once` until a model yields. From then on the turn is that model's, and its failure surfaces."""
    attempts = Attempts(connection)
    config = request.config
    if config.temperature is None:
        config = config.model_copy(update={"temperature": connection.temperature})
    while True:
        # A callback may have named a model of its own choosing.
        chosen = request.model if request.model != name and not attempts.failures else None
        attempt = request.model_copy(update={"model": chosen or attempts.model, "config": config})
        async with aclosing(once(attempt)) as responses:
            error = None
            try:
                response = await _next(responses, attempts)
                trouble = _trouble_in(response)
            except Exception as raised:
                response, error, trouble = None, raised, trouble_of(raised)
            if trouble is None:
                while response is not None:
                    yield response
                    response = await _next(responses, attempts)
                return
        if (wait := attempts.failed(trouble)) is not None:
            await asyncio.sleep(wait)
        elif response is not None and len(attempts.failures) == 1:
            yield response  # as ADK's own class would
            return
        else:
            raise attempts.error() from error


async def _next(responses: Responses, attempts: Attempts) -> LlmResponse | None:
    async with asyncio.timeout(attempts.time_left):
        return await anext(responses, None)


def _trouble_in(first: LlmResponse | None) -> Trouble | None:
    """ADK raises nothing for an empty stream, `response.failed`, or a 200 that is not a response."""
    if first is None:
        return Trouble("the stream ended before any output", retry=True)
    if first.error_code == FinishReason.OTHER and not first.content:
        return Trouble(f"the reply is an error: {first.error_message}")
    if not (
        first.content or first.partial or first.finish_reason or first.error_code or first.usage_metadata
    ):
        return Trouble("the reply holds no answer")
    return None
