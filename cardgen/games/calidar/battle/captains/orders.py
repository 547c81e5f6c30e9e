"""Which weapons attack, and whom."""

from collections.abc import Sequence

from cardgen.games.calidar.battle.captains import missions
from cardgen.games.calidar.battle.captains.threat import GOOD, Threats, group_of, sr_to_spare
from cardgen.games.calidar.battle.combat import gunnery
from cardgen.games.calidar.battle.field.hexes import distance
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel

Order = tuple[int, list[Vessel]]  # a station, and its targets in order

_PREY = 4  # a shot at a vessel that an objective names is worth this many at any other
_LUCKY_VOLLEY = 2  # times the average: she does not shoot at a prize that so much would wreck


def at_will(
    battle: BattleState, vessel: Vessel, threats: Threats, enemies: Sequence[Vessel]
) -> tuple[list[Order], float]:
    """Her best attack on these enemies, taking them in this order, and the damage to be expected of it."""
    masks, stations = vessel.armament.bearing[vessel.heading], vessel.armament.stations
    in_sight = [
        (enemy, mask, threats.of(battle, vessel, enemy).volleys)
        for enemy in enemies
        if (mask := masks.get(enemy.place - vessel.place))
    ]
    groups: dict[object, list[Order]] = {}
    damage: dict[object, float] = {}
    for index, station in enumerate(stations if in_sight else ()):
        if vessel.ready[index] > battle.round:
            continue
        shots = [(enemy, volleys[index]) for enemy, mask, volleys in in_sight if mask >> index & 1 and volleys[index]]
        if battle.sky.rocks and not station.parabolic:
            shots = [shot for shot in shots if not battle.sky.is_blocked(vessel.place, shot[0].place)]
        if shots:
            group = group_of(index, station)
            groups.setdefault(group, []).append((index, [enemy for enemy, _ in shots]))
            damage[group] = damage.get(group, 0) + shots[0][1]
    if not groups:
        return [], 0
    best = max(damage, key=damage.__getitem__)
    return groups[best], damage[best]


def with_care(battle: BattleState, vessel: Vessel, threats: Threats, *, may_wait: bool) -> list[Order]:
    """She shoots first where a hit is worth most, and waits for her move if it would bring more weapons to bear."""
    orders, damage = at_will(battle, vessel, threats, worth_shooting(battle, vessel, threats))
    if not orders:
        return []
    enemy = orders[0][1][0]
    is_good = damage >= min(GOOD * threats.of(battle, vessel, enemy).broadside, sr_to_spare(enemy))
    if may_wait and not is_good:
        return []
    if is_good or not threats.of(battle, enemy, vessel).at(distance(enemy.place - vessel.place)):
        vessel.last_good_volley = battle.round  # even a small one is good, if it cannot be answered
    return orders


def worth_shooting(battle: BattleState, vessel: Vessel, threats: Threats) -> list[Vessel]:
    """The enemies that bear, best first. She spares a swarm that is on a friend, and a prize that she might wreck."""
    masks = vessel.armament.bearing[vessel.heading]
    enemies = [
        enemy
        for enemy in battle.targets_of(vessel)
        if enemy.place - vessel.place in masks and not spares(battle, vessel, enemy, threats)
    ]
    if len(enemies) > 1:
        prey = missions.prey(battle, vessel.side)
        enemies.sort(key=lambda enemy: -_worth(battle, vessel, enemy, threats) * (_PREY if enemy in prey else 1))
    return enemies


def spares(battle: BattleState, vessel: Vessel, enemy: Vessel, threats: Threats) -> bool:
    if enemy.swarm:
        return bool(gunnery.swarmed_friend(battle, vessel, enemy))
    is_prize = bool(battle.goals) and missions.is_prize(battle, vessel.side, enemy)
    return is_prize and _LUCKY_VOLLEY * threats.of(battle, vessel, enemy).peak >= enemy.sr


def _worth(battle: BattleState, vessel: Vessel, enemy: Vessel, threats: Threats) -> float:
    """How much danger a volley at her would remove. It ignores points, since points are fitted to what captains do."""
    danger = threats.of(battle, enemy, vessel).peak + enemy.strength / 250 + 1
    return danger * min(1, threats.of(battle, vessel, enemy).peak / sr_to_spare(enemy))
