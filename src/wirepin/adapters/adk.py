"""ADK's Responses model on a tape, and on a lane with a deadline, retries and failover."""

from collections.abc import Callable
from contextlib import aclosing
from functools import partial
from typing import Any
from weakref import WeakSet

from google.adk.integrations.openai import OpenAIResponsesLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.utils import variant_utils
from pydantic import PrivateAttr

from wirepin.adapters import sdk
from wirepin.adapters.attempts import ModelError
from wirepin.adapters.connection import Connection
from wirepin.adapters.persistence import Responses, persist
from wirepin.clients import current_tape

__all__ = ["on_lane", "on_tape"]

# With GOOGLE_GENAI_USE_VERTEXAI in the shell, ADK 2.17 respells the optional parameters of every tool,
# whatever the model. It does so before the model is called, so only this switch can keep a replay the same.
_tapes: WeakSet[Any] = WeakSet()
_on_vertex = vars(variant_utils)["is_enterprise_mode_enabled"]
vars(variant_utils)["is_enterprise_mode_enabled"] = lambda: current_tape() not in _tapes and _on_vertex()


def on_tape(connection: Connection, **options: Any) -> OpenAIResponsesLlm:
    _tapes.add(connection.tape)
    return OpenAIResponsesLlm(model=connection.model, client=sdk.async_client(connection), **options)


def on_lane(connect: Callable[[], Connection]) -> OpenAIResponsesLlm:
    connection = connect()
    if connection.tape is not None:
        _tapes.add(connection.tape)
    model = LaneLlm(model=connection.model)
    model._connect = connect
    return model


class LaneLlm(OpenAIResponsesLlm):
    """A subclass, not a wrapper: ADK 2.17 keeps the ids of tool calls only for its own class."""

    _connect: Callable[[], Connection] = PrivateAttr()

    def generate_content_async(self, llm_request: LlmRequest, stream: bool = False) -> Responses:
        connection = self._connect()
        return persist(connection, self.model, llm_request, partial(self._once, connection, stream))

    async def _once(self, connection: Connection, stream: bool, request: LlmRequest) -> Responses:
        # A client a call, since ADK's `Runner.run` gives each run an event loop of its own.
        async with sdk.async_client(connection, max_retries=0) as client:
            model = self.model_copy(update={"client": client})
            async with aclosing(
                OpenAIResponsesLlm.generate_content_async(model, request, stream)
            ) as responses:
                async for response in responses:
                    # Where a stream just stops, ADK 2.17 makes up a finished answer, with no metadata.
                    if stream and not (response.partial or response.error_code or response.custom_metadata):
                        raise ModelError(f"{request.model}: the stream ended before the answer did")
                    yield response
