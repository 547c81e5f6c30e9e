"""A scenario: who fights, where, for how long, and what for."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, Literal

from msgspec import field
from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.read.spelling import match, quote
from cardgen.rules.battlefield import Battlefield, Ground
from cardgen.rules.card import Card, Member
from cardgen.rules.definition import Definition
from cardgen.rules.deployment import Deployment, Fault, MapDesign, MapLayout
from cardgen.rules.fleet import Fleet, no_side, unable_to_fight
from cardgen.rules.kind import Design, Kind
from cardgen.rules.links import Link
from cardgen.rules.livery import COLORS, EMBLEMS, Battle, first_free
from cardgen.rules.objectives import ObjectiveDesign, ObjectiveReader
from cardgen.rules.printed_names import name_of_battle, printed_name
from cardgen.rules.worksheet import Worksheet


class WindDesign(Record):
    source: int | None = field(default=None, name="from")
    strength: str | None = None


class ScenarioDesign(Design, kw_only=True):
    sides: tuple[str, ...]
    wind: WindDesign = WindDesign()
    rounds: int | None = None
    tiebreak: Literal["draw", "points"] | None = None
    briefing: str = ""
    conditions: tuple[str, ...] = ()
    objectives: tuple[ObjectiveDesign, ...] = ()
    deployment: tuple[Deployment, ...] = ()
    map: MapDesign = MapDesign()
    credit: str = ""


ScenarioSheet = Worksheet[ScenarioDesign, Any, Record]


class Scenario(Record):
    name: str
    sides: tuple[Fleet, ...]  # each with a colour and an emblem
    battlefield: Battlefield
    briefing: str = ""
    conditions: tuple[str, ...] = ()
    credit: str = ""
    named_sides: tuple[str, ...] = ()  # as the user named them, for a battle that has no definition
    tiebreak: str | None = None  # as the user gave it

    @classmethod
    def between(cls, fleets: Sequence[Fleet], ground: Ground) -> "Scenario":
        """The game's usual battle, on a larger map if the sides need one."""
        layout = MapLayout(ground, MapDesign())
        starts = layout.deploy([(fleet.name, len(fleet.members)) for fleet in fleets], ())
        if layout.faults:
            return cls.between(fleets, replace(ground, columns=ground.columns + 2, rows=ground.rows + 2))
        battlefield = Battlefield(ground.columns, ground.rows, starts, wind_strength=ground.wind)
        names = tuple(fleet.name for fleet in fleets)
        return cls(" against ".join(names), told_apart(fleets), battlefield, named_sides=names)

    @property
    def game(self) -> str:
        return self.sides[0].game

    @property
    def title(self) -> str:
        """Its name as it prints."""
        return name_of_battle(self.named_sides) if self.named_sides else printed_name(self.name)

    @property
    def names(self) -> set[str]:
        """The scenario's name, and the names of the fleets and cards that it uses."""
        return {self.name}.union(*(side.names for side in self.sides))

    @property
    def cards(self) -> list[Card]:
        """Those of every side's vessels and extras."""
        battle = Battle("" if self.named_sides else self.name, self.named_sides, self.battlefield.rounds)
        return [card for side in self.sides for card in side.cards_in(battle)]


def fleet_of(definition: Definition) -> Fleet:
    """A side is a fleet, or a single card that is made into a fleet of one."""
    if isinstance(definition, Card):
        return Fleet.of(definition.name, [Member(definition)])
    fleet: Fleet = definition.model
    return fleet


def told_apart(fleets: Sequence[Fleet]) -> tuple[Fleet, ...]:
    """A side gets a colour and an emblem of its own if it has none, or if an earlier side has the same."""
    sides: list[Fleet] = []
    for fleet in fleets:
        color, emblem, others = fleet.color, fleet.emblem, [*sides, *fleets]
        if not color or any(side.color == color for side in sides):
            color = first_free(COLORS, [side.color for side in others])
        if not emblem or any(side.emblem == emblem for side in sides):
            emblem = first_free(EMBLEMS, [side.emblem for side in others])
        twins = sum(side.name == fleet.name for side in fleets)
        name = f"{fleet.name} ({emblem})" if twins > 1 else fleet.name
        sides.append(replace(fleet, name=name, color=color, emblem=emblem))
    return tuple(sides)


def cards_side_by_side(fleets: Sequence[Fleet]) -> list[Card]:
    """Their vessels' cards, as a battle between these fleets would have them."""
    battle = Battle(sides=tuple(fleet.name for fleet in fleets))
    return [card for side in told_apart(fleets) for card in side.cards_in(battle)]


def _review(sheet: ScenarioSheet) -> None:
    if alone := {key: own for key, own in sheet.linked.items() if isinstance(own, Card) and not own.is_vessel}:
        for key, card in alone.items():
            sheet.error(key, *no_side(card))
        return
    design, fleets = sheet.design, _fleets(sheet)
    if beaten := [index for index, fleet in enumerate(fleets) if not fleet.members]:
        for index in beaten:
            sheet.error(("sides", index), *unable_to_fight(fleets[index]))
        return
    for (_, first), (index, second) in combinations(enumerate(fleets), 2):
        same = [
            mark
            for mark, own, other in (("colour", first.color, second.color), ("emblem", first.emblem, second.emblem))
            if own and own == other
        ]
        if same and first.name != second.name:
            message = f"{quote(first.name)} and {quote(second.name)} have the same {' and '.join(same)}"
            sheet.warn(("sides", index), message, "Change one of them. Until then, the kit chooses for the second.")
    if design.tiebreak == "points" and not all(fleet.cost for fleet in fleets):
        sheet.error(("tiebreak",), "this game has no points to break a tie with", "Say who wins under conditions.")
    _, faults, doubts = _laid_out(sheet)
    for fault in faults:
        sheet.error(*fault)
    for doubt in doubts:
        sheet.warn(*doubt)


def _derive(sheet: ScenarioSheet) -> Scenario:
    design, battlefield = sheet.design, _laid_out(sheet)[0]
    sides = told_apart(_fleets(sheet))
    conditions = (*(own.text for own in design.objectives if own.is_words), *design.conditions)
    return Scenario(
        design.name, sides, battlefield, design.briefing, conditions, design.credit, tiebreak=design.tiebreak
    )


def _laid_out(sheet: ScenarioSheet) -> tuple[Battlefield, list[Fault], list[Fault]]:
    """The battlefield, with its errors and its warnings."""
    design, usual, fleets = sheet.design, sheet.tables.ground, _fleets(sheet)
    layout, deployments = MapLayout(usual, design.map), [_without_the_absent(own, fleets) for own in design.deployment]
    starts = layout.deploy([(fleet.name, len(fleet.members)) for fleet in fleets], deployments)
    is_usually_on_points = fleets[0].rulebook.breaks_ties_on_points and all(fleet.cost for fleet in fleets)
    battlefield = Battlefield(
        columns=layout.ground.columns,
        rows=layout.ground.rows,
        starts=starts,
        terrain=layout.terrain,
        terrain_rules=layout.terrain_rules,
        labels=layout.labels,
        wind_from=design.wind.source,
        wind_strength=design.wind.strength or usual.wind,
        rounds=design.rounds,
        is_won_on_points=design.tiebreak == "points"
        if design.tiebreak
        else bool(design.rounds and is_usually_on_points),
    )
    reader = ObjectiveReader(fleets, told_apart(fleets), battlefield)
    return replace(battlefield, objectives=reader.read(design.objectives)), layout.faults + reader.faults, reader.doubts


def _without_the_absent(order: Deployment, fleets: Sequence[Fleet]) -> Deployment:
    """Hexes may have been given before some vessels were wrecked. The others then keep theirs."""
    for fleet in (own for own in fleets if match(order.side, [own.name])):
        if len(vessels := [own.card for own in fleet.enlisted if own.card.is_vessel]) == len(order.at):
            pairs = zip(order.at, vessels, strict=True)
            return replace(order, at=tuple(number for number, card in pairs if not card.condition.is_absent))
    return order


def _fleets(sheet: ScenarioSheet) -> list[Fleet]:
    return [fleet_of(sheet.linked["sides", index]) for index in range(len(sheet.design.sides))]


def _links(design: ScenarioDesign) -> list[Link]:
    return [Link(("sides", index), name, takes_fleets=True) for index, name in enumerate(design.sides)]


SCENARIO = Kind("scenario", "scenarios", ScenarioDesign, Record, _review, _derive, links=_links)
