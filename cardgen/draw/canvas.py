"""A vector picture, kept as PDF drawing operators.

WeasyPrint spends more time on an SVG ship than on the rest of the card, so pictures skip SVG and go straight
into the page. The origin is top left, y points down, and angles turn clockwise.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from cardgen.core.printing import SMALLEST_TEXT
from cardgen.core.record import Record
from cardgen.draw.colors import channels
from cardgen.read.art.picture import Art
from cardgen.rules.looks import Box, Frame

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]

# Computers differ in the last digit of a sine. This keeps that from tipping a rounding, and so a revision code.
NUDGE = 1e-7


class Label(Record):
    """Text centred on a point. It is set as real text, in the look that the stylesheet gives its `style`."""

    x: float
    y: float
    text: str
    style: str
    size: float
    is_clipped: bool = False  # by the canvas's edge


class Inset(Record):
    """The user's own picture."""

    art: Art
    frame: Frame
    backdrop: str  # operators for what shows through it


class Canvas:
    """Each shape is recorded twice: in colour, and as black line art for the ink-saver theme."""

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self.labels: list[Label] = []
        self._color: list[str | Inset] = []
        self._line_art: list[str | Inset] = []

    def path(
        self,
        outline: str,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.5,
        *,
        dash: float = 0,
        shading: bool = False,
        solid: bool = False,
    ) -> None:
        """Draw SVG path data. Line art leaves out `shading`: skies, shadows, highlights and glows.

        It outlines all else, but for what is `solid`.
        """
        shape = _operators(outline)
        if not shape:
            return
        dashes = f"[{dash:g}] 0 d " if dash else ""
        self._color.append(_paint(shape, fill, stroke, width, dashes))
        if not shading:
            line_width = min(width, 0.7) if stroke else 0.3
            self._line_art.append(
                _paint(shape, fill and ("#000000" if solid else "#ffffff"), "#000000", line_width, dashes)
            )

    def inset(self, art: Art, frame: Frame | Box, *, is_filled: bool = True, backdrop: "Canvas | None" = None) -> None:
        """Draw the user's own picture, which line art shows as it is. Only a transparent one gets the `backdrop`."""
        frame = frame if isinstance(frame, Frame) else Frame(frame, frame, frame, is_filled)
        for line_art, version in ((False, self._color), (True, self._line_art)):
            version.append(Inset(art, frame, backdrop.operators(line_art=line_art).decode() if backdrop else ""))

    def label(
        self, x: float, y: float, text: str, style: str = "", size: float = 7, *, is_clipped: bool = False
    ) -> None:
        """Add text at canvas coordinates, never too small to read; `moved` does not apply to it."""
        self.labels.append(Label(x, y, text, style, max(SMALLEST_TEXT, size), is_clipped))

    def moved(
        self, x: float = 0, y: float = 0, *, rotate: float = 0, scale: float | Point = 1
    ) -> AbstractContextManager[None]:
        """Scale, rotate, then shift what is drawn inside."""
        wide, high = scale if isinstance(scale, tuple) else (scale, scale)
        cos, sin = math.cos(math.radians(rotate)), math.sin(math.radians(rotate))
        return self._transformed((wide * cos, wide * sin, -high * sin, high * cos, x, y))

    @contextmanager
    def clipped(self, outline: str) -> Iterator[None]:
        with self._state(f"{_operators(outline)} W n"):
            yield

    def place(self, other: "Canvas", x: float, y: float, width: float, height: float) -> None:
        """Draw another canvas, as large as fits, in the middle of a box."""
        scale = min(width / other.width, height / other.height)
        left, top = x + (width - other.width * scale) / 2, y + (height - other.height * scale) / 2
        with self.moved(left, top, scale=scale):
            self._color += other._color
            self._line_art += other._line_art
        for label in other.labels:
            self.label(left + label.x * scale, top + label.y * scale, label.text, label.style, label.size)

    def operators(self, *, line_art: bool = False, inset: Callable[[Inset], str] | None = None) -> bytes:
        """The picture as PDF operators. `inset` supplies the operators for each of the user's own pictures."""
        version = self._line_art if line_art else self._color
        steps = (step if isinstance(step, str) else inset(step) if inset else "" for step in version)
        return "\n".join(["1 j 1 J", *steps]).encode()

    def _transformed(self, matrix: Matrix) -> AbstractContextManager[None]:
        linear = " ".join(f"{term + NUDGE:.4f}" for term in matrix[:4])
        return self._state(f"{linear} {_xy(matrix[4:])} cm")

    @contextmanager
    def _state(self, change: str) -> Iterator[None]:
        for version in (self._color, self._line_art):
            version.append(f"q {change}")
        yield
        for version in (self._color, self._line_art):
            version.append("Q")


def line(*points: Point) -> str:
    return "M" + "L".join(_xy(point) for point in points)


def polygon(points: Iterable[Point]) -> str:
    return line(*points) + "Z"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def ellipse(x: float, y: float, across: float, down: float | None = None) -> str:
    """An ellipse by centre and radii, or a circle given one radius."""
    # Rounded first, since half an arc is visibly flattened if its ends are even a hundredth too close together.
    x, across = round(x + NUDGE, 2), round(across + NUDGE, 2)
    arc = f"A{_xy((across, across if down is None else down))} 0 0 1 "
    return f"M{_xy((x - across, y))}{arc}{_xy((x + across, y))}{arc}{_xy((x - across, y))}Z"


def toward(origin: Point, bearing: float, distance: float) -> Point:
    """The point at a compass bearing from another: 0 is up, 90 is right."""
    angle = math.radians(bearing)
    return origin[0] + distance * math.sin(angle), origin[1] - distance * math.cos(angle)


def wedge(centre: Point, radius: float, bearing: float, span: float) -> str:
    """A slice of a circle, `span` degrees wide, about a compass bearing."""
    if span >= 360:
        return ellipse(*centre, radius)
    start, end = toward(centre, bearing - span / 2, radius), toward(centre, bearing + span / 2, radius)
    return f"{line(centre, start)}A{_xy((radius, radius))} 0 {int(span > 180)} 1 {_xy(end)}Z"


def hexagon(centre: Point, radius: float, first_corner: float = 0) -> str:
    return polygon(toward(centre, first_corner + 60 * corner, radius) for corner in range(6))


def spread(start: float, end: float, count: int) -> list[float]:
    """Evenly spaced positions from end to end; a single one stands in the middle."""
    if count == 1:
        return [(start + end) / 2]
    return [start + (end - start) * index / (count - 1) for index in range(count)]


def _xy(point: Point) -> str:
    return f"{_figure(point[0])} {_figure(point[1])}"


@lru_cache(maxsize=8192)  # looking one up is several times quicker than writing it
def _figure(number: float) -> str:
    return f"{round(number + NUDGE, 2):g}"


@lru_cache(maxsize=8192)
def _paint(shape: str, fill: str | None, stroke: str | None, width: float, dashes: str) -> str:
    filling = f"{_rgb(fill)} rg " if fill else ""
    stroking = f"{_rgb(stroke)} RG {round(width, 2):g} w " if stroke else ""
    painted = f"{filling}{stroking}{shape} {'B' if fill and stroke else 'f' if fill else 'S'}"
    return f"q {dashes}{painted} Q" if dashes else painted


@lru_cache(maxsize=1024)
def _rgb(color: str) -> str:
    return " ".join(f"{round(channel / 255, 3):g}" for channel in channels(color))


class _OperatorPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _moveTo(self, point: Point) -> None:
        self.operators.append(f"{_xy(point)} m")

    def _lineTo(self, point: Point) -> None:
        self.operators.append(f"{_xy(point)} l")

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.operators.append(f"{_xy(first)} {_xy(second)} {_xy(end)} c")

    def _closePath(self) -> None:
        self.operators.append("h")


@lru_cache(maxsize=8192)
def _operators(outline: str) -> str:
    pen = _OperatorPen()
    parse_path(outline, pen)
    return " ".join(pen.operators)
