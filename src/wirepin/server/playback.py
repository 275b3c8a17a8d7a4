"""A reply that the tape holds, put on the socket."""

from asyncio import get_running_loop, sleep

from wirepin.replay import Serve
from wirepin.server.caller import Caller
from wirepin.wire import Headers, Timing

__all__ = ["play"]


async def play(serve: Serve, headers: Headers, caller: Caller, *, paced: bool) -> None:
    response = serve.response
    timing = response.timing if paced else None
    if response.failure is None and timing is None:
        return await caller.answer(response.status, headers, b"".join(serve.chunks))
    if timing:
        await _paced(serve, headers, caller, timing)
    elif response.status:
        await caller.begin(response.status, headers)
        await caller.write(b"".join(serve.chunks))
    return await caller.end(response.failure)


async def _paced(serve: Serve, headers: Headers, caller: Caller, timing: Timing) -> None:
    """A cassette times the first byte and the last, so the events are spread evenly between the two."""
    clock = get_running_loop().time
    first = clock() + timing.first_byte_ms / 1000
    step = (timing.total_ms - timing.first_byte_ms) / 1000 / max(len(serve.chunks) - 1, 1)
    await sleep(first - clock())
    if not serve.response.status:
        return
    await caller.begin(serve.response.status, headers)
    for number, chunk in enumerate(serve.chunks):
        await sleep(first + number * step - clock())
        if not caller.connected:
            break
        await caller.write(chunk)
