"""A model server on a real loopback socket, for tests that must not need a model."""

import gzip
import itertools
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from wirepin.scripted import Script, call, say
from wirepin.wire import Request, sse

QUESTION = "What is the status of checkout?"
TOOL = {
    "type": "function",
    "name": "get_service_status",
    "description": "Return one service status",
    "parameters": {
        "type": "object",
        "properties": {"name": {"type": "string"}},
        "required": ["name"],
        "additionalProperties": False,
    },
}


def asking(question=QUESTION, **more):
    return {"model": "smollm2:360m", "input": question, **more}


def _model(asked):
    if asked.tool_outputs:
        return say(f"The tool said: {asked.tool_outputs[-1]}")
    if asked.get("tools"):
        return call("get_service_status", name="checkout")
    return say(f"You asked: {asked.question}")


class Upstream(ThreadingHTTPServer):
    """Answers /v1/responses as a model would, with new ids each time, and echoes any other path.

    `then(step)` queues a function that is handed the next request's handler, to answer in its own way.
    """

    daemon_threads = True
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.base_url = f"{self.url}/v1"
        self.responses = f"{self.base_url}/responses"
        self.requests = []
        self.steps = []
        self.released = threading.Event()
        self._script = Script([_model])
        self._lock = threading.Lock()
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()

    def then(self, *steps):
        self.steps += steps

    def model_reply(self, request):
        with self._lock:
            return self._script.reply(request)

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up on purpose."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *args):
        pass

    def handle_any(self):
        body = self.rfile.read(int(self.headers.get("content-length") or 0))
        headers = tuple((name.lower(), value) for name, value in self.headers.items())
        self.sent = Request(self.command, self.server.url + self.path, headers, body)
        self.server.requests.append(self.sent)
        (self.server.steps.pop(0) if self.server.steps else _Handler.answer)(self)

    do_GET = do_POST = do_PUT = do_DELETE = do_HEAD = handle_any

    def answer(self):
        if not self.sent.route.is_responses:
            return self.reply(200, {"path": self.path, "body": self.sent.body.decode("latin-1")})
        response = self.server.model_reply(self.sent)
        if response.is_stream:
            return self.stream(sse.split(response.body))
        return self.reply(200, response.body)

    def reply(self, status, body, headers=()):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"content-type": "application/json", **dict(headers)}.items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def stream(self, chunks, *, end=True):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        for chunk in itertools.chain(chunks, [b""] if end else []):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        self.close_connection = not end

    def events(self):
        return sse.split(self.server.model_reply(self.sent).body)


def status(code, body=None, **headers):
    body = {"error": {"message": "it broke", "type": "server_error"}} if body is None else body
    return lambda handler: handler.reply(code, body, {k.replace("_", "-"): v for k, v in headers.items()})


def edited(old, new):
    """The model's own buffered reply, with some bytes changed."""
    return lambda h: h.reply(200, h.server.model_reply(h.sent).body.replace(old, new))


def gzipped(handler):
    body = gzip.compress(handler.server.model_reply(handler.sent).body)
    handler.reply(200, body, {"content-encoding": "gzip"})


def cut_after(count):
    return lambda handler: handler.stream(handler.events()[:count], end=False)


def paused_after(count):
    """Sends that many events, and the rest once `upstream.released` is set."""

    def step(handler):
        def chunks(events):
            yield from events[:count]
            assert handler.server.released.wait(10)
            yield from events[count:]

        handler.stream(chunks(handler.events()))

    return step


def silent(handler):
    handler.server.released.wait(10)
    handler.close_connection = True
