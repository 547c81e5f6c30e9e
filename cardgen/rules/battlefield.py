"""Where a battle is fought, how it begins and what wins it: the map, the wind, the starting hexes, the objectives."""

from collections.abc import Collection, Iterator
from typing import Literal, get_args

from cardgen.core.record import Record
from cardgen.language.messages import card_text, deferred, gettext
from cardgen.rules.printed_names import name_with_fleet, printed_name

Cell = tuple[int, int]  # a column and a row, both from 0. Odd columns lie half a hex lower
Terrain = Literal["cloud", "storm", "rock"]
Edge = Literal["west", "east", "north", "south"]
Pattern = Literal["stripes", "dots", "waves", "crosses", "grid", "rings", "zigzags", "checks"]
Aim = Literal["escape", "destroy", "capture", "survive", "hold"]

AIMS: tuple[Aim, ...] = get_args(Aim)
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
EDGES: tuple[Edge, ...] = ("west", "east", "north", "south")  # in the order that sides take them
SMALLEST_MAP, LARGEST_MAP = 5, 60  # columns, and rows
_TITLES: dict[Terrain, str] = {
    # Translators: These three are kinds of terrain on the map.
    "cloud": deferred("Cloud"),
    "storm": deferred("Storm"),
    "rock": deferred("Floating rock"),
}


class OwnTerrain(Record):
    """Terrain of the user's own. It prints, and a simulator takes it for clear sky."""

    name: str
    pattern: Pattern


AnyTerrain = Terrain | OwnTerrain


class Ground(Record):
    """A game's usual map, and how far apart the sides start on it."""

    columns: int = 15
    rows: int = 15
    apart: int = 10
    wind: str | None = None  # the wind's strength at the start, where the game sets it


class Start(Record):
    cells: tuple[Cell, ...]  # one for each vessel that is not carried
    heading: int | None = None  # in hexsides, clockwise from north. None if it is rolled


class Named(Record):
    """A vessel that an objective names."""

    side: int
    index: int  # among her fleet's vessels, with those that are carried
    vessel: str  # her own name
    fleet: str = ""  # given only if another fleet has a vessel of that name

    @property
    def name(self) -> str:
        """As a scenario's objectives give it."""
        return f"{self.vessel} of {self.fleet}" if self.fleet else self.vessel

    @property
    def in_print(self) -> str:
        return name_with_fleet(self.vessel, self.fleet) if self.fleet else printed_name(self.vessel)


class Objective(Record):
    side: int
    kind: Aim
    need: int  # how many of its vessels, or of the hexes to be held
    vessels: tuple[Named, ...] = ()
    cells: tuple[Cell, ...] = ()  # the hexes to be held, or the open ones of the edge
    edge: Edge | None = None
    rounds: int = 1  # for which the hexes must be held


class Battlefield(Record):
    columns: int
    rows: int
    starts: tuple[Start, ...] = ()
    terrain: dict[Cell, AnyTerrain] = {}
    wind_from: int | None = None  # as on a clock. None if it is rolled
    wind_strength: str | None = None
    rounds: int | None = None
    is_won_on_points: bool = False  # whether points decide the battle when the rounds run out
    objectives: tuple[Objective, ...] = ()
    terrain_rules: dict[AnyTerrain, str] = {}  # in the user's words
    labels: dict[Cell, str] = {}

    @property
    def kinds_of_terrain(self) -> list[AnyTerrain]:
        """Those on the map: cardgen's first, and then the user's own."""
        found = dict.fromkeys(self.terrain.values())
        return [*(kind for kind in _TITLES if kind in found), *(kind for kind in found if kind not in _TITLES)]


def terrain_title(kind: AnyTerrain) -> str:
    return card_text(kind.name) if isinstance(kind, OwnTerrain) else gettext(_TITLES[kind])


def cell_at(number: str) -> Cell:
    return int(number[:2]) - 1, int(number[2:]) - 1


def number_of(cell: Cell) -> str:
    return f"{cell[0] + 1:02}{cell[1] + 1:02}"


def edge_cells(columns: int, rows: int, edge: Edge) -> list[Cell]:
    """The first or last column, or the first or last hex of every column."""
    if edge in ("west", "east"):
        return [(0 if edge == "west" else columns - 1, row) for row in range(rows)]
    return [(column, 0 if edge == "north" else rows - 1) for column in range(columns)]


def formation(ground: Ground, edge: Edge, taken: Collection[Cell] = ()) -> Iterator[Cell]:
    """The hexes in which a side forms up, best first: a line with a hex between friends, and then ranks behind it.

    A side too large for that fills the gaps.
    """
    is_upright = edge in ("west", "east")
    depth, breadth = (ground.columns, ground.rows) if is_upright else (ground.rows, ground.columns)
    apart = min(ground.apart, depth - 1)
    near = (depth - 1 - apart) // 2
    ranks = range(near, -1, -1) if edge in ("west", "north") else range(near + apart, depth)
    middle = breadth // 2
    for gaps in (0, 1):
        files = sorted(range((middle + gaps) % 2, breadth, 2), key=lambda file: abs(file - middle))
        cells = ((rank, file) if is_upright else (file, rank) for rank in ranks for file in files)
        yield from (cell for cell in cells if cell not in taken)
