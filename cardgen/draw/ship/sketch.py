"""A canvas without edges, which measures what is drawn so that any mix of parts can be fitted to a box."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from fontTools.misc.transform import Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from cardgen.draw.canvas import Canvas, Matrix, Point, rectangle

MARGIN = 1.2  # room for the outlines' own thickness


class Sketch(Canvas):
    def __init__(self) -> None:
        super().__init__(1, 1)
        self._transform = Transform()
        self._points: list[Point] = []
        self._measuring = True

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
        self._measure(outline)
        super().path(outline, fill, stroke, width, dash=dash, shading=shading, solid=solid)

    @contextmanager
    def _transformed(self, matrix: Matrix) -> Iterator[None]:
        before = self._transform
        if self._measuring:
            self._transform = before.transform(matrix)
        with super()._transformed(matrix):
            yield
        self._transform = before

    @contextmanager
    def clipped(self, outline: str) -> Iterator[None]:
        """Nothing inside is measured: a clip only ever decorates a shape that is also drawn."""
        before, self._measuring = self._measuring, False
        with super().clipped(outline):
            yield
        self._measuring = before

    @contextmanager
    def cut_off(self, floor: float) -> Iterator[None]:
        """Hide whatever is drawn below a line."""
        with super().clipped(rectangle(-500, floor - 500, 1000, 500)):
            yield
        self._points = [(x, min(y, floor)) for x, y in self._points]

    def fitted(self, width: float, height: float, *, grounded: bool = False) -> Canvas:
        """The sketch as large as fits, in the middle of a box or standing on its bottom."""
        xs, ys = zip(*self._points, strict=True)
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        scale = min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top))
        y = height - MARGIN - bottom * scale if grounded else (height - (top + bottom) * scale) / 2
        canvas = Canvas(width, height)
        canvas.place(self, (width - (left + right) * scale) / 2, y, scale, scale)
        return canvas

    def _measure(self, outline: str) -> None:
        if self._measuring:
            self._points += self._transform.transformPoints(_control_points(outline))


@lru_cache(maxsize=4096)
def _control_points(outline: str) -> tuple[Point, ...]:
    pen = RecordingPen()
    parse_path(outline, pen)
    return tuple({point for _, points in pen.value for point in points})
