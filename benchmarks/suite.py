"""pytest as a whole process, with only the plugin under test loaded."""

import os
from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path

from benchmarks.recorders import CASSETTER, CASSETTER_MATCH, VCRPY_MATCH
from benchmarks.timing import Row, python, race
from tests.fakes import TOOL, Upstream

RECORDING = f"pytest-recording {version('pytest-recording')}"
PLUGINS = {
    "wirepin": "wirepin.pytest_plugin",
    CASSETTER: "cassetter.pytest_plugin",
    RECORDING: "pytest_recording.plugin",
}
MARKS = {
    "wirepin": "pytest.mark.wirepin",
    CASSETTER: f"pytest.mark.vcr(f'{{n}}.toml', match_on={CASSETTER_MATCH})",
    RECORDING: f"pytest.mark.vcr(match_on={VCRPY_MATCH})",
}
SUITE = """
import openai, pytest
{shared}

@pytest.mark.parametrize("n", [pytest.param(n, marks={mark}) for n in range(200)])
def test_agent(n):
    client = {client}
    for turn in range(3):
        question = f"Status of service {{n}}, turn {{turn}}?"
        reply = client.responses.create(model="m", input=question, tools=[{tool}])
        assert reply.output[0].name == "get_service_status"
"""


def pytest(folder: Path, recorder: str | None, *arguments: str) -> str:
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONDONTWRITEBYTECODE": ""}
    plugin = ("-p", PLUGINS[recorder]) if recorder else ()
    (folder / "pytest.ini").touch()
    return python("-m", "pytest", "-q", *plugin, *arguments, cwd=folder, env=environment)


def measure(folder: Path) -> Iterator[Row]:
    upstream = Upstream()
    new = f"openai.OpenAI(base_url={upstream.base_url!r}, api_key='local-ollama')"
    for work, shared, client in (
        ("its own client", "", new),
        ("a shared client", f"SHARED = {new}", "SHARED"),
    ):
        runs = {}
        for recorder, mark in MARKS.items():
            project = folder / f"{work} {recorder}"
            project.mkdir()
            source = SUITE.format(shared=shared, client=client, mark=mark, tool=TOOL)
            (project / "test_agent.py").write_text(source)
            pytest(project, recorder, "--wirepin=record" if recorder == "wirepin" else "--record-mode=all")
            runs[recorder] = partial(pytest, project, recorder)
        recorded = len(upstream.requests)
        took = race(runs, 5)
        assert len(upstream.requests) == recorded
        peer = min((CASSETTER, RECORDING), key=took.__getitem__)
        yield Row(
            f"pytest, 200 tests of 3 SDK calls, each with {work}", took["wirepin"], peer, took[peer], "ms"
        )
    upstream.stop()
    yield from _start_up(folder / "unused")


def _start_up(project: Path) -> Iterator[Row]:
    project.mkdir()
    (project / "test_plain.py").write_text("def test_it():\n    assert 1 + 1 == 2\n")
    runs = {str(each): partial(pytest, project, each) for each in (None, "wirepin", RECORDING)}
    took = race({**runs, "both": partial(pytest, project, "wirepin", "-p", "syrupy")}, 100)
    work = f"pytest with the plugin installed and unused ({took['None']:.0f} ms with none)"
    yield Row(work, took["wirepin"], RECORDING, took[RECORDING], "ms")
    work = "  the same, with syrupy's plugin, which wirepin installs"
    yield Row(work, took["both"], RECORDING, took[RECORDING], "ms")
