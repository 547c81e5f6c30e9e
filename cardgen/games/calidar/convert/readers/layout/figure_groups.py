"""The figures of a text that stand together, and so may be one stat block's."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cardgen.core.record import Mutable
from cardgen.games.calidar.convert.common.model import Pairs
from cardgen.games.calidar.convert.common.names import SIZE_AND_TYPE
from cardgen.games.calidar.convert.readers.field_names import mark_in
from cardgen.games.calidar.convert.readers.layout import inline_figures
from cardgen.games.calidar.convert.readers.layout.labels import labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.games.calidar.convert.readers.layout.name_lines import titles_above
from cardgen.games.calidar.convert.readers.layout.paragraphs import section_of
from cardgen.games.calidar.convert.readers.ship_marks import PART, SHIPS_OWN, marks_in_life

LIFE = {"armor", "hit_points", "hit_dice", "hullpoints"}
_NAMED_ONCE = {*LIFE, "keel", "tonnage"}
# How many other lines may part two figures of one block, and how many figures it may have.
_REACH = 5
_MOST_FIGURES = 50


class FigureGroup(Mutable):
    """Figures that stand together: what each line gives, by its index."""

    keys: dict[int, set[str]] = {}
    inline: inline_figures.InlineFigures | None = None

    @property
    def given(self) -> set[str]:
        return set().union(*self.keys.values())

    @property
    def first(self) -> int:
        return min(self.keys)

    @property
    def end(self) -> int:
        return self.inline.end if self.inline else max(self.keys) + 1

    @property
    def count(self) -> int:
        return len(self.given - {"rolled"})


def groups_in(lines: list[Line]) -> Iterator[FigureGroup]:
    figures, gap, end = FigureGroup(), 0, 0
    for at, line in enumerate(lines):
        if at < end or not line.text:
            continue
        inline, pairs = inline_figures.inline_figures_at(lines, at), labelled(line.text)
        keys = set() if PART.fullmatch(line.text) else _keys(pairs)
        # A lone figure may be a wrapped sentence that starts like one.
        is_prose = not pairs and figures.count < 2 and line.text.endswith(".") and len(line.text) > 30
        gap = 0 if pairs else gap + 1
        opens_next = figures.count > 1 and not pairs and SIZE_AND_TYPE.fullmatch(line.text) and gap > 1
        if figures.keys and (
            inline or len(figures.keys) > _MOST_FIGURES or gap > _REACH or section_of(line) or is_prose or opens_next
        ):
            yield figures
            figures = FigureGroup()
        if inline:
            yield FigureGroup({at: _keys(inline.pairs)}, inline)
            end = inline.end
        elif keys:
            if keys & figures.given & _NAMED_ONCE:
                following = _split_off_next(lines, figures, at)
                yield figures
                figures = following
            figures.keys[at] = keys
    if figures.keys:
        yield figures


def _keys(pairs: Pairs) -> set[str]:
    """The keys of those figures that mark a stat block. A wrapped sentence that only starts like one gives none."""
    keys = set()
    for label, value in pairs:
        key = mark_in(label)
        if key in (*LIFE, "speed", *SHIPS_OWN) and not re.match(r"\d+\. [A-Z]", value):
            is_attack = key in ("beam", "hull", "helm", "crew") and re.search(r"\dd\d|to hit", value)
            keys |= set() if is_attack else {key}
            keys |= marks_in_life(value) if key == "hit_points" else set()
    return keys


def _split_off_next(lines: list[Line], figures: FigureGroup, repeat: int) -> FigureGroup:
    """Move to a new group the figures since the last line that could be a name.

    The figure at `repeat` is one that the group has already, so another block must have begun.
    """
    for upper, lower in reversed(list(pairwise([*figures.keys, repeat]))):
        if titles_above(lines, lower, upper + 1) or PART.fullmatch(title_over(lines, lower)):
            return FigureGroup({at: figures.keys.pop(at) for at in list(figures.keys) if at > upper})
    return FigureGroup()


def title_over(lines: list[Line], at: int) -> str:
    texts = (line.text for line in reversed(lines[max(0, at - _REACH) : at]))
    return next((text for text in texts if text and not text.lower().startswith("siege ")), "")
