"""Open a cassette and replay all of it in this process, through raw httpx unless a row says otherwise."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import httpx

from benchmarks.recorders import CASSETTER, VCRPY, conversation, question, tape
from benchmarks.timing import Row, python, race
from tests.fakes import Upstream, asking


def play(recorder: str, stem: Path, client, url: str, bodies: list[dict], **options) -> None:
    with tape(recorder, stem, **options):
        for body in bodies:
            assert client.post(url, json=body).content


def measure(folder: Path) -> Iterator[Row]:
    import requests  # here, to keep it out of the process whose memory is measured

    upstream = Upstream()
    cases = {
        "3 exchanges of 2 kB": ([question(number) for number in range(3)], 300),
        "100 exchanges of 2 kB": ([question(number) for number in range(100)], 15),
        "1,000 exchanges of 2 kB": ([question(number) for number in range(1000)], 7),
        "a stream of 2,000 events": ([asking("word " * 1990, stream=True)], 40),
        "a 5 MB reply": ([asking()], 40),
        "a conversation of 50 turns, with 20 tools": (conversation(50), 9),
        "50 calls through requests": ([question(number) for number in range(50)], 15),
    }
    for number, (work, (bodies, rounds)) in enumerate(cases.items()):
        stem = folder / f"replay-{number}"
        # vcrpy needs minutes for a thousand.
        contenders = ["wirepin", "unchecked", CASSETTER, VCRPY][: 3 if len(bodies) > 100 else 4]
        client = requests.Session() if "requests" in work else httpx.Client()
        run = partial(play, stem=stem, client=client, url=upstream.responses, bodies=bodies)
        for recorder in contenders:
            if recorder != "unchecked":
                upstream.then(*[_large] * ("5 MB" in work))
                run(recorder, record=True)
        took = race({recorder: partial(run, recorder) for recorder in contenders}, rounds)
        peer = min(contenders[2:], key=took.__getitem__)
        yield Row(f"Open and replay {work}", took["wirepin"], peer, took[peer], "ms")
        yield Row("  the same, `check=False`", took["unchecked"], peer, took[peer], "ms")
        if len(bodies) == 1000:
            ours, theirs = (_peak_memory(each, stem, upstream.responses) for each in ("wirepin", CASSETTER))
            yield Row("  the same, peak memory of the process", ours, CASSETTER, theirs, "MB")
    upstream.stop()


def _large(handler) -> None:
    body = handler.server.model_reply(handler.sent).body
    handler.reply(200, body.replace(b"You asked:", b"A long answer goes on and on.\\n" * 161_300))


def _peak_memory(recorder: str, stem: Path, url: str) -> float:
    return float(python("-m", "benchmarks.replay", recorder, stem, url))


if __name__ == "__main__":
    play(sys.argv[1], Path(sys.argv[2]), httpx.Client(), sys.argv[3], [question(n) for n in range(1000)])
    # Not getrusage, whose peak a child inherits from the process that forked it.
    print(int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024)
