"""`python -m benchmarks [PART...]`: wirepin and its peers side by side, as a Markdown table."""

import os
import platform
import tempfile
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import click

from benchmarks.timing import Row

PARTS = ("suite", "replay", "recording", "checking", "serve", "commands")


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--corpus", type=click.Path(exists=True, path_type=Path), default="cassettes", help="To check.")
def main(parts: tuple[str, ...], corpus: Path) -> None:
    libraries = ", ".join(f"{name} {version(name)}" for name in ("wirepin", "openai", "httpx", "pytest"))
    click.echo(
        f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, {libraries}\n"
    )
    click.echo("| Work | wirepin | Peer | Peer's figure | Ratio |\n|---|--:|---|--:|--:|")
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            for found in import_module(f"benchmarks.{part}").measure(
                corpus if part == "checking" else Path(folder)
            ):
                row = Row(*found)
                ours, theirs = (f"{figure(value)} {row.unit}" for value in (row.ours, row.theirs))
                against = f"{row.peer} | {theirs} | {row.ratio:.2f}x" if row.peer else " | | "
                click.echo(f"| {row.work} | {ours} | {against} |")


main()
