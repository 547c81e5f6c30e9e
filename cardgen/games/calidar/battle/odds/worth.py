"""The points that best explain the results of duels, and how far the dice may have moved them.

The odds of a duel are taken to be the ratio of the two worths, raised to a power that is called the steepness.
"""

import math
from collections.abc import Mapping, Sequence

from cardgen.core.record import Record

Pair = tuple[int, int]  # two cards, by their places in a list
Winners = list[int | None]  # of a pair's battles, in order: 0 for its first card, 1 for its second, None for a draw
Results = Mapping[Pair, Winners]

# One pairing has quirks of its own, so it counts as no more than this many battles.
_MOST_WEIGHT = 10
# How strongly a card's worth is pulled towards its points. Without it, one that always wins would be worth infinity.
_PRIOR = 4
_MOST_STEPS = 300
_CLOSE_ENOUGH = 1e-9


class Duels(Record):
    """The battles of one pair that were not drawn."""

    wins: int  # the first card's
    decided: int

    @classmethod
    def of(cls, winners: Winners) -> "Duels":
        return cls(winners.count(0), len(winners) - winners.count(None))

    @property
    def share(self) -> float:
        return self.wins / self.decided

    @property
    def weight(self) -> int:
        return min(self.decided, _MOST_WEIGHT)

    @property
    def variance(self) -> float:
        """Of the share. Half a win is added to each side, since even a clean sweep is partly luck."""
        share = (self.wins + 0.5) / (self.decided + 1)
        return share * (1 - share) / self.decided


class Worths(Record):
    logs: list[float]  # the logarithm of each card's worth
    duels: dict[Pair, Duels]  # without the pairs whose battles were all drawn
    slopes: dict[Pair, list[float]]  # how fast each of `logs` moves with that pair's share

    @classmethod
    def fitted(cls, points: Sequence[int], results: Results, least_steepness: float) -> "Worths":
        duels = {pair: own for pair, winners in results.items() if (own := Duels.of(winners)).decided}
        priced = [math.log(own) for own in points]
        steepness, steepness_slopes = _steepness(priced, duels, least_steepness)
        logs, inverse = _likeliest(priced, duels, steepness)
        # A pair's share moves the worths directly, and also by way of the steepness.
        pushes = [0.0] * len(logs)
        for (first, second), own in duels.items():
            odds = steepness * (logs[first] - logs[second])
            push = own.weight * (own.share - _chance(odds) - odds * _spread(odds))
            pushes[first] += push
            pushes[second] -= push
        by_steepness = _times(inverse, pushes)
        slopes = {
            pair: [
                own.weight * steepness * (row[pair[0]] - row[pair[1]]) + moved * steepness_slopes.get(pair, 0)
                for row, moved in zip(inverse, by_steepness, strict=True)
            ]
            for pair, own in duels.items()
        }
        return cls(logs, duels, slopes)

    def noise(self, card: int) -> dict[Pair, float]:
        """What each pair's dice add to the variance of the logarithm of this card's worth."""
        return {pair: self.slopes[pair][card] ** 2 * own.variance for pair, own in self.duels.items()}


def _steepness(priced: Sequence[float], duels: Mapping[Pair, Duels], least: float) -> tuple[float, dict[Pair, float]]:
    """How sharply the odds follow the ratio of points in this deck, and how fast that moves with each pair's share.

    Points were fitted to close matches. If this deck's duels are more one-sided throughout, that is no one card's
    fault, so the steepness may be up to twice the `least`.
    """
    gaps = {pair: priced[pair[0]] - priced[pair[1]] for pair in duels}

    def is_too_low(steepness: float) -> bool:
        misses = (
            own.weight * gaps[pair] * (own.share - _chance(steepness * gaps[pair])) for pair, own in duels.items()
        )
        return sum(misses) > 0

    low, high = least, 2 * least
    if not is_too_low(low):
        return low, {}
    if is_too_low(high):
        return high, {}
    while high - low > _CLOSE_ENOUGH * least:
        middle = (low + high) / 2
        low, high = (middle, high) if is_too_low(middle) else (low, middle)
    curve = sum(own.weight * gaps[pair] ** 2 * _spread(low * gaps[pair]) for pair, own in duels.items())
    return low, {pair: own.weight * gaps[pair] / curve for pair, own in duels.items()}


def _likeliest(
    priced: Sequence[float], duels: Mapping[Pair, Duels], steepness: float
) -> tuple[list[float], list[list[float]]]:
    """The logarithms of the worths, by Newton's method, and the inverse of the likelihood's curvature there."""
    logs, cards = list(priced), range(len(priced))
    for _ in range(_MOST_STEPS):
        slopes = [_PRIOR * (priced[card] - logs[card]) for card in cards]
        curves = [[float(_PRIOR * (row == column)) for column in cards] for row in cards]
        for (first, second), own in duels.items():
            odds = steepness * (logs[first] - logs[second])
            slope, curve = steepness * (own.share - _chance(odds)), steepness**2 * _spread(odds)
            for card, other, sign in ((first, second, 1), (second, first, -1)):
                slopes[card] += own.weight * slope * sign
                curves[card][card] += own.weight * curve
                curves[card][other] -= own.weight * curve
        steps = _times(inverse := _inverse(curves), slopes)
        if (longest := max(map(abs, steps))) < _CLOSE_ENOUGH:
            break
        # A longer step could overshoot where the odds are nearly certain.
        logs = [own + step / max(1, 2 * steepness * longest) for own, step in zip(logs, steps, strict=True)]
    return logs, inverse


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _spread(log_odds: float) -> float:
    return _chance(log_odds) * _chance(-log_odds)


def _times(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(one * other for one, other in zip(row, vector, strict=True)) for row in matrix]


def _inverse(matrix: Sequence[Sequence[float]]) -> list[list[float]]:
    """By elimination. The prior makes the diagonal outweigh the rest, so no rows need to change places."""
    size = len(matrix)
    rows = [[*row, *(float(index == own) for own in range(size))] for index, row in enumerate(matrix)]
    for index in range(size):
        lead = [own / rows[index][index] for own in rows[index]]
        rows = [[own - row[index] * above for own, above in zip(row, lead, strict=True)] for row in rows]
        rows[index] = lead
    return [row[size:] for row in rows]
