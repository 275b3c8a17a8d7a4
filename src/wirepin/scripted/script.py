"""Which reply a request gets: that of the first rule that has one, else the next in line."""

import traceback
from collections import OrderedDict
from collections.abc import Iterable
from pathlib import Path

from wirepin.errors import ReplayMiss, SettingsError
from wirepin.scripted.asked import Asked
from wirepin.scripted.render import response_id, response_object
from wirepin.scripted.replies import Reply
from wirepin.scripted.rules import Rule, guess
from wirepin.scripted.stream import streamed
from wirepin.wire import Request, Response
from wirepin.wire.jsontext import as_dict, compact
from wirepin.wire.text import clip, counted, shown

__all__ = ["Script"]

_JSON = (("content-type", "application/json"),)
_SSE = (("content-type", "text/event-stream; charset=utf-8"),)
_REMEMBERED = 4096  # tool loops in progress; a server may run for days


class Script:
    """Not thread-safe."""

    def __init__(self, replies: Iterable[Reply | Rule], repeat_last: bool = False) -> None:
        self._line: list[Reply] = []
        self._rules: list[Rule] = []
        for number, reply in enumerate(replies, 1):
            if isinstance(reply, Reply):
                self._line.append(reply)
            elif callable(reply):
                self._rules.append(reply)
            else:
                raise SettingsError(f"reply {number} of the script is {_not_a_reply(reply)}")
        if not self._line and not self._rules:
            self._rules.append(guess)
        self._repeat_last = repeat_last
        self._played = self._sent = 0
        self._loops: OrderedDict[str, tuple[str, int]] = OrderedDict()

    def reply(self, request: Request) -> Response:
        body = as_dict(request.json)
        reply = (self._by_rule(body) if self._rules else None) or self._next_in_line(body)
        self._sent += 1
        response = response_object(reply, request, self._sent)
        if body.get("stream") is True:
            return Response(200, _SSE, streamed(response), "OK")
        return Response(200, _JSON, compact(response).encode(), "OK")

    def unused(self) -> list[str]:
        """The replies still in line. A rule that never matched is not one."""
        return [repr(reply) for reply in self._line[self._played :]]

    def _by_rule(self, body: dict[str, object]) -> Reply | None:
        conversation = as_dict(body.get("conversation")).get("id") or body.get("conversation")
        asked = Asked(body, self._loops.get(str(conversation or body.get("previous_response_id")), ("", 0)))
        # A request that leaves its history with the server does not repeat the question.
        self._loops[str(conversation or response_id(self._sent + 1))] = (asked.question, asked.step)
        if len(self._loops) > _REMEMBERED:
            self._loops.popitem(last=False)
        for rule in self._rules:
            try:
                reply: object = rule(asked)
            except Exception as error:
                # As it is, it would reach the app as an outage, and might be swallowed there.
                raise SettingsError(f"a rule of the script raised {_described(error)}") from error
            if isinstance(reply, Reply):
                return reply
            if reply is not None:
                raise SettingsError(f"a rule of the script returned {_not_a_reply(reply)}")
        return None

    def _next_in_line(self, body: dict[str, object]) -> Reply:
        if self._played < len(self._line):
            self._played += 1
        elif not (self._line and self._repeat_last):
            raise ReplayMiss(self._ran_out(Asked(body)))
        return self._line[self._played - 1]

    def _ran_out(self, asked: Asked) -> str:
        lines = [f"  question: {clip(asked.question)}"] if asked.question else []
        lines += [f"  tool result: {clip(output)}" for output in asked.tool_outputs[:3]]
        if self._line:
            what = f"the script ran out: {counted(self._played, 'answer')} given, and the app asked again"
            fix = "add a reply, or repeat the last with repeat_last"
        else:
            what = "no rule of the script answers this request"
            fix = "add a rule, or end the script with guess"
        return "\n".join([what, *lines, f"  to accept: {fix}"])


def _described(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[1:2]
    where = "".join(f" ({shown(Path(frame.filename))}:{frame.lineno})" for frame in place)
    return clip(f"{type(error).__name__}: {error}", 200) + where


def _not_a_reply(value: object) -> str:
    hint = "join the parts of one reply with +" if isinstance(value, list | tuple) else "use say() or call()"
    return f"{clip(repr(value))}, which is no reply: {hint}"
