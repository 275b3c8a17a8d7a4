"""The `wirepin` command. Each subcommand is the `command` of one module here, imported when it is run."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from wirepin import __version__
from wirepin.errors import WirepinError

__all__ = ["main"]

_COMMANDS = {
    "demo": "See the main job, offline, on the bundled recordings.",
    "check": "Check cassettes or a bare reply against the contract.",
    "explain": "Say what a rule means, or list the rules.",
    "show": "Print a cassette as a conversation.",
    "import": "Rewrite another recorder's cassette as a wirepin one.",
    "diff": "Compare recordings by meaning.",
    "verify": "Send a cassette's requests to a live endpoint and compare.",
    "probe": "Find out what a live endpoint really supports.",
    "record": "Record any client through a local proxy.",
    "serve": "Replay cassettes or a script to any client.",
    "doctor": "Show the settings and test the live endpoint.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"wirepin.cli.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly, as `| head` expects
        except (WirepinError, OSError) as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="wirepin")
def main() -> None:
    """Record, check and replay OpenAI Responses API traffic.

    Exit 0 is clean, 1 is errors or breaking changes, 2 is could not run.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
