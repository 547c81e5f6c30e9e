"""Every card against every other, and what each proves to be worth."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import Literal

from cardgen.core.record import Record
from cardgen.games.calidar.battle.odds.batches import Arena, Batch
from cardgen.games.calidar.battle.odds.worth import Pair, Results, Winners, Worths
from cardgen.games.calidar.rules.tables import Tables
from cardgen.rules.card import Card
from cardgen.rules.odds import DEVIATIONS, Progress

TOLERANCE = 1.3  # a card within this factor of its points is worth them
MOST_WORK = 2  # the extra battles are never more than the first ones
_ROUNDING = 2  # a difference of this many points is never a fault
_MOST_DOUBLINGS = 3
_LEAST_BLAME = 0.03  # a pair that gives less of a card's variance than this is not worth more battles

Verdict = Literal["more", "less", "fair", "close"]


class Appraisal(Record):
    """One card's results, and the points that they suggest for it."""

    name: str
    points: int
    worth: int
    margin: int  # of its worth
    # These leave out the extra battles, so that each enemy counts equally.
    wins: int
    losses: int
    draws: int

    @property
    def verdict(self) -> Verdict:
        """Whether it is worth more or less than its points. It is too close to call if its margin allows either."""
        least = min(self.points / TOLERANCE, self.points - _ROUNDING)
        most = max(self.points * TOLERANCE, self.points + _ROUNDING)
        low, high = max(1, self.worth - self.margin), self.worth + self.margin
        if low > most or high < least:
            return "more" if low > most else "less"
        return "fair" if least <= low and high <= most else "close"

    @property
    def fought(self) -> int:
        return self.wins + self.losses + self.draws


class Balance(Record):
    battles: int  # for each pair
    seed: int
    edition: int
    cards: list[Appraisal]  # the dearest first
    # The row's share of its decided battles against the column. None against itself, or if all were drawn.
    shares: list[list[float | None]]
    extra_battles: int = 0  # in all, for the cards that were too close to call

    def judged(self, verdict: Verdict) -> list[Appraisal]:
        return [card for card in self.cards if card.verdict == verdict]


class Tournament(Record):
    """Some cards under one set of rules, and the battles that they have fought so far."""

    names: Sequence[str]
    points: Sequence[int]
    steepness: float
    fight: Callable[[Mapping[Pair, range], Progress], Results]  # is given the numbers of each pair's battles
    results: dict[Pair, Winners] = {}

    @classmethod
    def of(cls, cards: Sequence[Card], tables: Tables, seed: int, jobs: int | None) -> "Tournament":
        names, arena = [card.name for card in cards], Arena([card.model for card in cards], tables)

        def fight(wanted: Mapping[Pair, range], progress: Progress) -> Results:
            batches = [
                Batch(((first,), (second,)), f"{seed}/{names[first]}/{names[second]}", numbers)
                for (first, second), numbers in wanted.items()
            ]
            return dict(zip(wanted, arena.winners(batches, jobs, progress), strict=True))

        return cls(names, [card.stats["points"] for card in cards], tables.points.steepness, fight)

    def hold(self, battles: int, progress: Progress) -> None:
        """Every pair fights, and then some fight again for the sake of the close calls."""
        self.add(dict.fromkeys(combinations(range(len(self.names)), 2), range(battles)), progress)
        for _ in range(_MOST_DOUBLINGS):
            if rematches := self._rematches(battles):
                self.add(rematches, progress)

    def add(self, wanted: Mapping[Pair, range], progress: Progress) -> None:
        for pair, winners in self.fight(wanted, progress).items():
            self.results.setdefault(pair, []).extend(winners)

    def worths(self) -> Worths:
        return Worths.fitted(self.points, self.results, self.steepness)

    def appraisals(self, worths: Worths, battles: int) -> list[Appraisal]:
        found = []
        for card, (name, points, log) in enumerate(zip(self.names, self.points, worths.logs, strict=True)):
            own = [(pair.index(card), winners[:battles]) for pair, winners in self.results.items() if card in pair]
            wins, losses = (sum(winners.count(side ^ lost) for side, winners in own) for lost in (0, 1))
            worth, reach = max(1, round(math.exp(log))), DEVIATIONS * math.sqrt(sum(worths.noise(card).values()))
            margin = math.ceil(round(max(math.exp(log + reach) - worth, worth - math.exp(log - reach)), 6))
            # Draws alone say nothing of what a card is worth.
            margin = margin if any(card in pair for pair in worths.duels) else max(worth, _ROUNDING + 1)
            found.append(Appraisal(name, points, worth, margin, wins, losses, battles * len(own) - wins - losses))
        return found

    def balance(self, battles: int, seed: int, edition: int) -> Balance:
        worths = self.worths()
        cards = self.appraisals(worths, battles)
        order = sorted(range(len(cards)), key=lambda card: (-self.points[card], self.names[card]))
        shares = {pair: own.share for pair, own in worths.duels.items()}
        shares |= {(second, first): 1 - share for (first, second), share in shares.items()}
        table = [[shares.get((row, column)) for column in order] for row in order]
        extra = sum(len(winners) - battles for winners in self.results.values())
        return Balance(battles, seed, edition, [cards[card] for card in order], table, extra)

    def _rematches(self, battles: int) -> dict[Pair, range]:
        """The pairs that bring the most luck into the close calls fight as often again."""
        worths, blame = self.worths(), defaultdict[Pair, float](float)
        for card, appraisal in enumerate(self.appraisals(worths, battles)):
            noise = worths.noise(card) if appraisal.verdict == "close" else {}
            total = sum(noise.values())
            for pair, own in noise.items():
                if own > _LEAST_BLAME * total:
                    blame[pair] += own / total
        fought = {pair: len(winners) for pair, winners in self.results.items()}
        spare, chosen = MOST_WORK * battles * len(fought) - sum(fought.values()), {}
        for pair in sorted(blame, key=lambda pair: -blame[pair] / fought[pair]):
            if fought[pair] <= spare:
                chosen[pair], spare = range(fought[pair], 2 * fought[pair]), spare - fought[pair]
        return chosen
