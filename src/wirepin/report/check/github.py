"""For GitHub Actions: workflow commands, which show as annotations on the lines of a pull request."""

from wirepin.report.findings import CheckResult, where
from wirepin.wire.text import printable

__all__ = ["render"]

_IN_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def render(result: CheckResult) -> str:
    lines = [
        _command("error", [file.unreadable or ""], file=file.file, title="unreadable")
        for file in result.unreadable
    ]
    for finding in result:
        text = [finding.message, f"{where(finding)}; at fault: {finding.side}", f"fix: {finding.fix}"]
        lines.append(
            _command(finding.severity, text, file=finding.file, line=finding.line, title=finding.rule)
        )
    lines += [
        _command("warning", [note], file=result.baseline, title="baseline") for note in result.stale_notes
    ]
    return "\n".join([*lines, str(result.summary)])


def _command(level: str, text: list[str], **properties: object) -> str:
    given = (
        f"{name}={printable(str(value)).translate(_IN_PROPERTY)}"
        for name, value in properties.items()
        if value
    )
    return f"::{level} {','.join(given)}::" + "%0A".join(printable(line).replace("%", "%25") for line in text)
