import os
import socket

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_environment(request, monkeypatch):
    """The developer's own endpoint and keys never reach an offline test."""
    if not request.node.get_closest_marker("live"):
        for name in list(os.environ):
            if name.startswith(("OPENAI_", "AGENT_MODEL", "GOOGLE_", "LANGSMITH_", "LANGCHAIN_")):
                monkeypatch.delenv(name)


@pytest.fixture
def upstream():
    from tests.fakes import Upstream

    server = Upstream()
    yield server
    server.stop()


@pytest.fixture
def cassette(tmp_path):
    return tmp_path / "tape.yaml"


@pytest.fixture
def dead_url():
    """A loopback port that is held, so that nothing else can listen on it, and refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
