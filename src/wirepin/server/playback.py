"""A reply that the tape holds, put on the socket."""

from asyncio import get_running_loop, sleep

from wirepin.replay import Serve
from wirepin.server.caller import Caller
from wirepin.server.connection import Later
from wirepin.wire import Headers, Timing

__all__ = ["play"]


def play(serve: Serve, headers: Headers, caller: Caller, *, paced: bool) -> Later | None:
    response = serve.response
    if paced and response.timing:
        return _over_time(serve, headers, caller, response.timing)
    if response.failure:
        return _over_time(serve, headers, caller, Timing(0, 0))
    caller.answer(response.status, headers, b"".join(serve.chunks))
    return None


async def _over_time(serve: Serve, headers: Headers, caller: Caller, timing: Timing) -> None:
    """A cassette times the first byte and the last, so the events are spread evenly between the two."""
    clock = get_running_loop().time
    first = clock() + timing.first_byte_ms / 1000
    step = (timing.total_ms - timing.first_byte_ms) / 1000 / max(len(serve.chunks) - 1, 1)
    await sleep(first - clock())
    if serve.response.status:
        caller.begin(serve.response.status, headers)
        for number, chunk in enumerate(serve.chunks):
            await sleep(first + number * step - clock())
            if not caller.connected:
                break
            await caller.write(chunk)
    await caller.end(serve.response.failure)
