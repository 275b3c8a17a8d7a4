"""Which open tape a request belongs to.

Tasks inherit their tape through a context variable; `hooks` has threads and pool jobs do the same. Work
that outlives its tape still belongs to it, and is refused rather than sent.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count
from typing import Any, Protocol

from wirepin.replay import Forward, PassThrough, Serve
from wirepin.wire import Request

__all__ = ["Decider", "any_open", "carrying", "current_tape", "opened", "untaped"]


class Decider(Protocol):
    def decide(self, request: Request) -> Serve | Forward | PassThrough: ...

    def stray(self, request: Request, reason: str) -> PassThrough: ...


@dataclass(eq=False)
class _Scope:
    tape: Decider | None
    opened: int = 0
    closed: int | None = None


_clock = count(1)
_open: list[_Scope] = []
_scope: ContextVar[_Scope | None] = ContextVar("wirepin_scope", default=None)


class _Several:
    """Stands in where a request could belong to more than one tape. All of them fail."""

    def __init__(self, tapes: list[Decider]) -> None:
        self._tapes = tapes

    def decide(self, request: Request) -> PassThrough:
        reason = f"came from a thread or task that none of the {len(self._tapes)} open tapes started"
        return self.stray(request, f"{reason}; start it inside its tape's block, or use an adapter")

    def stray(self, request: Request, reason: str) -> PassThrough:
        first, *rest = self._tapes
        try:
            return first.stray(request, reason)
        finally:
            if rest:
                _Several(rest).stray(request, reason)


def current_tape() -> Decider | None:
    scope = _scope.get()
    if scope is not None and scope.closed is None:
        return scope.tape
    # A worker that one tape started may serve a later one, but never a tape that was open beside it.
    since = scope.closed if scope and scope.closed else 0
    tapes = [each.tape for each in tuple(_open) if each.tape and each.opened > since]
    if len(tapes) > 1:
        return _Several(tapes)
    return tapes[0] if tapes else scope.tape if scope else None


def any_open() -> bool:
    return bool(_open)


@contextmanager
def opened(tape: Decider) -> Iterator[None]:
    scope, outer = _Scope(tape, next(_clock)), _scope.get()
    _open.append(scope)
    _scope.set(scope)
    try:
        yield
    finally:
        scope.closed = next(_clock)
        _open.remove(scope)
        # Not a token's reset: an async fixture may close its tape in another context than it opened it in.
        if _scope.get() is scope:
            _scope.set(outer if outer and outer.closed is None else None)


@contextmanager
def _within(scope: _Scope | None) -> Iterator[None]:
    token = _scope.set(scope)
    try:
        yield
    finally:
        _scope.reset(token)


def untaped() -> AbstractContextManager[None]:
    """A block whose requests go to the network whatever is open: wirepin's own forwarding."""
    return _within(_Scope(None))


def carrying(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, to be run elsewhere under the tape that is current here."""
    scope = _scope.get()

    def carried(*args: Any, **kwargs: Any) -> Any:
        with _within(scope):
            return function(*args, **kwargs)

    return carried
