"""No reply is crossed or lost, and no request escapes, however the app spreads its work."""

import asyncio
import gc
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import requests

import wirepin
from tests import fakes
from tests.fakes import asking
from wirepin import ReplayMiss, say
from wirepin.clients import transport


def text(reply):
    return reply.json()["output"][0]["content"][0]["text"]


def in_thread(function):
    """Starts it now. The result, or the error, is there once `join` has been called."""
    outcome = []

    def run():
        try:
            outcome.append(function())
        except Exception as error:
            outcome.append(error)

    thread = threading.Thread(target=run)
    thread.start()
    return lambda: (thread.join(10), outcome[0])[1]


@pytest.mark.parametrize("make", [httpx.Client, requests.Session])
def test_32_threads_on_a_client_made_before_the_tape(upstream, cassette, make):
    client = make()
    client.get(f"{upstream.url}/warm")  # leaves a live connection in its pool
    questions = [f"question {number}" for number in range(96)]

    def ask(question):
        return text(client.post(upstream.responses, json=asking(question)))

    for mode, order in (("record", questions), ("replay", questions[::-1])):
        with wirepin.use(cassette, mode=mode), ThreadPoolExecutor(32) as pool:
            assert list(pool.map(ask, order)) == [f"You asked: {question}" for question in order]
    assert len(upstream.requests) == 1 + 96
    assert client.get(f"{upstream.url}/after").json()["path"] == "/after"


async def test_200_tasks_each_get_their_own_stream(upstream, cassette):
    async def ask(client, number):
        reply = await client.post(upstream.responses, json=asking(f"<{number}>", stream=True))
        return f"You asked: <{number}>" in reply.text

    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode) as tape:
            async with httpx.AsyncClient(timeout=30, limits=httpx.Limits(max_connections=20)) as client:
                assert all(await asyncio.gather(*(ask(client, number) for number in range(200))))
        assert len(tape.turns) == 200
    assert len(upstream.requests) == 200


async def test_a_tape_for_each_task(upstream):
    async def own(client, number):
        with wirepin.script(say(f"first {number}"), say(f"second {number}")):
            first = await client.post(upstream.responses, json=asking())
            await asyncio.sleep(0)
            second = await asyncio.to_thread(httpx.post, upstream.responses, json=asking())
        return text(first), text(second)

    async with httpx.AsyncClient() as client:
        answers = await asyncio.gather(*(own(client, number) for number in range(50)))
    assert answers == [(f"first {number}", f"second {number}") for number in range(50)]
    assert not upstream.requests


def test_threads_and_an_old_pool_follow_the_innermost_tape(upstream):
    def ask(_=None):
        return text(httpx.post(upstream.responses, json=asking()))

    with ThreadPoolExecutor(32) as pool, wirepin.script(say("outer"), repeat_last=True):
        assert set(pool.map(ask, range(32))) == {"outer"}
        with wirepin.script(say("inner"), repeat_last=True):
            assert {*pool.map(ask, range(32)), in_thread(ask)()} == {"inner"}
        assert set(pool.map(ask, range(32))) == {"outer"}
    assert not upstream.requests


def test_a_thread_from_before_two_open_tapes_is_refused_and_both_fail(upstream):
    go = threading.Event()
    join = in_thread(lambda: go.wait(10) and httpx.post(upstream.responses, json=asking()))
    with pytest.raises(ReplayMiss, match="none of the 2 open tapes"), wirepin.script():
        with pytest.raises(ReplayMiss, match="none of the 2 open tapes"), wirepin.script():
            go.set()
            assert isinstance(join(), ReplayMiss)
    assert not upstream.requests


def test_a_thread_from_before_the_only_tape_uses_it(upstream):
    go = threading.Event()
    join = in_thread(lambda: go.wait(10) and httpx.post(upstream.responses, json=asking()))
    with wirepin.script(say("scripted")):
        go.set()
        assert text(join()) == "scripted"


@pytest.mark.parametrize("post", [httpx.post, requests.post])
def test_a_thread_that_outlives_its_tape_is_refused(upstream, post):
    go = threading.Event()
    with wirepin.script():
        join = in_thread(lambda: go.wait(10) and post(upstream.responses, json=asking()))
    go.set()
    assert "after its tape had closed" in str(join())
    assert not upstream.requests


async def test_a_task_that_outlives_its_tape_does_not_take_the_outer_tapes_reply(upstream):
    async with httpx.AsyncClient() as client:
        with wirepin.script(say("outer")):
            with wirepin.script():
                late = asyncio.create_task(client.post(upstream.responses, json=asking()))
            with pytest.raises(ReplayMiss, match="after its tape had closed"):
                await late
            assert text(await client.post(upstream.responses, json=asking())) == "outer"


def test_a_worker_that_one_tape_started_serves_the_next(upstream):
    go = threading.Event()
    with wirepin.script():
        join = in_thread(lambda: go.wait(10) and httpx.post(upstream.responses, json=asking()))
    with wirepin.script(say("next")):
        go.set()
        assert text(join()) == "next"


def test_a_pool_that_grew_under_a_tape_is_live_again_after_it(upstream):
    with ThreadPoolExecutor(1) as pool:
        with wirepin.script(say("scripted")):
            pool.submit(httpx.post, upstream.responses, json=asking()).result()
        assert pool.submit(httpx.get, f"{upstream.url}/after").result().status_code == 200


def test_a_bound_transport_records_replays_and_is_refused_after_its_tape(upstream, cassette):
    for mode in ("record", "replay"):
        with wirepin.use(cassette, mode=mode) as tape:
            client = httpx.Client(transport=transport(httpx, tape))
            assert text(client.post(upstream.responses, json=asking("hi"))) == "You asked: hi"
        with pytest.raises(ReplayMiss, match="after its tape had closed"):
            client.post(upstream.responses, json=asking("hi"))
    assert len(upstream.requests) == 1


def test_a_stream_still_open_when_the_tape_closes_is_kept_as_far_as_it_came(upstream, cassette):
    upstream.then(fakes.paused_after(2))
    for mode in ("record", "replay"):
        with httpx.Client() as client, wirepin.use(cassette, mode=mode):
            request = client.build_request("POST", upstream.responses, json=asking(stream=True))
            lines = client.send(request, stream=True).iter_lines()
            assert next(lines) == "event: response.created"
        del lines
        gc.collect()
