"""`wirepin serve --repeat` against aimock under wrk, and the delay that the recording proxy adds.

wirepin serves a recording of aimock's own replies, so the bytes are the same. Needs wrk and npm.
"""

import json
import os
import re
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from benchmarks.recording import slowly
from benchmarks.timing import Row
from tests.fakes import Upstream, asking
from wirepin.cassette import save
from wirepin.clients.live import Endpoint

CONNECTIONS, SECONDS, ROUNDS = 64, 3, 3
AIMOCK = "@copilotkit/aimock"
# aimock sends 20 characters an event, and 8 events around them.
ANSWERS = {"short": "The checkout service is degraded. " * 40, "long": "Checkout is degraded" * 192}
WORK = {"JSON": asking("short"), "a 200-event stream": asking("long", stream=True)}


def measure(folder: Path) -> Iterator[Row]:
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, AIMOCK], check=True)
    package = folder / "node_modules" / AIMOCK
    peer = f"aimock {json.loads((package / 'package.json').read_text())['version']}"
    fixtures = [{"match": {"userMessage": q}, "response": {"content": a}} for q, a in ANSWERS.items()]
    (folder / "fixtures.json").write_text(json.dumps({"fixtures": fixtures}))
    aimock = [
        "node",
        package / "dist/cli.js",
        "--fixtures",
        folder / "fixtures.json",
        "--log-level",
        "silent",
    ]
    with _running(*aimock) as theirs:
        with Endpoint(theirs) as endpoint:
            exchanges = [endpoint.send(body) for body in WORK.values()]
        assert len(exchanges[1].response.events) == 200
        save(folder / "aimock.yaml", exchanges)
        with _running(sys.executable, "-m", "wirepin", "serve", "--repeat", folder / "aimock.yaml") as ours:
            for (name, body), exchange in zip(WORK.items(), exchanges, strict=True):
                rounds = [[_rate(url, body, folder) for url in (ours, theirs)] for _ in range(ROUNDS + 1)]
                rates = [statistics.median(each) for each in zip(*rounds[1:], strict=True)]
                size = f"{len(exchange.response.body) / 1000:.1f} kB"
                work = f"`serve --repeat`, {CONNECTIONS} connections, {name} of {size}"
                yield Row(work, rates[0], peer, rates[1], "req/s")
    yield _first_event(folder)


@contextmanager
def _running(*command: object) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet = {**os.environ, "DO_NOT_TRACK": "1", "COPILOTKIT_TELEMETRY_DISABLED": "true"}
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen([*map(str, command), "--port", str(port)], env=quiet, **pipes) as server:
        try:
            while not _listens(port):
                if server.poll() is not None:
                    raise RuntimeError(server.communicate()[1].decode())
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _listens(port: int) -> bool:
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


def _rate(url: str, body: dict, folder: Path) -> float:
    (script := folder / "post.lua").write_text(
        f'wrk.method = "POST"\nwrk.body = [[{json.dumps(body)}]]\n'
        'wrk.headers["Content-Type"] = "application/json"\n'
        'wrk.headers["Authorization"] = "Bearer local-ollama"\n'
    )
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", "-s", script, f"{url}/responses"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in report:
        raise RuntimeError(f"{url} refused requests:\n{report}")
    return float(re.search(r"Requests/sec: +([\d.]+)", report)[1])


def _first_event(folder: Path) -> Row:
    def wait(url: str) -> float:
        upstream.then(slowly)
        start = time.perf_counter()
        with client.stream("POST", f"{url}/responses", json=asking(stream=True)) as reply:
            arrivals = [time.perf_counter() for _ in reply.iter_raw()]
        return (arrivals[0] - start) * 1000

    upstream, client = Upstream(), httpx.Client(trust_env=False)
    record = [sys.executable, "-m", "wirepin", "record", folder / "c.yaml", "--upstream", upstream.base_url]
    with _running(*record) as proxy:
        added = [wait(proxy) - wait(upstream.base_url) for _ in range(25)]
    upstream.stop()
    return Row(
        "Delay that `wirepin record` adds to a stream's first event", statistics.median(added), "", 0, "ms"
    )
