"""`wirepin check`: the report goes to standard output, and why it could not run to standard error."""

import gc
import os
from pathlib import Path

import click

from wirepin import settings
from wirepin.contract import PROFILES, Baseline
from wirepin.report.check import FORMATS, render, terminal
from wirepin.report.findings import CheckResult
from wirepin.report.survey import survey
from wirepin.wire.text import counted, shown

__all__ = ["command"]

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("check")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--format", "form", type=click.Choice(FORMATS), default="terminal", show_default=True)
@click.option("--profile", type=click.Choice(PROFILES), help="The schemas that replies must fit.")
@click.option("--accept", multiple=True, metavar="RULE", help="Tolerate this rule. May be given again.")
@click.option("--baseline", type=_FILE, help="A file of accepted findings.")
@click.option(
    "--write-baseline",
    "new_baseline",
    type=_FILE,
    help="Add the errors to this baseline, with reasons to fill in.",
)
@click.option("--all", "everything", is_flag=True, help="List every finding of a long terminal report.")
@click.option("--allow-empty", is_flag=True, help="Pass even if no exchange is on the Responses API.")
def command(
    paths: tuple[str, ...],
    form: str,
    profile: str | None,
    accept: tuple[str, ...],
    baseline: Path | None,
    new_baseline: Path | None,
    everything: bool,
    allow_empty: bool,
) -> None:
    """Check cassettes against the contract, and look for credentials in them.

    A PATH is a file, a folder, or - for a reply on standard input.

    Exit 0 is clean or only warnings, 1 is errors, 2 is an unreadable file or nothing to check.
    """
    if new_baseline and (baseline or "-" in paths):
        raise click.UsageError("--write-baseline goes with neither --baseline nor standard input")
    gc.set_threshold(100_000)  # parsed JSON has no cycles, so looking for them often is time lost
    project = settings.load(profile=profile, baseline=baseline)
    in_use = (new_baseline if new_baseline.exists() else None) if new_baseline else project.baseline
    accepted = Baseline.load(in_use) if in_use else None
    result = survey(paths, project.policy(accept), accepted, project.secret_values())

    report = terminal.render(result, everything=everything) if form == "terminal" else render(result, form)
    click.echo(report, color=False if os.environ.get("NO_COLOR") else None)
    if new_baseline:
        _write(result, new_baseline, configured=project.baseline == new_baseline.absolute())
    problems = [file.unreadable for file in result.unreadable]
    if not (problems or result.summary.checked or result.errors or allow_empty):
        found = "no exchange is on the Responses API" if result.files else "no cassette was found"
        problems.append(f"nothing was checked: {found}")
    for problem in problems:
        click.echo(f"error: {problem}", err=True)
    raise SystemExit(2 if problems else 1 if result.errors else 0)


def _write(result: CheckResult, path: Path, *, configured: bool) -> None:
    from wirepin.cassette import write_atomically
    from wirepin.report.baseline import skeleton

    text, added = skeleton(result, path, path.read_text(encoding="utf-8-sig") if path.exists() else None)
    if not added:
        click.echo(f"no error is new, so {shown(path)} was not written", err=True)
        return
    write_atomically(path, text)
    then = "" if configured else ", then name the file with --baseline or as `baseline` in [tool.wirepin]"
    click.echo(f"added {counted(added, 'finding')} to {shown(path)}; give each a reason{then}", err=True)
