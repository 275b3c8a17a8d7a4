"""SmolLM2's published weights, made into Ollama models. Every server of the lab reads this one store."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from lab.installs import execute, once
from lab.state import CONFIG, LabError, folder

__all__ = ["create", "weights_file"]

_FILES = [
    "config.json",
    "generation_config.json",
    "model.safetensors",
    "special_tokens_map.json",
    "tokenizer.json",
    "tokenizer_config.json",
]


def create(size: str, ollama: Path, env: Mapping[str, str]) -> None:
    """Make `smollm2:<size>` through a running Ollama."""
    recipe = (CONFIG / "Modelfile").read_text(encoding="utf-8")

    def make() -> None:
        weights = _download(f"SmolLM2-{size.upper()}-Instruct")
        modelfile = weights / "Modelfile"
        modelfile.write_text(f"FROM .\n{recipe}", encoding="utf-8")
        execute(ollama, "create", f"smollm2:{size}", "-q", "q8_0", "-f", modelfile, env=env)
        shutil.rmtree(weights)

    once(folder("models") / f"smollm2-{size}.done", recipe, make)


def weights_file(size: str) -> Path:
    """The GGUF file that Ollama made, which llama-server loads too."""
    [manifest] = folder("models").glob(f"manifests/*/library/smollm2/{size}")
    layers = json.loads(manifest.read_bytes())["layers"]
    [digest] = (layer["digest"] for layer in layers if layer["mediaType"].endswith(".model"))
    return folder("models") / "blobs" / str(digest).replace(":", "-")


def _download(name: str) -> Path:
    from huggingface_hub import constants, snapshot_download

    constants.HF_HUB_DISABLE_TELEMETRY = True
    target = folder("weights") / name
    try:
        snapshot_download(f"HuggingFaceTB/{name}", allow_patterns=_FILES, local_dir=target)
    except Exception as error:  # the hub's errors have no common base
        raise LabError(f"could not download HuggingFaceTB/{name}: {error}") from error
    return target
