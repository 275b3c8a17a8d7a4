import pytest

from wirepin.adapters import build_model


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """An empty project, so that no `.env` of the developer's is found. `pins` writes its [tool.wirepin]."""
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(autouse=True)
def no_traces_to_openai(own_environment, monkeypatch):
    """Should the tape's own silence ever break, it is test_telemetry.py that finds out, on loopback."""
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")


@pytest.fixture
def pins(project):
    return lambda *lines: (project / "pyproject.toml").write_text("\n".join(["[tool.wirepin]", *lines]))


@pytest.fixture
def shell(monkeypatch):
    def export(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))

    return export


@pytest.fixture
def endpoint(upstream, shell):
    """The fake server, as the configured endpoint."""
    shell(OPENAI_BASE_URL=upstream.base_url, AGENT_MODEL="main")
    return upstream


@pytest.fixture
def waits(monkeypatch):
    """The pauses that sync code asked for. None of them is taken."""
    asked = []
    monkeypatch.setattr("time.sleep", asked.append)
    return asked


@pytest.fixture(params=["adk", "complete"])
def build(request):
    return lambda *settings, **values: build_model(*settings, kind=request.param, **values)
