"""Fleets and scenarios as the page shows them, and their odds."""

from cardgen.core.printing import Printing
from cardgen.core.problems import OptionError, counted
from cardgen.core.record import Record
from cardgen.print.products.kit import Kit
from cardgen.project.lookup import Lookup
from cardgen.rules.battlefield import number_of
from cardgen.rules.fleet import Fleet
from cardgen.rules.game import EDITIONS
from cardgen.rules.odds import Simulation
from cardgen.rules.registry import game_named
from cardgen.rules.scenario import Scenario
from cardgen.web.drawing.tasks import Outcome, Progress
from cardgen.web.forms.rewording import page_problems, page_words
from cardgen.web.state import Reply, Workshop

_DRAWN = "#7b828a"


class Sides(Record):
    names: list[str]  # a scenario's, or two sides'


def fleet_view(shop: Workshop, fleet: Fleet, printing: Printing) -> Reply:
    vessels = [
        {"name": own.card.name, "key": shop.studio.order(own.card, printing), "points": own.card.stats.get("points")}
        # A carrier's points include all that she carries.
        | ({} if own.carrier is None else {"points": None})
        for own in fleet.vessels
    ]
    return {
        "name": fleet.name,
        "color": fleet.livery.color,
        "points": fleet.points,
        "limit": fleet.limit,
        "vessels": vessels,
    }


def scenario_view(shop: Workshop, scenario: Scenario, printing: Printing) -> Reply:
    ground = scenario.battlefield
    return {
        "sides": [fleet_view(shop, side, printing) for side in scenario.sides],
        "columns": ground.columns,
        "rows": ground.rows,
        "terrain": {number_of(cell): terrain for cell, terrain in ground.terrain.items()},
        "starts": [list(map(number_of, start.cells)) for start in ground.starts],
    }


def start_odds(shop: Workshop, sides: Sides) -> Reply:
    if len(sides.names) not in (1, 2):
        raise OptionError("the odds are for a scenario, or for two sides")
    now = shop.library.sound_settings()
    lookup = Lookup(now.deck, takes_files=False)
    scenario = lookup.battle(sides.names)
    # The same battles as for the kit, so that the two agree.
    kit = Kit(scenario, lookup.project, Printing())
    if len(scenario.sides) != 2:
        raise OptionError(f"the odds are for two sides, and this battle has {len(scenario.sides)}")
    if not (simulation := kit.simulation):
        raise OptionError(f"{game_named(scenario.game).title} battles cannot be simulated")

    def work(progress: Progress) -> Outcome:
        tally = simulation.tally(kit.usual_battles, progress=progress)
        rows = [(side.name, side.livery.color, side.points, index) for index, side in enumerate(scenario.sides)]
        shares = [
            {"name": name, "color": color, "points": points}
            | {"share": tally.wins(side) / tally.total(), "margin": tally.margin(side)}
            for name, color, points, side in [*rows, ("Draws", _DRAWN, None, None)]
        ]
        short, long = tally.rounds(10), tally.rounds(90)
        length = f"{short} to " * (short < long) + counted(long, "round")
        summary = f"{counted(tally.total(), 'battle')}, most of them {length} long. The margins hold 95 times in 100."
        remarks = [summary, *map(page_words, _caveats(simulation, lookup.project.edition))]
        return Outcome({"rows": shares, "remarks": remarks, "warnings": page_problems(now.over_limit([scenario]))})

    return {"errand": shop.errands.start(work)}


def _caveats(simulation: Simulation, edition: int) -> list[str]:
    left_out = "; ".join([*simulation.never_modelled, *simulation.unmodelled])
    remarks = [f"Simulated with cardgen's stand-in rules and tactics, and not playtested. Not modelled: {left_out}."]
    if simulation.unjudged:
        remarks.append(f"Simulated captains only fight to the end, so not judged: {'; '.join(simulation.unjudged)}")
    if edition < EDITIONS[-1]:
        remarks.append(
            f"These are edition {edition}'s house defaults. House rules shows what a newer one would change."
        )
    return remarks
