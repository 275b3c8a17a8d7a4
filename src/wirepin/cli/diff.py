"""`wirepin diff`: the report goes to standard output, and why it could not run to standard error."""

import os
from pathlib import Path

import click

from wirepin import settings
from wirepin.compare import Criteria
from wirepin.compare.files import between, since
from wirepin.compare.review import review
from wirepin.contract import Baseline
from wirepin.replay import Matcher
from wirepin.report.diff import FORMATS, render
from wirepin.report.progress import track
from wirepin.wire.text import printable, shown

__all__ = ["command"]


@click.command("diff")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="OLD NEW | --base REV [PATH...]")
@click.option("--base", metavar="REV", help="Compare the working tree with this git revision.")
@click.option("--format", "form", type=click.Choice(FORMATS), default="terminal", show_default=True)
@click.option(
    "--max-token-growth",
    type=click.FloatRange(min=0),
    metavar="PERCENT",
    help="Make it breaking when a turn's input or output tokens grow by more.",
)
@click.option("--exact-text", is_flag=True, help="Make any change of wording breaking.")
@click.option(
    "--ignore", multiple=True, metavar="FIELD", help="Leave out a request field. May be given again."
)
@click.option(
    "--mask",
    "masks",
    multiple=True,
    metavar="REGEX",
    help="Leave out such text in requests. May be given again.",
)
def command(
    paths: tuple[Path, ...],
    base: str | None,
    form: str,
    max_token_growth: float | None,
    exact_text: bool,
    ignore: tuple[str, ...],
    masks: tuple[str, ...],
) -> None:
    """Compare two cassettes, two folders, or the working tree and a git revision, by meaning.

    Breaking: a changed route, request, status or tool call, a field removed or retyped, a new contract
    error, a deleted cassette. Not breaking: added fields, wording and token counts.

    Exit 0 is nothing breaking, 1 is breaking changes, 2 is an unreadable file or nothing to compare.
    """
    if base is not None:
        title, files = f"{printable(base)} -> working tree", since(base, paths)
    elif len(paths) == 2:
        title, files = " -> ".join(map(shown, paths)), between(*paths)
    else:
        raise click.UsageError("give OLD and NEW, or --base REV")
    project = settings.load()
    criteria = Criteria(
        token_growth=max_token_growth,
        exact_text=exact_text,
        view=Matcher((*project.ignore, *ignore), (*project.masks, *masks)).view,
        policy=project.policy(),
        baseline=Baseline.load(project.baseline) if project.baseline else None,
        secrets=project.secret_values(),
    )
    result = review(title, track(files, len(files), "comparing"), criteria, with_turns=form == "html")
    click.echo(render(result, form), color=False if os.environ.get("NO_COLOR") else None)
    problems = result.unreadable if files else ["nothing was compared: no cassette was found"]
    for problem in problems:
        click.echo(f"error: {problem}", err=True)
    raise SystemExit(2 if problems else 1 if result.breaking else 0)
