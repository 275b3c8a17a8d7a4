import socket

import httpx
import pytest

import wirepin
from tests import fakes
from tests.fakes import asking
from wirepin import cassette, faults
from wirepin.server import running, serving
from wirepin.wire import Failure

KEY = "my-own-" + "k3y" * 6


def recording(**options):
    return wirepin.use("c.yaml", mode="record", **options)


def saved():
    return cassette.load("c.yaml").exchanges


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("prefix", ["/v1", "/llm/v1"])
def test_what_the_proxy_records_replays_in_process_and_on_a_socket(http, upstream, prefix, stream):
    def calls(url):
        replies = http.post(f"{url}/responses", json=asking(stream=stream)), http.get(f"{url}/models?a=b")
        return [reply.content for reply in replies]

    tape = recording()
    with serving(tape, upstream=upstream.url + prefix) as url:
        live = calls(url)
    tape.close()
    with wirepin.use("c.yaml"):
        assert calls(upstream.url + prefix) == live
    with serving(wirepin.use("c.yaml")) as url:
        assert calls(url) == live
    paths = [request.parts.path for request in upstream.requests]
    assert paths == [f"{prefix}/responses", f"{prefix}/models"]


def test_an_open_tape_records_each_call_once_from_the_upstream_in_the_settings(upstream, monkeypatch):
    from subprocess import run

    from tests.server.processes import ASK

    monkeypatch.setenv("OPENAI_BASE_URL", upstream.base_url)
    with recording() as tape, serving(tape) as url:
        run([*ASK, "hi"], env={"OPENAI_BASE_URL": url, "OPENAI_API_KEY": "any"}, check=True)
    assert [each.request.url for each in saved()] == [upstream.responses]


def test_the_upstream_gets_its_own_host_and_the_clients_key_and_the_file_gets_no_key(http, upstream):
    tape = recording()
    headers = {"authorization": f"Bearer {KEY}", "connection": "x-hop", "x-hop": "1"}
    with serving(tape, upstream=upstream.base_url) as url:
        http.post(f"{url}/responses", json=asking(f"my key is {KEY}"), headers=headers)
    tape.close()
    seen = dict(upstream.requests[0].headers)
    assert (f"http://{seen['host']}", seen["authorization"]) == (upstream.url, f"Bearer {KEY}")
    assert "x-hop" not in seen
    assert KEY not in tape.path.read_text()


def test_a_named_key_goes_only_under_the_base_url(upstream):
    with serving(recording(), upstream=f"{upstream.url}/mine/v1", api_key=KEY) as url:
        for path in ("/mine/v1/models", "/theirs/v1/models", "/mine/v1/../../theirs/v1/models"):
            with socket.create_connection(("127.0.0.1", httpx.URL(url).port)) as connection:
                connection.sendall(f"GET {path} HTTP/1.0\r\nhost: localhost\r\n\r\n".encode())
                connection.recv(1)
    keys = [dict(request.headers).get("authorization") for request in upstream.requests]
    assert keys == [f"Bearer {KEY}", None, None]


def test_an_event_reaches_the_client_before_the_upstream_sends_the_next(http, upstream):
    upstream.then(fakes.paused_after(1))
    with serving(recording(), upstream=upstream.base_url) as url:
        with http.stream("POST", f"{url}/responses", json=asking(stream=True), timeout=5) as reply:
            chunks = reply.iter_raw()
            assert b"response.created" in next(chunks)
            upstream.released.set()
            assert b"response.completed" in b"".join(chunks)


def test_a_compressed_reply_passes_as_it_is_and_is_saved_readable(http, upstream):
    upstream.then(fakes.gzipped)
    tape = recording()
    with serving(tape, upstream=upstream.base_url) as url:
        reply = http.post(f"{url}/responses", json=asking())
    tape.close()
    assert reply.headers["content-encoding"] == "gzip"
    assert saved()[0].response.json == reply.json()


def test_a_redirect_is_passed_on_and_not_followed(http, upstream):
    upstream.then(fakes.status(307, location=f"{upstream.url}/elsewhere"))
    with serving(recording(), upstream=upstream.base_url) as url:
        reply = http.post(f"{url}/responses", json=asking())
    assert (reply.status_code, reply.headers["location"], len(upstream.requests)) == (307, "/elsewhere", 1)


@pytest.mark.parametrize(
    ("step", "error", "failure"),
    [
        (fakes.cut_after(2), httpx.RemoteProtocolError, Failure.CUT),
        (fakes.silent, httpx.ReadTimeout, Failure.TIMEOUT),
    ],
)
def test_a_real_failure_reaches_the_client_is_recorded_and_replays(http, upstream, step, error, failure):
    def ask(url):
        with pytest.raises(error):
            http.post(
                f"{url}/responses", json=asking(stream=True), timeout=0.5 if step is fakes.silent else 10
            )

    upstream.then(step)
    tape = recording(expect_errors=True)
    with serving(tape, upstream=upstream.base_url) as url:
        ask(url)
    tape.close()
    assert saved()[0].response.failure is failure
    with serving(wirepin.use("c.yaml", expect_errors=True)) as url:
        ask(url)


def test_an_upstream_that_drops_a_used_connection_as_llama_server_does_records_each_call(http, upstream):
    def once(handler):
        handler.stream(handler.events())
        handler.rfile.read(1)  # it hangs up as the next request arrives
        handler.close_connection = True

    upstream.then(once, once)
    tape = recording()
    with serving(tape, upstream=upstream.base_url) as url:
        for _ in range(2):
            assert http.post(f"{url}/responses", json=asking(stream=True)).is_success
    tape.close()
    assert [each.response.failure for each in saved()] == [None, None]


def test_a_dead_upstream_resets_the_client_and_is_told(http):
    tape, told = recording(), []
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        dead = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
        with serving(tape, upstream=dead, tell=told.append) as url, pytest.raises(httpx.ReadError):
            http.post(f"{url}/responses", json=asking())
    assert told[0] == "POST /v1/responses failed at the upstream: refused"
    with pytest.raises(wirepin.WirepinError):
        tape.close()
    assert not tape.path.exists()


def test_a_fault_while_recording_reaches_the_client_and_not_the_file(http, upstream):
    tape = recording()
    tape.inject(faults.rate_limit())
    with serving(tape, upstream=upstream.base_url) as url:
        assert [http.post(f"{url}/responses", json=asking()).status_code for _ in range(2)] == [429, 200]
    tape.close()
    assert [each.response.status for each in saved()] == [200]


def test_a_client_that_leaves_ends_its_own_call_only(http, upstream):
    upstream.then(fakes.paused_after(2))
    tape = recording()
    with serving(tape, upstream=upstream.base_url) as url:
        with http.stream("POST", f"{url}/responses", json=asking(stream=True)) as reply:
            next(reply.iter_raw())
        assert http.post(f"{url}/responses", json=asking("next")).is_success
    tape.close()
    assert [each.response.failure for each in saved()] == [Failure.ABANDONED, None]


def test_stopping_cuts_a_stream_that_will_not_end_and_keeps_the_rest(http, upstream, monkeypatch, caplog):
    monkeypatch.setattr(running, "_GRACE", 0.01)
    tape = recording()
    with serving(tape, upstream=upstream.base_url) as url:
        http.post(f"{url}/responses", json=asking())
        upstream.then(fakes.paused_after(2))
        reply = http.send(
            http.build_request("POST", f"{url}/responses", json=asking(stream=True)), stream=True
        )
    with pytest.raises(httpx.TransportError):
        reply.read()
    tape.close()
    assert [each.response.failure for each in saved()] == [None, Failure.ABANDONED]
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
