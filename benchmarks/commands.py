"""What has no peer: each command, report, adapter and snapshot, on a small input and a large one."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import httpx

import wirepin
from benchmarks.recorders import VCRPY, question
from benchmarks.replay import play
from benchmarks.timing import Row, python, race
from tests.adapters import tool_loop
from tests.fakes import Upstream
from wirepin.snapshot import WireSnapshotExtension

COMMANDS = {
    "show": "show {old}.yaml",
    "import": "import {old}.json --out {old}-imported --force",
    **{f"check --format {each}": f"check {{new}}.yaml --format {each}" for each in ("terminal", "sarif")},
    **{
        f"diff --format {each}": f"diff {{old}}.yaml {{new}}.yaml --format {each}"
        for each in ("terminal", "markdown", "html")
    },
}


def alone(work: str, job: Callable[[], object], rounds: int = 5) -> Row:
    return Row(work, race({work: job}, rounds)[work], "", 0, "ms")


def measure(folder: Path) -> Iterator[Row]:
    command = partial(python, "-m", "wirepin", allowed=(0, 1))
    for arguments in ("--help", "demo"):
        yield alone(f"`wirepin {arguments}`", partial(command, arguments))
    upstream, client = Upstream(), httpx.Client()
    for size in (3, 1000):
        old, new = folder / f"old-{size}", folder / f"new-{size}"
        bodies = [question(number) for number in range(size)]
        record = partial(play, client=client, url=upstream.responses, record=True)
        record("wirepin", old, bodies=bodies)
        record(VCRPY, old, bodies=bodies)
        record("wirepin", new, bodies=[{**body, "temperature": 0} for body in bodies])
        for name, line in COMMANDS.items():
            arguments = [word.format(old=old, new=new) for word in line.split()]
            yield alone(f"`wirepin {name}`, {size:,} exchanges", partial(command, *arguments))
        again = partial(record, "wirepin", old, bodies=bodies)
        yield alone(f"Record {size:,} exchanges again, and find them unchanged", again)
        with wirepin.use(f"{old}.yaml") as tape:
            for body in bodies:
                client.post(upstream.responses, json=body)
        yield alone(f"Snapshot of {size:,} exchanges", partial(WireSnapshotExtension().serialize, tape))
    upstream.stop()
    for case in tool_loop.FRAMEWORKS:
        yield alone(f"Replay a tool loop through `{case}_model`", partial(_tool_loop, case), 30)


def _tool_loop(case: str) -> None:
    with wirepin.use(Path(tool_loop.__file__).parent / "cassettes" / f"{case}.yaml") as tape:
        asyncio.run(tool_loop.run(case, tape))
