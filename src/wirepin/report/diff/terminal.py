"""For a terminal: breaking changes first, and the verdict last, where the eye ends."""

import textwrap
from collections.abc import Iterator

from click import style

from wirepin.compare.review import Review
from wirepin.compare.summary import Group
from wirepin.compare.words import shortened, word_diff
from wirepin.wire.text import counted, printable

__all__ = ["render"]

_MOST_GROUPS = 50
_INDENT = " " * 13
_QUOTE = f"{_INDENT}| "  # a CI log would take a line of the model's that starts with `::` for a command
_MARKS = {"old": ("[-{}-]", "red"), "new": ("{{+{}+}}", "green"), "both": ("{}", None)}


def render(review: Review) -> str:
    lines = []
    for breaking, heading, colour in ((True, "Breaking", "red"), (False, "Not breaking", None)):
        if groups := [group for group in review.groups if group.breaking == breaking]:
            lines.append(style(heading, fg=colour, bold=True))
            lines += [line for group in groups[:_MOST_GROUPS] for line in _lines(review, group)]
            if rest := len(groups[_MOST_GROUPS:]):
                lines.append(f"  and {counted(rest, 'more change')}; --format json lists them all")
            lines.append("")
    colour = "red" if review.breaking or review.unreadable else "green"
    return "\n".join([*lines, f"{style(review.verdict, fg=colour, bold=True)}. {review.summary}"])


def _lines(review: Review, group: Group) -> Iterator[str]:
    category = style(f"{group.category:<10}", fg="red" if group.breaking else "cyan")
    if group.wording:
        yield f"  {category} {group.where}"
        yield _QUOTE + "".join(
            style(_MARKS[side][0].format(printable(text)), fg=_MARKS[side][1])
            for side, text in shortened(word_diff(*group.wording), context=40, total=400)
        )
    else:
        yield f"  {category} {group.where}: {group.what}"
    for line in textwrap.wrap(group.listing, 90, break_long_words=False):
        yield _QUOTE + line
    yield _INDENT + style(f"in {printable(review.places(group))}", dim=True)
