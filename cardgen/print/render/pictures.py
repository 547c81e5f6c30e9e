"""A canvas as a layer, with its labels as real text."""

import math
from collections.abc import Callable

from markupsafe import Markup
from msgspec.structs import astuple

from cardgen.draw.canvas import Canvas, Inset, Label
from cardgen.print.render.faces import Layer, deflated
from cardgen.print.render.filled import Passage
from cardgen.print.render.lettering import set_line
from cardgen.print.render.stencil import Pen, Stencil
from cardgen.print.render.weasy_boxes import POINTS_IN_A_PIXEL

_LABEL_WIDTH = 200  # points: more than any label needs
_SPECIMEN_SIZE = 12
_TOLERANCE = 0.05  # pixels


def picture_layer(
    canvas: Canvas, line_art: bool, pen_for: Callable[[str], Pen | None], typeset: Callable[[Passage], Layer]
) -> Layer:
    """`pen_for` tells how a label of some style is drawn. Where it cannot, `typeset` sets the label instead."""
    box = f"0 0 {canvas.width:.3f} {canvas.height:.3f} re W n"
    glyphs: dict[str, dict[int, str]] = {}
    parts: dict[str, Layer] = {}

    def inset(own: Inset) -> str:
        from cardgen.print.render.art import art_layer  # Few cards have art, and pikepdf is slow to import.

        art = art_layer(own.art, own.frame)
        parts[name := f"A{len(parts)}"] = art.layer
        left, top, width, height = astuple(art.box)
        # Even a hidden backdrop would show as a hairline round the picture.
        under = "" if art.is_opaque else own.backdrop
        return f"q {under}\n{width:.3f} 0 0 {-height:.3f} {left:.3f} {top + height:.3f} cm /{name} Do Q"

    shapes = canvas.operators(line_art=line_art, inset=inset)
    content = [f"q 1 0 0 -1 0 {canvas.height:.3f} cm {box}".encode(), shapes, b"Q"]
    for label in canvas.labels:
        top, pen = canvas.height - label.y + label.size / 2, pen_for(label.style)
        if label.is_clipped:
            content.append(f"q 0 0 {canvas.width:.3f} {canvas.height:.3f} re W n".encode())
        if pen and (line := set_line(label.text, pen.run.font, pen.run.small_caps)):
            content.append(_text(label, pen, line.ems, top) + line.operator + b" ET")
            glyphs.setdefault(pen.run.font, {}).update(line.glyphs)
        elif label.text:
            parts[name := f"T{len(parts)}"] = layer = typeset(_passage(label.style, label.text, label.size))
            content.append(
                f"q 1 0 0 1 {label.x - layer.width / 2:.2f} {top - layer.height:.2f} cm /{name} Do Q".encode()
            )
        if label.is_clipped:
            content.append(b"Q")
    return Layer(canvas.width, canvas.height, deflated(b"\n".join(content)), glyphs, parts)


def label_pen(style: str, stencil_of: Callable[[Passage], Stencil | None]) -> Pen | None:
    """How labels of a style are drawn, if they are bare words, centred, whose size and place scale together."""
    pens = []
    for size in (_SPECIMEN_SIZE, _SPECIMEN_SIZE / 2):
        stencil = stencil_of(_passage(style, "label", size))
        if not (stencil and (blank := stencil.blanks.get(0)) and stencil.shows_only_text):
            return None
        pens.append(pen := blank.pens[0])
        found = (pen.size, pen.run.x + pen.width / 2, pen.run.baseline * _SPECIMEN_SIZE / size)
        wanted = (size / POINTS_IN_A_PIXEL, _LABEL_WIDTH / 2 / POINTS_IN_A_PIXEL, pens[0].run.baseline)
        if blank.line.alignment != 1 / 2 or math.dist(found, wanted) > _TOLERANCE:
            return None
    return pens[0]


def _passage(style: str, text: str, size: float) -> Passage:
    html = Markup('<div class="label {}" style="font-size:{}pt" data-line>{}</div>').format(style, size, text)
    return Passage(str(html), _LABEL_WIDTH)


def _text(label: Label, pen: Pen, ems: float, top: float) -> bytes:
    x = label.x - ems * label.size / 2
    baseline = top - pen.run.baseline * POINTS_IN_A_PIXEL * label.size / _SPECIMEN_SIZE
    return pen.color + f" BT /{pen.run.font} {label.size:.3f} Tf {x:.3f} {baseline:.3f} Td ".encode()
