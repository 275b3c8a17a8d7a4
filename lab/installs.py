"""Programs, each in a folder of its own. An install that was cut short or asked for differently is redone."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from lab.state import LabError, folder

__all__ = ["execute", "from_conda", "from_pypi", "once"]


def once(stamp: Path, recipe: str, make: Callable[[], object]) -> None:
    """Call `make`, unless it has already finished for this recipe."""
    if stamp.exists() and stamp.read_text(encoding="utf-8") == recipe:
        return
    stamp.unlink(missing_ok=True)
    print(f"preparing {stamp.stem}", file=sys.stderr)
    make()
    stamp.write_text(recipe, encoding="utf-8")


def execute(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    done = subprocess.run(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if done.returncode:
        said = done.stdout[-2000:].decode(errors="replace")
        raise LabError(f"{' '.join(map(str, command))} exited with {done.returncode}:\n{said}")


def from_conda(program: str, spec: str, name: str) -> Path:
    def make(prefix: Path) -> None:
        if not shutil.which("micromamba"):
            raise LabError(f"{name} is installed with micromamba, which is not on PATH")
        execute("micromamba", "create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", spec)

    return _installed(name, spec, make) / program


def from_pypi(program: str, spec: str, name: str) -> Path:
    def make(prefix: Path) -> None:
        execute(sys.executable, "-m", "uv", "venv", "--python", sys.executable, prefix)
        execute(sys.executable, "-m", "uv", "pip", "install", "--python", prefix, spec)

    return _installed(name, spec, make) / program


def _installed(name: str, spec: str, make: Callable[[Path], None]) -> Path:
    prefix = folder("programs") / name

    def afresh() -> None:
        shutil.rmtree(prefix, ignore_errors=True)
        make(prefix)

    once(folder("programs") / f"{name}.done", spec, afresh)
    return prefix / "bin"
