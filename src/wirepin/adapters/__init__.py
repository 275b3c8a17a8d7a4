"""The door through which an agent reaches its model. Behind it: a recording, a script or the live model.

An adapter is the framework's own Responses model over wirepin's transport, so its real request building
and parsing run. A framework is imported when its adapter is first called.
"""

from wirepin.adapters.answers import Answer, answer
from wirepin.adapters.attempts import ModelError
from wirepin.adapters.complete import CompleteModel, complete_model
from wirepin.adapters.connection import model_name
from wirepin.adapters.frameworks import (
    adk_model,
    agents_model,
    async_openai_client,
    langchain_model,
    openai_client,
    pydantic_ai_model,
)
from wirepin.adapters.lanes import build_model

__all__ = [
    "Answer",
    "CompleteModel",
    "ModelError",
    "adk_model",
    "agents_model",
    "answer",
    "async_openai_client",
    "build_model",
    "complete_model",
    "langchain_model",
    "model_name",
    "openai_client",
    "pydantic_ai_model",
]
