"""The code in the README and in docs/ runs, in a fresh folder that holds a copy of `cassettes/`."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(language):
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for match in BLOCK.finditer(text):
            if match[1] == language and (language == "python" or "$ wirepin " in match[2]):
                yield pytest.param(match[2], id=f"{page.name}:{text.count(chr(10), 0, match.start()) + 1}")


@pytest.fixture
def run(tmp_path):
    shutil.copytree(ROOT / "cassettes", tmp_path / "cassettes")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}

    def run(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.mark.parametrize("code", list(blocks("python")))
def test_python(code, run, tmp_path):
    if '"curl"' in code and not shutil.which("curl"):
        pytest.skip("curl is not on PATH")
    (tmp_path / "test_page.py").write_text(code, encoding="utf-8")
    if re.search(r"^(async )?def test_", code, re.MULTILINE):
        status, output = run("-m", "pytest", "-q", *["--snapshot-update"] * ("wire_snapshot" in code))
    else:
        status, output = run("test_page.py")
    assert status == 0, output


@pytest.mark.parametrize("session", list(blocks("console")))
def test_commands(session, run):
    for line in re.findall(r"^\$ (wirepin .*)", session, re.MULTILINE):
        status, output = run("-m", *shlex.split(line, comments=True))
        assert status in (0, 1), output
        assert "Traceback" not in output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_readmes_test_is_the_examples():
    [code] = [
        code for language, code in BLOCK.findall(PAGES[0].read_text(encoding="utf-8")) if language == "py"
    ]
    assert code in (ROOT / "examples/checkout/test_checkout.py").read_text(encoding="utf-8")
