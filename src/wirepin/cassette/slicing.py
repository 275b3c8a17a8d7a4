"""The quick reader, for a file spelled exactly as `writing` spells it.

It never judges a file: at the first byte it does not expect it declines, and the YAML parser decides.
Where both read a file they agree. This one alone lets a control character typed into a body pass,
since looking for one would cost more than all the rest.
"""

import codecs
import re
from binascii import a2b_base64

from wirepin.cassette.layouts import url_of
from wirepin.cassette.writing import FORMAT, PLAIN_METHOD, PLAIN_NAME
from wirepin.wire import Exchange, Failure, Headers, Request, Response, Timing
from wirepin.wire.encoding import FRAMING_HEADERS
from wirepin.wire.jsontext import parse

__all__ = ["sliced"]

_TEXT = r'[^"\\\n]*+(?:\\["\\][^"\\\n]*+)*+'
_NUMBER = "(0|[1-9][0-9]{0,11})"
_HEADERS = r"    headers:(?: \{\}\n|\n((?:      .*+\n)++))"
_HEAD = re.compile(
    rf'wirepin:\n  format: {FORMAT}\n(?:  (?:server|model|date): "{_TEXT}"\n)*+interactions:\n'.encode()
)
_REQUEST = re.compile(
    rf'- request:\n    method: ({PLAIN_METHOD})\n    uri: "([^"\\\n]*+)"\n{_HEADERS}    body: '.encode()
)
_RESPONSE = re.compile(
    rf'  response:\n    status: \{{code: ([1-9][0-9][0-9]|0(?=.*\n    failure)), message: "([^"\\\n]*+)"\}}\n'
    rf"(?:    failure: ({'|'.join(Failure)})\n)?"
    rf"(?:    timing: \{{first_byte_ms: {_NUMBER}, total_ms: {_NUMBER}\}}\n)?"
    rf"{_HEADERS}    body:\n      string: ".encode()
)
_HEADER = re.compile(
    rf'      (?!(?:{"|".join(FRAMING_HEADERS)}):)({PLAIN_NAME}): (\["{_TEXT}"(?:, "{_TEXT}")*+\])'.encode()
)
_END = b"version: 1\n"


class _Margin:
    """How the lines of a literal block are indented."""

    def __init__(self, width: int) -> None:
        self.newline = b"\n" + b" " * width
        self.opening = re.compile(rb"(!!binary )?\|([-+]?)%b(?=[^ \t\n])" % self.newline).match
        self.closing = re.compile(rb"\n(?!%b|\n)" % (b" " * width)).search


_REQUEST_MARGIN, _RESPONSE_MARGIN = _Margin(6), _Margin(8)


class _HeaderLines(dict[bytes, tuple[bytes, Headers]]):
    """Most header lines recur in every exchange of a file, so each is parsed once."""

    def __missing__(self, line: bytes) -> tuple[bytes, Headers]:
        match = _HEADER.fullmatch(line)
        if not match or not isinstance(values := parse(match[2]), list):
            raise ValueError
        name = match[1].decode()
        self[line] = entry = (match[1], tuple([(name, value) for value in values]))
        return entry

    def headers(self, block: bytes | None) -> Headers:
        # Through a dict, because YAML keeps the last of two equal keys.
        lines = dict(map(self.__getitem__, block.splitlines())) if block else {}
        return tuple([pair for pairs in lines.values() for pair in pairs])


def sliced(data: bytes) -> list[Exchange] | None:
    data = data.removeprefix(b"\xef\xbb\xbf")
    if not data.startswith(b"wirepin:"):
        return None
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n")  # as git checks it out on Windows
    try:
        return _exchanges(data) if _is_plain(data) else None
    except ValueError:
        return None


def _is_plain(data: bytes) -> bool:
    if b"\r" in data or b"\0" in data or not data.endswith(_END):
        return False
    if data.isascii():
        return True
    # In pieces, because one emoji makes a whole string four times as large.
    texts = codecs.iterdecode((data[at : at + 8192] for at in range(0, len(data), 8192)), "utf-8")
    return not any("\x85" in text or "\u2028" in text or "\u2029" in text for text in texts)  # line breaks


def _exchanges(data: bytes) -> list[Exchange] | None:
    if not (head := _HEAD.match(data)):
        return None
    exchanges = []
    headers = _HeaderLines().headers
    at = head.end()
    while asked := _REQUEST.match(data, at):
        method, url, block = asked.groups()
        body, at = _body(data, asked.end(), _REQUEST_MARGIN)
        request = Request(method.decode(), url_of(url.decode()), headers(block), body)
        if not (answered := _RESPONSE.match(data, at)):
            return None
        status, reason, failure, first_byte, total, block = answered.groups()
        body, at = _body(data, answered.end(), _RESPONSE_MARGIN)
        response = Response(
            int(status),
            headers(block),
            body,
            reason.decode(),
            Failure(failure.decode()) if failure else None,
            Timing(int(first_byte), int(total)) if total else None,
        )
        exchanges.append(Exchange(request, response))
    return exchanges if exchanges and at == len(data) - len(_END) else None


def _body(data: bytes, at: int, margin: _Margin) -> tuple[bytes, int]:
    """The scalar that starts at `at`, and where the next line does."""
    if not (opening := margin.opening(data, at)):
        end = data.index(b"\n", at)
        line = data[at:end]
        if not line.startswith(b'"') or not isinstance(text := parse(line), str):
            raise ValueError
        return text.encode(), end + 1
    binary, ending = opening.groups()
    start = opening.end()
    first = data.index(b"\n", start)  # many times quicker than the pattern, and most replies are one line
    closing = margin.closing(data, first)
    assert closing  # the file ends in a line that is not indented
    end = closing.end()
    if end == first + 1:
        body = data[start : first if ending == b"-" else end]
    else:
        # rsplit, because split and replace prepare their search anew for each line of a long text.
        body = b"\n".join(data[start:end].rsplit(margin.newline))
        if ending != b"+":
            body = body.rstrip(b"\n") + (b"" if ending else b"\n")
    return a2b_base64(body, strict_mode=True) if binary else body, end
