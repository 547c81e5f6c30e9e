"""Fleets and scenarios as the page shows them, and their odds."""

from collections.abc import Mapping
from itertools import zip_longest

from cardgen.core.printing import Printing
from cardgen.core.problems import OptionError, counted
from cardgen.core.record import Record
from cardgen.print.products.kit import Kit
from cardgen.print.views.condition import state_of
from cardgen.print.views.roster_text import roster_text
from cardgen.project.lookup import Lookup
from cardgen.rules.arithmetic import exact
from cardgen.rules.battlefield import number_of
from cardgen.rules.card import Card
from cardgen.rules.cost import Cost
from cardgen.rules.fleet import Fleet
from cardgen.rules.odds import Simulation
from cardgen.rules.scenario import Scenario
from cardgen.web.drawing.tasks import Outcome, Progress, Report, Started
from cardgen.web.forms.rewording import page_problems, page_words
from cardgen.web.replies import Figure, Reply
from cardgen.web.state import State

_COLOR_OF_DRAWS = "#7b828a"


class Sides(Record):
    names: list[str]  # a scenario's, or two sides'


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


class Share(Reply):
    name: str
    color: str
    cost: str
    share: float
    margin: float


class Odds(Report):
    rows: list[Share]
    remarks: list[str]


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


def start_odds(state: State, sides: Sides) -> Started:
    if len(sides.names) not in (1, 2):
        raise OptionError("the odds are for a scenario, or for two sides")
    now = state.files.sound_settings()
    lookup = Lookup(now.deck, takes_files=False)
    scenario = lookup.battle(sides.names)
    # The same battles as for the kit, so that the two agree.
    kit = Kit(scenario, lookup.project, Printing())
    if len(scenario.sides) != 2:
        raise OptionError(f"the odds are for two sides, and this battle has {len(scenario.sides)}")
    if not (simulation := kit.simulation):
        raise OptionError(f"{lookup.project.games[scenario.game].title} battles cannot be simulated")

    def work(progress: Progress) -> Outcome:
        tally = simulation.tally(kit.usual_battles, progress=progress)
        rows = [(side.name, side.livery.color, in_brief(side.cost), index) for index, side in enumerate(scenario.sides)]
        shares = [
            Share(name, color, cost, tally.wins(side) / tally.total(), tally.margin(side))
            for name, color, cost, side in [*rows, ("Draws", _COLOR_OF_DRAWS, "", None)]
        ]
        short, long = tally.rounds(10), tally.rounds(90)
        length = f"{short} to " * (short < long) + counted(long, "round")
        summary = f"{counted(tally.total(), 'battle')}, most of them {length} long. The margins hold 95 times in 100."
        remarks = [summary, *map(page_words, _caveats(simulation))]
        return Outcome(Odds(page_problems(now.over_limit([scenario])), shares, remarks))

    return Started(state.tasks.start(work))


def _caveats(simulation: Simulation) -> list[str]:
    left_out = "; ".join([*simulation.never_modelled, *simulation.unmodelled])
    remarks = [f"Simulated with cardgen's stand-in rules and tactics, and not playtested. Not modelled: {left_out}."]
    if simulation.unjudged:
        remarks.append(f"The simulator cannot read words, so not judged: {'; '.join(simulation.unjudged)}")
    return remarks
