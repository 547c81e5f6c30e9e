"""Looking for a change that evens two sides. Points only suggest which to try: each is judged by fighting it."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from cardgen.core.problems import CardgenError
from cardgen.core.record import Record
from cardgen.project.deck import Deck
from cardgen.project.lookup import Lookup
from cardgen.rules.card import Card
from cardgen.rules.fleet import Fleet, paid_for
from cardgen.rules.odds import Progress, Simulation, Tally, interval
from cardgen.rules.scenario import Scenario
from cardgen.write.fleets.matchup import Matchup
from cardgen.write.fleets.orders import Fate, Orders, Recruit
from cardgen.write.fleets.revising import Revision, revise

EVEN = 0.1  # sides are even while each wins within this much of half the decided battles
_LEAST_GAIN = 0.05
_MOST_OFFERS = 3
_OF_A_SORT = 2  # how many changes of each sort are tried
_SCREENING = 8  # each is first fought this many times fewer than the odds are
_FEWEST_BATTLES = 25
_MOST_SECOND_GUESSES = 2
_SWEEP = 0.05
_MOST_RECRUITS = 6
_USUAL_STEEPNESS = 3  # for a first guess, the odds are the ratio of costs to this power


class Proposal(Record):
    words: str
    orders: Orders
    added: float = 0  # the cost of the vessels that it adds


class Trial(Record):
    proposal: Proposal
    revision: Revision
    scenario: Scenario
    simulation: Simulation
    tally: Tally

    @property
    def is_even(self) -> bool:
        return _lead(self.tally) <= EVEN


class Search(Record):
    offers: list[Trial]  # the best first
    tried: int


def is_uneven(tally: Tally) -> bool:
    """One side wins too much, and by more than the dice's noise."""
    least, most = interval(tally.wins(0), tally.decided)
    return _lead(tally) > EVEN and not least <= 0.5 <= most and bool(tally.decided)


def _lead(tally: Tally) -> float:
    return 0.5 if tally.share is None else abs(tally.share - 0.5)


class Evener:
    """`wins` are each side's in the battles that showed them to be uneven. `battles` says how many to fight."""

    def __init__(
        self,
        matchup: Matchup,
        scenario: Scenario,
        wins: tuple[int, int],
        cards: Sequence[Card],
        battles: Callable[[Scenario], int],
        progress: Progress,
    ) -> None:
        """`cards` are those that a side may be given."""
        self._matchup, self._scenario, self._wins, self._cards = matchup, scenario, wins, cards
        self._battles, self._progress = battles, progress
        self._weak = int(wins[1] < wins[0])
        self._done = self._total = 0

    def search(self) -> Search:
        weak, strong = (_cost(self._matchup.sides[side].fleet) for side in (self._weak, 1 - self._weak))
        behind = self._log_odds(*self._wins)
        factor = math.exp(behind / _USUAL_STEEPNESS)
        # Nearly a clean sweep says little of how far apart the sides are, and their costs say more.
        if min(self._wins) < _SWEEP * sum(self._wins) and strong > weak > 0:
            factor = strong / weak
        proposals = [
            *self._additions(weak * (factor - 1)),
            *self._removals(strong * (1 - 1 / factor)),
            *self._drills(self._weak, 1),
            *self._drills(1 - self._weak, -1),
        ]
        full = self._battles(self._scenario)
        few = min(full, max(_FEWEST_BATTLES, full // _SCREENING))
        self._total = few * (len(proposals) + 2 * _OF_A_SORT * _MOST_SECOND_GUESSES) + full * _MOST_OFFERS
        trials = self._screened(proposals, few)
        for _ in range(_MOST_SECOND_GUESSES):
            if min((_lead(own.tally) for own in trials), default=0) > EVEN / 2:
                again = [own for own in self._additions(self._better_guess(trials, behind)) if own not in proposals]
                proposals, trials = proposals + again, trials + self._screened(again, few)
        lead = abs(self._wins[0] / sum(self._wins) - 0.5)
        hopeful = sorted((own for own in trials if _lead(own.tally) < lead), key=lambda own: _lead(own.tally))
        finalists = hopeful[:_MOST_OFFERS]
        self._total = self._done + sum(self._battles(own.scenario) for own in finalists)
        fought = [replace(own, tally=self._fight(own.simulation, self._battles(own.scenario))) for own in finalists]
        offers = [own for own in fought if _helps(own.tally, lead)]
        return Search(sorted(offers, key=lambda own: _lead(own.tally)), len(trials))

    def _better_guess(self, trials: Sequence[Trial], behind: float) -> float:
        """The cost to add, between the most that proved too little and the least that proved too much."""
        found = [(own.proposal.added, self._log_odds(*map(own.tally.wins, (0, 1)))) for own in trials]
        low, still_behind = max([(0, behind), *(own for own in found if own[0] and own[1] > 0)])
        if not (too_much := [own for own in found if own[0] and own[1] <= 0]):
            return low * behind / max(behind / 2, behind - still_behind)
        high, ahead = min(too_much)
        return low + (high - low) * still_behind / (still_behind - ahead)

    def _log_odds(self, *wins: int) -> float:
        """Of the side that was the stronger. A clean sweep counts as a little less."""
        return math.log((wins[1 - self._weak] + 1) / (wins[self._weak] + 1))

    def _screened(self, proposals: Sequence[Proposal], battles: int) -> list[Trial]:
        """One that would break a limit, a fleet or a scenario is not fought."""
        trials, game, project = [], self._matchup.game, self._matchup.files.project
        assert game.simulate
        for proposal in proposals:
            self._progress(self._done, self._total)
            ready = None
            with suppress(CardgenError):
                revision = revise(self._matchup, proposal.orders)
                names = [self._matchup.scenario.name] if self._matchup.scenario else revision.sides
                deck = Deck(project=project, linker=self._matchup.files.linker(revision.texts))
                scenario = Lookup(deck, takes_files=False).battle(names)
                ready = revision, scenario, game.simulate(scenario, game.typed_tables(project.tables(game.name)))
            if ready and not ready[0].faults and not self._breaks_limit(ready[0]):
                trials.append(Trial(proposal, *ready, self._fight(ready[2], battles)))
        return trials

    def _breaks_limit(self, revision: Revision) -> bool:
        return any(
            _cost(fleet) > max(fleet.limit or math.inf, _cost(self._matchup.sides[side].fleet))
            for side, fleet in revision.fleets.items()
        )

    def _fight(self, simulation: Simulation, battles: int) -> Tally:
        tally = simulation.tally(battles, progress=lambda done, _all: self._progress(self._done + done, self._total))
        self._done += battles
        return tally

    def _additions(self, wanted: float) -> list[Proposal]:
        """More of what the weaker side has, and one of a card that neither has, as near to this cost as can be."""
        fleet = self._matchup.sides[self._weak].fleet
        room = fleet.limit - _cost(fleet) if fleet.limit else math.inf
        whose = fleet.name if self._matchup.sides[self._weak].document.kind == "fleet" else f"the side of {fleet.name}"
        sides = (self._matchup.sides[side].fleet for side in (self._weak, 1 - self._weak))
        serving, enemy = ({own.card.name for own in side.enlisted} for side in sides)
        own, others = list[Proposal](), list[Proposal]()
        for card in self._cards:
            if (cost := _price(card)) and cost <= room and card.name not in enemy - serving:
                most = min(_MOST_RECRUITS, room / cost) if card.name in serving else 1
                count = int(max(1, min(most, round(wanted / cost))))
                words = f"Add {f'{count} × ' * (count > 1)}{card.name} to {whose}"
                proposal = Proposal(words, Orders(recruits=[Recruit(self._weak, card.name)] * count), count * cost)
                (own if card.name in serving else others).append(proposal)
        nearest = (sorted(sort, key=lambda one: abs(one.added - wanted))[:_OF_A_SORT] for sort in (own, others))
        return [proposal for sort in nearest for proposal in sort]

    def _removals(self, wanted: float) -> list[Proposal]:
        """None takes a vessel that an objective names, or one that carries such a vessel, or one with a past."""
        index, objectives = 1 - self._weak, self._scenario.battlefield.objectives
        side = self._matchup.sides[index]
        named = {
            side.fleet.vessels[own.index].card.name for aim in objectives for own in aim.vessels if own.side == index
        }
        # The last of each card goes, so that the others keep their numbers.
        last = {
            card.posting.card: (place, card)
            for place, card in enumerate(own.card for own in side.enlisted)
            if card.posting and card.is_vessel and not card.condition
            if not named & {card.name, *card.posting.aboard}
        }
        nearest = sorted(last.values(), key=lambda own: abs(_price(own[1]) - wanted))[:_OF_A_SORT]
        return [
            Proposal(f"Take {card.name} out of {side.fleet.name}", Orders([Fate(index, place, is_dismissed=True)]))
            for place, card in nearest
            if side.fleet.members[1:]
        ]

    def _drills(self, index: int, way: int) -> Iterator[Proposal]:
        """Every crew of a side moves by one level of experience, or by two."""
        side, tried = self._matchup.sides[index], list[dict[int, str]]()
        for steps in range(1, _OF_A_SORT + 1):
            levels: dict[int, str] = {}
            for place, vessel in enumerate(side.enlisted):
                own = None if vessel.card.condition.is_absent else self._matchup.experience(index, vessel)
                if own and own.level in own.levels:
                    level = own.levels[min(len(own.levels) - 1, max(0, own.levels.index(own.level) + way * steps))]
                    levels |= {place: level} if level != own.level else {}
            if levels and levels not in tried:
                tried.append(levels)
                crews = {
                    level: [side.enlisted[own].card.name for own in levels if levels[own] == level]
                    for level in levels.values()
                }
                changes = "; ".join(f"{', '.join(names)} to {level}" for level, names in crews.items())
                fates = [Fate(index, place, {"experience": level}) for place, level in levels.items()]
                yield Proposal(f"{'Raise' if way > 0 else 'Lower'} the experience of {changes}", Orders(fates))


def _helps(tally: Tally, lead: float) -> bool:
    """Even the far end of its margin is nearer to even than the sides were."""
    least, most = interval(tally.wins(0), tally.decided)
    return max(most - 0.5, 0.5 - least) < lead and _lead(tally) <= lead - _LEAST_GAIN


def _cost(fleet: Fleet) -> float:
    return fleet.points or 0


def _price(card: Card) -> float:
    return sum(own.cost.number for own in paid_for(card) if own.cost)
