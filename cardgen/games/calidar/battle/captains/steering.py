"""Choosing a move. Each hex and heading in reach is scored by the share of her best volley that would bear from it,
less the penalties below."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from cardgen.core.record import Record
from cardgen.games.calidar.battle.captains.passage import Passage, confinement, passage, routes_to
from cardgen.games.calidar.battle.captains.threat import Threat
from cardgen.games.calidar.battle.field.helm import Course, Helm, courses
from cardgen.games.calidar.battle.field.hexes import SIDES, Hex, distance, hexsides
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel

_OFF_RANGE = 0.03  # for each hex from her best range, while she is within a good one
_ROUND = 0.3  # for each round that it would take her to come within range
_ERRAND_ROUND = 1.5  # the same, on her way to an objective's hex
_TURN = 0.08  # for each hexside that she must still turn before a good volley bears
_STALLED = 0.05  # facing the wind, a rock or the map's edge
_IDLE = 0.5  # not moving, with nothing to shoot at
_PIVOT = 0.1  # the same, but turning on the spot
_COLLISION = 0.15
_STORM = 0.4
_BLIND = 0.1  # with a rock between her and the enemy
_ROOM = 0.2  # a bonus for each hex from the enemy, when she keeps away
_CAUGHT = 3  # where the enemy could move and then attack her
_TRAPPED = 4  # with no room to run
_DETOUR = 2  # a hex beyond the next corner of the rocks takes this many times as long as at full speed
_BOARDING = 2  # a bonus for the enemy's hex, when she means to board
_ARRIVAL = 3  # a bonus for an objective's hex

# These are shares of her dread of being caught.
_SOON = 0.5  # where that could happen in the next round
_SAFE_LEAD = 0.6  # rounds to spare, at which she no longer fears that
_CORNERED = 0.4  # with no room to run

Delay = Callable[[Hex, int], float]  # of an offset from her hex, and a heading


class Plan(Record):
    """What she means to do about one enemy."""

    enemy: Vessel
    own: Threat
    theirs: Threat
    caution: float  # the penalty for lying where the enemy's best volley would bear
    dread: float = 0  # the penalty for lying where the enemy can come alongside
    boards: bool = False
    ram: float = 0  # the damage to be expected of it
    keeps_away: bool = False
    destination: frozenset[Hex] = frozenset()


def steer(battle: BattleState, vessel: Vessel, helm: Helm, reachable: Sequence[Course], plan: Plan) -> Course:
    speeds = _on_the_map(helm, vessel.heading)
    if plan.destination:
        delay = _errand(battle, vessel, plan.destination, passage(helm, speeds), max(speeds))
    elif plan.keeps_away:
        delay = _flight(battle, vessel, plan, speeds)
    else:
        delay = _approach(battle, vessel, plan, passage(helm, speeds))
    place, open_hexes, storms = vessel.place, battle.hexes, battle.sky.storms
    ships = {other.place - place for other in battle.fighting if other.ship} - {0} if vessel.ship else ()
    to_enemy, ram_run = plan.enemy.place - place, battle.tables.contact.ram_run
    a_round = _ERRAND_ROUND if plan.destination else _ROUND
    peril = _peril(battle, vessel, plan, speeds) if plan.dread else None
    scores = []
    for course, (gain, loss) in zip(reachable, _exchanges(battle, vessel, reachable, plan), strict=True):
        way, heading = course.way, course.heading
        if (end := place + way) not in open_hexes:
            scores.append(-math.inf)
            continue
        score = gain - loss - delay(way, heading)
        if not speeds[heading] or end + SIDES[heading] not in open_hexes:
            score -= _STALLED
            if not gain and any(end + side not in open_hexes for side in SIDES):  # she must first turn to clear sky
                clear = (to for to in range(6) if speeds[to] and end + SIDES[to] in open_hexes)
                detours = (delay(way, to) + a_round * hexsides(heading, to) for to in clear)
                score = min(score, -loss - min(detours, default=0))
        if peril:
            score -= peril(way, heading)
        if not (way or gain or plan.keeps_away):
            score -= _PIVOT if course.steps else _IDLE
        if storms and end in storms:
            score -= _STORM
        if way in ships:
            if way == to_enemy and plan.ram and course.straight >= ram_run:
                score += plan.ram / (plan.own.peak or plan.ram)
            elif way != to_enemy or not plan.boards:
                score -= _COLLISION
        scores.append(score)
    return best_course(battle, vessel, reachable, scores)


def best_course(battle: BattleState, vessel: Vessel, reachable: Sequence[Course], scores: list[float]) -> Course:
    """The best course that keeps to the map. Staying put always does."""
    while True:
        course = reachable[index := scores.index(max(scores))]
        if all(vessel.place + way in battle.hexes for way in course.path):
            return course
        scores[index] = -math.inf


def _exchanges(
    battle: BattleState, vessel: Vessel, reachable: Sequence[Course], plan: Plan
) -> Iterator[tuple[float, float]]:
    """For each course, what she could do to the enemy from its end, and what the enemy could do to her."""
    enemy, own, theirs, sky = plan.enemy, plan.own, plan.theirs, battle.sky
    to_enemy, will_move, likely = enemy.place - vessel.place, enemy.will_move, _likely_places(battle, vessel, enemy)
    gain, caution = (not plan.keeps_away) / (own.peak or 1), plan.caution / (theirs.peak or 1)
    masks, their_masks = vessel.armament.bearing, enemy.armament.bearing[enemy.heading]
    stays_with_it, is_easily_dodged = plan.boards or not vessel.ship, not any(own.by_range[2:])
    for course in reachable:
        way, bearing = course.way, masks[course.heading]
        if way == to_enemy and stays_with_it:
            yield own[bearing.get(0, 0)] * gain + _BOARDING * plan.boards, theirs.at(0) * caution
        elif sky.rocks and sky.is_blocked(vessel.place + way, enemy.place):
            yield 0, _BLIND * (not plan.keeps_away)
        elif will_move:
            stays, halfway, goes_on = likely
            damage = own[bearing.get(stays - way, 0)]
            if not is_easily_dodged:
                damage += own[bearing.get(halfway - way, 0)] + own[bearing.get(goes_on - way, 0)]
            yield damage * gain / 3, theirs.at(distance(halfway - way)) * caution / 2
        else:
            yield own[bearing.get(to_enemy - way, 0)] * gain, theirs[their_masks.get(way - to_enemy, 0)] * caution


def _peril(battle: BattleState, vessel: Vessel, plan: Plan, speeds: tuple[int, ...]) -> Delay:
    """The penalty for being where the enemy can come alongside, in this round or before she gets clear in the next."""
    enemy, helm = plan.enemy, plan.enemy.helm(battle.wind, battle.tables)
    to_enemy, rounds_to = enemy.place - vessel.place, passage(helm, _on_the_map(helm, enemy.heading))
    alongside = _ways(helm, enemy.heading, battle.tables.contact.ram_run) if enemy.will_move else ()
    moves, walls = 1 + enemy.will_move, confinement(battle.hexes)

    def peril(way: Hex, heading: int) -> float:
        place = vessel.place + way
        cornered = _CORNERED * (walls[place] + walls.get(place + 2 * SIDES[heading], 1))
        if way - to_enemy in alongside:
            return plan.dread * (1 + cornered)
        if speeds[heading] > enemy.mv:  # she will move first
            for _ in range(speeds[heading]):
                place += SIDES[heading] * (place + SIDES[heading] in battle.hexes)
        spare = rounds_to[place - enemy.place][enemy.heading] - moves
        return plan.dread * (_SOON * max(0, min(1, _SAFE_LEAD - spare)) + cornered)

    return peril


def _on_the_map(helm: Helm, heading: int) -> tuple[int, ...]:
    """Her MV on each of the map's headings."""
    return helm.speeds[-heading:] + helm.speeds[:-heading]


def _approach(battle: BattleState, vessel: Vessel, plan: Plan, rounds_to: Passage) -> Delay:
    """The penalty for being far from a good attack."""
    own, theirs = plan.own, plan.theirs
    goal = _likely_places(battle, vessel, plan.enemy)[plan.enemy.will_move]
    if plan.boards or plan.ram > 2 * own.broadside or not own.ranges:
        best = longest = 0
    else:
        gain, caution = 1 / own.peak, plan.caution / (theirs.peak or 1)
        ranges = [hexes for hexes in own.ranges if hexes or not vessel.ship] or [0]
        best = max(ranges, key=lambda hexes: (own.by_range[hexes] * gain - theirs.at(hexes) * caution, hexes))
        longest = max(best, own.longest_good)
    at_longest = _OFF_RANGE * (longest - best) + _TURN * bool(longest)

    def delay(way: Hex, heading: int) -> float:
        if (hexes := distance(to_go := goal - way)) <= longest:
            return _OFF_RANGE * abs(hexes - best) + _TURN * own.turns_to_bear(to_go)[heading]
        rounds = rounds_to[to_go]
        return at_longest + _ROUND * (rounds[heading] - min(rounds) * longest / hexes)

    return delay


def _errand(battle: BattleState, vessel: Vessel, goals: frozenset[Hex], rounds_to: Passage, mv: int) -> Delay:
    """The penalty for being far from her destination."""
    routes = routes_to(goals, battle.hexes)

    def delay(way: Hex, heading: int) -> float:
        if (place := vessel.place + way) in goals or place not in routes:
            return -_ARRIVAL * (place in goals)
        _, mark = routes[place]
        return _ERRAND_ROUND * (rounds_to[mark - place][heading] + _DETOUR * routes[mark][0] / (mv or 1))

    return delay


def _flight(battle: BattleState, vessel: Vessel, plan: Plan, speeds: tuple[int, ...]) -> Delay:
    """The penalty for being near any enemy, now or a little way on, and for being in a corner."""
    enemies = [enemy.place - vessel.place for enemy in battle.enemies_of(vessel)]
    walls = confinement(battle.hexes)
    hunter, reach = plan.enemy.place - vessel.place, plan.enemy.mv + max(plan.theirs.ranges, default=0)

    def delay(way: Hex, heading: int) -> float:
        onward = way + SIDES[heading] * min(2, speeds[heading])
        if vessel.place + onward not in battle.hexes:
            onward = way
        room = min(distance(enemy - way) + distance(enemy - onward) for enemy in enemies)
        return _CAUGHT * (distance(hunter - way) <= reach) + _TRAPPED * walls[vessel.place + way] - _ROOM * room

    return delay


def _likely_places(battle: BattleState, vessel: Vessel, enemy: Vessel) -> list[Hex]:
    """The offsets to where the enemy will be if she stays, goes half as far as in her last move, or as far again."""
    run = min(enemy.mv, enemy.last_run)
    places = (enemy.place + SIDES[enemy.heading] * hexes for hexes in (0, (run + 1) // 2, run))
    return [(place if place in battle.hexes else enemy.place) - vessel.place for place in places]


@lru_cache(maxsize=8192)
def _ways(helm: Helm, heading: int, ram_run: int) -> frozenset[Hex]:
    return frozenset(course.way for course in courses(helm, heading, ram_run))
