"""The real command, in a process of its own."""

import subprocess
import sys
from contextlib import contextmanager

WIREPIN = [sys.executable, "-m", "wirepin"]

# Asks each of its arguments, and swallows any error.
ASK = [
    sys.executable,
    "-S",
    "-c",
    """
import json, os, socket, sys
host, _, path = os.environ["OPENAI_BASE_URL"].removeprefix("http://").partition("/")
for question in sys.argv[1:]:
    body = json.dumps({"model": "smollm2:360m", "input": question})
    with socket.create_connection(tuple(host.split(":"))) as server:
        server.sendall(
            f"POST /{path}/responses HTTP/1.0\\r\\nhost: {host}\\r\\ncontent-length: {len(body)}\\r\\n"
            f"authorization: Bearer {os.environ['OPENAI_API_KEY']}\\r\\n\\r\\n{body}".encode()
        )
        try:
            print(server.makefile().read(), flush=True)
        except OSError as error:
            print(error)
""",
]


def run(*arguments, **options):
    command = [*WIREPIN, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=300, **options
    )


@contextmanager
def started(*arguments):
    """The process, and the first line that it printed."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*WIREPIN, *map(str, arguments)], text=True, **pipes) as process:
        try:
            yield process, process.stdout.readline().strip().removeprefix("OPENAI_BASE_URL=")
        finally:
            process.kill()
