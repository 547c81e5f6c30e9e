"""Reading a scenario's objectives: whose each is, and which vessels and hexes it means."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Protocol, runtime_checkable

from msgspec import field
from msgspec.structs import replace

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import match, quote, suggest
from cardgen.rules.battlefield import AIMS, Aim, Battlefield, Cell, Edge, Named, Objective, edge_cells, number_of
from cardgen.rules.deployment import Fault, on_map
from cardgen.rules.fleet import Fleet

_FOR_OWN_VESSELS = ("escape", "survive")


@runtime_checkable
class Limited(Protocol):
    """The model of a vessel whose game knows that some objectives could never be met with her."""

    def why_never(self, aim: Aim) -> str:
        """Words to follow her name, or none if it can be met."""


class ObjectiveDesign(Record):
    side: str | None = None
    escape: tuple[str, ...] = ()
    destroy: tuple[str, ...] = ()
    capture: tuple[str, ...] = ()
    survive: tuple[str, ...] = ()
    hold: tuple[str, ...] = ()
    edge: Edge | None = None
    rounds: int | None = field(default=None, name="for")
    need: int | None = None
    text: str = ""

    @property
    def is_words(self) -> bool:
        """It is only a sentence, and so is one of the scenario's conditions."""
        return bool(self.text) and self == ObjectiveDesign(text=self.text)


class ObjectiveReader:
    """`faults` has the key, cause and fix of whatever is wrong, and `doubts` of whatever is probably a slip."""

    def __init__(self, fleets: Sequence[Fleet], sides: Sequence[Fleet], battlefield: Battlefield) -> None:
        """`fleets` have the names that the scenario gives, and `sides` have names that tell them apart."""
        self._fleets, self._sides, self._battlefield = fleets, sides, battlefield
        self.faults: list[Fault] = []
        self.doubts: list[Fault] = []

    def read(self, designs: Sequence[ObjectiveDesign]) -> tuple[Objective, ...]:
        found = (self._objective(("objectives", index), own) for index, own in enumerate(designs) if not own.is_words)
        return tuple(filter(None, found))

    def _objective(self, key: Key, design: ObjectiveDesign) -> Objective | None:
        doubted = len(self.doubts)
        earlier, kind, side = len(self.faults), self._kind(key, design), self._side(key, design)
        if kind is None or side is None:
            return None
        self._check_fields(key, kind, design)
        vessels: tuple[Named, ...] = ()
        cells: tuple[Cell, ...] = ()
        if kind == "hold":
            cells = self._hexes((*key, kind), design.hold)
        else:
            vessels = self._vessels((*key, kind), kind, side, getattr(design, kind))
        if self.faults[earlier:]:
            return None
        most = len(vessels or cells)
        if self.doubts[doubted:] and most < (design.need or 1):
            message = "too few of its vessels can take part, so this objective is left out"
            self.doubts.append((key, message, "Name other vessels, or remove it."))
            return None
        if (design.need or 0) > most:
            named = counted(most, "vessel") if vessels else counted(most, "hex", "hexes")
            advice = "Lower it, or leave it out to need them all."
            self.faults.append(((*key, "need"), f"need is {design.need}, but this objective names {named}", advice))
        if design.edge:
            cells = self._way_out((*key, "edge"), design.edge, vessels)
        return Objective(side, kind, design.need or most, vessels, cells, design.edge, design.rounds or 1)

    def _kind(self, key: Key, design: ObjectiveDesign) -> Aim | None:
        given = [kind for kind in AIMS if getattr(design, kind)]
        if design.text:
            advice = "Objectives are worded for you. Put a rule that is only words under conditions."
            self.faults.append(((*key, "text"), "an objective in words can have no other field", advice))
        elif not given:
            advice = f"Give it one of: {', '.join(AIMS)}."
            self.faults.append((key, "this objective does not say what its side must do", advice))
        elif given[1:]:
            advice = "Make each an objective of its own. A side wins by meeting any one."
            self.faults.append(((*key, given[1]), f"this objective has both {given[0]} and {given[1]}", advice))
        else:
            return given[0]
        return None

    def _side(self, key: Key, design: ObjectiveDesign) -> int | None:
        names = [side.name for side in self._sides]
        choices = f"Choose from: {', '.join(names)}."
        if not design.side:
            if not design.text:
                self.faults.append((key, "this objective has no 'side'", f"Say whose it is. {choices}"))
        elif name := match(design.side, names):
            return names.index(name)
        elif twin := match(design.side, [fleet.name for fleet in self._fleets]):
            self.faults.append(((*key, "side"), f"more than one side is named {quote(twin)}", choices))
        else:
            self.faults.append(((*key, "side"), f"no side is named {quote(design.side)}", suggest(design.side, names)))
        return None

    def _check_fields(self, key: Key, kind: Aim, design: ObjectiveDesign) -> None:
        last_round = self._battlefield.rounds
        if kind == "escape" and not design.edge:
            self.faults.append((key, "this escape has no 'edge'", "Add one: west, east, north or south."))
        for name, value, owner in (("edge", design.edge, "escape"), ("for", design.rounds, "hold")):
            if value and kind != owner:
                self.faults.append(((*key, name), f"'{name}' goes with {owner}, and not with {kind}", "Remove it."))
        if kind == "survive" and not last_round:
            message = "to survive is to last until the final round, but this scenario has no 'rounds'"
            self.faults.append(((*key, kind), message, "Say how long the battle lasts, as in rounds: 12."))
        if kind == "hold" and last_round and (design.rounds or 0) > last_round:
            message = f"nothing can be held for {design.rounds} rounds in a battle of {last_round}"
            self.faults.append(((*key, "for"), message, "Lower it, or give the scenario more rounds."))

    def _hexes(self, key: Key, numbers: Sequence[str]) -> tuple[Cell, ...]:
        cells: list[Cell] = []
        for own, number, cell in on_map(key, numbers, self._battlefield.columns, self._battlefield.rows, self.faults):
            if self._battlefield.terrain.get(cell) == "rock":
                self.faults.append((own, f"hex {number} is rock, which no vessel can enter", "Choose a hex beside it."))
            elif cell in cells:
                self.faults.append((own, f"hex {number} is named twice", "Keep one of them."))
            cells.append(cell)
        return tuple(cells)

    def _way_out(self, key: Key, edge: Edge, vessels: Sequence[Named]) -> tuple[Cell, ...]:
        ground = self._battlefield
        cells = tuple(own for own in edge_cells(ground.columns, ground.rows, edge) if ground.terrain.get(own) != "rock")
        if not cells:
            self.faults.append((key, f"the {edge} edge is all rock", "Clear a hex of it, or choose another edge."))
        for named in vessels:
            deployed = [index for index, own in enumerate(self._sides[named.side].vessels) if own.carrier is None]
            start = dict(zip(deployed, ground.starts[named.side].cells, strict=False)).get(named.index)
            if start and start in cells:
                message = f"{quote(named.name)} starts at {number_of(start)}, on the edge by which she is to escape"
                self.doubts.append((key, message, "Deploy her elsewhere, or choose another edge."))
        return cells

    def _vessels(self, key: Key, kind: Aim, side: int, names: Sequence[str]) -> tuple[Named, ...]:
        """Those that are named and can fight. A campaign may have left some out of the battle."""
        is_own, meant = kind in _FOR_OWN_VESSELS, vessels_by_name(self._sides, side, kind, with_absent=True)
        others = vessels_by_name(self._sides, side, "destroy" if is_own else "survive", with_absent=True)
        found: list[Named] = []
        for index, typed in enumerate(names):
            if name := match(typed, meant):
                if twice := next((own for own in meant[name] if own in found), None):
                    self.faults.append(((*key, index), f"{quote(twice.name)} is named twice", "Keep one of them."))
                found += self._able((*key, index), kind, meant[name])
            elif name := match(typed, others):
                message = f"{quote(name)} is {'not ' * is_own}on the side of {quote(self._sides[side].name)}"
                whose = "its own side's vessels" if is_own else "the enemy's vessels"
                self.faults.append(((*key, index), message, f"Under {kind}, name {whose}. {suggest(typed, meant)}"))
            else:
                self.faults.append(((*key, index), f"no vessel is named {quote(typed)}", suggest(typed, meant)))
        return tuple(found)

    def _able(self, key: Key, kind: Aim, vessels: Sequence[Named]) -> Iterator[Named]:
        for named in vessels:
            fleet = self._sides[named.side]
            card, present = fleet.everyone[named.index].card, [own.card.name for own in fleet.vessels]
            if card.name not in present:
                message = f"{quote(named.name)} cannot take part in this battle, so this objective leaves her out"
                self.doubts.append((key, message, "Repair her, or name other vessels."))
            elif isinstance(card.model, Limited) and (why := card.model.why_never(kind)):
                self.faults.append((key, f"{quote(named.name)} {why}", "Name other vessels, or choose another aim."))
            else:
                yield replace(named, index=present.index(card.name))


def vessels_by_name(
    sides: Sequence[Fleet], side: int, kind: Aim, *, with_absent: bool = False
) -> dict[str, list[Named]]:
    """What each name would mean in this side's objective. `with_absent`, indexes count the absent too.

    A vessel goes by her own name. Failing that, a card's name or a side's means all of its vessels.
    """
    everyone = [[own.card for own in fleet.everyone if own.card.is_vessel] for fleet in sides]
    cards = everyone if with_absent else [[own.card for own in fleet.vessels] for fleet in sides]
    uses = Counter(card.name for own in everyone for card in own)
    vessels: dict[str, list[Named]] = {}
    groups: dict[str, list[Named]] = {}
    for number, fleet in enumerate(sides):
        for index, card in enumerate(cards[number] if (number == side) == (kind in _FOR_OWN_VESSELS) else ()):
            named = Named(number, index, card.name, fleet.name if uses[card.name] > 1 else "")
            for name in dict.fromkeys([card.name, named.name]):
                vessels.setdefault(name, []).append(named)
            for name in dict.fromkeys([card.posting.card if card.posting else card.name, fleet.name]):
                groups.setdefault(name, []).append(named)
    return vessels | {name: group for name, group in groups.items() if name not in vessels}
