"""Positions in the text between YAML values: the ends of lines, entries and comments."""

import re

from cardgen.core.record import Record
from cardgen.write.rewriting.pieces import Piece

_GAP = re.compile(r"(?:\s+|#.*|```.*|[&!]\S*)*")


class EntrySpan(Record):
    """A field with its value, or an item with its hyphen."""

    start: int
    sign_end: int  # just after the colon or hyphen
    end: int


def entries_of(text: str, parent: Piece) -> list[EntrySpan]:
    found: list[EntrySpan] = []
    for index in range(0, len(parent.children), parent.stride):
        first, value = parent.children[index], parent.children[index + parent.stride - 1]
        if parent.shape == "mapping":
            sign = past_gap(text, first.end)
            start, sign_end = first.start, sign + 1 if text.startswith(":", sign) else first.end
        elif parent.flow:
            start = sign_end = first.start
        else:
            start = past_gap(text, found[-1].end if found else parent.start)
            sign_end = start + 1
        found.append(EntrySpan(start, sign_end, value.end if value.end > value.start else sign_end))
    return found


def past_gap(text: str, at: int) -> int:
    """The next place that is not space, a comment, an anchor or a tag."""
    found = _GAP.match(text, at)
    return found.end() if found else at


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    return text.index("\n", at)


def column(text: str, at: int) -> int:
    return at - line_start(text, at)


def starts_line(text: str, at: int) -> bool:
    return not text[line_start(text, at) : at].strip()


def with_comments(text: str, entry: EntrySpan, floor: int) -> tuple[int, int]:
    """A block entry with the comments just above it, though none before `floor`, and those indented under it."""
    start, end, indent = entry.start, line_end(text, entry.end), column(text, entry.start)
    while starts_line(text, start) and (above := line_start(text, max(0, start - indent - 1))) > floor:
        if not text.startswith(" " * indent + "#", above):
            break
        start = above + indent
    under = re.compile(rf"(?:\n {{{indent + 1},}}#.*)*").match(text, end)
    return start, under.end() if under else end


def spliced(text: str, start: int, end: int, new: str = "") -> str:
    """The text with a part replaced. Two numbers in a list never close up into one, as in [1,200]."""
    return _joined(_joined(text[:start], new), text[end:])


def _joined(left: str, right: str) -> str:
    if re.fullmatch(r"\d,", left[-2:]) and re.match(r"\d{3}\b", right):
        return f"{left} {right}"
    if left[-1:].isdigit() and re.match(r",\d{3}\b", right):
        return f"{left}, {right[1:]}"
    return left + right
