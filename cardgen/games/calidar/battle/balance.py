"""Every card against every other, and what each proves to be worth."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from cardgen.core.record import Record
from cardgen.games.calidar.battle.batches import Arena
from cardgen.games.calidar.rules.tables import Tables
from cardgen.rules.card import Card
from cardgen.rules.odds import Progress, Tally

TOLERANCE = 1.3  # a card within this factor of its points is worth them
# One pairing has quirks of its own, so it counts as no more than this many battles.
_MOST_WEIGHT = 10
# How strongly a card's worth is pulled towards its points. Without it, one that always wins would be worth infinity.
_PRIOR = 4
_STEPS = 300
_LONGEST_STEP = 0.2


class Appraisal(Record):
    """One card's results, and the points that they suggest for it."""

    name: str
    points: int
    worth: int
    wins: int
    losses: int
    draws: int

    @property
    def verdict(self) -> Literal["more", "less", "fair"]:
        """Whether it is worth more or less than its points. A difference of a point or two is only rounding."""
        if abs(self.worth - self.points) > 2 and not 1 / TOLERANCE <= self.worth / self.points <= TOLERANCE:
            return "more" if self.worth > self.points else "less"
        return "fair"


class Balance(Record):
    battles: int  # for each pair
    seed: int
    edition: int
    cards: list[Appraisal]  # the dearest first
    # The row's share of its decided battles against the column. None against itself, or if all were drawn.
    shares: list[list[float | None]]


def appraise(
    cards: Sequence[Card], tables: Tables, edition: int, battles: int, seed: int, jobs: int | None, progress: Progress
) -> Balance:
    cards = sorted(cards, key=lambda card: (-card.stats["points"], card.name))
    pairs = list(combinations(range(len(cards)), 2))
    seeds = [f"{seed}/{cards[first].name}/{cards[second].name}" for first, second in pairs]
    arena = Arena([card.model for card in cards], tables)
    tallies = arena.tallies([((first,), (second,)) for first, second in pairs], battles, seeds, jobs, progress)
    wins = [[0] * len(cards) for _ in cards]
    for (first, second), tally in zip(pairs, tallies, strict=True):
        wins[first][second], wins[second][first] = tally.wins(0), tally.wins(1)
    shares = [
        [won / (won + wins[column][row]) if won + wins[column][row] else None for column, won in enumerate(own)]
        for row, own in enumerate(wins)
    ]
    points = [card.stats["points"] for card in cards]
    results = dict(zip(pairs, tallies, strict=True))
    worths = _worths(points, results, _steepness(points, results, tables.points.steepness))
    appraisals = []
    for row, card in enumerate(cards):
        won, lost = sum(wins[row]), sum(other[row] for other in wins)
        draws = battles * (len(cards) - 1) - won - lost
        appraisals.append(Appraisal(card.name, points[row], worths[row], won, lost, draws))
    return Balance(battles, seed, edition, appraisals, shares)


def _steepness(points: Sequence[int], tallies: dict[tuple[int, int], Tally], fitted: float) -> float:
    """How sharply the odds follow the ratio of points in this deck: from the `fitted` figure up to twice that.

    Points were fitted to close matches. If this deck's duels are more one-sided throughout, that is no one card's
    fault.
    """

    def miss(steepness: float) -> float:
        return sum(
            (tally.share - _expected(steepness * math.log(points[first] / points[second]))) ** 2
            for (first, second), tally in tallies.items()
            if tally.share is not None
        )

    return min((fitted * (1 + tenths / 10) for tenths in range(11)), key=miss)


def _expected(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _worths(points: Sequence[int], tallies: dict[tuple[int, int], Tally], steepness: float) -> list[int]:
    """The points that best explain the results, if a duel's odds are the ratio of points to the power `steepness`."""
    priced = [math.log(own) for own in points]
    matches: list[list[tuple[int, float, float]]] = [[] for _ in points]
    for (first, second), tally in tallies.items():
        if tally.share is not None:
            weight: float = min(tally.decided, _MOST_WEIGHT)
            matches[first].append((second, tally.share, weight))
            matches[second].append((first, 1 - tally.share, weight))
    worths = list(priced)
    for _ in range(_STEPS):
        for card, own in enumerate(matches):
            slope, curve = _PRIOR * (priced[card] - worths[card]), float(_PRIOR)
            for other, share, weight in own:
                expected = _expected(steepness * (worths[card] - worths[other]))
                slope += weight * steepness * (share - expected)
                curve += weight * steepness**2 * expected * (1 - expected)
            worths[card] += max(-_LONGEST_STEP, min(_LONGEST_STEP, slope / curve))
    return [max(1, round(math.exp(worth))) for worth in worths]
