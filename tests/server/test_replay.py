import asyncio
import gc
import gzip
import json
import socket
from dataclasses import replace
from urllib.parse import urlsplit

import httpx
import openai
import pytest

import wirepin
from tests.fakes import asking
from wirepin import cassette, faults, say
from wirepin.scripted import Script
from wirepin.server import connection, playback, serving
from wirepin.wire import Exchange, Request, Response, Timing, sse


def exchange(question="hi", base="http://models.test/v1", answer="Hello there, friend.", **more):
    request = Request("POST", f"{base}/responses", (), json.dumps(asking(question, **more)).encode())
    return Exchange(request, Script([say(answer)]).reply(request))


def changed(exchange, **fields):
    return Exchange(exchange.request, replace(exchange.response, **fields))


def tape_of(*exchanges, **options):
    cassette.save("c.yaml", exchanges)
    return wirepin.use("c.yaml", **options)


def sent(url, body, extra=""):
    """A socket on which a request was just written."""
    parts, data = urlsplit(url), json.dumps(body)
    client = socket.create_connection((parts.hostname, parts.port), timeout=10)
    head = f"POST {parts.path}/responses HTTP/1.1\r\nhost: {parts.netloc}\r\n{extra}"
    client.sendall(f"{head}content-length: {len(data)}\r\n\r\n{data}".encode())
    return client


@pytest.mark.parametrize("stream", [False, True])
def test_a_recording_is_served_byte_for_byte_and_once(http, stream):
    recorded = exchange(stream=stream)
    tape = tape_of(recorded)
    with serving(tape) as url:
        first, second = (http.post(f"{url}/responses", json=asking("hi", stream=stream)) for _ in range(2))
    assert first.content == recorded.response.body
    assert first.headers["content-type"] == dict(recorded.response.headers)["content-type"]
    assert "extra call" in second.json()["error"]["message"]
    with pytest.raises(wirepin.ReplayMiss):
        tape.close()


def test_the_sdk_gets_the_diff_of_a_miss_and_does_not_retry():
    told = []
    with serving(tape_of(exchange("status?")), tell=told.append) as url:
        client = openai.OpenAI(base_url=url, api_key="any", max_retries=3)
        with pytest.raises(openai.BadRequestError, match=r"input: .*status\?.*weather\?") as caught:
            client.responses.create(**asking("weather?"))
    assert caught.value.code == "replay_miss"
    assert len(told) == 1


def test_a_recording_that_breaks_the_contract_is_not_served(http):
    with serving(tape_of(changed(exchange(), body=b'{"object":"response","output":null}'))) as url:
        reply = http.post(f"{url}/responses", json=asking("hi"))
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, "contract_violation")


def test_health_and_the_model_list_answer_without_using_the_tape(http):
    tape = tape_of(exchange())
    with serving(tape) as url:
        assert http.get(url.removesuffix("/v1") + "/health").json()["status"] == "ok"
        assert [model["id"] for model in http.get(f"{url}/models").json()["data"]] == ["smollm2:360m"]
        http.post(f"{url}/responses", json=asking("hi"))
    tape.close()


def test_calls_that_are_matched_with_their_host_replay_too(http):
    models = Exchange(Request("GET", "http://models.test/v1/models"), Response(200, (), b'{"data":[1]}'))
    tool = Exchange(Request("GET", "https://status.test/checkout?a=1"), Response(200, (), b"degraded"))
    with serving(tape_of(models, tool)) as url:
        assert http.get(f"{url}/models").json() == {"data": [1]}
        assert http.get(url.removesuffix("/v1") + "/checkout?a=1").text == "degraded"


def test_the_base_url_keeps_the_recorded_prefix_and_another_prefix_misses(http):
    with serving(tape_of(exchange(base="http://gateway.test/llm/v1"), repeat=True)) as url:
        assert url.endswith("/llm/v1")
        assert http.post(f"{url}/responses", json=asking("hi")).status_code == 200
        assert http.post(f"{url.replace('/llm', '')}/responses", json=asking("hi")).status_code == 400


def test_a_replay_sends_nothing_to_a_host_found_in_the_cassette(http, upstream):
    with serving(tape_of(exchange(base=upstream.base_url), passthrough=["127.0.0.1"])) as url:
        assert http.get(f"{url}/files").json()["error"]["code"] == "no_upstream"
    assert upstream.requests == []


def test_a_recorded_redirect_leads_back_to_the_tape(http):
    moved = Response(307, (("location", "http://models.test/v1/new?a=1"),))
    with serving(tape_of(Exchange(Request("GET", "http://models.test/v1/old"), moved))) as url:
        assert http.get(f"{url}/old").headers["location"] == "/v1/new?a=1"


def test_a_header_in_a_cassette_cannot_start_another(http):
    odd = (("x-note", "a\r\nx-planted: 1"), ("bad name", "b"), ("connection", "close"))
    with serving(tape_of(changed(exchange(), headers=odd), check=False)) as url:
        reply = http.post(f"{url}/responses", json=asking("hi"))
    assert (reply.status_code, reply.headers["x-note"]) == (200, "a  x-planted: 1")
    assert not {"x-planted", "connection"} & set(reply.headers)


def test_a_compressed_request_matches(http):
    body = gzip.compress(json.dumps(asking("hi")).encode())
    with serving(tape_of(exchange())) as url:
        assert http.post(f"{url}/responses", content=body, headers={"content-encoding": "gzip"}).is_success


def test_a_client_that_offers_http2_as_java_does_keeps_its_body():
    offer = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAEAAEAA\r\n"
    with serving(tape_of(exchange())) as url, sent(url, asking("hi"), offer) as client:
        assert client.recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize(
    ("fault", "error", "events"),
    [
        (faults.refused(), httpx.ReadError, 0),
        (faults.dropped(), httpx.RemoteProtocolError, 0),
        (faults.timeout(), httpx.ReadTimeout, 0),
        (faults.cut(after_events=3), httpx.RemoteProtocolError, 3),
        (faults.stall(after_events=3), httpx.ReadTimeout, 3),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_fault_reaches_the_socket_and_the_retry_gets_the_reply(http, caplog, fault, error, events):
    tape = wirepin.script(say("It is degraded."))
    tape.inject(fault)
    got, body = b"", asking(stream=True)
    with serving(tape) as url:
        wait = 0.5 if error is httpx.ReadTimeout else 10
        with pytest.raises(error), http.stream("POST", f"{url}/responses", json=body, timeout=wait) as reply:
            for chunk in reply.iter_raw():
                got += chunk
        assert "response.completed" in http.post(f"{url}/responses", json=body).text
    tape.close()
    assert len(sse.split(got)) == events
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_pacing_spreads_the_events_over_the_recorded_time(http, monkeypatch):
    due = []

    async def note(seconds):
        due.append(seconds)

    monkeypatch.setattr(playback, "sleep", note)
    recorded = changed(exchange(stream=True), timing=Timing(1_000_000, 3_000_000))
    with serving(tape_of(recorded), paced=True) as url:
        assert http.post(f"{url}/responses", json=asking("hi", stream=True)).content == recorded.response.body
    steps = len(recorded.response.frames) - 1
    assert due[1:] == pytest.approx([1000 + 2000 * step / steps for step in range(steps + 1)], abs=30)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "rebound.test"}, 403),
        ({"host": "127.0.0.1.rebound.test:80"}, 403),
        ({"origin": "https://page.test"}, 403),
        ({"origin": "http://localhost:3000"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
        ({"host": "localhost:1234"}, 200),
        ({"host": "[::1]:1234"}, 200),
        ({"host": "Models:8080"}, 200),
    ],
)
def test_only_its_own_host_and_origin_may_call(http, headers, status):
    tape = tape_of(exchange())
    with serving(tape, allow_hosts=["models"]) as url:
        assert http.post(f"{url}/responses", json=asking("hi"), headers=headers).status_code == status
    assert len(tape.turns) == (status == 200)


@pytest.mark.parametrize("body", [b"x" * 2000, iter([b"x" * 900] * 3)], ids=["announced", "chunked"])
def test_a_body_past_the_cap_is_refused(http, monkeypatch, body):
    monkeypatch.setattr(connection, "MAX_REQUEST_BYTES", 1000)
    with serving(tape_of(exchange())) as url:
        refused = http.post(f"{url}/responses", content=body)
        assert (refused.status_code, refused.headers["x-should-retry"]) == (413, "false")
        assert refused.json()["error"]["code"] == "request_too_large"
        assert http.post(f"{url}/responses", json=asking("hi")).status_code == 200


def test_a_port_in_use_is_named():
    with serving(wirepin.script()) as url:
        port = urlsplit(url).port
        with pytest.raises(wirepin.WirepinError, match=f"port {port}"), serving(wirepin.script(), port=port):
            pass


def read_to_end(client):
    with client, client.makefile("rb") as replies:
        return replies.read()


def test_pipelined_requests_are_answered_in_order_even_behind_a_slow_one():
    slow = changed(exchange("one", answer="First."), timing=Timing(50, 50))
    with serving(tape_of(slow, exchange("two", answer="Second.")), paced=True) as url:
        client, second = sent(url, asking("one")), json.dumps(asking("two"))
        head = f"POST /v1/responses HTTP/1.1\r\nhost: localhost\r\ncontent-length: {len(second)}\r\n"
        client.sendall(f"{head}connection: close\r\n\r\n{second}".encode())
        replies = read_to_end(client)
    assert replies.index(b"First.") < replies.index(b"Second.")


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        (b"\x16\x03\x01 a TLS greeting", b"HTTP/1.1 400"),
        (b"CONNECT models.test:443 HTTP/1.1\r\nhost: localhost\r\n\r\n", b"HTTP/1.1 400"),
        (b"GET http://models.test/v1/models HTTP/1.1\r\nhost: localhost\r\n\r\n", b"HTTP/1.1 400"),
        (b"GET /health HTTP/1.1\r\nx-endless: " + b"x" * 2000, b"HTTP/1.1 400"),
        (b"POST /v1/x HTTP/1.1\r\nexpect: 100-continue\r\ncontent-length: 5\r\n\r\n", b"HTTP/1.1 100"),
        (b"GET /health HTTP/1.0\r\n\r\n", b"HTTP/1.1 403"),
    ],
    ids=["tls", "connect", "proxy", "long head", "expect", "no host"],
)
def test_an_odd_request_is_answered_and_the_server_goes_on(http, monkeypatch, data, answer):
    monkeypatch.setattr(connection, "_MAX_HEAD_BYTES", 1000)
    with serving(tape_of(exchange())) as url:
        with socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=10) as client:
            client.sendall(data)
            assert client.recv(12) == answer
        assert http.head(f"{url}/models").content == b""
        assert http.post(f"{url}/responses", json=asking("hi")).is_success


def test_misses_under_repeat_keep_nothing_each(http):
    def live_objects(url, questions):
        for number in questions:
            assert http.post(f"{url}/responses", json=asking(f"q{number}")).status_code == 400
        gc.collect()
        return sum(type(each) in (Request, Exchange, wirepin.ReplayMiss) for each in gc.get_objects())

    with serving(tape_of(exchange(), repeat=True)) as url:
        assert live_objects(url, range(40)) >= live_objects(url, range(40, 140))


async def test_64_clients_get_their_own_answers_beside_slow_and_vanishing_ones():
    answers = [exchange(f"q{n}", answer=f"a{n}", stream=bool(n % 2)) for n in range(64)]
    large = changed(exchange("large"), body=b'"%s"' % (b"x" * 8_000_000))

    async def ask(url, expected):
        parts, body = urlsplit(url), expected.request.body
        reader, writer = await asyncio.open_connection(parts.hostname, parts.port)
        for _ in range(10):
            writer.write(b"POST /v1/responses HTTP/1.1\r\nhost: localhost\r\n")
            writer.write(b"content-length: %d\r\n\r\n%s" % (len(body), body))
            await reader.readuntil(b"\r\n\r\n")
            assert await reader.readexactly(len(expected.response.body)) == expected.response.body
        writer.close()

    with serving(tape_of(*answers, large, repeat=True, check=False)) as url:
        never_reads, vanishes = sent(url, asking("large")), sent(url, asking("large"))
        never_finishes = socket.create_connection(never_reads.getpeername())
        never_finishes.sendall(
            b"POST /v1/responses HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n\r\n{"
        )
        vanishes.recv(1)
        vanishes.close()
        await asyncio.wait_for(asyncio.gather(*(ask(url, each) for each in answers)), 30)
    never_reads.close()
    never_finishes.close()
