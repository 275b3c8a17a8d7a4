"""Each HTTP client behind one face, so that one behaviour suite runs on all of them."""

import asyncio
import http.client
import json
import urllib.error
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass

import aiohttp
import httpx
import httpx2
import requests
import urllib3

JSON = {"content-type": "application/json"}


@dataclass(frozen=True)
class Caller:
    name: str
    call: Callable
    """(method, url, data, headers, timeout, on_chunk) -> (status, headers)"""
    refused: type
    timed_out: type | tuple
    cut: type

    def __call__(self, url, body=None, *, method=None, headers=None, timeout=5, on_chunk=None):
        chunks = []

        def keep(chunk):
            chunks.append(chunk)
            return on_chunk and on_chunk(b"".join(chunks))

        data = None if body is None else json.dumps(body).encode()
        sent = {**(JSON if data else {}), **(headers or {})}
        status, got = self.call(method or ("POST" if data else "GET"), url, data, sent, timeout, keep)
        return Reply(status, {name.lower(): value for name, value in got.items()}, b"".join(chunks))


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)


def _read(chunks, keep):
    any(keep(chunk) for chunk in chunks if chunk)  # `keep` answers true to stop reading


async def _aread(chunks, keep):
    async for chunk in chunks:
        if keep(chunk):
            break


def _httpx(module):
    def call(method, url, data, headers, timeout, keep):
        with (
            module.Client(timeout=timeout, follow_redirects=True) as client,
            client.stream(method, url, content=data, headers=headers) as reply,
        ):
            _read(reply.iter_bytes(), keep)
            return reply.status_code, reply.headers

    async def acall(method, url, data, headers, timeout, keep):
        async with (
            module.AsyncClient(timeout=timeout, follow_redirects=True) as client,
            client.stream(method, url, content=data, headers=headers) as reply,
        ):
            await _aread(reply.aiter_bytes(), keep)
            return reply.status_code, reply.headers

    errors = module.ConnectError, module.ReadTimeout, module.RemoteProtocolError
    name = module.__name__
    return Caller(name, call, *errors), Caller(f"{name}-async", lambda *a: asyncio.run(acall(*a)), *errors)


def _requests(method, url, data, headers, timeout, keep):
    with requests.request(method, url, data=data, headers=headers, timeout=timeout, stream=True) as reply:
        _read(reply.iter_content(16), keep)
        return reply.status_code, reply.headers


def _urllib3(method, url, data, headers, timeout, keep):
    retries = urllib3.Retry(connect=0, read=False, status=0, other=0)
    with urllib3.PoolManager(timeout=timeout, retries=retries) as pool:
        reply = pool.request(method, url, body=data, headers=headers, preload_content=False)
        _read(reply.stream(16), keep)
        reply.close()
        return reply.status, reply.headers


def _urllib(method, url, data, headers, timeout, keep):
    try:
        reply = urllib.request.urlopen(
            urllib.request.Request(url, data, headers, method=method), None, timeout
        )
    except urllib.error.HTTPError as error:
        reply = error
    with reply:
        _read(iter(lambda: reply.read1(1024), b""), keep)
        return reply.status, reply.headers


async def _aiohttp(method, url, data, headers, timeout, keep):
    async with (
        aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(sock_read=timeout)) as session,
        session.request(method, url, data=data, headers=headers) as reply,
    ):
        await _aread(reply.content.iter_any(), keep)
        return reply.status, reply.headers


CALLERS = [
    *_httpx(httpx),
    *_httpx(httpx2),
    Caller(
        "requests",
        _requests,
        requests.ConnectionError,
        requests.ReadTimeout,
        requests.exceptions.ChunkedEncodingError,
    ),
    Caller(
        "urllib3",
        _urllib3,
        urllib3.exceptions.MaxRetryError,
        urllib3.exceptions.ReadTimeoutError,
        urllib3.exceptions.ProtocolError,
    ),
    Caller("urllib", _urllib, urllib.error.URLError, TimeoutError, http.client.IncompleteRead),
    Caller(
        "aiohttp",
        lambda *arguments: asyncio.run(_aiohttp(*arguments)),
        aiohttp.ClientConnectorError,
        aiohttp.SocketTimeoutError,
        aiohttp.ClientPayloadError,
    ),
]
