"""Our files are vcrpy's too, so nobody is locked in."""

import aiohttp
import httpx
import pytest
import requests
import vcr

from tests.cassette.samples import CONVERSATION
from wirepin.cassette import save

WHOLE = CONVERSATION[:3]


@pytest.fixture
def replaying(tmp_path):
    save(tmp_path / "ours.yaml", CONVERSATION)
    with vcr.use_cassette(str(tmp_path / "ours.yaml"), record_mode="none"):
        yield


def arguments(request):
    return {"method": request.method, "url": request.url, "json": request.json if request.body else None}


@pytest.mark.parametrize("client", [httpx, requests])
def test_vcrpy_replays_our_file(replaying, client):
    for exchange in WHOLE:
        reply = client.request(**arguments(exchange.request))
        assert (reply.status_code, reply.content) == (200, exchange.response.body)
    assert reply.headers["vary"] == "a, b"


def test_vcrpy_can_match_on_our_indented_requests(tmp_path):
    save(tmp_path / "ours.yaml", WHOLE)
    with vcr.use_cassette(str(tmp_path / "ours.yaml"), record_mode="none", match_on=["uri", "body"]):
        for exchange in reversed(WHOLE):
            assert httpx.request(**arguments(exchange.request)).content == exchange.response.body


async def test_vcrpy_replays_our_file_through_aiohttp(replaying):
    async with aiohttp.ClientSession() as session:
        for exchange in WHOLE:
            reply = await session.request(**arguments(exchange.request))
            assert (reply.status, await reply.read()) == (200, exchange.response.body)
