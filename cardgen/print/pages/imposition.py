"""Where each face goes on the paper. Distances are in points, from the top left of the page."""

from collections.abc import Mapping, Sequence
from itertools import product

from msgspec.structs import replace

from cardgen.core.printing import MILLIMETRE, PAPERS, SIZES, Printing
from cardgen.core.problems import OptionError
from cardgen.core.record import Mutable, Record
from cardgen.language.messages import deferred
from cardgen.language.placeholders import filled
from cardgen.print.render.faces import Face

MARGIN = 18  # printers lose up to a quarter inch at each edge
SLIP = (168, 16)  # the usual size of a note in the margin: it fits between two cut marks
FLIPS = {"duplex": "long", "duplex-short": "short"}
PRINTING_ADVICE = {
    "duplex": deferred("Print at actual size (100%%), double-sided, flipping on the long edge."),
    "duplex-short": deferred("Print at actual size (100%%), double-sided, flipping on the short edge."),
    # Translators: It stands in a page's margin, where 115 letters fit best.
    "fold": deferred(
        "Print at actual size (100%%), on one side; cut between the columns, fold on the dashes, glue and trim."
    ),
    "cards": "Each page is one face, front then back; print at actual size (100%%).",  # no page carries this
}
HOW_TO_PRINT = {layout: filled(advice, {}) for layout, advice in PRINTING_ADVICE.items()}  # always in English
_MARK_GAP, _MARK_LENGTH, _CROSS = 4, 12, 2.5
_SLIP_GAP = 2
_LEAST_GUTTER, _TICK_GAP = 5, 1  # between cards at least this far apart, the marks stay off the cards
_ROUNDING = 1e-6  # sizes in inches come by way of millimetres
_TEXT_INSET = 9  # how far a card's text stays inside its cut

Leaf = tuple[Face, Face]  # one card's front and back
Line = tuple[float, float, float, float]


class Placement(Record):
    face: Face
    x: float = 0
    y: float = 0
    upside_down: bool = False
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # shown to the left, top, right and bottom of the cut
    sideways: bool = False  # turned to read upward, about its top left corner


class Page(Mutable):
    width: float
    height: float
    placements: list[Placement] = []
    cut_marks: list[Line] = []
    crosses: list[Line] = []
    dashes: list[Line] = []  # to fold or cut along
    bleed: float = 0  # how much of each edge is to be trimmed off
    # A landscape page is turned to read upward, so that every sheet of a double-sided job flips about the same edge.
    is_turned: bool = False
    # For the PDF's outline: the part that starts here, if any, and the cards or sheets that do.
    part: str = ""
    names: tuple[str, ...] = ()

    @classmethod
    def of(cls, face: Face, bleed: float = 0) -> "Page":
        placement = Placement(face, bleed, bleed, bleed=(bleed,) * 4)
        return cls(face.width + 2 * bleed, face.height + 2 * bleed, [placement], bleed=bleed)


class Grid(Record):
    """Cells in the middle of a page. In the fold layout a cell holds both faces of a card."""

    page_width: float
    page_height: float
    cell_width: float
    cell_height: float
    bleed: float = 0
    gutter: float = 0  # from one cell's cut to the next one's

    @classmethod
    def for_printing(cls, printing: Printing) -> "Grid":
        """Refuses what does not fit the paper."""
        (short, long), size = PAPERS[printing.paper], SIZES[printing.size]
        folded, bleed = printing.layout == "fold", printing.bleed * MILLIMETRE
        cell = (size.width * (2 if folded else 1), size.height, bleed, 2 * bleed + printing.gap * MILLIMETRE)
        pages = [(short, long), (long, short)] if folded or printing.is_large else [(short, long)]
        grid = max((cls(*page, *cell) for page in pages), key=lambda grid: grid.capacity)
        if not grid.capacity and printing.layout != "cards":
            room = " × ".join(f"{(side - 2 * MARGIN) / MILLIMETRE:.1f}" for side in (short, long))
            raise OptionError(
                f"{'a front and a back of ' * folded}{printing.size} {'' if folded else 'cards '}do not fit "
                f"{printing.paper.title()} paper, of which a printer reaches {room} mm. "
                "Choose a smaller size, or --layout cards for a page to each face."
            )
        right, down = grid.shift(printing)
        if printing.layout in FLIPS and (abs(right) > grid.left or abs(down) > grid.top):
            raise OptionError(
                f"that back offset does not fit: {printing.size} cards on {printing.paper.title()} paper leave "
                f"{grid.room} beside and above them, so the backs would run off the page. Use --layout fold instead."
            )
        return grid

    @property
    def is_landscape(self) -> bool:
        return self.page_width > self.page_height

    @property
    def columns(self) -> int:
        return self._fitting(self.page_width, self.cell_width)

    @property
    def rows(self) -> int:
        return self._fitting(self.page_height, self.cell_height)

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def left(self) -> float:
        return (self.page_width + self.gutter - self.columns * (self.cell_width + self.gutter)) / 2

    @property
    def top(self) -> float:
        return (self.page_height + self.gutter - self.rows * (self.cell_height + self.gutter)) / 2

    @property
    def room(self) -> str:
        """Beside and above the cards, in words."""
        beside, above = (self.top, self.left) if self.is_landscape else (self.left, self.top)
        return f"{beside / MILLIMETRE:.1f} and {above / MILLIMETRE:.1f} mm"

    def shift(self, printing: Printing) -> tuple[float, float]:
        """How far the backs move right and down the grid, which may lie sideways on the paper."""
        right, down = back_shift(printing)
        return (-down, right) if self.is_landscape else (right, down)

    def corner(self, row: int, column: int) -> tuple[float, float]:
        return self.left + column * (self.cell_width + self.gutter), self.top + row * (self.cell_height + self.gutter)

    def _fitting(self, page: float, cell: float) -> int:
        """The outermost bleed is cut off, so it may lie where a printer cannot reach."""
        return int((page - 2 * MARGIN + self.gutter + _ROUNDING) // (cell + self.gutter))


def back_shift(printing: Printing) -> tuple[float, float]:
    """How far the backs move right and down on their page. Only a sheet that is flipped can drift."""
    right, down = printing.back_offset if printing.layout in FLIPS else (0, 0)
    return right * MILLIMETRE, down * MILLIMETRE


def offset_caution(printing: Printing) -> str:
    """What the user should know about a back offset that is allowed, if anything."""
    if any(printing.back_offset) and printing.layout not in FLIPS:
        return f"The back offset is not used: it is only for the layouts {' and '.join(FLIPS)}."
    grid = Grid.for_printing(printing)
    right, down = grid.shift(printing)
    if min(grid.left - abs(right), grid.top - abs(down)) + _TEXT_INSET < MARGIN:
        return (
            "This back offset can put text within 1/4 in of the paper's edge, which some printers cannot reach. "
            "Check the first sheet, or use --layout fold."
        )
    return ""


def impose(
    leaves: Sequence[Leaf], printing: Printing, slips: Sequence[Face] = (), names: Mapping[int, str] | None = None
) -> list[Page]:
    """Up to two `slips` go in the margins of each page of fronts. `names` has those of some leaves, by number."""
    grid, pages, names = Grid.for_printing(printing), [], names or {}
    capacity = 1 if printing.layout == "cards" else grid.capacity
    for start in range(0, len(leaves), capacity):
        own = leaves[start : start + capacity]
        if printing.layout == "cards":
            sheet = [Page.of(face, grid.bleed) for face in own[0]]
        else:
            cells = {divmod(slot, grid.columns): leaf for slot, leaf in enumerate(own)}
            folded = printing.layout == "fold"
            sheet = [_folded(grid, cells)] if folded else [_fronts(grid, cells), _backs(grid, cells, printing)]
            sheet = [replace(page, is_turned=grid.is_landscape and not folded) for page in sheet]
            sheet[0].placements += _in_margins(grid, slips, own[0][0].width)
        sheet[0].names = tuple(names[number] for number in range(start, start + capacity) if number in names)
        pages += sheet
    return pages


def _in_margins(grid: Grid, slips: Sequence[Face], card_width: float) -> list[Placement]:
    """Above and below the cards, or else beside them: where a printer can reach, and across no mark."""
    length, thickness = SLIP[0], max((slip.height for slip in slips), default=0)
    between_marks, beyond_marks = grid.bleed + _SLIP_GAP, grid.bleed + _MARK_GAP + _MARK_LENGTH + _SLIP_GAP
    for needed, away in ((length + 2 * _MARK_GAP, between_marks), (0, beyond_marks)):
        if card_width >= needed and grid.top >= MARGIN + thickness + away:
            x = min(grid.left + _MARK_GAP, (grid.page_width - length) / 2)
            ys = (grid.top - away - thickness, grid.page_height - grid.top + away)
            return [Placement(slip, x, y) for slip, y in zip(slips, ys, strict=False)]
        if grid.cell_height >= needed and grid.left >= MARGIN + thickness + away:
            xs = (grid.left - away - thickness, grid.page_width - grid.left + away)
            y = grid.top + (grid.cell_height + length) / 2
            return [Placement(slip, x, y, sideways=True) for slip, x in zip(slips, xs, strict=False)]
    return []


def _fronts(grid: Grid, cells: dict[tuple[int, int], Leaf]) -> Page:
    page = _marked(grid, list(cells))
    bleed = (grid.bleed,) * 4
    page.placements = [Placement(front, *grid.corner(*cell), bleed=bleed) for cell, (front, _) in cells.items()]
    return page


def _backs(grid: Grid, cells: dict[tuple[int, int], Leaf], printing: Printing) -> Page:
    """Backs carry no marks: they land less exactly, and one cuts from the front."""
    tumbles = (printing.layout == "duplex-short") != grid.is_landscape  # the cards turn head over heels
    backs = {
        (grid.rows - 1 - row, column) if tumbles else (row, grid.columns - 1 - column): back
        for (row, column), (_, back) in cells.items()
    }
    right, down = grid.shift(printing)
    page = Page(grid.page_width, grid.page_height)
    for (row, column), back in backs.items():
        x, y = grid.corner(row, column)
        # Colour runs past the cut as far as any card next door allows, to forgive a printer's drift.
        beside = ((row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column))
        shared = min(back.bleed, grid.gutter / 2)
        to_left, above, to_right, below = (shared if cell in backs else back.bleed for cell in beside)
        page.placements.append(Placement(back, x + right, y + down, tumbles, (to_left, above, to_right, below)))
    return page


def _folded(grid: Grid, cells: dict[tuple[int, int], Leaf]) -> Page:
    page, bleed = _marked(grid, list(cells)), grid.bleed
    reach = bleed + _MARK_GAP + _MARK_LENGTH
    for cell, (front, back) in cells.items():
        x, y = grid.corner(*cell)
        fold = x + front.width
        page.placements += [
            Placement(front, x, y, bleed=(bleed, bleed, 0, bleed)),
            Placement(back, fold, y, bleed=(0, bleed, bleed, bleed)),
        ]
        page.dashes.append((fold, y - reach, fold, y + grid.cell_height + reach))
    return page


def _marked(grid: Grid, cells: list[tuple[int, int]]) -> Page:
    """Marks in the margins, and at each card's corners, since a printer may not reach the margins."""
    corners = {
        (round(x + right * grid.cell_width, 6), round(y + down * grid.cell_height, 6), 2 * right - 1, 2 * down - 1)
        for x, y in (grid.corner(*cell) for cell in cells)
        for down, right in product((0, 1), repeat=2)
    }
    points = sorted({(x, y) for x, y, _, _ in corners})
    xs, ys = sorted({x for x, _ in points}), sorted({y for _, y in points})
    near, far = grid.bleed + _MARK_GAP, grid.bleed + _MARK_GAP + _MARK_LENGTH
    page = Page(grid.page_width, grid.page_height)
    for x in xs:
        page.cut_marks += [(x, ys[0] - near, x, ys[0] - far), (x, ys[-1] + near, x, ys[-1] + far)]
    for y in ys:
        page.cut_marks += [(xs[0] - near, y, xs[0] - far, y), (xs[-1] + near, y, xs[-1] + far, y)]
    if grid.gutter < _LEAST_GUTTER:
        for x, y in points:
            page.crosses += [(x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS)]
        return page
    # Only the arms of a cross that point away from the card.
    start, end = _TICK_GAP, min(grid.gutter / 2, _MARK_LENGTH)
    for x, y, across, down in sorted(corners):
        page.crosses += [(x + across * start, y, x + across * end, y), (x, y + down * start, x, y + down * end)]
    return page
