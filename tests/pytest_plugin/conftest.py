import shutil
import textwrap

import httpx  # noqa: F401
import pytest

# An in-process run forgets the modules that it was first to import, and with them their hooks.
import wirepin.pytest_plugin.reporting
import wirepin.tape.keeping  # noqa: F401

APP = """
import httpx

URL = {url!r}

def ask(question="Is checkout up?", **more):
    reply = httpx.post(URL + "/v1/responses", json={{"model": "m", "input": question, **more}})
    return reply.text if more.get("stream") else reply.json()["output"][0]["content"][0]["text"]
"""


@pytest.fixture
def project(pytester, upstream):
    """A user's project with a small app. `write` adds tests, `go` runs pytest, `files` lists cassettes."""
    pytester.makepyfile(app=APP.format(url=upstream.url))
    pytester.makepyprojecttoml('[tool.pytest.ini_options]\nasyncio_default_fixture_loop_scope = "function"')

    def write(source, name="test_ops"):
        head = "import httpx, pytest, wirepin\nfrom app import URL, ask\n"
        (pytester.path / f"{name}.py").write_text(head + textwrap.dedent(source), encoding="utf-8")

    def run(*arguments, apart=False):
        # pytest 8 takes a file of the same size, written in the same second, for the one that it compiled.
        shutil.rmtree(pytester.path / "__pycache__", ignore_errors=True)
        method = pytester.runpytest_subprocess if apart else pytester.runpytest_inprocess
        return method("-p", "no:langsmith_plugin", "-p", "no:hypothesispytest", *arguments)

    def files():
        found = (pytester.path / "cassettes").rglob("*.*")
        return sorted(path.relative_to(pytester.path / "cassettes").as_posix() for path in found)

    pytester.write, pytester.go, pytester.files = write, run, files
    return pytester
