"""A map cut into pages that overlap."""

import math

from cardgen.core.printing import MILLIMETRE
from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.table_map import Window, join_across, join_down, map_size, page_key, table_map
from cardgen.print.views.regions import Region
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.livery import Livery

OVERLAP = 10 * MILLIMETRE
_MARGIN, _HEADING = 20, 22  # points


class TableMap(Record):
    title: str
    battlefield: Battlefield
    liveries: tuple[Livery, ...]
    across: float  # a hex, in points from side to side

    def whole(self) -> Canvas:
        """For a screen, where the numbers grow with the hexes."""
        window = Window(0, 0, *map_size(self.battlefield, self.across))
        return table_map(self.battlefield, self.liveries, self.across, window, self.across / 9)

    def pages(self, paper: tuple[float, float]) -> list["MapPage"]:
        room = Region(_MARGIN, _MARGIN + _HEADING, paper[0] - 2 * _MARGIN, paper[1] - 2 * _MARGIN - _HEADING)
        sizes = zip(map_size(self.battlefield, self.across), (room.width, room.height), strict=True)
        columns, rows = (max(1, math.ceil((whole - OVERLAP) / (shown - OVERLAP))) for whole, shown in sizes)
        return [MapPage(self, room, (columns, rows), column, row) for row in range(rows) for column in range(columns)]


class MapPage(Record):
    chart: TableMap
    room: Region
    extent: tuple[int, int]  # in pages
    column: int
    row: int

    @property
    def heading(self) -> Region:
        return Region(self.room.left, _MARGIN, self.room.width, _HEADING - 3)

    @property
    def place(self) -> str:
        columns, rows = self.extent
        return f"Row {self.row + 1} of {rows}, page {self.column + 1} of {columns}"

    @property
    def advice(self) -> str:
        if self.extent == (1, 1):
            return ""
        if not (self.row or self.column):
            return "Start with this page, at the top left."
        return "Cut along the dashes, and lay it on the pages before it so that the marks meet."

    @property
    def key(self) -> Canvas:
        return page_key(*self.extent, (self.column, self.row), _HEADING - 5)

    @property
    def picture(self) -> Canvas:
        chart, (columns, rows) = self.chart, self.extent
        wide, high = map_size(chart.battlefield, chart.across)
        left, top = self.column * (self.room.width - OVERLAP), self.row * (self.room.height - OVERLAP)
        width, height = min(self.room.width, wide - left), min(self.room.height, high - top)
        window = Window(left, top, width, height)
        canvas = table_map(chart.battlefield, chart.liveries, chart.across, window)
        for join, own, count, length in (
            (join_down, self.column, columns, width),
            (join_across, self.row, rows, height),
        ):
            if own:
                join(canvas, OVERLAP / 2, chart.across, window, is_cut=True)
            if own < count - 1:
                join(canvas, length - OVERLAP / 2, chart.across, window, is_cut=False)
        return canvas
