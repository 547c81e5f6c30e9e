"""Laying out a scenario's terrain, labels and sides on its map."""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import fold, match, quote, suggest
from cardgen.rules.battlefield import (
    EDGES,
    PATTERNS,
    TERRAINS,
    AnyTerrain,
    Cell,
    Edge,
    Ground,
    OwnTerrain,
    Pattern,
    Start,
    cell_at,
    formation,
)

Fault = tuple[Key, str, str]  # where it is, its cause and its fix


class Feature(Record):
    at: tuple[str, ...]
    type: str = ""
    name: str = ""  # of the user's own terrain, which has no type
    pattern: Pattern | None = None
    rule: str = ""


class Label(Record):
    at: str
    text: str


class MapDesign(Record):
    columns: int | None = None
    rows: int | None = None
    terrain: tuple[Feature, ...] = ()
    labels: tuple[Label, ...] = ()


class Deployment(Record):
    side: str
    edge: Edge | None = None
    at: tuple[str, ...] = ()
    heading: int | None = None  # as on a clock


class MapLayout:
    """Places terrain and sides on a map. `faults` has the key, cause and fix of whatever cannot be placed."""

    def __init__(self, usual: Ground, design: MapDesign) -> None:
        self.ground = replace(usual, columns=design.columns or usual.columns, rows=design.rows or usual.rows)
        self.faults: list[Fault] = []
        self.terrain: dict[Cell, AnyTerrain] = {}
        self.terrain_rules: dict[AnyTerrain, str] = {}
        self.labels: dict[Cell, str] = {}
        self._own: dict[str, OwnTerrain] = {}
        for index, feature in enumerate(design.terrain):
            if kind := self._kind_of(("map", "terrain", index), feature, design.terrain):
                self._lay(("map", "terrain", index), kind, feature)
        for index, label in enumerate(design.labels):
            for key, number, cell in self._on_map(("map", "labels", index, "at"), [label.at]):
                if cell in self.labels:
                    self.faults.append((key, f"hex {number} has two labels", "Make them one, or move one."))
                self.labels[cell] = label.text
        self._taken = {cell for cell, kind in self.terrain.items() if kind == "rock"}

    def _kind_of(self, key: Key, feature: Feature, features: Sequence[Feature]) -> AnyTerrain | None:
        """Patches of one name are one terrain, which takes a pattern that no other has unless it is given one."""
        if feature.type:
            if not (found := next((own for own in TERRAINS if own == feature.type), None)):
                advice = f"{suggest(feature.type, TERRAINS)} Terrain of your own has a name, in place of a type."
                self.faults.append(((*key, "type"), f"there is no terrain of the type {quote(feature.type)}", advice))
            return found
        if not feature.name:
            advice = "Give it a type (cloud, storm or rock), or a name if it is terrain of your own."
            self.faults.append((key, "this terrain has no 'type' or 'name'", advice))
            return None
        if usual := match(feature.name, TERRAINS):
            message = f"cardgen has terrain called {usual} already"
            self.faults.append(((*key, "name"), message, f"Write type: {usual} for that, or choose another name."))
            return None
        if (name := fold(feature.name)) not in self._own:
            used = {own.pattern: own.name for own in self._own.values()}
            given = [own.pattern for own in features if own.pattern and fold(own.name) == name]
            spare = [own for own in PATTERNS if own not in used and all(other.pattern != own for other in features)]
            if not (pattern := next(iter(given or spare), None)):
                message = f"a map has patterns for only {len(PATTERNS)} kinds of your own terrain"
                self.faults.append(((*key, "name"), message, "Leave one out, or put labels on its hexes."))
                return None
            if pattern in used:
                message = f"{quote(used[pattern])} is drawn with {pattern} already"
                self.faults.append(((*key, "pattern"), message, "Choose another pattern, or leave it out."))
            self._own[name] = OwnTerrain(feature.name, pattern)
        if feature.pattern not in (None, (kind := self._own[name]).pattern):
            self.faults.append(((*key, "pattern"), f"{quote(kind.name)} has two patterns", "Keep one of them."))
        return kind

    def _lay(self, key: Key, kind: AnyTerrain, feature: Feature) -> None:
        def called(own: AnyTerrain) -> str:
            return quote(own.name) if isinstance(own, OwnTerrain) else own

        if feature.rule and self.terrain_rules.setdefault(kind, feature.rule) != feature.rule:
            self.faults.append(((*key, "rule"), f"{called(kind)} has two rules", "Write them as one."))
        for own, number, cell in self._on_map((*key, "at"), feature.at):
            if self.terrain.setdefault(cell, kind) != kind:
                message = f"hex {number} is both {called(self.terrain[cell])} and {called(kind)}"
                self.faults.append((own, message, "Keep one of them."))

    def deploy(self, sides: Sequence[tuple[str, int]], deployments: Sequence[Deployment]) -> tuple[Start, ...]:
        """`sides` has each one's name, and how many vessels it puts on the map."""
        orders = self.orders([name for name, _ in sides], deployments)
        cells = {side: self._in_hexes(*orders[side], *sides[side]) for side in orders if orders[side][1].at}
        free = [edge for edge in EDGES if all(order.edge != edge for _, order in orders.values())]
        starts = []
        for side, (name, vessels) in enumerate(sides):
            key, order = orders.get(side, (("sides", side), Deployment(name)))
            if order.heading and order.heading % 2:
                message = f"a heading of {order.heading} points at a corner of the hex"
                self.faults.append(((*key, "heading"), message, "Choose an even number, from 2 to 12."))
            if side not in cells:
                if not order.edge:
                    free.remove(edge := _facing(free, side, [own.edge for _, own in orders.values()]))
                cells[side] = self._on_edge(key, order.edge or edge, name, vessels)
            starts.append(Start(cells[side], order.heading // 2 % 6 if order.heading else None))
        return tuple(starts)

    def orders(self, names: list[str], deployments: Sequence[Deployment]) -> dict[int, tuple[Key, Deployment]]:
        """The entries, by side. Where two sides share a name, that name's entries go to them in turn."""
        orders: dict[int, tuple[Key, Deployment]] = {}
        for index, order in enumerate(deployments):
            key, name = ("deployment", index), match(order.side, names)
            if waiting := [side for side, own in enumerate(names) if own == name and side not in orders]:
                orders[waiting[0]] = key, order
            elif name:
                self.faults.append((key, f"{quote(name)} is deployed twice", "Keep one of them."))
            else:
                self.faults.append(
                    ((*key, "side"), f"no side is named {quote(order.side)}", suggest(order.side, dict.fromkeys(names)))
                )
        return orders

    def _in_hexes(self, key: Key, order: Deployment, name: str, vessels: int) -> tuple[Cell, ...]:
        if len(order.at) != vessels:
            message = (
                f"{quote(name)} has {counted(vessels, 'vessel')} to place, but {counted(len(order.at), 'hex', 'hexes')}"
            )
            advice = "Give a hex for each, in the order of its units. Those that are carried need none."
            self.faults.append(((*key, "at"), message, advice))
        placed = self._on_map((*key, "at"), order.at)
        for own, number, cell in placed:
            if cell in self._taken:
                holds = "is rock" if self.terrain.get(cell) == "rock" else "already holds a vessel"
                self.faults.append((own, f"hex {number} {holds}", "Choose another."))
            self._taken.add(cell)
        return tuple(cell for *_, cell in placed)

    def _on_edge(self, key: Key, edge: Edge, name: str, vessels: int) -> tuple[Cell, ...]:
        cells = tuple(islice(formation(self.ground, edge, self._taken), vessels))
        if len(cells) < vessels:
            message = f"the {edge} edge has room for {len(cells)} of the {vessels} vessels of {quote(name)}"
            self.faults.append((key, message, "Enlarge the map, or give each a hex under deployment."))
        self._taken.update(cells)
        return cells

    def _on_map(self, key: Key, numbers: Sequence[str]) -> list[tuple[Key, str, Cell]]:
        return on_map(key, numbers, self.ground.columns, self.ground.rows, self.faults)


def on_map(
    key: Key, numbers: Sequence[str], columns: int, rows: int, faults: list[Fault]
) -> list[tuple[Key, str, Cell]]:
    """The key, number and cell of each hex that is on the map. The others are added to `faults`."""
    found = []
    for index, number in enumerate(numbers):
        column, row = cell = cell_at(number)
        if 0 <= column < columns and 0 <= row < rows:
            found.append(((*key, index), number, cell))
        else:
            advice = f"Its hexes run from 0101 to {columns:02}{rows:02}: the column, and then the row."
            faults.append(((*key, index), f"hex {number} is off the map", advice))
    return found


def _facing(free: list[Edge], side: int, chosen: Sequence[Edge | None]) -> Edge:
    """The edge opposite a side that chose its own, or else this side's usual edge."""
    wanted = [EDGES[EDGES.index(edge) ^ 1] for edge in chosen if edge]
    return next(edge for edge in (*wanted, EDGES[side], *EDGES) if edge in free)
