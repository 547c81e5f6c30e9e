"""Cuts a text into stat blocks, whatever their games, so that every line belongs to exactly one."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cardgen.core.record import Mutable
from cardgen.games.calidar.convert.common.names import NUMBER_OR_SIGN, RATED, SIZE_AND_TYPE, why_not_a_name
from cardgen.games.calidar.convert.readers.layout import inline_figures
from cardgen.games.calidar.convert.readers.layout.figure_groups import LIFE, FigureGroup, groups_in, title_over
from cardgen.games.calidar.convert.readers.layout.labels import labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.games.calidar.convert.readers.layout.name_lines import is_title, name_in, titles_above
from cardgen.games.calidar.convert.readers.ship_marks import PART, SHIPS_OWN, is_vehicle

# How many lines over a name may be a site's headings.
_REACH = 5
_DRIVE = re.compile(r".*\b(?:sails?|oars|engines?|helm|propellers?|balloon|rigging)\b\W*", re.I)


class TextBlock(Mutable):
    """The lines of one stat block, before it is known which game it is from."""

    name: str
    number: int
    """The line of the file where it starts."""
    above: list[Line]
    """From the figures of the block before it down to its name."""
    title: Line
    lines: list[Line]
    """From below its name down to the next block."""
    first: int
    """Where its figures start among those lines."""
    rival: Line | None = None
    """Another line that could be its name."""
    inline: inline_figures.InlineFigures | None = None
    """Its figures, if they are run together."""
    is_ship: bool = False
    outside: list[Line] = []
    """What stands over its name and is no part of another block."""

    @property
    def after_inline(self) -> list[Line]:
        return self.lines[self.first + (self.inline.end - self.inline.start if self.inline else 0) :]


class _BlockStart(Mutable):
    """A group of figures, with the lines above it that could name it."""

    figures: FigureGroup
    titles: list[int]
    top: int
    size: str
    """Its line of size and type."""
    is_ship: bool


def find_blocks(lines: list[Line]) -> Iterator[TextBlock]:
    heads = _block_starts(lines)
    starts = [0, *(_start(lines, head.top) for head in heads[1:]), len(lines)]
    previous = 0
    for head, (start, end) in zip(heads, pairwise(starts), strict=False):
        title, inline, below = lines[head.top], head.figures.inline, head.top + bool(head.titles)
        name = name_in(title) if head.titles else inline.name if inline else ""
        yield TextBlock(
            name=name or _in_place_of_a_name(lines[start : head.figures.first]),
            number=title.number,
            above=lines[previous : head.top],
            title=title,
            lines=lines[below:end],
            first=head.figures.first - below,
            rival=lines[head.titles[1]] if head.titles[1:] and not RATED.fullmatch(title.text) else None,
            inline=inline,
            is_ship=head.is_ship,
            outside=lines[start : head.top],
        )
        previous = head.figures.first


def _block_starts(lines: list[Line]) -> list[_BlockStart]:
    """The groups that start a block. The others are a ship's parts, or figures within prose."""
    heads: list[_BlockStart] = []
    groups, floor = list(groups_in(lines)), 0
    has_full = any(not figures.inline and figures.count > 1 for figures in groups)
    for figures in groups:
        head = _block_start(lines, figures, floor)
        if heads and not figures.inline and _is_part(lines, head, heads[-1].is_ship):
            owner = heads[-1]
            # A site with no form for ships has them typed in as huge creatures, with their own figures further down.
            has_parts = re.match("Huge|Garg|Colos", owner.size) and PART.fullmatch(title_over(lines, figures.first))
            owner.is_ship |= bool(has_parts) or is_vehicle(owner.figures.given | figures.given & SHIPS_OWN, owner.size)
        elif (figures.inline.is_whole or not has_full) if figures.inline else (figures.count > 1 or head.size):
            heads.append(head)
        else:
            continue
        floor = figures.end
    return heads


def _block_start(lines: list[Line], figures: FigureGroup, floor: int) -> _BlockStart:
    titles = [] if figures.inline and figures.inline.name else titles_above(lines, figures.first, floor)
    top = titles[0] if titles else _first_label(lines, figures.first, floor)
    texts = (line.text for line in lines[top + bool(titles) : figures.first])
    size = next(filter(SIZE_AND_TYPE.fullmatch, texts), "")
    return _BlockStart(figures, titles, top, size, is_vehicle(figures.given, size, lines[top].text))


def _first_label(lines: list[Line], first: int, floor: int) -> int:
    """Where a block with no name starts."""
    return next((at for at in (first - 1, first - 2) if at >= floor and SIZE_AND_TYPE.fullmatch(lines[at].text)), first)


def _is_part(lines: list[Line], head: _BlockStart, after_ship: bool) -> bool:
    """Whether these figures belong to the block above. A ship's helm and weapons have armor classes of their own."""
    given, over = head.figures.given, title_over(lines, head.figures.first)
    title = next(iter(head.titles), None)
    if (head.size and "object" not in head.size.lower()) or given & {"hit_dice", "rolled"}:
        return False
    if PART.fullmatch(over) or (after_ship and title and PART.fullmatch(lines[title - 1].text)):
        return True
    if title is not None and given & {"keel", "tonnage"} and (given & LIFE or lines[title].text == over):
        return False
    if not given & LIFE:
        return bool(given & SHIPS_OWN)
    is_whole = given & SHIPS_OWN - {"crew", "damagethreshold"} or ("speed" in given and not _DRIVE.fullmatch(over))
    return after_ship and (not is_whole or (title is None and bool(labelled(over))))


def _start(lines: list[Line], top: int) -> int:
    """Where a block's lines begin. A web page's headings above its name belong to it, and not to the block before."""
    start = top
    for at in range(top - 1, max(0, top - _REACH), -1):
        if is_title(lines[at].text) and why_not_a_name(lines[at].text) == "a heading" and "/" not in lines[at].text:
            start = at
        elif lines[at].text and not re.fullmatch(r"CR\b.{0,8}", lines[at].text):
            break
    return start


def _in_place_of_a_name(head: list[Line]) -> str:
    """What stands in the place of a missing name, so that the refusal can quote it."""
    texts = [line.text for line in head if line.text][-2:]
    over_size = [text for text in texts if not SIZE_AND_TYPE.fullmatch(text)] or texts
    return next((text for text in over_size[-1:] if why_not_a_name(text) not in ("", NUMBER_OR_SIGN)), "")
