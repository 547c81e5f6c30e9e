"""Fleets and scenarios as the page shows them."""

from collections.abc import Mapping
from itertools import zip_longest

from cardgen.core.printing import Printing
from cardgen.print.views.condition import state_of
from cardgen.print.views.roster_text import roster_text
from cardgen.rules.arithmetic import exact
from cardgen.rules.battlefield import number_of
from cardgen.rules.card import Card
from cardgen.rules.cost import Cost
from cardgen.rules.fleet import Fleet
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
    absent: list[Vessel]  # those that are wrecked, or too damaged to fight
    text: str  # for a forum or a chat


class ScenarioView(Reply):
    sides: list[FleetView]
    columns: int
    rows: int
    terrain: Mapping[str, str]  # by the hex's number
    starts: list[list[str]]  # for each side, its hexes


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
        roster_text(fleet),
    )


def in_brief(cost: Cost | None) -> str:
    return cost.brief if cost else ""


def scenario_view(state: State, scenario: Scenario, printing: Printing) -> ScenarioView:
    ground, sides = scenario.battlefield, [fleet_view(state, side, printing) for side in scenario.sides]
    terrain = {number_of(cell): getattr(kind, "name", str(kind)) for cell, kind in ground.terrain.items()}
    starts = [list(map(number_of, start.cells)) for start in ground.starts]
    return ScenarioView(sides, ground.columns, ground.rows, terrain, starts)
