"""Fleets and scenarios as the page shows them."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from cardgen.core.printing import Printing
from cardgen.language.messages import speaking
from cardgen.print.views.condition import state_of
from cardgen.print.views.roster_text import roster_text
from cardgen.rules.arithmetic import exact
from cardgen.rules.battlefield import OwnTerrain, number_of
from cardgen.rules.card import Card
from cardgen.rules.cost import Cost
from cardgen.rules.fleet import Fleet
from cardgen.rules.objective_words import objective_sentence
from cardgen.rules.objectives import vessels_by_name
from cardgen.rules.scenario import Scenario
from cardgen.web.replies import Figure, Reply
from cardgen.web.state import State


class Vessel(Reply):
    name: str
    key: str
    cost: str  # empty for one whose carrier's cost includes her
    state: str  # what she has lost, and whether she is wrecked
    log: tuple[str, ...]


class FleetView(Reply):
    name: str
    color: str
    brief: str  # its cost, or else its number of vessels
    totals: list[Figure]
    share: float  # of its limit, or 0 if none is held
    vessels: list[Vessel]  # and then its other cards
    absent: list[Vessel]  # those that are wrecked, taken, or too damaged to fight
    text: str  # for a forum or a chat


class TerrainView(Reply):
    name: str
    look: str  # its type, or the pattern of the user's own
    is_own: bool


class Deployed(Reply):
    side: int
    name: str  # as an objective would name her
    names: list[str]  # all by which one can, with her card's and her side's
    hex: str  # empty if she is carried


class ScenarioView(Reply):
    sides: list[FleetView]
    columns: int
    rows: int
    terrain: Mapping[str, TerrainView]  # by the hex's number
    labels: Mapping[str, str]
    vessels: list[Deployed]
    objectives: list[str]  # in words


def fleet_view(state: State, fleet: Fleet, printing: Printing) -> FleetView:
    cards, count, cost, share = fleet.cards, len(fleet.vessels), fleet.cost, 0.0
    carriers = [None if own.carrier is None else cards[own.carrier].cost for own in fleet.vessels]

    def shown(card: Card, own_cost: str) -> Vessel:
        return Vessel(card.name, state.drawer.card_key(card, printing), own_cost, state_of(card), card.condition.log)

    absent = [shown(own.card, "") for own in fleet.absent]
    vessels = [
        shown(card, "" if carrier and carrier.covers_load else in_brief(card.cost))
        for card, carrier in zip_longest(cards, carriers)
    ]
    totals = [Figure(f"{count:,}", "vessel" if count == 1 else "vessels")]
    if others := len(fleet.extras):
        totals.append(Figure(f"{others:,}", "other card" if others == 1 else "other cards"))
    if cost:
        totals.append(Figure(cost.figure, cost.unit or cost.label, is_cost=True))
    if cost and fleet.limit:
        left, share = exact(fleet.limit) - cost.amount, cost.number / fleet.limit
        totals.append(Figure(cost.of(fleet.limit).figure, "limit"))
        totals.append(Figure(cost.of(abs(left)).figure, "over" if left < 0 else "to spend"))
    return FleetView(
        fleet.name,
        fleet.livery.color,
        in_brief(cost) or f"× {count}",
        totals,
        share,
        vessels,
        absent,
        _as_text(fleet, printing),
    )


def in_brief(cost: Cost | None) -> str:
    return cost.brief if cost else ""


def _as_text(fleet: Fleet, printing: Printing) -> str:
    """It is for the other players, so it is in their language."""
    with speaking(printing.language):
        return roster_text(fleet)


def scenario_view(state: State, scenario: Scenario, printing: Printing) -> ScenarioView:
    ground, sides = scenario.battlefield, [fleet_view(state, side, printing) for side in scenario.sides]
    terrain = {
        number_of(cell): TerrainView(kind.name, kind.pattern, True)
        if isinstance(kind, OwnTerrain)
        else TerrainView(kind, kind, False)
        for cell, kind in ground.terrain.items()
    }
    labels = {number_of(cell): text for cell, text in ground.labels.items()}
    objectives = [objective_sentence(own, scenario.sides[own.side].name) for own in ground.objectives]
    return ScenarioView(sides, ground.columns, ground.rows, terrain, labels, list(_deployed(scenario)), objectives)


def _deployed(scenario: Scenario) -> Iterator[Deployed]:
    for side, (fleet, start) in enumerate(zip(scenario.sides, scenario.battlefield.starts, strict=True)):
        by_name, cells = vessels_by_name(scenario.sides, side, "survive"), iter(start.cells)
        for index, vessel in enumerate(fleet.vessels):
            names = {name: own for name, group in by_name.items() for own in group if own.index == index}
            number = number_of(next(cells)) if vessel.carrier is None else ""
            yield Deployed(side, names[vessel.card.name].name, list(names), number)
