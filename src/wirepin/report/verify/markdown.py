"""For a pull request or a job summary: the models side by side, then each one's changes."""

from wirepin.report.diff import markdown as diff
from wirepin.report.markup import markdown
from wirepin.report.verify.results import Verification

__all__ = ["render"]


def render(verification: Verification) -> str:
    head, *body = (f"| {' | '.join(map(markdown, row))} |" for row in verification.table())
    verdict = "passed" if verification.passed else "failed"
    blocks = [
        f"## wirepin verify: {verdict} at {markdown(verification.base_url)}",
        "\n".join([head, "|---" * (head.count("|") - 1) + "|", *body]),
        "\n".join(f"- {markdown(note)}" for note in verification.notes()),
    ]
    for trial in verification.trials:
        blocks += [
            diff.render(trial.review, trial.model),
            "\n".join(f"- {markdown(note)}" for note in trial.notes()),
        ]
    return "\n\n".join(filter(None, blocks))
