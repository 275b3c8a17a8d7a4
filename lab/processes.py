"""Detached servers, known by the pid and start time that were written down when they were started.

A pid alone may since have gone to another program, so a process is ended only when both agree.
"""

import contextlib
import os
import socket
import subprocess
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import httpx
import psutil

from lab.state import LabError, folder

__all__ = ["Launch", "environment", "running", "start", "stop"]

_PATIENCE = 300
"""Seconds that a server may take to answer. LiteLLM imports for minutes on a busy machine."""


@dataclass(frozen=True)
class Launch:
    command: list[str | Path]
    ready: str
    """A path that answers 200 once the server can be used."""
    env: Mapping[str, str] = field(default_factory=dict)


def environment(own: Mapping[str, str]) -> dict[str, str]:
    """A server inherits nothing, so none of the user's keys, proxies or settings can reach it."""
    return {"PATH": os.defpath, "HOME": str(folder("home")), "DO_NOT_TRACK": "1", **own}


def running(name: str) -> psutil.Process | None:
    try:
        pid, started = _record(name).read_text(encoding="utf-8").split()
        process = psutil.Process(int(pid))
        same = abs(_since_boot(process) - float(started)) < 0.5
        return process if same and process.status() != psutil.STATUS_ZOMBIE else None
    except (FileNotFoundError, ValueError, psutil.NoSuchProcess):
        return None


def start(name: str, port: int, launch: Launch) -> None:
    """Return when the server answers. If it never does, it is ended."""
    with socket.socket() as knock:
        if knock.connect_ex(("127.0.0.1", port)) == 0:
            raise LabError(
                f"{name} needs port {port}, where a program that this lab did not start is listening; "
                "stop that program and try again"
            )
    log = folder("logs") / f"{name}.log"
    with log.open("wb") as output:
        child = subprocess.Popen(
            launch.command,
            cwd=folder("home"),
            env=environment(launch.env),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    _record(name).write_text(f"{child.pid} {_since_boot(psutil.Process(child.pid))}", encoding="utf-8")
    try:
        if not _answers(f"http://127.0.0.1:{port}{launch.ready}", child):
            said = log.read_bytes()[-2000:].decode(errors="replace")
            raise LabError(f"{name} did not come up; {log} ends:\n{said}")
    except BaseException:
        stop(name)
        raise


def stop(name: str) -> bool:
    """End the server and its children, such as Ollama's model runners. False if it was not running."""
    if process := running(name):
        family = [process, *process.children(recursive=True)]
        for end in (psutil.Process.terminate, psutil.Process.kill):
            for member in family:
                with contextlib.suppress(psutil.NoSuchProcess):
                    end(member)
            _, family = psutil.wait_procs(family, timeout=10)
    _record(name).unlink(missing_ok=True)
    return process is not None


def _record(name: str) -> Path:
    return folder("pids") / name


def _since_boot(process: psutil.Process) -> float:
    """Unlike the time of day at which it started, this stays the same when the clock is set."""
    return float(process.create_time() - psutil.boot_time())


def _answers(url: str, child: subprocess.Popen[bytes]) -> bool:
    deadline = time.monotonic() + _PATIENCE
    with httpx.Client(trust_env=False) as client:
        while child.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(httpx.TransportError):
                if client.get(url).status_code == 200:
                    return True
            time.sleep(0.2)
    return False
