"""The Responses endpoints of the lab. The name of each is also its folder in cassettes/."""

from dataclasses import dataclass

from lab.services import LITELLM_KEY, SERVICES

__all__ = ["ENDPOINTS", "Endpoint"]


@dataclass(frozen=True)
class Endpoint:
    server: str
    service: str
    path: str = "/v1"
    api_key: str = "local-ollama"
    model: str = "smollm2:360m"

    @property
    def name(self) -> str:
        return f"{self.server}/{self.model.replace(':', '-')}"

    @property
    def base_url(self) -> str:
        return f"http://127.0.0.1:{SERVICES[self.service].port}{self.path}"


ENDPOINTS = {
    "ollama": Endpoint("ollama-0.24.0", "ollama"),
    "ollama_small": Endpoint("ollama-0.24.0", "ollama", model="smollm2:135m"),
    "ollama_large": Endpoint("ollama-0.24.0", "ollama", model="smollm2:1.7b"),
    "old_ollama": Endpoint("ollama-0.14.0", "old-ollama"),
    "litellm": Endpoint("litellm-1.108-passthrough", "litellm", api_key=LITELLM_KEY),
    "litellm_bridge": Endpoint("litellm-1.108-bridge", "litellm", api_key=LITELLM_KEY, model="bridge-360m"),
    "nginx": Endpoint("nginx-1.30", "nginx", path="/llm/v1"),
    "llama_server": Endpoint("llama-server-b9222", "llama-server"),
}
