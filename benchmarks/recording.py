"""Recording against a loopback server: the delay to a stream's first event, and the whole job."""

import statistics
import time
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from itertools import count
from pathlib import Path

import httpx

from benchmarks.recorders import CASSETTER, question, tape
from benchmarks.replay import play
from benchmarks.timing import Row, race
from tests.fakes import Upstream, asking


def slowly(handler) -> None:
    def paced(events):
        for event in events:
            yield event
            time.sleep(0.01)

    handler.stream(paced(handler.events()))


def measure(folder: Path) -> Iterator[Row]:
    upstream, client, names = Upstream(), httpx.Client(), count()
    waits: dict[str | None, list[float]] = {None: [], "wirepin": [], CASSETTER: []}
    for _ in range(15):
        for recorder, times in waits.items():
            upstream.then(slowly)
            with tape(recorder, folder / f"first-{next(names)}", record=True) if recorder else nullcontext():
                start = time.perf_counter()
                with client.stream("POST", upstream.responses, json=asking(stream=True)) as reply:
                    arrivals = [time.perf_counter() for _ in reply.iter_bytes()]
            times.append((arrivals[0] - start) * 1000)
    bare, ours, theirs = map(statistics.median, waits.values())
    work = f"First event of a 180 ms stream while recording ({bare:.1f} ms with no recorder)"
    yield Row(work, ours, CASSETTER, theirs, "ms")

    def record(recorder: str) -> None:
        bodies = [question(number) for number in range(100)]
        play(recorder, folder / f"record-{next(names)}", client, upstream.responses, bodies, record=True)

    took = race({recorder: partial(record, recorder) for recorder in ("wirepin", CASSETTER)}, 9)
    yield Row("Record and save 100 exchanges", took["wirepin"], CASSETTER, took[CASSETTER], "ms")
    upstream.stop()
