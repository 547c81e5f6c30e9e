"""Part of a map of flat-topped hexes, with its odd columns half a hex lower."""

import math
from collections.abc import Iterator, Sequence

from cardgen.draw.canvas import Canvas, Point, hexagon, line, rectangle, toward
from cardgen.draw.colors import PAPER
from cardgen.rules.battlefield import Cell

_PITCH = math.sqrt(3) / 2  # from column to column, in hexes
_RULERS = (11, 9)  # points at the left and the top, for the numbers of rows and columns
_FEWEST_HEXES = 3.4  # in view, however close the action is
_SMALLEST_DRAWN = 5  # points: a finer grid would only be grey
_PADDING = 5  # points
_SKY, _GRID, _FRAME = "#e9f1f8", "#b4c6d8", "#8b95a3"


class HexWindow:
    """As close a view as holds all the `wanted` hexes."""

    def __init__(self, extent: Cell, wanted: Sequence[Cell], width: float, height: float) -> None:
        """`extent` is the map's number of columns and of rows."""
        self._extent = extent
        self.left, self.top = _RULERS
        self.right, self.bottom = width - 0.5, height - 0.5
        rooms = (self.right - self.left, self.bottom - self.top)
        axes = list(zip(*map(cell_centre, wanted), strict=True))
        fits = [(room - 2 * _PADDING) / (max(own) - min(own) + 1.2) for room, own in zip(rooms, axes, strict=True)]
        self.size = min(*fits, min(rooms) / _FEWEST_HEXES)  # of a hex, in points from side to side
        ends = ((extent[0] - 1) * _PITCH, extent[1] - 0.5)
        x, y = (self._middle(own, end, room) for own, end, room in zip(axes, ends, rooms, strict=True))
        self._origin = (self.left + rooms[0] / 2 - x * self.size, self.top + rooms[1] / 2 - y * self.size)

    @property
    def outline(self) -> str:
        return rectangle(self.left, self.top, self.right - self.left, self.bottom - self.top)

    def point(self, cell: Cell) -> Point:
        x, y = cell_centre(cell)
        return self._origin[0] + x * self.size, self._origin[1] + y * self.size

    def holds(self, point: Point, across: float = 0, down: float = 0) -> bool:
        """Whether the point is in view, with `across` and `down` to spare."""
        x, y = point
        return self.left + across <= x <= self.right - across and self.top + down <= y <= self.bottom - down

    def cells(self) -> Iterator[Cell]:
        """The hexes of which any part may show."""
        for column in range(self._extent[0]):
            for row in range(self._extent[1]):
                if self.holds(self.point((column, row)), -0.6 * self.size, -0.5 * self.size):
                    yield column, row

    def draw(self, canvas: Canvas) -> None:
        is_fine = self.size < _SMALLEST_DRAWN
        canvas.path(self.outline, _SKY if is_fine else PAPER, shading=True)
        if not is_fine:
            with canvas.clipped(self.outline):
                centres, radius = [self.point(cell) for cell in self.cells()], self.size / math.sqrt(3)
                # Line art has no pale grey, and a black grid would hide the battle, so it shows only the corners.
                canvas.path("".join(_corners(centre, radius) for centre in centres), stroke=_GRID, width=0.15)
                canvas.path("".join(hexagon(centre, radius, 30) for centre in centres), _SKY, _GRID, 0.3, shading=True)
        canvas.path(self.outline, stroke=_FRAME)
        self._number(canvas)

    def _number(self, canvas: Canvas) -> None:
        every = next((step for step in (1, 2, 5) if step * self.size * _PITCH >= 9), 10)
        for column in range(every - 1, self._extent[0], every):
            if self.left + 3 <= (x := self.point((column, 0))[0]) <= self.right - 4:
                canvas.label(x, self.top / 2, f"{column + 1:02}", "caption", 6)
        for row in range(every - 1, self._extent[1], every):
            # Between the row's high hexes and its low ones, so that it is level with both.
            if self.top + 3 <= (y := self.point((0, row))[1] + self.size / 4) <= self.bottom - 3:
                canvas.label(self.left / 2 - 1, y, f"{row + 1:02}", "caption", 6)

    def _middle(self, wanted: Sequence[float], end: float, room: float) -> float:
        """The middle of the view along one axis: on the wanted hexes, but showing little beyond the map's edge."""
        reach = (room / 2 - _PADDING) / self.size - 0.6
        return end / 2 if 2 * reach >= end else min(end - reach, max(reach, (min(wanted) + max(wanted)) / 2))


def _corners(centre: Point, radius: float) -> str:
    """Marks at a hex's left and right corners. Its neighbours draw the others."""
    ends = [(toward(centre, bearing, radius), bearing) for bearing in (90, 270)]
    return "".join(
        line(end, toward(end, bearing + turn, radius / 7)) for end, bearing in ends for turn in (0, 120, 240)
    )


def cell_centre(cell: Cell) -> Point:
    """A hex's centre, measured in hexes from the centre of the top left one."""
    return cell[0] * _PITCH, cell[1] + cell[0] % 2 / 2
