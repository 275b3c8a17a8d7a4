"""One page with the endpoints side by side. A verdict that is not a pass links to its reason."""

from collections.abc import Sequence

from wirepin.report import page
from wirepin.report.probe.results import Run, Verdict, matrix

__all__ = ["render"]

_TONES = {
    Verdict.PASS: "good",
    Verdict.FAIL: "bad",
    Verdict.UNSUPPORTED: "warn",
    Verdict.INCONCLUSIVE: "quiet",
}


def render(runs: Sequence[Run]) -> str:
    failing = [run for run in runs if run.tally[Verdict.FAIL]]
    return page.render("probe.html", runs=runs, failing=failing, groups=list(matrix(runs)), tones=_TONES)
