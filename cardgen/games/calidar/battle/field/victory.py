"""Who has won a battle that has ended, and how. These rules are cardgen's own."""

from collections.abc import Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field.objectives import Goal
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.rules.odds import Way


class Verdict(Record):
    winner: int | None = None  # a side
    way: Way | None = None
    met: tuple[int, ...] = ()  # the objectives that ended it, by their places among the scenario's
    points: tuple[int, ...] = ()  # what each side has left, where that was counted


def verdict_on(vessels: Sequence[Vessel], goals: Sequence[Goal], *, is_won_on_points: bool) -> Verdict:
    """An objective comes first, then survival, then being the last side, and then the tiebreak."""
    left = {vessel.side for vessel in vessels if not vessel.is_out}
    met = tuple(index for index, goal in enumerate(goals) if goal.is_met)
    if not met:
        met = tuple(index for index, goal in enumerate(goals) if goal.has_survived)
        if len(left) == 1 and {goals[index].side for index in met} <= left:
            return Verdict(left.pop(), "last_side")
    if len({goals[index].side for index in met}) == 1:
        return Verdict(goals[met[0]].side, goals[met[0]].kind, met)
    if not (is_won_on_points and (met or left)):
        return Verdict(met=met)
    first, second = points = tuple(sum(points_left(own) for own in vessels if own.side == side) for side in (0, 1))
    return Verdict(None, None, met, points) if first == second else Verdict(int(second > first), "points", met, points)


def points_left(vessel: Vessel) -> int:
    """Her points times what is left of her first SR, rounded up. One that has escaped or is aboard counts too."""
    return 0 if vessel.is_lost else -(-vessel.worth * vessel.sr // vessel.first_sr)
