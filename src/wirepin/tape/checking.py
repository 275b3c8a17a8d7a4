"""`wirepin.check`: the contract, applied to files under the project's settings."""

import os
from collections.abc import Iterable
from pathlib import Path

from wirepin import settings
from wirepin.contract import Baseline
from wirepin.errors import CassetteError
from wirepin.report.findings import CheckResult
from wirepin.report.survey import survey
from wirepin.wire.text import counted, shown

__all__ = ["check"]

StrPath = str | os.PathLike[str]


def check(
    *paths: StrPath, profile: str | None = None, accept: Iterable[str] = (), baseline: StrPath | None = None
) -> CheckResult:
    """Check cassettes, and folders of them, against the contract: `assert not check("cassettes").errors`.

    profile: the schemas that replies must fit, in place of the one in `[tool.wirepin]`.
    accept: ids of rules that are tolerated, besides those in `[tool.wirepin]`.
    baseline: a file of accepted findings, in place of the one in `[tool.wirepin]`.

    Raises `CassetteError` if a file can't be read or there is none, so that neither passes for clean.
    """
    project = settings.load(profile=profile, baseline=baseline)
    policy = project.policy([accept] if isinstance(accept, str) else accept)
    accepted = Baseline.load(project.baseline) if project.baseline else None
    result = survey(paths, policy, accepted, project.secret_values())
    if result.unreadable:
        raise CassetteError("\n".join(file.unreadable or "" for file in result.unreadable))
    if not result.files:
        where = ", ".join(shown(Path(path)) for path in paths) or "no path"
        raise CassetteError(
            f"found no cassette in {where} ({counted(result.passed_over, 'other file')} there)"
        )
    return result
