"""`python -m lab`: bring the servers up, take them down, or run a command between the two."""

import signal
import subprocess
import sys
from contextlib import ExitStack

import click

from lab import processes
from lab.services import DEFAULT, SERVICES, bring_up, in_order
from lab.state import LabError

_SERVICE = click.Choice(list(SERVICES))


@click.group()
def main() -> None:
    """Real model servers on loopback. They are kept in .lab/, or in the folder that WIREPIN_LAB names."""


@main.command()
@click.argument("names", nargs=-1, type=_SERVICE)
def up(names: tuple[str, ...]) -> None:
    """Install and start services, and leave them running. By default, all but large-model."""
    for service in bring_up(in_order(names or DEFAULT)):
        click.echo(f"{service.name} is up on port {service.port}")


@main.command()
@click.argument("names", nargs=-1, type=_SERVICE)
def down(names: tuple[str, ...]) -> None:
    """End the servers that the lab started. What was installed stays."""
    for name in reversed(names or list(SERVICES)):
        if processes.stop(name):
            click.echo(f"{name} is down")


@main.command()
def status() -> None:
    """Say which servers are running."""
    for service in SERVICES.values():
        if service.launch:
            state = f"up on port {service.port}" if processes.running(service.name) else "down"
            click.echo(f"{service.name} is {state}")


@main.command(context_settings={"allow_interspersed_args": False})
@click.option("--with", "names", multiple=True, type=_SERVICE, help="Bring up only these services.")
@click.argument("command", nargs=-1, required=True)
def run(names: tuple[str, ...], command: tuple[str, ...]) -> None:
    """Bring the lab up, run COMMAND, and end the servers that this started, whatever happens."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as started:
        for service in bring_up(in_order(names or DEFAULT)):
            started.callback(processes.stop, service.name)
        sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main()
    except (LabError, OSError) as error:
        click.echo(f"error: {error}", err=True)
        sys.exit(2)
