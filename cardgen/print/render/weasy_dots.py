"""Leaving out a separating dot where the line breaks at it, since the break itself then separates."""

import re
from collections.abc import Iterable
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.text.line_break import split_first_line

from cardgen.print.render.weasy_boxes import walk

_AT_THE_END = re.compile(r"(?:^|\s+)·\s*$")
_AT_THE_START = re.compile(r"^\s*·(?:\s+|$)")
_SPACE = re.compile(r"^\s+")
_ALIGNMENTS = {"center": 0.5, "end": 1, "right": 1}


def drop_lone_dots(pages: Iterable[Any], context: Any) -> None:
    """A dot that opens or closes a paragraph is no separator, and stays. So does one beside a forced break."""
    earlier: dict[object, Any] = {}  # each element's last line so far, which may be on the page before
    for line in (box for page in pages for box, _ in walk(page) if isinstance(box, boxes.LineBox)):
        before, earlier[line.element] = earlier.get(line.element), line
        if before is None or any(box.element_tag.startswith("br") for box, _ in walk(before)):
            continue
        if texts := _texts(before):
            freed = _cut(texts[-1], _AT_THE_END, context)
            _shift(before, freed * _alignment(before))
        if (texts := _texts(line)) and (freed := _cut(texts[0], _AT_THE_START, context)):
            if not texts[0].text and texts[1:]:  # the dot was in a style of its own, and its space is in the next
                texts[1].position_x += (space := _cut(texts[1], _SPACE, context))
                freed += space
            else:
                texts[0].position_x += freed
            _shift(line, freed * (_alignment(line) - 1))


def _texts(line: Any) -> list[Any]:
    return [box for box, _ in walk(line) if isinstance(box, boxes.TextBox) and box.text.strip()]


def _cut(box: Any, unwanted: re.Pattern[str], context: Any) -> float:
    """Take something out of this text, and give the width that it had."""
    if (text := unwanted.sub("", box.text)) == box.text:
        return 0
    box.pango_layout, _, _, width, _, _ = split_first_line(text, box.style, context, None, box.justification_spacing)
    freed, box.text, box.width = box.width - width, text, width
    return float(freed)


def _alignment(line: Any) -> float:
    return _ALIGNMENTS.get(line.style["text_align_all"], 0)


def _shift(line: Any, across: float) -> None:
    if across:
        line.translate(dx=across, ignore_floats=True)
