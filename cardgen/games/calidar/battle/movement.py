"""The movement phase: moves, drift, and what happens when two vessels meet (3.5)."""

from cardgen.games.calidar.battle.captains import Captain
from cardgen.games.calidar.battle.combat import blows, boarding, gunnery, harm
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.helm import Course, courses
from cardgen.games.calidar.battle.field.hexes import SIDES, Hex
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules.movement import BEAM
from cardgen.games.calidar.rules.ratings import damage_of


def move(battle: BattleState, vessel: Vessel, captain: Captain) -> None:
    if vessel.grappled or vessel.is_separating:
        vessel.has_moved, vessel.is_separating = True, False
        return
    if not vessel.is_anchored:
        _fly(battle, vessel, captain)
        if battle.goals and any(goal.is_way_out(vessel) for goal in battle.goals):
            battle.put_out(vessel, "escaped")
    else:
        _meet(battle, vessel, captain, Course(0), has_entered=False)
    if vessel.aboard and not (vessel.is_out or vessel.grappled):
        _launch(battle, vessel)


def _launch(battle: BattleState, carrier: Vessel) -> None:
    """Launch some of those that she carries. They take part from the next round."""
    count = battle.tables.launching.per_round
    launched, carrier.aboard = carrier.aboard[:count], carrier.aboard[count:]
    for vessel in launched:
        vessel.carrier, vessel.place, vessel.heading, vessel.has_moved = None, carrier.place, carrier.heading, True
        battle.sides[vessel.side].append(vessel)
        battle.log_event(events.Launched(vessel.number, carrier.number, vessel.place))


def _fly(battle: BattleState, vessel: Vessel, captain: Captain) -> None:
    enemy, helm, start = captain.choose_target(battle, vessel), vessel.helm(battle.wind, battle.tables), vessel.place
    course = captain.steer(battle, vessel, enemy, helm, courses(helm, vessel.heading, battle.tables.contact.ram_run))
    vessel.place, vessel.heading, vessel.last_run = start + course.way, course.heading, len(course.path)
    vessel.has_moved, vessel.made_emergency_maneuver = True, course.is_emergency
    path = (start, *[start + way for way in course.path])
    battle.log_event(events.Moved(vessel.number, helm.speeds[0], course.steps, path, course.heading, helm))
    drifted = _drift(battle, vessel)
    _bring_followers(battle, vessel, path + drifted)
    if vessel.ship:
        _meet(battle, vessel, captain, course if not drifted else Course(0), has_entered=vessel.place != start)
    else:
        here = [other for other in battle.enemies_of(vessel) if other.place == vessel.place]
        vessel.following = None if not here or not vessel.can_steer else enemy if enemy in here else here[0]


def _drift(battle: BattleState, vessel: Vessel) -> tuple[Hex, ...]:
    moves, path = vessel.model.movement, [vessel.place]
    if moves and moves.drifts and battle.wind.point_of_sail(vessel.heading, moves.headings) == BEAM:
        for _ in range(battle.tables.drift[battle.wind.strength]):
            if (place := path[-1] + SIDES[battle.wind.downwind]) in battle.hexes:
                path.append(place)
    if len(path) > 1:
        vessel.place = path[-1]
        battle.log_event(events.Carried(vessel.number, tuple(path)))
    return tuple(path[1:])


def _bring_followers(battle: BattleState, leader: Vessel, path: tuple[Hex, ...]) -> None:
    for monster in battle.enemies_of(leader):
        if monster.following is leader and monster.place != leader.place:
            monster.place = leader.place
            battle.log_event(events.Carried(monster.number, path, leader.number))
            _bring_followers(battle, monster, path)


def _meet(battle: BattleState, ship: Vessel, captain: Captain, course: Course, *, has_entered: bool) -> None:
    here = [other for other in battle.fighting if other.ship and other.place == ship.place and other is not ship]
    if not here:
        return
    enemies, rammed = [other for other in here if other.side != ship.side], None
    has_run = has_entered and course.straight >= battle.tables.contact.ram_run
    if has_run and (rammed := next((enemy for enemy in enemies if captain.rams(battle, ship, enemy)), None)):
        gunnery.ram(battle, ship, rammed)
    prizes = (
        enemy for enemy in enemies if boarding.may_board(battle, ship, enemy) and captain.boards(battle, ship, enemy)
    )
    if prize := next(prizes, None):
        boarding.grapple(battle, ship, prize)
    elif has_entered and not rammed:
        _risk_collision(battle, ship, here)


def _risk_collision(battle: BattleState, ship: Vessel, others: list[Vessel]) -> None:
    rules, other, damage = battle.tables.contact, others[0], None
    if battle.happens(rules.collides_on):
        other = battle.vessels[battle.one_of([own.number for own in others])]
        damage = sum(blows.throw(battle, damage_of(rules.collision, battle.tables)).values())
        ship.sr, other.sr = ship.sr - damage, other.sr - damage
    battle.log_event(events.Collided(ship.number, other.number, damage))
    harm.check_if_out(battle, ship)
    harm.check_if_out(battle, other)
