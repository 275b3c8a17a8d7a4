"""`wirepin verify`: the report goes to standard output, and why it could not run to standard error."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wirepin.errors import CassetteError
from wirepin.wire.text import clip, printable

if TYPE_CHECKING:
    from wirepin.report.verify.results import Verification

__all__ = ["command"]

_AT_LEAST_ONE = click.IntRange(min=1)


@click.command("verify")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--base-url", required=True, metavar="URL", help="Where every request goes.")
@click.option(
    "--model", "models", multiple=True, metavar="M", help="In place of the recorded one. May repeat."
)
@click.option("--runs", type=_AT_LEAST_ONE, default=1, metavar="N", help="Send each cassette N times.")
@click.option("--update", is_flag=True, help="Rewrite the cassettes that pass, with the live replies.")
@click.option("--api-key-env", metavar="NAME", help="The variable that holds this URL's key.")
@click.option("--accept", multiple=True, metavar="RULE", help="A rule to tolerate.")
@click.option(
    "--concurrency",
    type=click.IntRange(1, 256),
    default=4,
    metavar="N",
    help="Calls in flight; by default 4.",
)
@click.option("--format", "form", type=click.Choice(["terminal", "json", "markdown"]), default="terminal")
def command(
    paths: tuple[Path, ...],
    base_url: str,
    models: tuple[str, ...],
    runs: int,
    update: bool,
    api_key_env: str | None,
    accept: tuple[str, ...],
    concurrency: int,
    form: str,
) -> None:
    """Send the cassettes' model calls to a live endpoint, check the contract and compare the replies.

    Exit 0 is every run passed, 1 is a breaking change or a new contract error, 2 is could not run.
    """
    from wirepin import settings
    from wirepin.cassette import discover, load
    from wirepin.clients.live import Endpoint
    from wirepin.compare import Criteria
    from wirepin.contract import Baseline
    from wirepin.report.verify import render
    from wirepin.report.verify.results import Verification
    from wirepin.verify import verify
    from wirepin.wire.redact import Redactor

    models = tuple(dict.fromkeys(models))
    if update and models[1:]:
        raise click.UsageError("--update takes one --model, since a cassette holds one model's replies")
    project = settings.load()
    key = project.key_for(base_url, api_key_env)
    baseline = Baseline.load(project.baseline) if project.baseline else None
    criteria = Criteria(policy=project.policy(accept), baseline=baseline, secrets=project.secret_values())
    cassettes, problems = [], []
    for file in discover(paths)[0]:
        try:
            cassettes.append(load(file))
        except CassetteError as error:
            problems.append(str(error))
    with Endpoint(base_url, key, project.live.timeout) as endpoint:
        done, updates = verify(
            cassettes, endpoint, criteria, models=models, runs=runs, concurrency=concurrency, update=update
        )
        # LiteLLM 1.108 without a database answers 400 on every route to a key that it does not know.
        statuses = {call.status for run in done for call in run.calls}
        unknown_key = (
            statuses == {400} and endpoint.send(None, path="/models", method="GET").response.status == 400
        )
    result = Verification(printable(Redactor(criteria.secrets).text(base_url)), done, updates)
    obstacle = _obstacle(result, unknown_key)
    if not obstacle or form == "json":
        click.echo(render(result, form), color=False if os.environ.get("NO_COLOR") else None)
    if "rewritten" in updates.values() and models and project.model not in (None, *models):
        click.echo(f'the pin is another model; set model = "{clip(models[0])}" in [tool.wirepin]', err=True)
    problems += [obstacle] if obstacle else []
    for problem in problems:
        click.echo(f"error: {problem}", err=True)
    raise SystemExit(2 if problems else 0 if result.passed else 1)


def _obstacle(result: "Verification", unknown_key: bool) -> str | None:
    """Why the runs say nothing about the endpoint's replies, if they don't."""
    failures = {call.failure for run in result.runs for call in run.calls}
    if not failures:
        return "\n  ".join(["nothing was verified: no Responses call could be sent", *result.notes()])
    if failures == {"refused"}:
        return f"can't connect to {result.base_url}; `wirepin doctor` tests an endpoint"
    if unknown_key or failures <= {"401", "403"}:
        return (
            f"{result.base_url} refused the key ({min(failures) or 400}). OPENAI_API_KEY goes only to the "
            "base URL that is set beside it; name this URL's key with --api-key-env NAME"
        )
    return None
