from email.utils import formatdate

import pytest

from tests import fakes
from tests.fakes import asking
from wirepin.clients import live
from wirepin.clients.live import Endpoint
from wirepin.errors import SettingsError
from wirepin.wire import Failure, Turn


class Clock:
    def __init__(self):
        self.now = 0.0

    def sleep(self, seconds):
        self.now += seconds

    def time(self):
        return self.now

    monotonic = time


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(live, "time", clock := Clock())
    return clock


def test_a_call_comes_back_as_an_exchange_under_the_base_url(upstream):
    upstream.then(fakes.gzipped)
    with Endpoint(f"{upstream.url}/llm/v1/?api-version=1", "a-key") as endpoint:
        exchange = endpoint.send(asking("hi"))
    assert Turn(exchange).text == "You asked: hi"
    assert (
        exchange.request.url == upstream.requests[0].url == f"{upstream.url}/llm/v1/responses?api-version=1"
    )
    assert ("authorization", "Bearer a-key") in upstream.requests[0].headers


@pytest.mark.parametrize(
    ("steps", "status", "waited"),
    [
        ([fakes.status(429, retry_after="7")], 200, 7),
        ([fakes.status(503, retry_after=formatdate(9, usegmt=True))], 200, 9),
        ([fakes.status(429)] * 4, 429, 1 + 2 + 4),
        ([fakes.status(429, retry_after="3600")], 429, 0),
        ([fakes.status(503)], 503, 0),
        ([fakes.status(307, location="/v1/responses")], 307, 0),
    ],
)
def test_it_waits_as_the_server_asks_and_follows_no_redirect(upstream, clock, steps, status, waited):
    upstream.then(*steps)
    with Endpoint(upstream.base_url) as endpoint:
        assert (endpoint.send(asking()).response.status, clock.now) == (status, waited)


@pytest.mark.parametrize(
    ("step", "failure", "events"),
    [
        (fakes.cut_after(2), Failure.CUT, 2),
        (fakes.paused_after(2), Failure.TIMEOUT, 2),
        (fakes.silent, Failure.TIMEOUT, 0),
    ],
)
def test_a_failure_is_part_of_the_reply(upstream, step, failure, events):
    upstream.then(step)
    with Endpoint(upstream.base_url, timeout=10 if failure is Failure.CUT else 0.5) as endpoint:
        response = endpoint.send(asking(stream=True)).response
    assert (response.failure, len(response.events)) == (failure, events)


def test_a_reply_without_end_is_cut_at_the_cap(upstream, monkeypatch):
    monkeypatch.setattr(live, "MAX_REPLY_BYTES", 10_000)
    upstream.then(lambda handler: handler.stream(iter(lambda: b": keep-alive\n\n", None)))
    with Endpoint(upstream.base_url) as endpoint:
        assert endpoint.send(asking(stream=True)).response.failure is Failure.CUT


@pytest.mark.parametrize(
    ("url", "key"), [("ftp://me:hunter2@models.test", None), ("http://models.test", "hunter2\n")]
)
def test_a_bad_url_or_key_is_refused_without_being_quoted(url, key):
    with pytest.raises(SettingsError) as caught:
        Endpoint(url, key)
    assert "hunter2" not in str(caught.value)
