"""Where tiles and strips of counters go on the paper. Distances are in points, from the top left of the page."""

from collections.abc import Sequence

from cardgen.draw.tile import EDGE, breadth
from cardgen.print.pages.imposition import MARGIN, Page, Placement
from cardgen.print.render.faces import Face

_GAP = 4


class Tiling:
    """Fills pages from the top, each under the same heading."""

    def __init__(self, paper: tuple[float, float], heading: Face) -> None:
        self.pages: list[Page] = []
        self._width, self._height = paper
        self._heading = heading
        self._y = self._height

    def add_tiles(self, tiles: Sequence[Face], across: float) -> None:
        """Tiles touch at their corners, so that every cut runs straight across the page and through no tile."""
        wide = breadth(across, across / 2)
        halves = int((self._width - 2 * MARGIN) // (wide / 2))
        left, done, indent = (self._width - halves * wide / 2) / 2, 0, 0
        while done < len(tiles):
            row = tiles[done : done + (halves - indent) // 2]
            top = self._take(across)
            for column, tile in enumerate(row):
                self.pages[-1].placements.append(
                    Placement(tile, left + (column + indent / 2) * wide - EDGE, top - EDGE)
                )
            done, indent = done + len(row), 1 - indent if halves > 2 else 0

    def add_strips(self, strips: Sequence[Face]) -> None:
        """Each shares its outline with the next, to save a cut."""
        self._y += _GAP
        for strip in strips:
            top = self._take(strip.height - 2 * EDGE)
            self.pages[-1].placements.append(self._centred(strip, top - EDGE))

    def _take(self, height: float) -> float:
        if self._y + height > self._height - MARGIN:
            self.pages.append(Page(self._width, self._height, [self._centred(self._heading, MARGIN)]))
            self._y = MARGIN + self._heading.height + _GAP
        self._y += height
        return self._y - height

    def _centred(self, face: Face, top: float) -> Placement:
        return Placement(face, (self._width - face.width) / 2, top)


def largest_tile(paper: tuple[float, float]) -> float:
    """Across the flats. Paper is upright, so its width is the limit."""
    return (paper[0] - 2 * MARGIN) / breadth(1, 0.5)
