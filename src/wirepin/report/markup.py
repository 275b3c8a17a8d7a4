"""Users' and models' text, kept as text in each kind of report. All of these give one line."""

import re

from wirepin.wire.text import printable

__all__ = ["markdown", "xml"]

# Besides CommonMark's marks, GitHub's: tables, strike-through, maths, emoji, and links made of bare URLs.
_MARKDOWN = re.compile(
    r"[\\`*\[\]|~$#!]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)", re.I
)
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_XML = {**_ENTITIES, **str.maketrans({'"': "&quot;", "'": "&#39;", "\ufffe": r"\ufffe", "\uffff": r"\uffff"})}


def markdown(text: str) -> str:
    """For a paragraph, a list item or a table cell, but not for the inside of a code span."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", printable(text).lstrip()).translate(_ENTITIES)
    return escaped.replace("@", "@&#8203;")  # GitHub finds mentions and addresses after it has read escapes


def xml(text: str) -> str:
    """For an element's content or a quoted attribute."""
    return printable(text).translate(_XML)
