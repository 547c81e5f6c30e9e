"""A map cut into pages that overlap."""

import math

from msgspec.structs import replace

from cardgen.core.printing import MILLIMETRE
from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.table_map import Window, join_across, join_down, map_size, page_key, table_map
from cardgen.language.messages import gettext, pgettext
from cardgen.print.views.map_words import captions_on, map_key
from cardgen.print.views.regions import Region
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.livery import Livery

OVERLAP = 10 * MILLIMETRE
_MARGIN, _HEADING, _KEY_GAP, _NARROWEST_KEY = 20, 22, 5, 110  # points


class TableMap(Record):
    title: str  # as it prints
    battlefield: Battlefield
    liveries: tuple[Livery, ...]
    across: float  # a hex, in points from side to side
    has_key: bool = False  # under its picture. On paper it always has one

    def part(self, window: Window, number_size: float = 7, *, has_key: bool = True) -> Canvas:
        captions = captions_on(self.battlefield, self.across, has_key=has_key)
        return table_map(self.battlefield, self.liveries, self.across, window, number_size, captions)

    def key(self, width: float) -> Canvas | None:
        return map_key(self.battlefield, self.liveries, self.across, width)

    def whole(self) -> Canvas:
        """For a screen, where the numbers grow with the hexes."""
        wide, high = map_size(self.battlefield, self.across)
        picture = self.part(Window(0, 0, wide, high), self.across / 9, has_key=self.has_key)
        if not (self.has_key and (key := self.key(wide - 2 * _KEY_GAP))):
            return picture
        canvas = Canvas(wide, high + key.height + 2 * _KEY_GAP)
        canvas.place(picture, 0, 0, wide, high)
        canvas.place(key, _KEY_GAP, high + _KEY_GAP, key.width, key.height)
        return canvas

    def pages(self, paper: tuple[float, float]) -> list["MapPage"]:
        room = Region(_MARGIN, _MARGIN + _HEADING, paper[0] - 2 * _MARGIN, paper[1] - 2 * _MARGIN - _HEADING)
        sizes = zip(map_size(self.battlefield, self.across), (room.width, room.height), strict=True)
        columns, rows = (max(1, math.ceil((whole - OVERLAP) / (shown - OVERLAP))) for whole, shown in sizes)
        pages = [MapPage(self, room, (columns, rows), column, row) for row in range(rows) for column in range(columns)]
        # The key goes under the map, or else beside it, or else on a page of its own.
        under, beside = pages[-columns], pages[columns - 1]
        spaces = [
            (-columns, 0, under.window.height + _KEY_GAP, room.width - OVERLAP, room.height),
            (columns - 1, beside.window.width + _KEY_GAP, 0, room.width, room.height - OVERLAP),
        ]
        for index, left, top, right, bottom in spaces:
            if right - left >= _NARROWEST_KEY:
                if not (key := self.key(right - left)):
                    return pages
                if top + key.height <= bottom:
                    place = Region(room.left + left, room.top + top, key.width, key.height)
                    pages[index] = replace(pages[index], legend_at=place)
                    return pages
        return [*pages, MapPage(self, room, (columns, rows), 0, rows, room)]


class MapPage(Record):
    chart: TableMap
    room: Region
    extent: tuple[int, int]  # in pages
    column: int
    row: int  # past the last, on a page that has only the map's key
    legend_at: Region | None = None  # where that key is, if it is on this page

    @property
    def has_hexes(self) -> bool:
        return self.row < self.extent[1]

    @property
    def legend(self) -> Canvas | None:
        return self.chart.key(self.legend_at.width) if self.legend_at else None

    @property
    def heading(self) -> Region:
        return Region(self.room.left, _MARGIN, self.room.width, _HEADING - 3)

    @property
    def place(self) -> str:
        columns, rows = self.extent
        if not self.has_hexes:
            # Translators: What the signs on a map mean.
            return pgettext("map", "Key")
        # Translators: Where one page of a map lies among the others.
        return gettext(
            "Row %(row)s of %(rows)s, page %(page)s of %(pages)s",
            row=self.row + 1,
            rows=rows,
            page=self.column + 1,
            pages=columns,
        )

    @property
    def advice(self) -> str:
        if self.extent == (1, 1) or not self.has_hexes:
            return ""
        if not (self.row or self.column):
            return gettext("Start with this page, at the top left.")
        # Translators: "It" is a page of the map. This shares one line with the size of a hex, so keep it short.
        return gettext("Cut along the dashes, and lay it on the pages before it so that the marks meet.")

    @property
    def key(self) -> Canvas:
        return page_key(*self.extent, (self.column, self.row), _HEADING - 5)

    @property
    def window(self) -> Window:
        wide, high = map_size(self.chart.battlefield, self.chart.across)
        left, top = self.column * (self.room.width - OVERLAP), self.row * (self.room.height - OVERLAP)
        return Window(left, top, min(self.room.width, wide - left), min(self.room.height, high - top))

    @property
    def picture(self) -> Canvas:
        chart, (columns, rows), window = self.chart, self.extent, self.window
        canvas = chart.part(window)
        for join, own, count, length in (
            (join_down, self.column, columns, window.width),
            (join_across, self.row, rows, window.height),
        ):
            if own:
                join(canvas, OVERLAP / 2, chart.across, window, is_cut=True)
            if own < count - 1:
                join(canvas, length - OVERLAP / 2, chart.across, window, is_cut=False)
        return canvas
