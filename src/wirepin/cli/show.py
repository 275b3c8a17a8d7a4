"""`wirepin show`"""

from pathlib import Path

import click

from wirepin import settings
from wirepin.cassette import load_given
from wirepin.report.conversation import conversation
from wirepin.wire.redact import redact
from wirepin.wire.text import shown

__all__ = ["command"]


@click.command("show")
@click.argument("file")
@click.option("--full", is_flag=True, help="Print long texts whole.")
def command(file: str, full: bool) -> None:
    """Print a cassette as a conversation, without its credentials.

    FILE is any recorder's cassette or a bare reply, or - for standard input.
    """
    cassette = load_given(Path(file))
    exchanges = redact(cassette.exchanges, settings.load().secret_values())
    click.echo(conversation(shown(cassette.path), exchanges, full=full))
