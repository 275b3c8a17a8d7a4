"""What a test holds: the player, the conversation so far, and the verdict when it closes."""

import re
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Literal, Self

from wirepin import settings
from wirepin.cassette import Cassette
from wirepin.clients import intercept
from wirepin.clients.telemetry import is_telemetry
from wirepin.contract import Baseline, Finding
from wirepin.errors import SettingsError, WirepinError
from wirepin.replay import Forward, Matcher, PassThrough, Player, Recordings, Referee, Serve
from wirepin.tape import environment, verdict
from wirepin.wire import Exchange, Failure, Request, Response, Route, ToolCall, Turn, Usage
from wirepin.wire.redact import Redactor

if TYPE_CHECKING:
    from wirepin.faults import Fault
    from wirepin.scripted import Script
    from wirepin.tape.keeping import Saved

__all__ = ["Options", "Tape"]


@dataclass(frozen=True)
class Options:
    """As `use` describes them. Each list adds to the one in `[tool.wirepin]`."""

    accept: Iterable[str] = ()
    ignore: Iterable[str] = ()
    passthrough: Iterable[str] = ()
    expect_errors: bool = False
    check: bool = True
    masks: Iterable[str | re.Pattern[str]] = ()
    secrets: Iterable[str] = ()
    repeat: bool = False
    folder: Path | None = None
    """Where the search for the project's settings starts, if not in the current folder."""


def _many(given: Any) -> tuple[Any, ...]:
    return (given,) if isinstance(given, str | re.Pattern) else tuple(given)


class Tape:
    def __init__(
        self, source: "Sequence[Cassette] | Script | None", path: Path | None, options: Options
    ) -> None:
        self.path = path
        self.mode: Literal["replay", "record"] = "record" if source is None else "replay"
        """What this tape does: `missing` has become one or the other."""
        self.options = options
        self.settings = project = settings.load(options.folder)
        self.saved: Saved | None = None
        """What became of a recording, once the tape has closed."""
        self.served_at: str | None = None
        """The host and port of a server on this same tape. A request on its way there is decided there."""
        self.recipe: dict[str, Any] | None = None
        """For a script, the arguments that make another like it: a marker serves many runs."""
        matcher = Matcher((*project.ignore, *_many(options.ignore)), (*project.masks, *_many(options.masks)))
        redactor = Redactor((*project.secret_values(), *filter(None, _many(options.secrets))))
        referee = None
        if options.check:
            policy = project.policy(_many(options.accept), options.expect_errors)
            baseline = Baseline.load(project.baseline) if project.baseline else None
            referee = Referee(policy, baseline, path, redactor)
        repeat = options.repeat and source is not None
        self.player = Player(
            Recordings(source, matcher, repeat=repeat) if isinstance(source, Sequence) else source,
            matcher,
            redactor,
            referee,
            path=path,
            passthrough=(*project.passthrough, *_many(options.passthrough)),
            repeat=repeat,
        )
        self._entered: ExitStack | None = None
        self._lent: dict[str, str] = {}

    def __repr__(self) -> str:
        return f"<Tape {self.mode} {self.path.name if self.path else 'script'}>"

    @property
    def exchanges(self) -> list[Exchange]:
        """All that the app has sent and got, in order of request, redacted."""
        with self.player.lock:
            return [self.player.redactor.exchange(each) for each in self.player.seen if each]

    @property
    def turns(self) -> list[Turn]:
        """The model calls. One that got a fault and was retried shows what the app got last."""
        return [Turn(each) for each in self.exchanges if each.route is Route.CREATE]

    @property
    def tool_calls(self) -> list[ToolCall]:
        return [call for turn in self.turns for call in turn.tool_calls]

    @property
    def usage(self) -> Usage:
        return sum((turn.usage for turn in self.turns), Usage())

    @property
    def findings(self) -> list[Finding]:
        """Errors and warnings so far, less those that are accepted or in the baseline."""
        return self.player.referee.findings if self.player.referee else []

    @property
    def recorded(self) -> list[Exchange]:
        """What the cassette holds. Empty for a script, and while recording."""
        source = self.player.source
        return [each.exchange for each in source.all] if isinstance(source, Recordings) else []

    @property
    def outcome(self) -> str:
        return ": ".join(filter(None, self.saved or ()))

    def inject(self, fault: "Fault", turn: int = 1) -> None:
        """Have that model call, counted from 1, get the fault. A retry gets the next fault, or the reply."""
        with self.player.lock:
            self.player.injections.plan(fault, turn)

    def decide(self, request: Request) -> Serve | Forward | PassThrough:
        __tracebackhide__ = True
        if request.parts.netloc == self.served_at:
            return PassThrough()
        if not request.route.is_model and is_telemetry(request):
            return Serve.of(Response(200))
        if self._lent and environment.misdirects(request, self._lent):
            reason = "carries the key from .env to another server than its OPENAI_BASE_URL, and was not sent"
            self.player.refuse_for(request, reason)
        return self.player.decide(request)

    def stray(self, request: Request, reason: str) -> PassThrough:
        __tracebackhide__ = True
        return self.player.stray(request, reason)

    def __enter__(self) -> Self:
        if self._entered or self.player.closed:
            raise SettingsError("a tape opens once; call use() or script() again for another")
        if self.mode == "record":
            self._lent = environment.for_recording(self.settings)
        with ExitStack() as stack:
            stack.enter_context(
                environment.lending(self._lent if self.mode == "record" else environment.FOR_REPLAY)
            )
            stack.enter_context(intercept(self))
            self._entered = stack.pop_all()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        __tracebackhide__ = True
        problem = self.finish(passed=error is None, raised=error)
        # Where the block failed for a reason of the tape's, that reason is the better error.
        if problem and (
            error is None or (isinstance(error, Exception) and not verdict.is_same(problem, error))
        ):
            raise problem from error
        if error and self.saved:
            error.add_note(verdict.not_saved(self.path, self.saved))

    def detach(self) -> None:
        """Give the HTTP clients back, and leave the verdict for later."""
        if self._entered:
            self._entered.close()

    def close(self, *, passed: bool = True) -> None:
        """Save a recording or set it aside, and raise what went wrong. Only the first call counts."""
        __tracebackhide__ = True
        if problem := self.finish(passed=passed):
            raise problem

    def finish(self, *, passed: bool, raised: BaseException | None = None) -> WirepinError | None:
        """`close`, returning the error. `raised` is what ended the app, if anything did."""
        with self.player.lock:
            was_closed, self.player.closed = self.player.closed, True
        self.detach()
        if was_closed:
            return None
        for capture in self.player.captures:
            capture.fail(Failure.ABANDONED)
        problem = self.problem(complete=passed, raised=raised)
        if self.mode == "replay" or self.path is None:
            return problem
        from wirepin.tape import keeping

        exchanges = verdict.recorded(self.player)
        if passed and not problem:
            self.saved = keeping.keep(self.path, exchanges, self.player)
            return None
        self.saved = keeping.set_aside(self.path, exchanges)
        return problem and type(problem)(f"{problem}\n  {verdict.not_saved(self.path, self.saved)}")

    def problem(self, *, complete: bool, raised: BaseException | None = None) -> WirepinError | None:
        """What has gone wrong so far. Only a `complete` run can have left something unplayed."""
        with self.player.lock:
            return verdict.judge(self.player, self.options, complete=complete, raised=raised)

    def outage(self) -> WirepinError | None:
        """The live calls that ended in failure, which is the likely reason if the app has failed."""
        with self.player.lock:
            return verdict.outage(self.player, self.options)

    def has_reported(self, error: BaseException | None) -> bool:
        """Whether `error` is one that this tape raised, and will raise again as it closes."""
        return any(verdict.came_out(problem, error) for problem in list(self.player.problems.values()))
