"""What a scenario's objectives ask of each vessel."""

from cardgen.games.calidar.battle.field.hexes import Hex, distance
from cardgen.games.calidar.battle.field.objectives import Goal
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel

_CLOSE_TO_HOLDING = 4  # hexes from one that is to be held, within which an enemy must be met


def prey(battle: BattleState, side: int) -> list[Vessel]:
    """The enemies that this side must destroy or capture, or keep from escaping or surviving."""
    return [own.carrier or own for goal in battle.goals if goal.is_open for own in goal.remaining if own.side != side]


def wards(battle: BattleState, side: int) -> list[Vessel]:
    """The vessels that this side must not lose."""
    return prey(battle, 1 - side)


def is_prize(battle: BattleState, side: int, enemy: Vessel) -> bool:
    """Whether this side wants her taken, and has a crew left to take her."""
    is_wanted = any(goal.kind == "capture" and goal.is_open and enemy in goal.vessels for goal in _of(battle, side))
    return is_wanted and any(own.crew and own.can_steer for own in battle.sides[side])


def must_last(battle: BattleState, vessel: Vessel) -> bool:
    return any(goal.kind == "survive" and goal.is_open and _names(goal, vessel) for goal in _of(battle, vessel.side))


def destination(battle: BattleState, vessel: Vessel) -> frozenset[Hex]:
    """The hexes that she is to make for: an edge to escape by, or a hex to hold or to deny to the enemy."""
    for goal in _of(battle, vessel.side):
        if goal.kind == "escape" and goal.is_open and vessel in goal.vessels:
            return goal.hexes
    for goal in battle.goals:
        if goal.kind == "hold" and (post := _posts(battle, goal, vessel.side).get(vessel)) is not None:
            return frozenset([post])
    return frozenset()


def _posts(battle: BattleState, goal: Goal, side: int) -> dict[Vessel, Hex]:
    """Which of this side's vessels goes to which hex, the nearest first. To break a hold, one is enough."""
    hexes, wanted = goal.hexes, goal.objective.need
    if goal.side != side:
        holders = battle.sides[goal.side]
        hexes = frozenset(at for at in hexes if any(distance(at - own.place) <= _CLOSE_TO_HOLDING for own in holders))
        wanted = max(0, len(hexes) - wanted + 1)
    pairs = [(own, at) for own in battle.sides[side] for at in sorted(hexes) if own.can_steer or own.place == at]
    posts: dict[Vessel, Hex] = {}
    for own, at in sorted(pairs, key=lambda pair: distance(pair[1] - pair[0].place) / (1 + pair[0].model.stats.mv)):
        if len(posts) < wanted and own not in posts and at not in posts.values():
            posts[own] = at
    return posts


def _of(battle: BattleState, side: int) -> list[Goal]:
    return [goal for goal in battle.goals if goal.side == side]


def _names(goal: Goal, vessel: Vessel) -> bool:
    return any((own.carrier or own) is vessel for own in goal.remaining)
