"""What a change of rules does to each card: the same battles are fought before and after it, with the same dice."""

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.games.calidar.battle.odds.balance import Appraisal, Tournament
from cardgen.games.calidar.battle.odds.worth import Duels, Pair, Winners, Worths
from cardgen.rules.odds import Progress

_FALSE_ALARMS = 0.05  # how often luck alone may mark any change in the whole table


class Change(Record):
    """One card, before and after. Each margin is that of the difference."""

    before: Appraisal
    after: Appraisal
    worth_margin: int
    wins_margin: float  # a fraction of 1

    @property
    def worth(self) -> int:
        return self.after.worth - self.before.worth

    @property
    def wins(self) -> float:
        return (self.after.wins - self.before.wins) / self.after.fought

    @property
    def beyond_noise(self) -> list[str]:
        """Points are worked out and not fought for, so any change in them is real."""
        changed = {
            "points": self.after.points != self.before.points,
            "worth": abs(self.worth) > self.worth_margin,
            "wins": abs(self.wins) > self.wins_margin,
        }
        return [name for name, is_real in changed.items() if is_real]


class _Overlap(Record):
    """Sums over a pair's battles of how far each moved its share, before and after, if the rules changed nothing."""

    before: float  # of the squares
    after: float
    both: float  # of the products


def compare(
    before: Tournament, after: Tournament, places: Sequence[int], battles: int, progress: Progress
) -> list[Change]:
    """`after` has been held, and `before` now fights the same battles. `places` are its cards' places in `after`."""
    new = {place: card for card, place in enumerate(places)}
    results = {(new[pair[0]], new[pair[1]]): own for pair, own in after.results.items() if {*pair} <= new.keys()}
    after = replace(after, names=before.names, points=[after.points[place] for place in places], results=results)
    before.add({pair: range(len(winners)) for pair, winners in results.items()}, progress)
    old, now = before.worths(), after.worths()
    overlaps = {pair: _overlap(before.results[pair], winners) for pair, winners in results.items()}
    # Two figures of every card are tested at once, and each has two tails.
    deviations = NormalDist().inv_cdf(1 - _FALSE_ALARMS / (4 * len(places)))
    changes = []
    for card, (was, is_now) in enumerate(
        zip(before.appraisals(old, battles), after.appraisals(now, battles), strict=True)
    ):
        turned = sum(
            (first == pair.index(card)) != (second == pair.index(card))
            for pair, winners in results.items()
            if card in pair
            for first, second in zip(before.results[pair][:battles], winners, strict=False)
        )
        # Both worths are rounded, which may add a point to their difference.
        worth_margin = max(1, math.ceil(deviations * math.sqrt(_variance(card, old, now, overlaps))))
        changes.append(Change(was, is_now, worth_margin, deviations * math.sqrt(max(1, turned)) / was.fought))
    return sorted(changes, key=lambda own: (-own.after.points, own.after.name))


def _overlap(before: Winners, after: Winners) -> _Overlap:
    pooled = Duels.of(before + after)

    def moves(winners: Winners) -> list[float]:
        decided = Duels.of(winners).decided
        return [0 if winner is None else ((winner == 0) - pooled.share) / decided for winner in winners]

    old, new = moves(before), moves(after)
    products = (
        sum(one * other for one, other in zip(*two, strict=True)) for two in ((old, old), (new, new), (old, new))
    )
    return _Overlap(*products)


def _variance(card: int, before: Worths, after: Worths, overlaps: Mapping[Pair, _Overlap]) -> float:
    """Of the change in a card's worth, in points. A battle that ends as it did before adds next to nothing."""
    total = 0.0
    for pair, own in overlaps.items():
        old, new = (
            math.exp(fit.logs[card]) * fit.slopes[pair][card] if pair in fit.slopes else 0 for fit in (before, after)
        )
        total += old**2 * own.before + new**2 * own.after - 2 * old * new * own.both
    return max(0, total)
