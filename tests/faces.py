"""Reading a printed page as a player does: by what stands beside, under and inside what."""

import math
from contextlib import closing
from ctypes import c_float, c_int, c_uint
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from tests.support import PdfPage, read_pdf

FAN = (0xF8, 0xD7, 0x72)


class Box(NamedTuple):
    """In points from the top left of the page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2


class Phrase(NamedTuple):
    """Letters that stand close together on one line, without their spaces."""

    text: str
    box: Box


class Shape(NamedTuple):
    points: list[tuple[float, float]]
    fill: tuple[int, int, int] | None

    @property
    def box(self):
        xs, ys = zip(*self.points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))


class Face(NamedTuple):
    page: PdfPage
    shapes: list[Shape]

    @property
    def text(self):
        return self.page.text

    def find(self, words):
        return Box(*self.page.find(words))

    def part(self, left=0, top=0, right=math.inf, bottom=math.inf):
        """Only the letters and shapes whose middles lie here."""

        def holds(box):
            return left <= box.x <= right and top <= box.y <= bottom

        letters = [letter for letter in self.page.letters if holds(Box(*letter[1:5]))]
        return Face(self.page._replace(letters=letters), [shape for shape in self.shapes if holds(shape.box)])

    def between(self, upper, lower):
        return self.part(top=self.find(upper).bottom, bottom=self.find(lower).top)

    def line(self, words):
        box = self.find(words)
        return self.part(top=box.top - 2, bottom=box.bottom + 2)

    def phrases(self):
        found = []
        for letter in self.page.letters:
            box, last = Box(*letter[1:5]), found[-1].box if found else None
            if last and -2 < box.left - last.right < letter.size * 0.45 and abs(box.y - last.y) < letter.size * 0.7:
                whole = Box(last.left, min(last.top, box.top), box.right, max(last.bottom, box.bottom))
                found[-1] = Phrase(found[-1].text + letter.text, whole)
            else:
                found.append(Phrase(letter.text, box))
        return found

    def across(self):
        """Its phrases from left to right."""
        return [phrase.text for phrase in sorted(self.phrases(), key=lambda phrase: phrase.box.x)]

    def row(self, title, name, heads):
        """In the table whose heads are level with `title`, what the row with `name` has under each of `heads`."""
        top = self.line(title)
        cells = self.part(top=self.find(title).bottom).line(name).phrases()
        return {head: " ".join(cell.text for cell in cells if _overlap(cell.box, top.find(head))) for head in heads}

    def over(self, caption):
        """The phrase that stands next above a caption."""
        box = self.find(caption)
        above = [phrase for phrase in self.part(bottom=box.top).phrases() if _overlap(phrase.box, box)]
        return max(above, key=lambda phrase: phrase.box.y).text

    def squares(self):
        """Boxes to tick, in reading order."""
        boxes = (shape.box for shape in self.shapes if shape.fill and len(shape.points) in (4, 5))
        even = (
            box for box in boxes if box.right - box.left > 4 and abs(box.right - box.left - box.bottom + box.top) < 0.1
        )
        return sorted(even, key=lambda box: (round(box.top), box.left))

    def bars(self):
        """For each pointer on a track, how many boxes come before it."""
        squares = self.squares()
        tips = [shape.points[2] for shape in self.shapes if shape.fill and len(set(shape.points)) == 3]
        return [
            number
            for x, y in tips
            for number, box in enumerate(squares, 1)
            if abs(box.right - x) < 0.5 and box.top < y < box.bottom
        ]

    def fans(self):
        """Each firing arc's bearing, clockwise from the bow at the right, and its span."""
        found = []
        for shape in self.shapes:
            if shape.fill == FAN:
                (x, y), *rim = shape.points
                rim = [point for point in rim if math.dist(point, (x, y)) > 0.1]
                first, last = (math.degrees(math.atan2(end[1] - y, end[0] - x)) for end in (rim[0], rim[-1]))
                span = (last - first) % 360
                found.append((round(first + span / 2) % 360, round(span)))
        return sorted(found)

    def wheel(self):
        """The figures round the wind rose, clockwise from its arrow."""
        arrow = next(phrase.box for phrase in self.phrases() if phrase.text == "WIND")
        rings = [shape.box for shape in self.shapes if not shape.fill and abs(shape.box.top - arrow.bottom) < 15]
        ring = max(
            (box for box in rings if box.left < arrow.right < box.right < arrow.right + 70), key=lambda box: box.bottom
        )

        def bearing(phrase):
            return (math.degrees(math.atan2(phrase.box.x - ring.x, ring.y - phrase.box.y)) + 10) % 360

        return [int(phrase.text) for phrase in sorted(self.part(*ring).phrases(), key=bearing)]


def read_faces(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [Face(text, list(_shapes(page))) for text, page in zip(read_pdf(path), pdf, strict=True)]


def _overlap(one, other):
    return one.left < other.right and other.left < one.right


def _shapes(page):
    forms, height, x, y = [], page.get_height(), c_float(), c_float()
    for item in page.get_objects(max_depth=30):
        del forms[item.level :]
        if item.type not in (raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH):
            continue
        matrix = item.get_matrix().multiply(forms[-1]) if forms else item.get_matrix()
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            forms.append(matrix)
            continue
        fill, outlines = _fill(item), []
        for index in range(raw.FPDFPath_CountSegments(item)):
            segment = raw.FPDFPath_GetPathSegment(item, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                outlines.append([])
            across, up = matrix.on_point(x.value, y.value)
            outlines[-1].append((across, height - up))
        yield from (Shape(points, fill) for points in outlines)


def _fill(path):
    mode, stroked, channels = c_int(), c_int(), [c_uint() for _ in range(4)]
    raw.FPDFPath_GetDrawMode(path, mode, stroked)
    raw.FPDFPageObj_GetFillColor(path, *channels)
    return tuple(channel.value for channel in channels[:3]) if mode.value else None
