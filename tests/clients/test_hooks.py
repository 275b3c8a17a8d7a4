"""What is particular to one client."""

import asyncio
import http.client
import io
import shutil
import ssl
import subprocess
import sys
import threading

import aiohttp
import httpx
import httpx2
import openai
import pytest
import requests
import urllib3
import vcr

import wirepin
from tests import fakes
from tests.fakes import asking
from wirepin import ReplayMiss, faults, say


def test_replay_hands_over_a_stream_event_by_event(upstream):
    with (
        wirepin.script(say("one two")),
        httpx.stream("POST", upstream.responses, json=asking(stream=True)) as r,
    ):
        chunks = list(r.iter_raw())
    assert len(chunks) > 5
    assert all(chunk.count(b"\n\n") == 1 and chunk.endswith(b"\n\n") for chunk in chunks)


def test_a_transport_that_never_reaches_the_network_is_left_alone():
    mock = httpx.MockTransport(lambda request: httpx.Response(200, text="mine"))
    with wirepin.script():
        assert httpx.Client(transport=mock).get("http://app.test/").text == "mine"


def test_no_client_library_is_imported_for_the_tapes_sake_and_a_late_import_is_covered(dead_url):
    program = f"""
import sys, wirepin
with wirepin.script(wirepin.say("a"), wirepin.say("b")):
    assert not {{"httpx", "httpx2", "requests", "aiohttp", "vcr"}} & set(sys.modules)
    import httpx
    httpx.post("{dead_url}/v1/responses", json={asking()})
    assert "vcr" not in sys.modules
    import requests
    requests.post("{dead_url}/v1/responses", json={asking()})
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("post", [httpx.post, requests.post])
def test_an_upload_replays_although_its_boundary_is_random(upstream, cassette, post):
    def upload(content):
        return post(f"{upstream.url}/files", files={"file": ("a.bin", io.BytesIO(content))})

    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode):
            assert upload(b"\xff\x00").status_code == 200
    with pytest.raises(ReplayMiss), wirepin.use(cassette):
        upload(b"\xfe\x00")


@pytest.mark.parametrize("head", [httpx.head, requests.head])
def test_a_head_request_keeps_the_length_that_it_asked_for(upstream, cassette, head):
    upstream.then(fakes.status(200, b"x" * 77))
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode):
            assert head(f"{upstream.url}/file").headers["content-length"] == "77"


async def test_aiohttp_json_forms_and_base_urls(upstream, cassette):
    async def visit(name):
        async with aiohttp.ClientSession(base_url=upstream.url) as session:
            replies = [
                await session.post("/json", json={"name": name}, params={"q": 1}),
                await session.post("/form", data={"name": name}),
            ]
            return [(await reply.json())["body"] for reply in replies]

    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode):
            assert await visit("a") == ['{"name": "a"}', "name=a"]
    with pytest.raises(ReplayMiss, match='name: "a" -> "b"'), wirepin.use(cassette):
        await visit("b")


def test_a_bare_connection_is_taped_and_one_from_before_the_tape_is_refused(upstream, cassette):
    early = http.client.HTTPConnection("127.0.0.1", upstream.server_port)
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode):
            connection = http.client.HTTPConnection("127.0.0.1", upstream.server_port)
            connection.request("GET", "/status")
            assert b"/status" in connection.getresponse().read()
    with pytest.raises(ReplayMiss, match="a tape can't take over"), wirepin.script():
        early.request("GET", "/status")
    assert len(upstream.requests) == 1


def test_a_tape_works_inside_and_after_a_vcrpy_cassette(upstream, tmp_path):
    def scripted():
        with wirepin.script(say("scripted")):
            return "scripted" in httpx.post(upstream.responses, json=asking()).text

    with vcr.use_cassette(tmp_path / "theirs.yaml") as theirs:
        assert scripted()
        requests.get(f"{upstream.url}/theirs")
    assert scripted()
    assert [request.path for request in theirs.requests] == ["/theirs"]


@pytest.fixture
def tls_url(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    extra = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*command.split(), *extra], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    class Secure(fakes.Upstream):
        def get_request(self):
            connection, address = super().get_request()
            return context.wrap_socket(connection, server_side=True), address

    server = Secure()
    yield server.url.replace("http", "https"), certificate
    server.stop()


async def _async_get(url):
    async with httpx2.AsyncClient() as client:
        return await client.get(url)


def _get_async(url):
    import asyncio

    return asyncio.run(_async_get(url))


@pytest.mark.parametrize("get", [httpx.get, httpx2.get, _get_async, requests.get])
def test_certificates_are_checked_under_a_tape(tls_url, cassette, monkeypatch, get):
    url, certificate = tls_url
    with wirepin.use(cassette, mode="record", expect_errors=True):
        with pytest.raises(Exception, match="CERTIFICATE_VERIFY_FAILED"):
            get(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode):
            assert get(url).status_code == 200


def test_replay_builds_no_tls_context(upstream, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "no-such-file.pem")  # building one would fail
    with wirepin.script(say("hi")):
        assert httpx2.post(upstream.responses, json=asking()).status_code == 200


def test_a_thread_started_under_a_tape_keeps_no_trace_of_it():
    with wirepin.script():
        thread = threading.Thread(target=int)
        thread.start()
        thread.join()
    assert "run" not in vars(thread)


@pytest.mark.parametrize(
    ("fault", "error"),
    [(faults.cut, urllib3.exceptions.ProtocolError), (faults.stall, urllib3.exceptions.ReadTimeoutError)],
)
def test_urllib3_raises_for_a_broken_body_that_it_preloads(dead_url, fault, error):
    with wirepin.script(wirepin.say("It is up.")) as tape, pytest.raises(error):
        tape.inject(fault(after_events=3))
        urllib3.request("POST", f"{dead_url}/v1/responses", json=fakes.asking(stream=True), retries=False)


async def _through_aiohttp(url):
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=0.2)) as session:
        await (await session.post(f"{url}/responses", json=fakes.asking(stream=True))).read()


async def _through_the_sdk(url):
    responses = openai.AsyncOpenAI(base_url=url, api_key="none").responses
    async with asyncio.timeout(2):
        [event async for event in await responses.create(**fakes.asking(stream=True))]


@pytest.mark.parametrize("step", [fakes.silent, fakes.paused_after(3)], ids=["before", "inside"])
@pytest.mark.parametrize("app", [_through_aiohttp, _through_the_sdk])
async def test_the_apps_own_deadline_is_a_failure_and_replays_as_it_was_seen(upstream, cassette, app, step):
    async def run(**options):
        with wirepin.use(cassette, **options), pytest.raises(TimeoutError):
            await app(upstream.base_url)

    upstream.then(step, step)
    with pytest.raises(wirepin.CassetteError, match="deadline"):
        await run(mode="record")
    await run(mode="record", expect_errors=True)
    await run(expect_errors=True)
