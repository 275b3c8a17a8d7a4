"""The package as users get it: from a wheel built from the sdist, and from a git URL."""

import subprocess
import sys
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.packaging
ROOT = Path(__file__).parents[1]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(
        sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder
    )  # the sdist, and the wheel from it
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_works_outside_the_checkout_with_no_extra(source, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    run(programs / "pip", "install", source(tmp_path), cwd=tmp_path)
    assert "Caught 3 of 3" in run(programs / "wirepin", "demo", cwd=tmp_path)
    for name in run(programs / "wirepin", "--help", cwd=tmp_path).split("Commands:\n")[1].splitlines():
        run(programs / "wirepin", name.split()[0], "--help", cwd=tmp_path)
    (tmp_path / "test_it.py").write_text(
        "import pytest, wirepin\n"
        "from wirepin.adapters import adk_model, complete_model\n"
        "@pytest.mark.wirepin(script=[wirepin.say('Up.')])\n"
        "def test_it(tape):\n"
        "    assert complete_model(tape).complete('Be brief.', 'Is it up?') == 'Up.'\n"
        "    with pytest.raises(Exception, match=r'\\[adk\\]'):\n"
        "        adk_model(tape)\n"
    )
    assert "1 passed" in run(programs / "pytest", "test_it.py", cwd=tmp_path)
