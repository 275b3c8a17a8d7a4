"""`wirepin explain`: the catalogue of rules, as a list or one in full."""

import shutil
import textwrap

import click

from wirepin.contract import RULES, Rule, rule_named

__all__ = ["command"]


@click.command("explain")
@click.argument("name", required=False, metavar="[RULE]")
def command(name: str | None) -> None:
    """Say what a rule means and how to fix it. With a group such as `stream`, or nothing, list the rules."""
    listed = [rule for rule in RULES.values() if name is None or rule.id.startswith(f"{name.rstrip('/')}/")]
    click.echo(_list(listed) if listed else _in_full(rule_named(name or "")))


def _list(rules: list[Rule]) -> str:
    width = max(len(rule.id) for rule in rules)
    return "\n".join(f"{rule.id:{width}}  {rule.severity:7}  {rule.side:6}  {rule.title}" for rule in rules)


def _in_full(rule: Rule) -> str:
    width = min(shutil.get_terminal_size().columns, 100)
    fill = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False).fill
    return "\n\n".join(
        [
            f"{click.style(rule.id, bold=True)} ({rule.severity}, {rule.side}): {rule.title}",
            fill(rule.reason),
            fill(f"Fix: {rule.fix}"),
            "Passes:\n" + textwrap.indent(rule.passing, "  "),
            "Fails:\n" + textwrap.indent(rule.failing, "  "),
            f'To tolerate it: --accept {rule.id}, accept=["{rule.id}"] on a tape, or a baseline entry.',
        ]
    )
