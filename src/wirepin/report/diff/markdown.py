"""For a pull request. GitHub refuses a comment over 65,536 characters, so the table stops short of that."""

from wirepin.compare.review import Review
from wirepin.compare.summary import Group
from wirepin.compare.words import shortened, word_diff
from wirepin.report.markup import markdown
from wirepin.wire.text import clip, counted

__all__ = ["render"]

_ROOM = 55_000
_TAGS = {"old": "<del>{}</del>", "new": "<ins>{}</ins>", "both": "{}"}


def render(review: Review, heading: str = "wirepin diff") -> str:
    lines = [
        f"### {markdown(heading)}: {review.verdict.lower()}",
        "",
        f"{markdown(review.title)}: {markdown(review.summary)}.",
    ]
    if review.unreadable:
        lines += ["", *(f"- {markdown(clip(problem, 200))}" for problem in review.unreadable[:10])]
    if review.groups:
        lines += ["", "| | Category | Change | In |", "|---|---|---|---|"]
    room = _ROOM - sum(map(len, lines))
    for done, group in enumerate(review.groups):
        mark, places = "**breaking**" if group.breaking else "", markdown(review.places(group))
        row = f"| {mark} | {group.category} | {_change(group)} | {places} |"
        if (room := room - len(row)) < 0:
            lines += [
                "",
                f"And {counted(len(review.groups) - done, 'more change')}; `--format json` lists them all.",
            ]
            break
        lines.append(row)
    return "\n".join(lines)


def _change(group: Group) -> str:
    if group.wording:
        spans = shortened(word_diff(*group.wording), context=80, total=800)
        what = "".join(
            _TAGS[side].format(" " * text.startswith(" ") + markdown(text)) for side, text in spans
        )
    else:
        what = markdown(group.what + (f": {group.listing}" if group.names else ""))
    return f"**{markdown(group.where.strip())}**<br>{what}"
