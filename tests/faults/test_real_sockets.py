"""Each fault beside the same failure on a real socket: a client can't tell them apart."""

import asyncio
import socket
from functools import partial

import httpx
import openai
import pytest

import wirepin
from tests.fakes import TOOL, asking, cut_after, paused_after, silent
from wirepin import call, faults
from wirepin.scripted import Script
from wirepin.wire import Exchange, sse

REPLY = call("get_service_status", name="checkout")
# Plain HTTP needs no certificates, and loading them is most of the cost of a client.
CLIENT = {"verify": httpx.create_ssl_context(), "trust_env": False}


def healthy(handler):
    return Script([REPLY]).reply(handler.sent)


def hangs_up(handler):
    handler.close_connection = True


def half_a_body(then):
    def step(handler):
        body = healthy(handler).body
        handler.send_response(200)
        handler.send_header("content-type", "application/json")
        handler.send_header("content-length", str(len(body)))
        handler.end_headers()
        handler.wfile.write(body[: len(body) // 2])
        then(handler)

    return step


def sends(fault):
    """Where the fault is a whole reply, the server sends those bytes."""

    def step(handler):
        response = fault.apply(Exchange(handler.sent, healthy(handler)))
        if response.is_stream:
            handler.stream(sse.split(response.body))
        else:
            handler.reply(response.status, response.body, response.headers)

    return step


WHOLE = [
    (faults.rate_limit(), "RateLimitError"),
    (faults.server_error(503), "InternalServerError"),
    (faults.gateway_error(), "InternalServerError"),
    (faults.gateway_error(504, html=False), "InternalServerError"),
    (faults.failed(), None),
    (faults.truncated(), None),
    (faults.malformed_call(), None),
    (faults.mistyped_call(), None),
    (faults.undeclared_call(), None),
]
# The fault, whether the request streams, what the real server does, and what the SDK raises.
UNWRAPPED = {"APIConnectionError": "RemoteProtocolError", "APITimeoutError": "ReadTimeout"}
CASES = [
    (faults.refused(), False, None, "APIConnectionError"),
    (faults.dropped(), False, hangs_up, "APIConnectionError"),
    (faults.timeout(), False, silent, "APITimeoutError"),
    (faults.cut(after_events=4), True, cut_after(4), "APIConnectionError"),
    (faults.cut(after_events=4, clean=True), True, lambda h: h.stream(h.events()[:4]), None),
    (faults.cut(), False, half_a_body(hangs_up), "APIConnectionError"),
    (faults.stall(after_events=4), True, paused_after(4), "APITimeoutError"),
    (faults.stall(), False, half_a_body(silent), "APITimeoutError"),
    (faults.error_event(), True, sends(faults.error_event()), "APIError"),
    (faults.error_event(nested=False), True, sends(faults.error_event(nested=False)), None),
    *((fault, stream, sends(fault), raised) for fault, raised in WHOLE for stream in (False, True)),
]


def by_httpx(url, body, timeout, seen):
    with httpx.Client(timeout=timeout, **CLIENT) as client, client.stream("POST", url, json=body) as reply:
        seen += [reply.status_code, reply.headers.get("retry-after")]
        for line in reply.iter_lines():
            seen.append(line)


async def by_async_httpx(url, body, timeout, seen):
    client = httpx.AsyncClient(timeout=timeout, **CLIENT)
    async with client, client.stream("POST", url, json=body) as reply:
        seen += [reply.status_code, reply.headers.get("retry-after")]
        async for line in reply.aiter_lines():
            seen.append(line)


def sdk_options(url, timeout):
    return {"base_url": url.removesuffix("/responses"), "api_key": "x", "max_retries": 0, "timeout": timeout}


def by_sdk(url, body, timeout, seen):
    with openai.OpenAI(
        http_client=openai.DefaultHttpxClient(**CLIENT), **sdk_options(url, timeout)
    ) as client:
        reply = client.responses.create(**body)
        for event in reply if body["stream"] else [reply]:
            seen.append(event.to_dict(warnings=False))


async def by_async_sdk(url, body, timeout, seen):
    options = sdk_options(url, timeout)
    async with openai.AsyncOpenAI(http_client=openai.DefaultAsyncHttpxClient(**CLIENT), **options) as client:
        reply = await client.responses.create(**body)
        if not body["stream"]:
            seen.append(reply.to_dict(warnings=False))
            return
        async for event in reply:
            seen.append(event.to_dict(warnings=False))


def outcome(client, url, body, timeout):
    """What the client saw, the type of what it raised, and the httpx error or the body behind that."""
    seen = []
    try:
        if running := client(url, body, timeout, seen):
            asyncio.run(running)
    except (httpx.HTTPError, openai.APIError) as error:
        behind = isinstance(error, openai.APIError) and (error.body or type(error.__cause__))
        return seen, type(error).__name__, behind
    return seen, None, None


@pytest.fixture
def closed_port():
    with socket.socket() as held:  # bound, so that nobody else takes it, and not listening
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1/responses"


@pytest.mark.parametrize("client", [by_httpx, by_async_httpx, by_sdk, by_async_sdk])
@pytest.mark.parametrize(
    ("fault", "stream", "server_step", "sdk_raises"),
    CASES,
    ids=[f"{fault.name}-{'stream' if stream else 'buffered'}" for fault, stream, *_ in CASES],
)
def test_a_client_sees_what_a_real_socket_gives(
    upstream, closed_port, client, fault, stream, server_step, sdk_raises
):
    url = upstream.responses if server_step else closed_port
    run = partial(outcome, client, url, asking(tools=[TOOL], stream=stream))
    with wirepin.script(REPLY) as tape:
        tape.inject(fault)
        injected = run(timeout=3600)  # a fault that really waited would hang the suite
    assert upstream.requests == []

    upstream.then(server_step)
    assert injected == run(timeout=0.3 if sdk_raises == "APITimeoutError" else 30)
    if client in (by_sdk, by_async_sdk):
        if openai.__version__.startswith("2.") and injected[0]:  # it lets httpx's error out of a stream
            sdk_raises = UNWRAPPED.get(sdk_raises, sdk_raises)
        assert injected[1] == sdk_raises


def test_every_fault_is_compared():
    assert {fault.name for fault, *_ in CASES} == set(faults.__all__) - {"Fault"}
