"""Where each face goes on the paper. Distances are in points, from the top left of the page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from cardgen.printing import MILLIMETRE, PAPERS, SIZES, Printing
from cardgen.problems import OptionError
from cardgen.render.faces import Face

MARGIN = 18  # printers lose up to a quarter inch at each edge
SLIP = (168, 16)  # the size of a note in the margin: it fits between two cut marks
FLIPS = {"duplex": "long", "duplex-short": "short"}
HOW_TO_PRINT = {
    **{
        layout: f"Print at actual size (100%), double-sided, flipping on the {edge} edge."
        for layout, edge in FLIPS.items()
    },
    "fold": "Print at actual size (100%), on one side; cut between the columns, fold on the dashes, glue and trim.",
    "cards": "Each page is one face, front then back; print at actual size (100%).",
}
_MARK_GAP, _MARK_LENGTH, _CROSS = 4, 12, 2.5
_SLIP_GAP = 2
_TEXT_INSET = 9  # how far a card's text stays inside its cut

Leaf = tuple[Face, Face]  # one card's front and back
Line = tuple[float, float, float, float]


class Placement(NamedTuple):
    face: Face
    x: float = 0
    y: float = 0
    upside_down: bool = False
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # shown to the left, top, right and bottom of the cut
    sideways: bool = False  # turned to read upward, about its top left corner


@dataclass
class Page:
    width: float
    height: float
    placements: list[Placement] = field(default_factory=list)
    cut_marks: list[Line] = field(default_factory=list)
    crosses: list[Line] = field(default_factory=list)
    fold_marks: list[Line] = field(default_factory=list)

    @classmethod
    def of(cls, face: Face) -> "Page":
        return cls(face.width, face.height, [Placement(face)])


@dataclass(frozen=True)
class Grid:
    """Cells in the middle of a page. In the fold layout a cell holds both faces of a card."""

    page_width: float
    page_height: float
    cell_width: float
    cell_height: float

    @classmethod
    def for_printing(cls, printing: Printing) -> "Grid":
        (short, long), size = PAPERS[printing.paper], SIZES[printing.size]
        folded = printing.layout == "fold"
        cell = (size.width * (2 if folded else 1), size.height)
        # Duplex stays upright, so that "long edge" means the same for every size of card.
        pages = [(short, long), (long, short)] if folded else [(short, long)]
        grid = max((cls(*page, *cell) for page in pages), key=lambda grid: grid.capacity)
        if not grid.capacity:
            raise OptionError(f"{printing.size} cards do not fit {printing.paper.title()} paper")
        right, down = back_shift(printing)
        if abs(right) > grid.left or abs(down) > grid.top:
            room = " and ".join(f"{edge / MILLIMETRE:.1f}" for edge in (grid.left, grid.top))
            raise OptionError(
                f"that back offset does not fit: {printing.size} cards on {printing.paper.title()} paper leave "
                f"{room} mm beside and above them, so the backs would run off the page. Use --layout fold instead."
            )
        return grid

    @property
    def columns(self) -> int:
        return int((self.page_width - 2 * MARGIN) // self.cell_width)

    @property
    def rows(self) -> int:
        return int((self.page_height - 2 * MARGIN) // self.cell_height)

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def left(self) -> float:
        return (self.page_width - self.columns * self.cell_width) / 2

    @property
    def top(self) -> float:
        return (self.page_height - self.rows * self.cell_height) / 2

    def corner(self, row: int, column: int) -> tuple[float, float]:
        return self.left + column * self.cell_width, self.top + row * self.cell_height


def back_shift(printing: Printing) -> tuple[float, float]:
    """How far the backs move right and down on their page. Only a sheet that is flipped can drift."""
    right, down = printing.back_offset if printing.layout in FLIPS else (0, 0)
    return right * MILLIMETRE, down * MILLIMETRE


def offset_caution(printing: Printing) -> str:
    """What the user should know about a back offset that is allowed, if anything."""
    if any(printing.back_offset) and printing.layout not in FLIPS:
        return f"The back offset is not used: it is only for the layouts {' and '.join(FLIPS)}."
    grid, (right, down) = Grid.for_printing(printing), back_shift(printing)
    if min(grid.left - abs(right), grid.top - abs(down)) + _TEXT_INSET < MARGIN:
        return (
            "This back offset can put text within 1/4 in of the paper's edge, which some printers cannot reach. "
            "Check the first sheet, or use --layout fold."
        )
    return ""


def impose(leaves: Sequence[Leaf], printing: Printing, slips: Sequence[Face] = ()) -> list[Page]:
    """Up to two `slips` go in the margins of each page of fronts."""
    if printing.layout == "cards":
        return [Page.of(face) for leaf in leaves for face in leaf]
    grid, pages = Grid.for_printing(printing), []
    for start in range(0, len(leaves), grid.capacity):
        cells = {divmod(slot, grid.columns): leaf for slot, leaf in enumerate(leaves[start : start + grid.capacity])}
        front = _folded(grid, cells) if printing.layout == "fold" else _fronts(grid, cells)
        front.placements += _in_margins(grid, slips)
        pages += [front] if printing.layout == "fold" else [front, _backs(grid, cells, printing)]
    return pages


def _in_margins(grid: Grid, slips: Sequence[Face]) -> list[Placement]:
    """Above and below the cards if a printer can reach there, or else beside them."""
    length, thickness = SLIP
    room = MARGIN + thickness + _SLIP_GAP
    right, bottom = grid.corner(grid.rows, grid.columns)
    if grid.top >= room:
        x, ys = grid.left + _MARK_GAP, (grid.top - _SLIP_GAP - thickness, bottom + _SLIP_GAP)
        return [Placement(slip, x, y) for slip, y in zip(slips, ys, strict=False)]
    if grid.left >= room:
        xs, y = (grid.left - _SLIP_GAP - thickness, right + _SLIP_GAP), grid.top + (grid.cell_height + length) / 2
        return [Placement(slip, x, y, sideways=True) for slip, x in zip(slips, xs, strict=False)]
    return []


def _fronts(grid: Grid, cells: dict[tuple[int, int], Leaf]) -> Page:
    page = _marked(grid, list(cells))
    page.placements = [Placement(front, *grid.corner(*cell)) for cell, (front, _) in cells.items()]
    return page


def _backs(grid: Grid, cells: dict[tuple[int, int], Leaf], printing: Printing) -> Page:
    """Backs carry no marks: they land less exactly, and one cuts from the front."""
    short_edge = printing.layout == "duplex-short"
    backs = {
        (grid.rows - 1 - row, column) if short_edge else (row, grid.columns - 1 - column): back
        for (row, column), (_, back) in cells.items()
    }
    right, down = back_shift(printing)
    page = Page(grid.page_width, grid.page_height)
    for (row, column), back in backs.items():
        x, y = grid.corner(row, column)
        # Colour runs past the cut wherever no card is next door, to forgive a printer's drift.
        beside = ((row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column))
        to_left, above, to_right, below = (0 if cell in backs else back.bleed for cell in beside)
        page.placements.append(Placement(back, x + right, y + down, short_edge, (to_left, above, to_right, below)))
    return page


def _folded(grid: Grid, cells: dict[tuple[int, int], Leaf]) -> Page:
    page = _marked(grid, list(cells))
    for cell, (front, back) in cells.items():
        x, y = grid.corner(*cell)
        fold = x + front.width
        page.placements += [Placement(front, x, y), Placement(back, fold, y)]
        page.fold_marks.append(
            (fold, y - _MARK_GAP - _MARK_LENGTH, fold, y + grid.cell_height + _MARK_GAP + _MARK_LENGTH)
        )
    return page


def _marked(grid: Grid, cells: list[tuple[int, int]]) -> Page:
    """Marks in the margins, and crosses at the corners, since a printer may not reach the margins."""
    corners = sorted({grid.corner(row + down, column + right) for row, column in cells for down, right in _CORNERS})
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    page = Page(grid.page_width, grid.page_height)
    for x in xs:
        page.cut_marks += [(x, ys[0] - near, x, ys[0] - far), (x, ys[-1] + near, x, ys[-1] + far)]
    for y in ys:
        page.cut_marks += [(xs[0] - near, y, xs[0] - far, y), (xs[-1] + near, y, xs[-1] + far, y)]
    for x, y in corners:
        page.crosses += [(x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS)]
    return page


_CORNERS = list(product((0, 1), repeat=2))
