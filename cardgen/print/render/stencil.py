"""Laying out once what many cards have alike but for their pictures and their one-line texts.

A template marks an element that holds a single line with `data-line`. A stencil is the page with one specimen letter
in place of each such text. How WeasyPrint drew that letter shows the line's font, size, colour and place, and each
card's real text is then set there. A line that is too wide, or is not plain (see weasy_lines.py), keeps its real text.
"""

import html
import re
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.print.render.faces import Layer, deflated
from cardgen.print.render.lettering import Line, set_line

SPECIMEN = "a"
_MARKED = re.compile(r"(<(\w+)\b[^<>]*? data-line)((?:\s[^<>]*)?>)(.*?)(?=</\2>)", re.DOTALL)
_TAG = re.compile(r"(<[^<>]*>)")
_SPACE = re.compile(r"[ \t\n]+")  # not a no-break space
_PAINTING = re.compile(rb"^(?:[fB]\*?|S|.* Do)$", re.MULTILINE)
_SPARE_ROOM = 1  # pixels, since Pango rounds widths differently
_SAME_PLACE = 0.01  # pixels

Texts = Mapping[int, Sequence[str]]  # for each marked line, its runs of text between tags


class Run(Record):
    """One specimen as it was laid out. Here and below, lengths are in CSS pixels."""

    font: str
    small_caps: bool
    x: float
    baseline: float


class PlainLine(Record):
    runs: tuple[Run, ...]
    alignment: float  # 0 is left, and 1 right
    left: float  # the edges that its words must stay within
    right: float


class Pen(Record):
    """One specimen as it was drawn."""

    run: Run
    operator: int  # which of the layer's operators shows it
    size: float
    color: bytes
    width: float


class Blank(Record):
    """Where one line goes."""

    line: PlainLine
    pens: tuple[Pen, ...]  # one for each run

    def written(self, texts: Sequence[str]) -> list[tuple[Pen, Line, float]] | None:
        """Each run, with where it starts. None if the line is too wide, or has a letter that needs another font."""
        if len(texts) != len(self.pens):
            return None
        runs, width = [], 0.0
        for text, pen in zip(texts, self.pens, strict=True):
            if not (shaped := set_line(text, pen.run.font, pen.run.small_caps)):
                return None
            runs.append((pen, shaped, width))
            width += shaped.ems * pen.size
        line = self.line
        start = line.runs[0].x - (width - sum(pen.width for pen in self.pens)) * line.alignment
        left, right = start - _SPARE_ROOM * line.alignment, start + width + _SPARE_ROOM * (1 - line.alignment)
        if left < line.left - _SAME_PLACE or right > line.right + _SAME_PLACE:
            return None
        return [(pen, shaped, start + offset) for pen, shaped, offset in runs]


class Stencil(Record):
    layer: Layer
    blanks: dict[int, Blank | None]  # for each marked line on the page; None where it must keep its real text

    @classmethod
    def cut(cls, layer: Layer, lines: Mapping[int, PlainLine | None]) -> "Stencil":
        """From a page with specimens."""
        shown = list(_shown_texts(layer)) if lines else []
        return cls(layer, {number: _blank(line, shown) if line else None for number, line in lines.items()})

    @property
    def shows_only_text(self) -> bool:
        return not (self.layer.resources or _PAINTING.search(zlib.decompress(self.layer.content)))

    def filled(self, texts: Texts, parts: Mapping[str, Layer]) -> Layer:
        """None of the texts may be among the `misfits`."""
        layer, parts = self.layer, {name: parts[name] for name in self.layer.parts}
        if not (blanks := [(blank, texts[number]) for number, blank in self.blanks.items() if number in texts]):
            return replace(layer, parts=parts) if parts else layer
        operators = zlib.decompress(layer.content).split(b"\n")
        glyphs = {font: dict(used) for font, used in layer.glyphs.items()}
        for blank, own in blanks:
            runs = blank and blank.written(own)
            assert runs
            for pen, shaped, x in runs:
                operators[pen.operator] = f"1 0 0 -1 {x:.4f} {pen.run.baseline:.4f} Tm\n".encode() + shaped.operator
                glyphs[pen.run.font] |= shaped.glyphs
        return replace(layer, content=deflated(b"\n".join(operators)), glyphs=glyphs, parts=parts)


def misfits(stencils: Sequence[Stencil], texts: Texts) -> set[int]:
    """The lines that cannot be written into these pages."""

    def fits(number: int) -> bool:
        blanks = [stencil.blanks[number] for stencil in stencils if number in stencil.blanks]
        return bool(blanks) and all(blank and blank.written(texts[number]) for blank in blanks)

    return {number for number in texts if not fits(number)}


def with_specimens(markup: str, kept: Collection[int] = ()) -> tuple[str, Texts]:
    """The HTML of the stencil, and the texts that were taken from it. The lines numbered in `kept` stay as they are."""
    texts: dict[int, list[str]] = {}
    numbers = count()

    def blank_out(element: re.Match[str]) -> str:
        number, pieces = next(numbers), _TAG.split(_SPACE.sub(" ", element[4]).strip(" "))
        runs = [html.unescape(text) for text in pieces[::2] if text]
        # An empty word means no text at all, or spaces around a tag, which HTML would collapse.
        if number in kept or "" in "".join(runs).split(" "):
            return element[0]
        texts[number] = runs
        pieces[::2] = [text and SPECIMEN for text in pieces[::2]]
        return f'{element[1]}="{number}"{element[3]}{"".join(pieces)}'

    return _MARKED.sub(blank_out, markup), texts


class _ShownText(Record):
    operator: int
    font: str
    size: float
    color: bytes
    x: float
    baseline: float


def _shown_texts(layer: Layer) -> Iterator[_ShownText]:
    font, size, color, x, y = "", 0.0, b"0 g", 0.0, 0.0
    for index, operator in enumerate(zlib.decompress(layer.content).split(b"\n")):
        *operands, name = operator.split(b" ")
        if name == b"rg":
            color = operator
        elif name == b"Tf":
            font, size = operands[0][1:].decode(), float(operands[1])
        elif name == b"Tm":
            x, y = map(float, operands[4:])
        elif name == b"TJ":
            yield _ShownText(index, font, size, color, x, y)


def _blank(line: PlainLine, shown: Sequence[_ShownText]) -> Blank | None:
    pens = []
    for run in line.runs:
        there = [text for text in shown if abs(text.x - run.x) + abs(text.baseline - run.baseline) < _SAME_PLACE]
        specimen = set_line(SPECIMEN, run.font, run.small_caps)
        if not specimen or [text.font for text in there] != [run.font]:
            return None
        pens.append(Pen(run, there[0].operator, there[0].size, there[0].color, specimen.ems * there[0].size))
    return Blank(line, tuple(pens))
