"""The lane `gemini`: ADK's own class. It was tested against a loopback mock, never against Google."""

from contextlib import aclosing
from dataclasses import replace
from functools import partial
from typing import Any

import httpx
from google.adk.models import Gemini
from google.adk.models.llm_request import LlmRequest
from google.genai import Client, types
from google.oauth2.credentials import Credentials
from pydantic import PrivateAttr

from wirepin.adapters.attempts import Attempts
from wirepin.adapters.complete import CompleteModel, Completion
from wirepin.adapters.connection import Connection, fixed, open_tape
from wirepin.adapters.persistence import Responses, persist
from wirepin.adapters.tuning import tuned
from wirepin.errors import SettingsError
from wirepin.settings import PLACEHOLDER_KEY, Settings
from wirepin.wire import Usage

__all__ = ["adk_lane", "complete_lane"]


def adk_lane(settings: Settings) -> Gemini:
    connection = _connection(settings)
    model = GeminiLane(model=connection.model, client_kwargs=_account(settings, connection))
    model._settings = settings
    return model


def complete_lane(settings: Settings) -> CompleteModel:
    _account(settings, _connection(settings))
    return CompleteModel(partial(_connection, settings), partial(_complete, settings))


class GeminiLane(Gemini):
    _settings: Settings = PrivateAttr()

    def generate_content_async(self, llm_request: LlmRequest, stream: bool = False) -> Responses:
        connection = _connection(self._settings)
        return persist(connection, self.model, llm_request, partial(self._once, connection, stream))

    async def _once(self, connection: Connection, stream: bool, request: LlmRequest) -> Responses:
        fields = {name: getattr(self, name) for name in Gemini.model_fields}
        async with httpx.AsyncClient(**connection.http_options(httpx), timeout=None) as http:
            # The SDK's own clients follow redirects, and would take the key along.
            options = types.HttpOptions(httpx_async_client=http)
            fields["client_kwargs"] = _account(self._settings, connection) | {"http_options": options}
            async with aclosing(Gemini(**fields).generate_content_async(request, stream)) as responses:
                async for response in responses:
                    yield response


def _connection(settings: Settings) -> Connection:
    tape, values = open_tape(), settings.live
    if values.sources["model"] == "default":
        raise SettingsError(
            "the lane gemini needs a Gemini model: set AGENT_MODEL, or model in [tool.wirepin]"
        )
    connection = replace(
        tuned(Connection(values.model, "", values.google_api_key or ""), settings), tape=tape
    )
    return (
        replace(connection, model=fixed(settings).get("model", values.model))
        if connection.offline
        else connection
    )


def _account(settings: Settings, connection: Connection) -> dict[str, Any]:
    """For `genai.Client`. A replay never looks for credentials, since that search uses the network."""
    project, location = settings.live.google_cloud_project, settings.live.google_cloud_location
    if project and location and not connection.api_key:
        credentials = Credentials(PLACEHOLDER_KEY) if connection.offline else None  # type: ignore[no-untyped-call]
        return {"vertexai": True, "project": project, "location": location, "credentials": credentials}
    if not (connection.api_key or connection.offline):
        raise SettingsError(
            "the lane gemini needs GOOGLE_API_KEY, or both GOOGLE_CLOUD_PROJECT and GOOGLE_CLOUD_LOCATION"
        )
    return {"vertexai": False, "api_key": PLACEHOLDER_KEY if connection.offline else connection.api_key}


def _complete(
    settings: Settings, connection: Connection, attempts: Attempts, system: str, user: str
) -> Completion:
    config = types.GenerateContentConfig(
        system_instruction=system or None, temperature=connection.temperature
    )
    milliseconds = None if attempts.time_left is None else max(round(attempts.time_left * 1000), 1)
    with httpx.Client(**connection.http_options(httpx)) as http:
        options = types.HttpOptions(httpx_client=http, timeout=milliseconds)
        client = Client(**_account(settings, connection), http_options=options)
        reply = client.models.generate_content(model=attempts.model, contents=user, config=config)
    counts = reply.usage_metadata or types.GenerateContentResponseUsageMetadata()
    usage = Usage(
        counts.prompt_token_count or 0, counts.candidates_token_count or 0, counts.total_token_count or 0
    )
    whole = reply.text and reply.candidates and reply.candidates[0].finish_reason == types.FinishReason.STOP
    return Completion(
        reply.text or "", usage, doubt=None if whole else "the answer is empty or was cut short"
    )
