"""The wind. It blows from one of twelve directions, while a vessel has six headings."""

from collections.abc import Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.rules.movement import WINDS


class Wind(Record):
    source: int  # where it blows from, as on a clock: 0 is north, and 3 east
    strength: str

    def point_of_sail(self, heading: int, points: Sequence[int]) -> int:
        """The point of sail on this heading, from 0. `points` has the point, from 1, for each 30° off the wind."""
        return points[abs((2 * heading - self.source + 6) % 12 - 6)] - 1

    @property
    def downwind(self) -> int:
        """The heading that the wind blows towards.

        Where that is a corner of the hex, it is the side clockwise of it.
        """
        return (self.source + 7) // 2 % 6

    def turned(self, steps: int) -> "Wind":
        return Wind((self.source + steps) % 12, self.strength)

    def freshened(self, steps: int) -> "Wind":
        return Wind(self.source, WINDS[max(0, min(len(WINDS) - 1, WINDS.index(self.strength) + steps))])
