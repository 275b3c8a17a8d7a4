"""`wirepin record`."""

import os
from pathlib import Path
from typing import Any

import click

from wirepin.cli.served import Served, WithCommand, options
from wirepin.errors import CassetteError
from wirepin.wire.text import printable, shown

__all__ = ["command"]


@click.command("record", cls=WithCommand)
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--upstream", required=True, metavar="BASE_URL", help="Such as http://127.0.0.1:11434/v1.")
@click.option("--api-key-env", metavar="NAME", help="Send this variable's key in the place of the client's.")
@options
def command(out: Path, upstream: str, api_key_env: str | None, **shared: Any) -> None:
    """Record any client into the cassette OUT, through a local proxy.

    With a command, run it with OPENAI_BASE_URL set, and replace OUT only if it succeeds. Without one,
    record until Ctrl-C.
    """
    from wirepin.tape import use

    served = Served(**shared)
    folder = next(parent for parent in out.absolute().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):  # found out now, and not once tokens are spent
        raise CassetteError(f"{shown(out)} can't be written: {shown(folder)} is not a folder open to writing")
    tape = use(out, mode="record", **served.tape_options)
    # The command sends its key to whatever base URL it is given, so it gets only the upstream's own.
    key = tape.settings.key_for(upstream, api_key_env)
    if served.command and not api_key_env and tape.settings.live.withheld(upstream):
        reason = "OPENAI_API_KEY belongs to another base URL, so the command does not get it"
        click.echo(f"{reason}; to send it to this upstream, add --api-key-env OPENAI_API_KEY", err=True)
    doing = f"recording {printable(tape.player.redactor.text(upstream))} into {shown(out)}"
    named = key if api_key_env else None
    if not served.run(tape, doing, record="", child_key=key, upstream=upstream, api_key=named):
        raise SystemExit(1)
    click.echo(f"{shown(out)}: {tape.outcome}", err=True)
