"""The results of many simulated battles, and what a game's simulator offers to the kit and the editor."""

import math
from collections import Counter
from collections.abc import Callable
from typing import Literal, Protocol

from cardgen.rules.battlefield import AIMS, Aim

Progress = Callable[[int, int], None]  # told how many are done, and how many there are
Way = Aim | Literal["last_side", "points"]  # of winning

WAYS: tuple[Way, ...] = (*AIMS, "last_side", "points")
DEVIATIONS = 1.96  # standard deviations in a 95% confidence interval


class Tally(Counter[tuple[int | None, int, Way | None]]):
    """How many battles ended with each winner, or None, after each number of rounds, and won in each way."""

    def wins(self, side: int | None) -> int:
        return sum(count for (winner, _, _), count in self.items() if winner == side)

    def won_by(self, side: int) -> dict[Way, int]:
        return {
            way: sum(count for (winner, _, how), count in self.items() if (winner, how) == (side, way)) for way in WAYS
        }

    @property
    def draws(self) -> int:
        return self.wins(None)

    @property
    def decided(self) -> int:
        return self.total() - self.draws

    @property
    def share(self) -> float | None:
        """The first side's share of the battles that were not drawn."""
        return self.wins(0) / self.decided if self.decided else None

    def margin(self, side: int | None) -> float:
        """How far a side's true share of wins may lie from the share that was measured."""
        share, (least, most) = self.wins(side) / self.total(), interval(self.wins(side), self.total())
        return max(share - least, most - share)

    def rounds(self, percentile: int) -> int:
        """The number of rounds within which this percentage of the battles ended."""
        wanted, seen = math.ceil(self.total() * percentile / 100), 0
        for (_, length, _), count in sorted(self.items(), key=lambda item: item[0][1]):
            if (seen := seen + count) >= wanted:
                return length
        return 0


def interval(wins: int, battles: int) -> tuple[float, float]:
    """Where the true share lies, 95 times in 100. Wilson's interval stays sound near 0 and 1."""
    if not battles:
        return 0, 1
    middle = (wins + DEVIATIONS**2 / 2) / (battles + DEVIATIONS**2)
    reach = DEVIATIONS * math.sqrt(wins * (battles - wins) / battles + DEVIATIONS**2 / 4) / (battles + DEVIATIONS**2)
    return max(0, middle - reach), min(1, middle + reach)


class Simulation(Protocol):
    """One battle, ready to be fought many times."""

    @property
    def size(self) -> int:
        """How many vessels take part."""

    @property
    def never_modelled(self) -> list[str]:
        """The game's own rules that the simulator leaves out."""

    @property
    def unmodelled(self) -> list[str]:
        """What these cards have that the simulator leaves out."""

    @property
    def not_fought(self) -> list[str]:
        """The user's own cards, fields and stats in this battle, in a few words for each sort."""

    @property
    def unjudged(self) -> list[str]:
        """The scenario's rules and aims that are only words, which the simulator cannot judge."""

    @property
    def left_out(self) -> list[str]:
        """All that the odds take no account of, in a few words each, for a briefing."""

    def tally(self, battles: int, seed: int = 1, jobs: int | None = None, progress: Progress = ...) -> Tally: ...
