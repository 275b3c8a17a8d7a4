"""`wirepin probe`: what a live endpoint really supports, or what it did when it was last asked."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from wirepin.errors import WirepinError
from wirepin.report.probe import render
from wirepin.report.probe.results import Run, Verdict
from wirepin.wire.text import counted

if TYPE_CHECKING:
    from httpx import URL

__all__ = ["command"]

_Command = Callable[..., None]
_FOLDER = click.Path(file_okay=False, path_type=Path)


def _number(name: str, default: int, least: int, text: str) -> Callable[[_Command], _Command]:
    return click.option(name, type=click.IntRange(least), default=default, show_default=True, help=text)


@click.command("probe")
@click.argument("folders", nargs=-1, type=_FOLDER)
@click.option("--base-url", metavar="URL", help="The endpoint, up to /responses.")
@click.option("--model", help="The model to ask.  [default: AGENT_MODEL]")
@click.option("--api-key-env", metavar="NAME", help="The variable that holds this endpoint's key.")
@click.option("--out", type=_FOLDER, help="For the cassettes.  [default: probes/HOST-PORT/MODEL]")
@click.option("--only", multiple=True, metavar="NAME", help="A scenario, or a pattern like 'tool_*'.")
@_number("--max-output-tokens", 256, 16, "The cap on each answer.")
@_number("--token-budget", 50_000, 1, "Send no scenario that might take the run past this.")
@_number("--overflow-tokens", 10_000, 100, "The size of the input that should not fit the context.")
@click.option("--timeout", type=float, help="Seconds for each call.  [default: AGENT_MODEL_TIMEOUT]")
@click.option("--profile", default="default", help="The schemas: default, openai or open-responses.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["terminal", "json", "markdown", "junit", "html"]),
    default="terminal",
)
@click.pass_context
def command(context: click.Context, /, folders: Sequence[Path], form: str, profile: str, **live: Any) -> None:
    """Find out what the endpoint at --base-url really supports.

    Given the FOLDERS that earlier probes left, it sends nothing and reports on them side by side.

    Exit 1 means that a scenario failed; 2, that the endpoint did not answer them all.
    """
    given = [
        name for name in live if context.get_parameter_source(name) is not click.core.ParameterSource.DEFAULT
    ]
    if folders and given:
        raise click.UsageError(
            f"--{given[0].replace('_', '-')} is for a live endpoint, and FOLDERS are read offline"
        )
    if not folders and not live["base_url"]:
        raise click.UsageError("give --base-url URL, or the folders of earlier probes")
    runs = _read(folders, profile) if folders else [_probe(profile, **live)]
    click.echo(render(runs, form))
    if any(run.tally[Verdict.FAIL] for run in runs):
        raise SystemExit(1)
    if missed := [result for run in runs for result in run.results if result.outage]:
        first = f"{missed[0].name}: {missed[0].reason}"
        raise WirepinError(f"{counted(len(missed), 'scenario')} got no answer ({first}); probe again")


def _read(folders: Sequence[Path], profile: str) -> list[Run]:
    from wirepin.probe import read

    if len(folders) == 1:
        return [read(folders[0], profile)]
    whole = [Path(os.path.abspath(folder)) for folder in folders]
    shared = os.path.commonpath([folder.parent for folder in whole])
    return [read(folder, profile, folder.relative_to(shared).as_posix()) for folder in whole]


def _probe(
    profile: str,
    *,
    base_url: str,
    model: str | None,
    api_key_env: str | None,
    out: Path | None,
    only: Sequence[str],
    timeout: float | None,
    **sizes: int,
) -> Run:
    from wirepin import settings
    from wirepin.clients.live import Endpoint, base_of
    from wirepin.probe import Plan, chosen, probe

    loaded = settings.load(model=model, timeout=timeout, profile=profile)
    live, scenarios = loaded.live, chosen(only)
    plan = Plan(
        live.model, **sizes, temperature=live.temperature, profile=profile, secrets=loaded.secret_values()
    )
    with Endpoint(base_url, loaded.key_for(base_url, api_key_env), live.timeout, live.retries) as endpoint:
        return probe(endpoint, plan, scenarios, out or _default_folder(base_of(base_url), live.model))


def _default_folder(url: "URL", model: str) -> Path:
    names = (url.netloc.decode(), model)
    return Path("probes", *(re.sub(r"[^\w.]+|^\.+", "-", name)[:100] for name in names))
