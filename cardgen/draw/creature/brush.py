"""The house style: inked outlines, lit from above, with a band of shadow beneath."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas, Point, ellipse
from cardgen.draw.colors import WHITE, mix
from cardgen.draw.creature.palette import SHADOW, Palette
from cardgen.draw.creature.shapes import curve, opening

OUTLINE = 0.8
DETAIL = 0.45


class Brush(Record, dict=True):
    """Draws a creature's parts. Each method takes path data or a list of points, as `curve` reads them."""

    canvas: Canvas
    tones: Palette
    modelled: bool = True  # off for figures too small to show light and shade

    @cached_property
    def far(self) -> "Brush":
        """For the wing and legs on the other side, which lie in the body's shadow."""
        return replace(self, tones=self.tones.tinted(SHADOW, 0.22), modelled=False)

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, scale: float | Point = 1) -> Iterator[None]:
        with self.canvas.moved(x, y, rotate=turn, scale=scale):
            yield

    def both_sides(self, x: float, y: float, scale: Point = (-1, 1)) -> Iterator[None]:
        """Run a loop's body twice about a point: once mirrored by `scale`, once as it is."""
        for side in (scale, (1, 1)):
            with self.at(x, y, scale=side):
                yield

    def solid(self, shape: str, color: str | None = None, depth: float = 2) -> None:
        """A rounded mass. Shifted copies of its outline give the light and shade, and compress to almost nothing."""
        outline, color = curve(shape), color or self.tones.base
        if not self.modelled:
            self.flat(outline, color, OUTLINE)
            return
        self.canvas.path(outline, mix(color, SHADOW, 0.3))
        with self.canvas.clipped(outline), self.at(depth * 0.45, -depth):
            self.wash(outline, mix(color, "#fff6e0", 0.27))
            with self.canvas.clipped(outline), self.at(-depth * 0.7, depth * 1.6):
                self.wash(outline, color)
        if not outline.endswith("Z"):
            # An open outline is a limb, and light or shade across its root would cut it off from the body.
            with self.canvas.clipped(outline):
                self.streaks(opening(outline), color, depth * 3)
            self.streaks(opening(outline), color, OUTLINE)
        self.lines(outline, OUTLINE)

    def flat(self, shape: str, color: str, width: float = DETAIL) -> None:
        self.canvas.path(curve(shape), color, self.tones.ink, width)

    def lines(self, shape: str, width: float = DETAIL) -> None:
        self.canvas.path(curve(shape), None, self.tones.ink, width)

    def wash(self, shape: str, color: str) -> None:
        """Colour with no outline, which line art leaves out."""
        self.canvas.path(curve(shape), color, shading=True)

    def streaks(self, shape: str, color: str, width: float = DETAIL) -> None:
        """Coloured strokes, which line art leaves out."""
        self.canvas.path(curve(shape), None, color, width, shading=True)

    def eye(self, x: float, y: float, size: float = 1, turn: float = 0) -> None:
        """A slit-pupilled eye that glares to the right from under its brow."""
        with self.at(x, y, turn, size):
            self.wash("-4,-2.4* 3.6,0* 2,2 -2,2 z", self.tones.dark)
            self.flat("-2.6,-1.3* 2.6,0.4* 0.4,1.6 -1.8,0.9 z", self.tones.eye, 0.35)
            self.lines("0.2,-0.3 0.1,0.9 | -3.4,-1.9 0,-0.7 3.3,0.5", 0.85)

    def glow(self, x: float, y: float, radius: float, color: str) -> None:
        """Rings that brighten inward from near white, since there is no sky here to blend with."""
        for step in range(4):
            self.wash(ellipse(x, y, radius * (1 - step * 0.12)), mix(WHITE, color, 0.1 + step * 0.14))
