"""What the lab can bring up, and how. Versions are pinned, since the recordings are named after them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lab import models, processes
from lab.installs import from_conda, from_pypi
from lab.processes import Launch
from lab.state import CONFIG, folder

__all__ = ["DEFAULT", "LITELLM_KEY", "SERVICES", "Service", "bring_up", "in_order"]

LITELLM_KEY = "sk-" + "wirepin-lab-only"  # made up; LiteLLM insists on the prefix


@dataclass(frozen=True)
class Service:
    name: str
    port: int = 0
    launch: Callable[[int], Launch] | None = None
    """Installs the server, and says how to run it on a port."""
    models: tuple[str, ...] = ()
    """The sizes of SmolLM2 that it adds to the store."""


def _ollama(version: str, port: int) -> Launch:
    return Launch(
        [from_conda("ollama", f"ollama={version}=cpu*", f"ollama-{version}"), "serve"],
        "/api/version",
        {
            "OLLAMA_HOST": f"127.0.0.1:{port}",
            "OLLAMA_MODELS": str(folder("models")),
            "OLLAMA_KEEP_ALIVE": "1h",
            "OLLAMA_NO_CLOUD": "1",
            "OLLAMA_NOPRUNE": "1",  # two versions share the store
        },
    )


def _litellm(port: int) -> Launch:
    program = from_pypi("litellm", "litellm[proxy]==1.108.22", "litellm")
    fetched = [
        "MODEL_COST_MAP",
        "ANTHROPIC_BETA_HEADERS",
        "AUTOROUTER_PRESETS",
        "BLOG_POSTS",
        "POLICY_TEMPLATES",
    ]
    return Launch(
        [program, "--config", CONFIG / "litellm.yaml", "--host", "127.0.0.1", "--port", str(port)],
        "/health/liveliness",
        {
            **{f"LITELLM_LOCAL_{name}": "True" for name in fetched},
            # Where LiteLLM has no route for a call it falls back on these, and otherwise on OpenAI.
            **dict.fromkeys(["OPENAI_API_BASE", "OPENAI_BASE_URL"], f"http://127.0.0.1:{_OLLAMA.port}/v1"),
            "DISABLE_ADMIN_UI": "True",
            "HF_HUB_OFFLINE": "1",
            "LITELLM_MASTER_KEY": LITELLM_KEY,
            "LITELLM_MODE": "PRODUCTION",  # in any other it looks for a .env to load
        },
    )


def _nginx(_port: int) -> Launch:
    program = from_conda("nginx", "nginx=1.30.0", "nginx")
    return Launch([program, "-p", folder("nginx"), "-e", "stderr", "-c", CONFIG / "nginx.conf"], "/health")


def _llama_server(port: int) -> Launch:
    command: list[str | Path] = [from_conda("llama-server", "llama.cpp=9222=cpu*", "llama.cpp")]
    command += ["--model", models.weights_file("360m"), "--alias", "smollm2:360m"]
    command += ["--host", "127.0.0.1", "--port", str(port), "--offline", "--no-ui"]
    command += ["--ctx-size", "2048", "--parallel", "1", "--threads", "1", "--top-k", "1"]
    command += ["--jinja", "--chat-template-file", CONFIG / "llama-server.jinja"]
    command += ["--override-kv", "tokenizer.ggml.pre=str:smollm"]  # Ollama 0.24's conversion leaves it out
    return Launch(command, "/health")


_OLLAMA = Service("ollama", 11434, partial(_ollama, "0.24.0"), models=("360m", "135m"))
SERVICES = {
    service.name: service
    for service in (
        _OLLAMA,
        Service("old-ollama", 11435, partial(_ollama, "0.14.0")),
        Service("litellm", 4000, _litellm),
        Service("nginx", 4002, _nginx),
        Service("llama-server", 18080, _llama_server),
        Service("large-model", models=("1.7b",)),
    )
}
DEFAULT = [name for name in SERVICES if name != "large-model"]


def in_order(names: Iterable[str]) -> list[Service]:
    """The named services after Ollama, on which or on whose models all the others stand."""
    wanted = {_OLLAMA.name, *names}
    return [service for service in SERVICES.values() if service.name in wanted]


def bring_up(services: Iterable[Service]) -> Iterator[Service]:
    """Yields each server as soon as it was started. One that is already running is left as it is."""
    for service in services:
        if service.launch and not processes.running(service.name):
            processes.start(service.name, service.port, service.launch(service.port))
            yield service
        for size in service.models:
            ollama = _ollama("0.24.0", _OLLAMA.port)
            models.create(size, Path(ollama.command[0]), processes.environment(ollama.env))
