"""What `record` and `serve` share: their options, the command after `--`, and the verdict."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

from wirepin.wire.text import clip

if TYPE_CHECKING:
    from wirepin.tape import Tape

__all__ = ["Served", "WithCommand", "options"]

_MOST_TOLD = 50


class WithCommand(click.Command):
    """Click drops `--`, after which a path can't be told from the command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        cut = args.index("--") if "--" in args else len(args)
        if cut == len(args) - 1:
            ctx.fail("no command follows --")
        rest = super().parse_args(ctx, args[:cut])
        ctx.params["command"] = args[cut + 1 :]
        return rest

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND...]"]


_OPTIONS = [
    click.option(
        "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: a free one."
    ),
    click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on."),
    click.option("--allow-host", multiple=True, metavar="NAME", help="Another name that clients call it by."),
    click.option(
        "--ignore", multiple=True, metavar="FIELD", help="A request field to leave out of matching."
    ),
    click.option("--mask", multiple=True, metavar="REGEX", help="Text that differs on each run."),
    click.option("--accept", multiple=True, metavar="RULE", help="A rule to tolerate."),
    click.option("--expect-errors", is_flag=True, help="Let the recording hold failed exchanges."),
    click.option(
        "--inject", multiple=True, metavar="TURN:FAULT", help="Such as 1:rate_limit or 2:cut,after_events=4."
    ),
]


def options(function: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        function = option(function)
    return function


@dataclass(frozen=True)
class Served:
    port: int
    host: str
    allow_host: Sequence[str]
    ignore: Sequence[str]
    mask: Sequence[str]
    accept: Sequence[str]
    expect_errors: bool
    inject: Sequence[str]
    command: Sequence[str]

    @property
    def tape_options(self) -> dict[str, Any]:
        return {
            "ignore": self.ignore,
            "masks": self.mask,
            "accept": self.accept,
            "expect_errors": self.expect_errors,
        }

    def run(self, tape: "Tape", doing: str, *, record: str, child_key: str, **server: Any) -> bool:
        """Serve until the command ends or a signal comes, close the tape, and say whether all went well."""
        from wirepin.server import serving
        from wirepin.server.child import catching_signals, environment_for, run_command, wait_for_signal
        from wirepin.server.options import CommandHints, plan_fault

        tape.player.hints = CommandHints(record)
        for fault in self.inject:
            plan_fault(tape, fault)
        told: set[str] = set()

        def tell(message: str) -> None:
            if message not in told and len(told) < _MOST_TOLD:  # a load test may miss a million times
                told.add(message)
                click.echo(message, err=True)

        server.update(host=self.host, port=self.port, allow_hosts=self.allow_host, tell=tell)
        failed = None
        with catching_signals() as caught:
            with serving(tape, **server) as url:
                click.echo(f"{doing} at {url}", err=True)
                if self.command:
                    failed = run_command(self.command, environment_for(url, child_key), caught)
                else:
                    click.echo(f"OPENAI_BASE_URL={url}")
                    wait_for_signal(caught)
            return self._close(tape, failed)

    def _close(self, tape: "Tape", failed: str | None) -> bool:
        from wirepin.tape.verdict import not_saved

        # Without a command nobody has promised to play every recording.
        complete = not failed and (bool(self.command) or tape.mode == "record")
        swallowed = self.command and not failed
        raised = None if swallowed else next(iter(tape.player.problems.values()), None)
        if complete and tape.mode == "record" and not (tape.player.captures or tape.player.problems):
            click.echo("error: nothing was recorded; does the client use OPENAI_BASE_URL?", err=True)
            return False
        problem = tape.finish(passed=complete, raised=raised)
        if failed:
            click.echo(f"error: {clip(self.command[0])} {failed}", err=True)
        if problem:
            click.echo(f"error: {problem}", err=True)
        elif failed and tape.saved:
            click.echo(f"  {not_saved(tape.path, tape.saved)}", err=True)
        return not (failed or problem)
