"""Laying out once what many cards have alike but for their pictures and their one-line texts.

A template marks an element that holds a single line with `data-line`. In the stencil each such text is one specimen
letter, and how WeasyPrint drew that letter shows the line's font, size, place and alignment. The real text is then
set in its stead. So the stylesheet alone decides the look.
"""

import html
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.print.render.faces import Layer
from cardgen.print.render.lettering import set_line

_SPECIMEN = "a"
_MARKED = re.compile(r"(<(\w+)\b[^<>]*?) data-line([^<>]*>)(.*?)(?=</\2>)", re.DOTALL)
_TAG = re.compile(r"(<[^<>]*>)")
_SPACE = re.compile(r"[ \t\n]+")  # not a no-break space
_SLACK = 1  # pixels

Box = tuple[float, float, float, float]  # left, top, right and bottom


class Pen(Record):
    """How a specimen was drawn, in CSS pixels."""

    operator: int  # which of the layer's operators shows it
    font: str
    size: float
    color: bytes
    small_caps: bool
    x: float
    baseline: float
    width: float


class Blank(Record):
    """Where one line goes."""

    number: int
    pens: tuple[Pen, ...]  # one for each run of text between tags
    room: float
    alignment: float  # 0 is left, and 1 right


class Stencil(Record):
    layer: Layer
    blanks: tuple[Blank, ...] = ()

    @classmethod
    def cut(cls, layer: Layer, boxes: Mapping[str, Box]) -> "Stencil":
        """From a page with specimens, and the boxes of its elements by id."""
        marked = {int(name[5:]): box for name, box in boxes.items() if re.fullmatch(r"line-\d+", name)}
        pens = list(_pens(layer)) if marked and layer.content else []
        blanks = (_blank(number, box, pens) for number, box in marked.items())
        return cls(layer, tuple(filter(None, blanks)))

    def with_parts(self, parts: Mapping[str, Layer]) -> Layer:
        return replace(self.layer, parts={name: parts[name] for name in self.layer.parts})

    def filled(self, lines: Sequence[Sequence[str]], parts: Mapping[str, Layer]) -> Layer | None:
        """None if a line is too wide, or has a letter that needs another font."""
        layer = self.with_parts(parts)
        if not self.blanks:
            return layer
        if layer.substitutes:  # they may be the specimens' alone
            return None
        operators = zlib.decompress(layer.content).split(b"\n")
        glyphs = {font: dict(used) for font, used in layer.glyphs.items()}
        for blank in self.blanks:
            if len(runs := lines[blank.number]) != len(blank.pens):
                return None
            written = [
                (pen, line)
                for run, pen in zip(runs, blank.pens, strict=True)
                if (line := set_line(run, pen.font, pen.small_caps))
            ]
            width = sum(line.ems * pen.size for pen, line in written)
            if len(written) < len(runs) or width > blank.room:
                return None
            x = blank.pens[0].x - (width - sum(pen.width for pen in blank.pens)) * blank.alignment
            for pen, line in written:
                operators[pen.operator] = f"1 0 0 -1 {x:.4f} {pen.baseline} Tm\n".encode() + line.operator
                glyphs[pen.font] |= line.glyphs
                x += line.ems * pen.size
        return replace(layer, content=zlib.compress(b"\n".join(operators)), glyphs=glyphs)


def with_specimens(markup: str) -> tuple[str, list[list[str]]]:
    """The HTML of the stencil, and the runs of text that were taken from each marked element."""
    lines: list[list[str]] = []

    def blank_out(element: re.Match[str]) -> str:
        pieces = _TAG.split(_SPACE.sub(" ", element[4]).strip(" "))
        if not (runs := [html.unescape(text) for text in pieces[::2] if text]):
            return element[0]
        lines.append(runs)
        pieces[::2] = [text and _SPECIMEN for text in pieces[::2]]
        return f'{element[1]} id="line-{len(lines) - 1}"{element[3]}{"".join(pieces)}'

    return _MARKED.sub(blank_out, markup), lines


def _pens(layer: Layer) -> Iterator[Pen]:
    """Every specimen among the layer's text operators."""
    font, size, color, x, y = "", 0.0, b"0 g", 0.0, 0.0
    for index, operator in enumerate(zlib.decompress(layer.content).split(b"\n")):
        *operands, name = operator.decode().split(" ")
        if name == "rg":
            color = operator
        elif name == "Tf":
            font, size = operands[0][1:], float(operands[1])
        elif name == "Tm":
            x, y = map(float, operands[4:])
        elif name == "TJ" and (shown := re.findall(r"<(\w+)>", operands[0])):
            for small_caps in (False, True):
                line = set_line(_SPECIMEN, font, small_caps)
                if line and [int(glyph, 16) for glyph in shown] == list(line.glyphs):
                    yield Pen(index, font, size, color, small_caps, x, y, line.ems * size)
                    break


def _blank(number: int, box: Box, pens: Sequence[Pen]) -> Blank | None:
    left, top, right, bottom = box
    inside = tuple(pen for pen in pens if left - _SLACK <= pen.x < right and top <= pen.baseline <= bottom + _SLACK)
    if not inside or len({pen.baseline for pen in inside}) > 1:
        return None
    before, after = inside[0].x - left, right - inside[-1].x - inside[-1].width
    if abs(before - after) < _SLACK:
        return Blank(number, inside, right - left - _SLACK, 0.5)
    return Blank(number, inside, right - left - 2 * min(before, after) - _SLACK, float(before > after))
