"""What differs between any two runs: ids, clocks and how a stream was cut into deltas.

Only the protocol's own positions count. An `id` or a date in tool arguments, tool results, metadata or a
schema is the user's data, and stays.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from typing import Any

from wirepin.wire import NOT_JSON, Response
from wirepin.wire.jsontext import as_list, canonical

__all__ = ["CLOCKS", "IDS", "Labels", "joined_events", "scrub", "with_ids_of"]

IDS = frozenset(
    {"id", "item_id", "call_id", "tool_call_id", "response_id", "previous_response_id", "conversation"}
    | {"approval_request_id", "container_id", "first_id", "last_id", "request_id", "caller_id"}
    | {"encrypted_content", "signature", "system_fingerprint"}
)
CLOCKS = frozenset(
    {"created_at", "completed_at", "expires_at", "created", "timings"}  # llama-server sends `timings`
    | {"total_duration", "load_duration", "prompt_eval_duration", "eval_duration"}  # Ollama's /api/chat
)
_HOLDERS = frozenset(
    {"response", "output", "input", "item", "data", "conversation", "content", "part", "annotations"}
    | {"choices", "messages", "message", "delta", "tool_calls"}
)
_MARKED = IDS | CLOCKS | _HOLDERS | {"prompt_cache_key", "caller"}
_RANDOM_CACHE_KEY = "agents-sdk:"  # the Agents SDK (0.30) makes one up for each run


def scrub(value: Any, rename: Callable[[str, str], str]) -> Any:
    """A request, reply, item or event with each id replaced by `rename(field, id)` and its clocks stopped."""
    if isinstance(value, list):
        return [scrub(item, rename) for item in value]
    if not isinstance(value, dict):
        return value
    clean = dict(value)
    for key in sorted(value.keys() & _MARKED):  # so that ids are met in one order, however keys are laid out
        child = value[key]
        if key in CLOCKS:
            clean[key] = _stopped(child)
        elif isinstance(child, str):
            if child and (key in IDS or (key == "prompt_cache_key" and child.startswith(_RANDOM_CACHE_KEY))):
                clean[key] = rename(key, child)
        elif key == "caller" or (key in _HOLDERS and "call_id" not in value):  # all else in a call is data
            clean[key] = scrub(child, rename)
    if value.get("type") == "container_file_citation" and isinstance(file := value.get("file_id"), str):
        clean["file_id"] = rename("file_id", file)  # any other file's id is the app's own data
    return clean


def with_ids_of(whole: Any, masked: Any) -> Any:
    """`masked` with its ids put back, since a mask for digits hits one random id and not the next."""
    if masked is whole:
        return whole
    had, left = _ids_by_field(whole), _ids_by_field(masked)
    # Where `ignore` took out some of a field's ids, there is no telling which the others were.
    kept = {field: ids for field, ids in had.items() if len(ids) == len(left[field]) and ids != left[field]}
    return (
        scrub(masked, lambda field, raw: kept[field].popleft() if field in kept else raw) if kept else masked
    )


def _ids_by_field(value: Any) -> defaultdict[str, deque[str]]:
    found: defaultdict[str, deque[str]] = defaultdict(deque)

    def note(field: str, raw: str) -> str:
        found[field].append(raw)
        return raw

    scrub(value, note)
    return found


def _stopped(clock: Any) -> Any:
    """The type stays, since a change of it is a change of shape."""
    if isinstance(clock, dict):
        return {key: _stopped(part) for key, part in clock.items()}
    return "<time>" if isinstance(clock, str) else 0 if type(clock) in (int, float) else clock


class Labels:
    """Ids numbered by first appearance, so that a broken link between a call and its output still shows."""

    def __init__(self, after: "Labels | None" = None) -> None:
        self._counts: Counter[str] = Counter(after._counts if after else {})
        self._strangers: Counter[str] = Counter()
        self.known: dict[str, str] = {}

    def issue(self, kind: str, raw: str, label: str | None = None) -> str:
        """Label a new id. Ollama's are random numbers under a million, so an earlier one may be shadowed."""
        if label is None:
            self._counts[kind] += 1
            label = f"<{kind} {self._counts[kind]}>"
        self.known[raw] = label
        return label

    def of(self, field: str, raw: str) -> str:
        """An id that no reply here has issued goes by its field: `<call_id 1>`, and not `<call 1>`."""
        if raw not in self.known:
            self._strangers[field] += 1
            self.known[raw] = f"<{field} {self._strangers[field]}>"
        return self.known[raw]


def joined_events(response: Response) -> list[Any]:
    """A stream's events with the deltas of each part joined, and each sequence number as a step."""
    events: list[Any] = []
    pieces: dict[str, tuple[list[str], list[Any]]] = {}
    last = -1
    for frame, event in zip(response.frames, response.events, strict=True):
        if not isinstance(event, dict):
            events.append(repr(frame.data) if event is NOT_JSON else event)
            continue
        event = {key: value for key, value in event.items() if key != "obfuscation"}
        if type(number := event.get("sequence_number")) is int:
            event["sequence_number"], last = number - last, number
        if not isinstance(event.get("delta"), str):
            if event.get("type") != "keepalive":
                events.append(event)
        elif delta := event.pop("delta"):
            logprobs = as_list(event.get("logprobs")) and event.pop("logprobs")
            if (part := canonical(event)) not in pieces:
                event["delta"] = pieces[part] = [], []
                events.append(event)
            pieces[part][0].append(delta)
            pieces[part][1].extend(logprobs)
    for text, _ in pieces.values():
        text[:] = ["".join(text)]
    return events
