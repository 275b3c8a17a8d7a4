"""`wirepin doctor`: the settings, where each came from, and whether they lead to a model."""

from collections.abc import Iterator

import click

from wirepin.adapters.connection import fixed
from wirepin.adapters.lanes import build_model, lane_file
from wirepin.adapters.preflight import Step, examine
from wirepin.errors import WirepinError
from wirepin.settings import Settings, load
from wirepin.settings.values import LIVE, PROJECT
from wirepin.wire.redact import Redactor
from wirepin.wire.text import printable, shown

__all__ = ["command"]


@click.command("doctor")
def command() -> None:
    """Show the settings and test the live endpoint.

    It makes two model calls of 16 tokens each, and a third if there is a fallback model.
    """
    settings = load()
    rows = list(_rows(settings))
    names, values = (max(len(row[column]) for row in rows) for column in (0, 1))
    click.echo("Settings")
    for name, value, source in rows:
        click.echo(f"  {name:{names}}  {value:{min(values, 40)}}  {source}")
    if withheld := settings.live.withheld():
        click.echo(f"  note: {withheld}")
    click.echo("\nChecks")
    failed = False
    for step in _steps(settings):
        verdict = click.style("FAIL", fg="red") if step.fix else click.style("ok  ", fg="green")
        click.echo(f"  {verdict}  {step.name:8}  {step.found}")
        if step.fix:
            click.echo(f"{'fix:':>17} {step.fix}")
            failed = True
    raise SystemExit(1 if failed else 0)


def _rows(settings: Settings) -> Iterator[tuple[str, str, str]]:
    live, table = settings.live, fixed(settings)
    for name in LIVE:
        yield name, live.masked(name) or "-", live.sources[name]
    for name in PROJECT:
        value = getattr(settings, name)
        text = "-" if value in (None, ()) else ", ".join(value) if isinstance(value, tuple) else str(value)
        source = f"{name} in [tool.wirepin]" if name in table else "default"
        yield "pin" if name == "model" else name, printable(Redactor().text(text)), source


def _steps(settings: Settings) -> Iterator[Step]:
    live = settings.live
    if settings.model not in (None, live.model):
        found = f"a recording would use {live.model}, and a replay the pin, {settings.model}"
        yield Step("pin", printable(found), "unset AGENT_MODEL, or change model in [tool.wirepin]")
    if live.provider in ("openai-compatible", "auto"):
        yield from examine(settings)
        return
    try:
        build_model(settings, kind="complete")
    except WirepinError as error:
        yield Step("lane", f"{live.provider} can't be built", printable(str(error)))
        return
    if live.provider == "gemini":
        yield Step("lane", "gemini has its settings; no call was made to Google")
    else:
        file = lane_file(live.provider, settings)
        yield Step("lane", f"{live.provider} answers from {shown(file) if file else 'the built-in rule'}")
