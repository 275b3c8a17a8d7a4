"""The command after `--`, and the signals that end it or a server that has none."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit
from urllib.request import getproxies_environment

from wirepin.errors import SettingsError
from wirepin.wire.text import clip

__all__ = ["catching_signals", "environment_for", "run_command", "wait_for_signal"]

_STOPPING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_PATIENCE = 5.0
"""Seconds that a command has to end by itself once it is asked to."""
_TICK = 0.02


@contextmanager
def catching_signals() -> Iterator[list[int]]:
    """The signals so far. They raise nothing, so a second Ctrl-C can't land in the middle of saving."""
    caught: list[int] = []
    # `nohup` has chosen to ignore a hang-up.
    wanted = [each for each in _STOPPING if each.name != "SIGHUP" or signal.getsignal(each) != signal.SIG_IGN]
    before = {each: signal.signal(each, lambda number, _: caught.append(number)) for each in wanted}
    try:
        yield caught
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def wait_for_signal(caught: list[int]) -> None:
    while not caught:
        time.sleep(_TICK)


def environment_for(base_url: str, api_key: str) -> dict[str, str]:
    environment = {**os.environ, "OPENAI_BASE_URL": base_url, "OPENAI_API_KEY": api_key}
    if "OPENAI_API_BASE" in environment:  # LangChain and LiteLLM read this one
        environment["OPENAI_API_BASE"] = base_url
    proxies = getproxies_environment()
    if proxies.keys() & {"http", "all"} and proxies.get("no") != "*":
        direct = ",".join(filter(None, (proxies.get("no"), urlsplit(base_url).hostname)))
        environment.update(NO_PROXY=direct, no_proxy=direct)
    return environment


def run_command(command: Sequence[str], environment: Mapping[str, str], caught: list[int]) -> str | None:
    """How the command failed, if it did. One that was interrupted failed, whatever its exit status."""
    # In a group of its own, all that it starts can be ended with it. But only our group may read the
    # terminal, and there Ctrl-C reaches every process anyway.
    grouped = os.name == "posix" and not (sys.stdin and sys.stdin.isatty())
    try:
        child = subprocess.Popen(command, env=environment, process_group=0 if grouped else None)
    except OSError as error:
        raise SettingsError(f"can't run {clip(command[0])}: {error.strerror}") from None
    while child.poll() is None and not caught:
        time.sleep(_TICK)
    if caught:
        _end(child, caught, grouped=grouped)
        return f"was interrupted by {signal.Signals(caught[0]).name}"
    if child.returncode < 0:
        return f"was ended by signal {-child.returncode}"
    return f"failed with exit status {child.returncode}" if child.returncode else None


def _end(child: "subprocess.Popen[bytes]", caught: list[int], *, grouped: bool) -> None:
    if grouped:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, caught[0])
    elif caught[0] != signal.SIGINT:
        child.terminate()
    deadline = time.monotonic() + _PATIENCE
    while child.poll() is None and len(caught) == 1 and time.monotonic() < deadline:
        time.sleep(_TICK)
    if grouped:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
