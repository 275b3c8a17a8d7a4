"""Cleans a reply whose text comes in pieces: the deltas of a stream, and the tokens of `logprobs`.

No event is added or dropped, and the deltas still add up to the text of the closing events.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from wirepin.wire import sse
from wirepin.wire.exchange import Response
from wirepin.wire.jsontext import NOT_JSON, as_dict, as_list, compact, parse
from wirepin.wire.redact.edits import Edit, applied, applied_across, to_bytes, to_text

__all__ = ["clean_reply", "streamed_texts"]

Find = Callable[[bytes], list[Edit]]
Path = tuple[str | int, ...]

# Where chat completions, Ollama, Anthropic and Gemini put a piece of text.
_PIECES = frozenset(
    "arguments content delta partial_json reasoning reasoning_content refusal response text thinking".split()  # noqa: SIM905
)


def clean_reply(response: Response, find: Find, find_at_end: Find) -> bytes:
    """`find` gives the edits for any bytes, and `find_at_end` those for the end of a text that was cut."""
    body = response.body
    if response.failure and (edits := find_at_end(body)):
        body = applied(body, edits)
        response = replace(response, body=body)
    events = _events(response)
    pieces: defaultdict[int, dict[Path, str]] = defaultdict(dict)
    changed = set()
    for channel in _channels(events):
        old = [to_bytes(text) for _, _, text in channel]
        whole = b"".join(old)
        edits = find(whole) + (find_at_end(whole) if response.failure else [])
        new = applied_across(old, edits) if edits else old
        for (number, path, text), before, after in zip(channel, old, new, strict=True):
            pieces[number][path] = text if after == before else to_text(after)
            if after != before:
                changed.add(number)
    if not changed and not find(body):
        return body
    if not events:
        return _clean_json(body, {}, False, find)

    parts = []
    number = 0
    for raw, data in _frames(response):
        if data is None:
            parts.append(applied(raw, find(raw)))
            continue
        clean = _clean_json(data, pieces.get(number, {}), number in changed, find)
        parts.append(_with_data(raw, data, clean, find))
        number += 1
    return b"".join(parts)


def streamed_texts(response: Response) -> Iterator[tuple[int, bytes]]:
    """Each text that came in pieces, joined, with the number of the event where it begins."""
    for channel in _channels(_events(response)):
        yield channel[0][0], to_bytes("".join(text for _, _, text in channel))


def _is_lines(response: Response) -> bool:
    """One JSON object a line, as Ollama's own API streams."""
    return response.body.startswith(b'{"') and b'}\n{"' in response.body and response.json is NOT_JSON


def _events(response: Response) -> list[Any]:
    return [parse(line) for line in response.body.splitlines()] if _is_lines(response) else response.events


def _frames(response: Response) -> list[tuple[bytes, bytes | None]]:
    """The whole body in parts, each with the data of its event if it carries one."""
    if _is_lines(response):
        return [(line, line.rstrip()) for line in response.body.splitlines(keepends=True)]
    return [(raw, None if data == sse.DONE else data) for raw, _, data in sse.parse(response.body)]


def _with_data(raw: bytes, old: bytes, new: bytes, find: Find) -> bytes:
    """The frame with its new data. Its `id:` line or a comment may hold a secret too."""
    if old and old in raw:
        before, _, after = raw.rpartition(old)
        return applied(before, find(before)) + new + applied(after, find(after))
    if new == old:
        return applied(raw, find(raw))
    others = b"".join(line + b"\n" for line in raw.splitlines() if line and not line.startswith(b"data"))
    return applied(others, find(others)) + b"data: " + new.replace(b"\n", b"\ndata: ") + b"\n\n"


def _channels(events: list[Any]) -> Iterator[list[tuple[int, Path, str]]]:
    """The pieces of each text: the number of the event, where in it, and the piece."""
    channels = defaultdict(list)
    opened = set()
    for number, event in enumerate(map(as_dict, events)):
        get = event.get
        kind = get("type")
        if not (isinstance(kind, str) and kind.startswith("response.")):
            for path, place, text in _leaves(event, (), (str(get("index")),)):
                channels[place].append((number, path, text))
        elif isinstance(delta := get("delta"), str):
            # Ollama 0.24 gives parallel calls one index, and some gateways give each event a new item id.
            item = str(get("item_id"))
            where = item if item in opened else f"{get('output_index')} {get('content_index')}"
            channels[kind, where, str(get("summary_index"))].append((number, ("delta",), delta))
        elif kind == "response.output_item.added":
            opened.add(str(as_dict(get("item")).get("id")))
    return iter(channels.values())


def _leaves(value: Any, path: Path, place: tuple[str, ...]) -> Iterator[tuple[Path, tuple[str, ...], str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            if isinstance(inner, str) and name in _PIECES:
                yield (*path, name), (*place, name), inner
            elif isinstance(inner, dict | list):
                yield from _leaves(inner, (*path, name), (*place, name))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _leaves(inner, (*path, index), (*place, str(as_dict(inner).get("index", index))))


def _clean_json(data: bytes, pieces: dict[Path, str], changed: bool, find: Find) -> bytes:
    edits = find(data)
    if not edits and not changed:
        return data
    if not pieces and b'"token"' not in data:
        return applied(data, edits)
    value = parse(data)
    dropped = _drop_logprobs(value, lambda text: changed or bool(find(text)))
    if not pieces and not dropped:
        return applied(data, edits)
    # The pieces were judged as part of their whole text, so they are kept out of this pass.
    _put(value, dict.fromkeys(pieces, ""))
    rest = to_bytes(compact(value))
    clean = parse(applied(rest, find(rest)))
    try:
        _put(clean, pieces)
    except (LookupError, TypeError):  # a named secret is also the name of a field on the way
        return applied(rest, find(rest))
    return to_bytes(compact(clean))


def _put(value: Any, pieces: dict[Path, str]) -> None:
    for (*steps, last), text in pieces.items():
        holder = value
        for step in steps:
            holder = holder[step]
        holder[last] = text


def _drop_logprobs(value: Any, tells: Callable[[bytes], bool]) -> bool:
    """Empties each list of tokens that spells a secret."""
    tokens = [token for item in as_list(value) if isinstance(token := as_dict(item).get("token"), str)]
    if tokens and "logprob" in as_dict(value[0]) and tells(to_bytes("".join(tokens))):
        value.clear()
        return True
    return sum(_drop_logprobs(inner, tells) for inner in as_list(value) or as_dict(value).values()) > 0
