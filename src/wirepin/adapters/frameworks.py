"""One adapter a framework. `options` go to the framework's own class."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from wirepin.adapters.connection import Source, connect
from wirepin.errors import WirepinError
from wirepin.settings import PLACEHOLDER_KEY

if TYPE_CHECKING:
    import agents
    import pydantic_ai.models.openai
    from google.adk.integrations.openai import OpenAIResponsesLlm
    from langchain_openai import ChatOpenAI
    from openai import AsyncOpenAI, OpenAI

__all__ = [
    "adk_model",
    "agents_model",
    "async_openai_client",
    "extra",
    "langchain_model",
    "openai_client",
    "pydantic_ai_model",
]


class MissingExtra(WirepinError, ImportError):
    """A framework is not installed, or is too old."""


@contextmanager
def extra(name: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        message = f"this adapter needs the {name} extra ({error}); run: pip install 'wirepin[{name}]'"
        raise MissingExtra(message) from error


def openai_client(source: Source, /, model: str | None = None, **options: Any) -> "OpenAI":
    """The SDK's client. A `responses.create()` that names no model gets the tape's."""
    with extra("openai"):
        from wirepin.adapters import sdk
    return sdk.client(connect(source, model), **options)


def async_openai_client(source: Source, /, model: str | None = None, **options: Any) -> "AsyncOpenAI":
    with extra("openai"):
        from wirepin.adapters import sdk
    return sdk.async_client(connect(source, model), **options)


def adk_model(source: Source, /, model: str | None = None, **options: Any) -> "OpenAIResponsesLlm":
    """For `LlmAgent(model=...)`."""
    with extra("adk"):
        from wirepin.adapters import adk
    return adk.on_tape(connect(source, model), **options)


def agents_model(
    source: Source, /, model: str | None = None, **options: Any
) -> "agents.OpenAIResponsesModel":
    """For the Agents SDK's `Agent(model=...)`."""
    with extra("agents"):
        from agents import OpenAIResponsesModel

        from wirepin.adapters import sdk
    connection = connect(source, model)
    return OpenAIResponsesModel(connection.model, sdk.async_client(connection), **options)


def pydantic_ai_model(
    source: Source, /, model: str | None = None, **options: Any
) -> "pydantic_ai.models.openai.OpenAIResponsesModel":
    """For pydantic-ai's `Agent(...)`."""
    with extra("pydantic-ai"):
        from pydantic_ai.models.openai import OpenAIResponsesModel
        from pydantic_ai.providers.openai import OpenAIProvider

        from wirepin.adapters import sdk
    connection = connect(source, model)
    provider = OpenAIProvider(openai_client=sdk.async_client(connection))
    return OpenAIResponsesModel(connection.model, provider=provider, **options)


def langchain_model(source: Source, /, model: str | None = None, **options: Any) -> "ChatOpenAI":
    """A chat model for LangChain and LangGraph, on the Responses API."""
    with extra("langchain"):
        from langchain_openai import ChatOpenAI

        from wirepin.adapters import sdk
    connection = connect(source, model)
    # ChatOpenAI only passes these on to clients of its own making.
    for_sdk = ("max_retries", "timeout", "default_headers", "default_query", "organization")
    sdk_options = {name: options[name] for name in for_sdk if options.get(name) is not None}
    sync, asynchronous = sdk.client(connection, **sdk_options), sdk.async_client(connection, **sdk_options)
    # Each is given, or langchain-openai 1.8 would take it from the shell.
    defaults: dict[str, Any] = {"output_version": None, "openai_proxy": None, "http_socket_options": ()}
    if connection.offline:
        defaults["stream_chunk_timeout"] = None
    fields: dict[str, Any] = {
        "model": connection.model,
        "use_responses_api": True,
        "base_url": str(sync.base_url),
        "api_key": PLACEHOLDER_KEY,  # the clients hold the real one
        "root_client": sync,
        "client": sync.chat.completions,
        "root_async_client": asynchronous,
        "async_client": asynchronous.chat.completions,
    }
    return ChatOpenAI(**defaults | options, **fields)
