"""WeasyPrint's boxes: what they hold, and whether it is all in place."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from weasyprint.formatting_structure import boxes

from cardgen.print.render.faces import Layer

POINTS_IN_A_PIXEL = 0.75
SLACK = 0.7  # pixels that text may stand outside its box
_ADDED_HYPHEN = "\N{HYPHEN}"  # where a word is hyphenated. Counted, it could make up for a letter that was dropped


class PartImage:
    """Stands in WeasyPrint's image cache for a picture or a passage that is already PDF."""

    def __init__(self, name: str, part: Layer, drawn: dict[str, Layer]) -> None:
        self.name = name
        self.part = part
        self._drawn = drawn

    def get_intrinsic_size(self, *_: Any) -> tuple[float, float, float]:
        width, height = self.part.width, self.part.height
        return width / POINTS_IN_A_PIXEL, height / POINTS_IN_A_PIXEL, width / height

    def draw(self, stream: Any, width: float, height: float, _style: Any) -> None:
        across, down = width / self.part.width, height / self.part.height
        # The page's y points down here, and a layer's up.
        stream.transform(a=across, d=-down, f=height)
        stream.draw_x_object(self.name)
        self._drawn[self.name] = self.part


def walk(box: Any, holder: Any = None) -> Iterator[tuple[Any, Any]]:
    """Each box, with the nearest box around it that is marked `data-fit`."""
    box = getattr(box, "_box", box)  # an absolutely placed box hides behind a placeholder
    if box.element is not None and box.element.get("data-fit") and not (holder and holder.element is box.element):
        holder = box
    yield box, holder
    for child in getattr(box, "children", ()):
        if not isinstance(child, boxes.MarginBox):  # its text is not the document's own
            yield from walk(child, holder)


def edges_down(box: Any) -> Iterator[float]:
    """The top and bottom of a box and of all within it, but for what lies in a box that is marked `data-filler`."""
    box = getattr(box, "_box", box)
    if isinstance(box, boxes.MarginBox) and not box.children:
        return
    if box.style["transform"]:  # it may be drawn anywhere
        yield from (0, math.inf)
    if not isinstance(box, (boxes.InlineBox, boxes.TextBox)):  # these stay within their line
        yield from (box.border_box_y(), box.border_box_y() + box.border_height())
    if box.element is None or not box.element.get("data-filler"):
        for child in getattr(box, "children", ()):
            yield from edges_down(child)


def letters_in(box: Any) -> int:
    """A part with any text counts as one, since it is whole or absent."""
    if isinstance(image := getattr(box, "replacement", None), PartImage):
        return int(image.part.has_text)
    return len("".join(box.text.replace(_ADDED_HYPHEN, "").split())) if isinstance(box, boxes.TextBox) else 0


def breaks_a_word(cell: Any) -> bool:
    """In its own lines. A cell that holds paragraphs or tables is a column of the page, and keeps its width."""
    if len(lines := [line for line in cell.children if isinstance(line, boxes.LineBox)]) < 2:
        return False
    texts = ["".join(box.text for box, _ in walk(line) if isinstance(box, boxes.TextBox)).split() for line in lines]
    whole = " ".join(cell.element.itertext()).casefold()  # a stylesheet may set it in capitals
    ends = ((first[-1], second[0]) for first, second in pairwise(filter(None, texts)))
    return any((end + start).casefold() in whole and not re.search(r"[^\W\d][-/]$", end) for end, start in ends)


def inner_edges(box: Any) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of the room for text: a box's content, or the whole of a page."""
    if isinstance(box, boxes.PageBox):
        return 0, 0, box.margin_width(), box.margin_height()
    left, top = box.content_box_x(), box.content_box_y()
    return left, top, left + box.width, top + box.height


def within(text: Any, box: Any) -> bool:
    left, top, right, bottom = inner_edges(box)
    inside_across = left - SLACK <= text.position_x and text.position_x + text.width <= right + SLACK
    inside_down = top - SLACK <= text.position_y and text.position_y + text.margin_height() <= bottom + SLACK
    return bool(inside_across and inside_down)
