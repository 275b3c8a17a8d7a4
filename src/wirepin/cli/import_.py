"""`wirepin import`"""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from wirepin import settings
from wirepin.cassette import discover, dumps, load, loads, save
from wirepin.errors import CassetteError
from wirepin.wire import Exchange
from wirepin.wire.redact import find_credentials, redact
from wirepin.wire.text import counted, shown

__all__ = ["command"]

_SUFFIX = re.compile(r"(?:\.(?:ya?ml|json|jsonl|ndjson|toml|har|sse|txt))?(?:\.gz)?$", re.IGNORECASE)


@click.command("import")
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option("--out", type=Path, metavar="DIR", help="Write here, and not beside each original.")
@click.option("--force", is_flag=True, help="Replace a file that is in the way. Never an original.")
def command(paths: tuple[Path, ...], out: Path | None, force: bool) -> None:
    """Rewrite other recorders' cassettes as wirepin ones, without their credentials.

    The original stays as it is. NAME.har gives NAME.yaml, and NAME.yaml gives NAME.wirepin.yaml.
    A folder stands for the cassettes in it.
    """
    jobs = {file: _target(file, path, out) for path in paths for file in discover([path])[0]}
    if not jobs:
        raise CassetteError(f"no cassette in {', '.join(map(shown, paths))}")
    secrets = settings.load().secret_values()
    taken = {os.path.realpath(file) for file in jobs}
    failed = False
    for file, target in jobs.items():
        try:
            outcome = _import(file, target, secrets, replace=force and os.path.realpath(target) not in taken)
            taken.add(os.path.realpath(target))
            click.echo(f"{shown(file)}: {outcome}")
        except CassetteError as error:
            click.echo(f"error: {error}", err=True)
            failed = True
    if failed:
        raise SystemExit(2)


def _target(file: Path, named: Path, out: Path | None) -> Path:
    folder = out / (file.parent.relative_to(named) if file != named else "") if out else file.parent
    stem = _SUFFIX.sub("", file.name, count=1)
    target = folder / f"{stem}.yaml"
    is_original = os.path.realpath(target).lower() == os.path.realpath(file).lower()
    return folder / f"{stem}.wirepin.yaml" if is_original else target


def _import(file: Path, target: Path, secrets: Sequence[str], *, replace: bool) -> str:
    cassette = load(file)
    if cassette.native:
        return "already a wirepin cassette"
    exchanges = redact(cassette.exchanges, secrets)
    if there := os.path.lexists(target):
        if _holds(target, exchanges):
            return f"already imported as {shown(target)}"
        if not replace:
            raise CassetteError(
                f"{shown(file)}: not imported, because {shown(target)} exists; use --out DIR, "
                "or --force to replace a file that this run neither reads nor wrote"
            )
    save(target, exchanges)
    outcome = f"{'replaced' if there else 'wrote'} {shown(target)}, {counted(len(exchanges), 'exchange')}"
    if any(map(find_credentials, cassette.exchanges)):
        outcome += "; the original holds credentials, which were left out"
    return outcome


def _holds(target: Path, exchanges: Sequence[Exchange]) -> bool:
    with suppress(CassetteError):
        existing = load(target)
        return existing.native and existing.exchanges == loads(dumps(exchanges).encode(), target).exchanges
    return False
