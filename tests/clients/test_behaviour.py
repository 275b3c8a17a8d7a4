"""One suite for every client, against real sockets. It is also the canary for vcrpy's stubs."""

from contextlib import suppress

import pytest

import wirepin
from tests import fakes
from tests.clients.callers import CALLERS
from tests.fakes import TOOL, asking
from wirepin import ContractViolation, ReplayMiss, faults
from wirepin.cassette import load
from wirepin.wire import Failure


@pytest.fixture(params=CALLERS, ids=lambda caller: caller.name)
def send(request):
    return request.param


@pytest.mark.parametrize("stream", [False, True])
def test_a_model_call_replays_byte_for_byte_on_another_port(send, upstream, cassette, dead_url, stream):
    body = asking(tools=[TOOL], stream=stream)
    with wirepin.use(cassette, mode="record"):
        live = send(upstream.responses, body)
    with wirepin.use(cassette) as tape:
        replayed = send(f"{dead_url}/v1/responses", body)
    assert (replayed.status, replayed.body) == (200, live.body)
    assert replayed.headers["content-type"] == live.headers["content-type"]
    assert [call.arguments for call in tape.tool_calls] == [{"name": "checkout"}]
    assert len(upstream.requests) == 1


def test_any_client_replays_what_another_recorded(send, upstream, cassette):
    with wirepin.use(cassette, mode="record"):
        live = CALLERS[0](f"{upstream.url}/status?b=2&a=1", {"x": "é"})
    with wirepin.use(cassette):
        assert send(f"{upstream.url}/status?a=1&b=2", {"x": "é"}).body == live.body


def test_a_miss_is_raised_at_once_and_again_and_nothing_is_sent(send, upstream, cassette):
    with wirepin.use(cassette, mode="record"):
        send(upstream.responses, asking())
    with pytest.raises(ReplayMiss, match="the app caught this error"), wirepin.use(cassette):
        with pytest.raises(ReplayMiss, match=r'input: "What is .*" -> "Hello"'):
            send(upstream.responses, asking("Hello"))
    assert len(upstream.requests) == 1


def test_a_tools_own_call_is_matched_with_its_host(send, upstream, cassette, dead_url):
    with wirepin.use(cassette, mode="record"):
        send(f"{upstream.url}/status")
    with pytest.raises(ReplayMiss, match="host: "), wirepin.use(cassette):
        send(f"{dead_url}/status")


def test_a_stream_reaches_the_caller_while_the_server_is_still_sending(send, upstream, cassette):
    upstream.then(fakes.paused_after(2))  # it goes on only once the caller has seen the start
    with wirepin.use(cassette, mode="record") as tape:
        send(upstream.responses, asking(stream=True), on_chunk=lambda _: upstream.released.set())
    assert tape.turns[0].status == "completed"


def test_a_stream_left_half_way_replays_as_far_as_it_was_read(send, upstream, cassette):
    def enough(so_far):
        return b"response.in_progress" in so_far

    upstream.then(fakes.paused_after(4))
    with wirepin.use(cassette, mode="record"):
        send(upstream.responses, asking(stream=True), on_chunk=enough)
    assert load(cassette).exchanges[0].response.failure is Failure.ABANDONED
    with wirepin.use(cassette):
        assert enough(send(upstream.responses, asking(stream=True), on_chunk=enough).body)


def test_a_compressed_reply_is_stored_as_text(send, upstream, cassette):
    upstream.then(fakes.gzipped)
    with wirepin.use(cassette, mode="record"):
        send(upstream.responses, asking())
    assert "You asked" in cassette.read_text()
    with wirepin.use(cassette):
        assert send(upstream.responses, asking()).json()["status"] == "completed"


def test_redirects_empty_replies_and_a_tools_404_replay(send, upstream, cassette):
    def visit():
        replies = [send(f"{upstream.url}/{path}") for path in ("old", "empty", "gone")]
        return [(reply.status, reply.body) for reply in replies]

    upstream.then(fakes.status(302, b"", location="/new"), fakes.status(200, b"{}"), fakes.status(204, b""))
    upstream.then(fakes.status(404, b"[]"))
    with wirepin.use(cassette, mode="record"):
        live = visit()
    with wirepin.use(cassette):
        assert visit() == live == [(200, b"{}"), (204, b""), (404, b"[]")]


def test_a_broken_reply_fails_while_it_is_recorded(send, upstream, cassette):
    upstream.then(fakes.edited(rb"{\"name\":\"checkout\"}", rb"{\"name\":"))
    with pytest.raises(ContractViolation) as closing, wirepin.use(cassette, mode="record"):
        send(upstream.responses, asking(tools=[TOOL]))
    assert "the app caught" not in str(closing.value)
    assert not cassette.exists()


def test_a_passthrough_host_goes_to_the_network_but_its_model_calls_do_not(send, upstream):
    with wirepin.script(wirepin.say("scripted"), passthrough=["127.0.0.1"]):
        assert send(f"{upstream.url}/status").json()["path"] == "/status"
        assert b"scripted" in send(upstream.responses, asking()).body
    assert [request.parts.path for request in upstream.requests] == ["/status"]


def test_real_failures_record_and_replay_as_such(send, upstream, cassette, dead_url):
    def suffer():
        with pytest.raises(send.refused):
            send(f"{dead_url}/v1/responses", asking("refused"))
        with pytest.raises(send.timed_out):
            send(upstream.responses, asking("silent"), timeout=0.05)
        with pytest.raises(send.cut):
            send(upstream.responses, asking("cut", stream=True))

    upstream.then(fakes.silent, fakes.cut_after(3))
    with wirepin.use(cassette, mode="record", expect_errors=True):
        suffer()
    responses = [exchange.response for exchange in load(cassette).exchanges]
    assert [each.failure for each in responses] == [Failure.REFUSED, Failure.TIMEOUT, Failure.CUT]
    with wirepin.use(cassette, expect_errors=True):
        suffer()
    assert len(upstream.requests) == 2


def test_a_dead_tool_server_that_the_app_swallowed_saves_nothing(send, cassette, dead_url):
    with pytest.raises(wirepin.WirepinError, match="could not connect"), wirepin.use(cassette, mode="record"):
        with suppress(send.refused):
            send(f"{dead_url}/status")
    assert not cassette.exists()


def test_a_test_with_a_fault_records_the_real_reply(send, upstream, cassette):
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode) as tape:
            tape.inject(faults.cut(after_events=3))
            seen = []
            with pytest.raises(send.cut):
                send(upstream.responses, asking(stream=True), on_chunk=seen.append)
            assert seen[-1].count(b"data: ") == 3
            assert b"response.completed" in send(upstream.responses, asking(stream=True)).body
    assert len(upstream.requests) == 1
    assert [exchange.response.failure for exchange in load(cassette).exchanges] == [None]


def test_after_the_tape_the_client_is_itself_again(send, upstream):
    with wirepin.script(wirepin.say("scripted")):
        send(upstream.responses, asking())
    assert b"You asked" in send(upstream.responses, asking()).body


@pytest.mark.parametrize("code", [302, 307])
def test_a_redirect_from_a_passthrough_host_does_not_lead_to_the_network(send, upstream, code):
    model = fakes.Upstream()
    upstream.then(fakes.status(code, b"", location=f"{model.url}/elsewhere"))
    with pytest.raises(ReplayMiss), wirepin.script(passthrough=[upstream.url]):
        send(f"{upstream.url}/hop")
    model.stop()
    assert (len(upstream.requests), model.requests) == (1, [])


def test_a_model_call_that_is_redirected_to_a_page_saves_nothing(send, upstream, cassette):
    upstream.then(fakes.status(302, b"", location="/login"))
    with pytest.raises(wirepin.CassetteError, match="got 302, a redirect to /login"):
        with wirepin.use(cassette, mode="record"):
            send(upstream.responses, asking())
    assert not cassette.exists()


def test_a_model_call_that_is_redirected_to_its_answer_replays(send, upstream, cassette):
    if send.name == "urllib":
        pytest.skip("urllib follows no 307 with a POST")
    upstream.then(fakes.status(307, b"", location="/moved/v1/responses"))
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode) as tape:
            send(upstream.responses, asking("Moved?"))
        assert tape.turns[-1].text == "You asked: Moved?"
