"""A battle's odds, and changes that would even its sides."""

from msgspec.structs import replace

from cardgen.core.printing import Printing
from cardgen.core.problems import OptionError, counted, refusal
from cardgen.core.record import Record
from cardgen.print.products.kit import Kit
from cardgen.project.lookup import Lookup
from cardgen.rules.card import Card
from cardgen.rules.objective_words import WAY_WORDS
from cardgen.rules.odds import Simulation, Tally
from cardgen.rules.scenario import Scenario
from cardgen.web.actions.battles import in_brief
from cardgen.web.actions.fleet_changes import FleetFiles
from cardgen.web.drawing.tasks import Outcome, Progress, Report, Started
from cardgen.web.files.reading import Reading
from cardgen.web.forms.rewording import page_problems, page_words
from cardgen.web.replies import Reply
from cardgen.web.state import State
from cardgen.write.fleets.evening import Evener, is_uneven
from cardgen.write.fleets.orders import Orders
from cardgen.write.fleets.revising import revise

_COLOR_OF_DRAWS = "#7b828a"


class Sides(Record):
    names: list[str]  # a scenario's, or two sides'


class UnevenSides(Sides):
    wins: tuple[int, int]


class Share(Reply):
    name: str
    color: str
    cost: str
    share: float
    margin: float
    won_by: str = ""


class Odds(Report):
    rows: list[Share]
    remarks: list[str]
    uneven: UnevenSides | None = None


class Evening(Sides):
    """A change, as it is offered and as it is asked for."""

    words: str
    orders: Orders
    version: str  # of the project that it was fought in


class Offer(Reply):
    change: Evening
    rows: list[Share]
    notes: list[str]
    is_even: bool


class Offers(Report):
    offers: list[Offer]
    remark: str


def start_odds(state: State, sides: Sides) -> Started:
    now = state.files.sound_settings()
    kit, simulation = _battle(now, sides.names)

    def work(progress: Progress) -> Outcome:
        tally = simulation.tally(kit.usual_battles, progress=progress)
        draws = Share("Draws", _COLOR_OF_DRAWS, "", tally.draws / tally.total(), tally.margin(None))
        short, long = tally.rounds(10), tally.rounds(90)
        length = f"{short} to " * (short < long) + counted(long, "round")
        summary = f"{counted(tally.total(), 'battle')}, most of them {length} long. The margins hold 95 times in 100."
        remarks = [summary, *map(page_words, _caveats(simulation))]
        uneven = UnevenSides(sides.names, (tally.wins(0), tally.wins(1))) if is_uneven(tally) else None
        warnings = page_problems(now.over_limit([kit.scenario]))
        return Outcome(Odds(warnings, [*_shares(kit.scenario, tally), draws], remarks, uneven))

    return Started(state.tasks.start(work))


def start_evening(state: State, sides: UnevenSides) -> Started:
    if min(sides.wins) < 0 or sides.wins[0] == sides.wins[1]:
        raise OptionError("these sides are even already")
    now = state.files.sound_settings()
    kit, matchup = _battle(now, sides.names)[0], FleetFiles(state).matchup(sides.names)

    def work(progress: Progress) -> Outcome:
        def battles(scenario: Scenario) -> int:
            return replace(kit, scenario=scenario).usual_battles

        found = Evener(matchup, kit.scenario, sides.wins, _recruits(now, kit.scenario.game), battles, progress).search()
        offers = [
            Offer(
                Evening(sides.names, own.proposal.words, own.proposal.orders, now.version),
                _shares(own.scenario, own.tally),
                [
                    *own.revision.notes,
                    *(f"{name} has the same fleet, so it changes too." for name in own.revision.others),
                ],
                own.is_even,
            )
            for own in found.offers
        ]
        tried = f"Tried {counted(found.tried, 'change')}, each with the same dice."
        if not found.tried:
            tried = "There is no change to try that the fleets' limits and the scenario allow."
        elif not offers:
            tried += " None made the sides clearly more even."
        advice = " You could change the fleets, the map or the objectives yourself." * (not offers)
        return Outcome(Offers([], offers, tried + advice))

    return Started(state.tasks.start(work))


def even(state: State, change: Evening) -> Sides:
    """Gives the battle's names from now on, since a single card may have become a fleet."""
    with state.store.lock:
        if state.files.version() != change.version:
            raise refusal("", "something has changed since this was fought", "Ask for the odds again.")
        files = FleetFiles(state)
        files.save(change.words, revision := revise(matchup := files.matchup(change.names), change.orders))
    return Sides(change.names if matchup.scenario else revision.sides)


def _battle(now: Reading, names: list[str]) -> tuple[Kit, Simulation]:
    """The same battles as for the kit, so that the two agree."""
    if len(names) not in (1, 2):
        raise OptionError("the odds are for a scenario, or for two sides")
    lookup = Lookup(now.deck, takes_files=False)
    kit = Kit(scenario := lookup.battle(names), lookup.project, Printing())
    if len(scenario.sides) != 2:
        raise OptionError(f"the odds are for two sides, and this battle has {len(scenario.sides)}")
    game = lookup.project.games[scenario.game]
    if not game.simulate:
        raise OptionError(f"{game.title} battles cannot be simulated")
    return kit, game.simulate(scenario, game.typed_tables(lookup.project.tables(game.name)))


def _recruits(now: Reading, game: str) -> list[Card]:
    """The user's own vessels, and the bundled ones that those do not hide."""
    cards = (own for own in (*now.bundled, *now.deck.definitions) if isinstance(own, Card) and own.game == game)
    return [card for card in {own.name.casefold(): own for own in cards}.values() if card.is_vessel]


def _shares(scenario: Scenario, tally: Tally) -> list[Share]:
    """The ways of winning are left out where every win went to the last side in the fight."""
    ways = [{way: count for way, count in tally.won_by(side).items() if count} for side in (0, 1)]
    is_plain = {*ways[0], *ways[1]} <= {"last_side"}
    return [
        Share(
            side.name,
            side.livery.color,
            in_brief(side.cost),
            tally.wins(index) / tally.total(),
            tally.margin(index),
            "" if is_plain else ", ".join(f"{count:,} {WAY_WORDS[way]}" for way, count in ways[index].items()),
        )
        for index, side in enumerate(scenario.sides)
    ]


def _caveats(simulation: Simulation) -> list[str]:
    left_out = "; ".join([*simulation.never_modelled, *simulation.unmodelled])
    remarks = [f"Simulated with cardgen's stand-in rules and tactics, and not playtested. Not modelled: {left_out}."]
    if simulation.unjudged:
        remarks.append(f"The simulator cannot read words, so not judged: {'; '.join(simulation.unjudged)}")
    return remarks
