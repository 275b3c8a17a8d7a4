"""One fixture for each endpoint of the lab. Each gives `.base_url`, `.api_key` and `.model`.

They are `ollama`, `ollama_small`, `ollama_large`, `old_ollama`, `litellm`, `litellm_bridge`, `nginx` and
`llama_server`. A server that is down fails the test, so that a broken lab can't pass by skipping.
"""

import httpx
import pytest

from lab.endpoints import ENDPOINTS


def _fixture(name, endpoint):
    @pytest.fixture(name=name, scope="session")
    def reachable():
        key = {"authorization": f"Bearer {endpoint.api_key}"}
        try:
            listed = httpx.get(f"{endpoint.base_url}/models", headers=key, timeout=60, trust_env=False)
        except httpx.TransportError:
            pytest.fail(f"{endpoint.server} is down; run: python -m lab up {endpoint.service}", pytrace=False)
        if name == "ollama_large" and endpoint.model not in listed.text:
            pytest.skip("needs the optional model; run: python -m lab up large-model")
        return endpoint

    return reachable


globals().update({name: _fixture(name, endpoint) for name, endpoint in ENDPOINTS.items()})
