"""Which lines marked `data-line` could hold any other words with no change to the page around them.

It is decided from the boxes and styles that WeasyPrint computed, so it holds whatever a stylesheet says.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.formatting_structure import boxes

from cardgen.print.render.stencil import SPECIMEN, PlainLine, Run
from cardgen.print.render.weasy_boxes import inner_edges, walk
from cardgen.print.render.weasy_fonts import FontChoices

# `set_line` knows none of these, so each must have its initial value.
_TEXT_EFFECTS = (
    *("letter_spacing", "word_spacing", "text_transform", "text_decoration_line", "direction", "unicode_bidi"),
    *("font_kerning", "font_variation_settings", "font_language_override", "lang", "visibility"),
    *(name for name in INITIAL_VALUES if name.startswith("font_variant_")),
)
_SMALL_CAPS = (("smcp", 1),)
_ALIGNMENTS = {"start": 0, "left": 0, "center": 0.5, "end": 1, "right": 1}


def marked_lines(page: Any, fonts: FontChoices) -> dict[int, PlainLine | None]:
    """By the number in its mark. None for a line that only WeasyPrint can set."""
    has_floats = any(box.is_floated() for box, _ in walk(page))  # they take room from the lines beside them
    lines: dict[int, PlainLine | None] = {}
    for path in _paths_to_marks([page]):
        number = int(path[-1].element.get("data-line"))
        lines[number] = None if has_floats or number in lines else _plain_line(path, fonts)
    return lines


def _paths_to_marks(path: list[Any]) -> Iterator[list[Any]]:
    """For each marked box, the boxes from the page down to it."""
    for child in getattr(path[-1], "children", ()):
        box = getattr(child, "_box", child)
        is_marked = box.element is not None and box.element.get("data-line", "").isdecimal()
        yield from [[*path, box]] if is_marked else _paths_to_marks([*path, box])


def _plain_line(path: Sequence[Any], fonts: FontChoices) -> PlainLine | None:
    block = path[-1]
    if not (isinstance(block, boxes.BlockContainerBox) and all(map(_ignores_its_words, path[1:]))):
        return None
    style = block.style
    alignment = _ALIGNMENTS.get(style["text_align_all" if style["text_align_last"] == "auto" else "text_align_last"])
    if alignment is None or style["text_indent"] != INITIAL_VALUES["text_indent"]:
        return None
    if style["direction"] != "ltr" or [type(child) for child in block.children] != [boxes.LineBox]:
        return None
    runs = []
    for box, _ in list(walk(block.children[0]))[1:]:
        if run := _plain_run(box, fonts):
            runs.append(run)
        elif not _is_bare_inline(box):
            return None
    # Words that pass the edge of the page, or of a box marked `data-fit`, count as lost.
    limits = [inner_edges(box) for box in path if box in (path[0], block) or _shrinks_text(box)]
    return PlainLine(tuple(runs), alignment, max(edges[0] for edges in limits), min(edges[2] for edges in limits))


def _shrinks_text(box: Any) -> bool:
    return bool(box.element is not None and box.element.get("data-fit")) and isinstance(box, boxes.BlockContainerBox)


def _ignores_its_words(box: Any) -> bool:
    """Its width does not follow from its words, and nothing styles or repeats a part of them."""
    style = box.style
    if getattr(box, "first_line_style", None) or getattr(box, "first_letter_style", None) or _is_quoted(box):
        return False
    if isinstance(box, boxes.FlexContainerBox | boxes.GridContainerBox):
        return False
    if isinstance(box, boxes.TableBox):
        return bool(style["table_layout"] == "fixed" and style["width"] != "auto")
    if box.is_absolutely_positioned():
        return bool(style["width"] != "auto" or "auto" not in (style["left"], style["right"]))
    return not isinstance(box, boxes.InlineBlockBox) or bool(style["width"] != "auto")


def _is_quoted(box: Any) -> bool:
    """Whether `string-set` or `target-text` could print its words elsewhere."""
    return box.style["string_set"] not in ("none", ()) or (box.element is not None and "id" in box.element.attrib)


def _is_bare_inline(box: Any) -> bool:
    """Such as `<b>`: it draws nothing of its own, and takes no room beside its words."""
    if type(box) is not boxes.InlineBox or "::" in box.element_tag or _is_quoted(box):
        return False
    edges = (box.margin_left, box.margin_right, box.padding_left, box.padding_right)
    borders = (box.style[f"border_{side}_width"] for side in ("top", "right", "bottom", "left"))
    is_painted = box.background or box.style["outline_style"] != "none"
    return not (any(edges) or any(borders) or is_painted)


def _plain_run(box: Any, fonts: FontChoices) -> Run | None:
    if not (isinstance(box, boxes.TextBox) and box.text == SPECIMEN):
        return None
    style, features = box.style, box.style["font_feature_settings"]
    if any(style[name] != INITIAL_VALUES[name] for name in _TEXT_EFFECTS):
        return None
    if style["white_space"] not in ("normal", "nowrap") or features not in ("normal", _SMALL_CAPS):
        return None
    font = fonts.first_choice(style)
    return Run(font, features == _SMALL_CAPS, box.position_x, box.position_y + box.baseline) if font else None
