"""What a check found, and the wording that all its reports share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wirepin.contract import Finding
from wirepin.contract.baseline import Entry
from wirepin.wire.text import counted, printable

__all__ = ["CheckResult", "FileResult", "Summary", "by_rule", "one_line", "place", "spread", "where"]


class FileResult(NamedTuple):
    file: str
    exchanges: int = 0
    checked: int = 0
    findings: tuple[Finding, ...] = ()
    baselined: int = 0
    unreadable: str | None = None
    """Why, with the name of the file."""


class Summary(NamedTuple):
    files: int
    """Those that were read."""
    exchanges: int
    checked: int
    errors: int
    warnings: int
    not_checked: int
    """Exchanges on other APIs. They are searched for credentials and nothing else."""
    baselined: int
    unreadable: int
    passed_over: int
    """Files in a folder that are not cassettes."""

    def __str__(self) -> str:
        others = {
            f"{self.not_checked:,} on other APIs not checked": self.not_checked,
            f"{counted(self.baselined, 'finding')} in the baseline": self.baselined,
            f"{counted(self.passed_over, 'other file')} passed over": self.passed_over,
            f"{counted(self.unreadable, 'file')} unreadable": self.unreadable,
        }
        found = f"{counted(self.errors, 'error')}, {counted(self.warnings, 'warning')}"
        read = f"{counted(self.checked, 'exchange')} checked in {counted(self.files, 'file')}"
        return f"{found}: " + "; ".join([read, *(text for text, count in others.items() if count)])


@dataclass(frozen=True, repr=False)
class CheckResult:
    """Iterates over its findings, so it is false when there are none."""

    files: tuple[FileResult, ...]
    passed_over: int = 0
    stale: tuple[Entry, ...] = ()
    """Entries of the baseline that covered nothing."""
    baseline: str | None = None

    @property
    def findings(self) -> list[Finding]:
        return [finding for file in self.files for finding in file.findings]

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self if finding.severity == "error"]

    @property
    def unreadable(self) -> list[FileResult]:
        return [file for file in self.files if file.unreadable]

    @property
    def summary(self) -> Summary:
        exchanges = sum(file.exchanges for file in self.files)
        checked = sum(file.checked for file in self.files)
        errors, unreadable = len(self.errors), len(self.unreadable)
        return Summary(
            files=len(self.files) - unreadable,
            exchanges=exchanges,
            checked=checked,
            errors=errors,
            warnings=len(self) - errors,
            not_checked=exchanges - checked,
            baselined=sum(file.baselined for file in self.files),
            unreadable=unreadable,
            passed_over=self.passed_over,
        )

    @property
    def stale_notes(self) -> list[str]:
        return [f"stale baseline entry: {entry} covers nothing; delete it" for entry in self.stale]

    def __iter__(self) -> Iterator[Finding]:
        return iter(self.findings)

    def __len__(self) -> int:
        return sum(len(file.findings) for file in self.files)

    def __repr__(self) -> str:
        return "\n".join([str(self.summary), *map(one_line, self.findings[:10])])


def place(finding: Finding) -> str:
    """`file:line`, as editors and terminals link it."""
    return printable(":".join(str(part) for part in (finding.file, finding.line) if part))


def where(finding: Finding) -> str:
    return printable(f"exchange {finding.exchange} at {finding.pointer}")


def one_line(finding: Finding) -> str:
    what = (
        f"{finding.severity} {finding.rule} ({finding.side}), {where(finding)}: {printable(finding.message)}"
    )
    return f"{place(finding)}: {what}" if finding.file else what


def by_rule(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Errors first, then the most frequent."""
    groups: dict[tuple[str, ...], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.severity, finding.rule, finding.side), []).append(finding)
    return sorted(groups.values(), key=lambda group: (group[0].severity, -len(group), group[0].rule))


def spread(group: list[Finding]) -> str:
    return f"{counted(len(group), 'finding')} in {counted(len({finding.file for finding in group}), 'file')}"
