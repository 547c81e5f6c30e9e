"""The damage that one vessel can expect to do to another. Captains ask this often, so it is worked out once."""

from collections.abc import Sequence
from functools import cache

from cardgen.games.calidar.battle.combat import gunnery
from cardgen.games.calidar.battle.field.armament import Armament, Station
from cardgen.games.calidar.battle.field.hexes import Hex, hexsides
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules.tables import Tables

GOOD = 0.4  # the share of her best volley that makes a good one
_OVERKILL = 4  # an attack that must recharge is kept for another enemy, if it would do this many times what is needed
_BURNS = 2  # how often a fire that has caught does its damage again, about
_MOST_KEPT = 5000


class Threat(dict[int, float]):
    """The average damage in a round of each set of a vessel's stations, by its mask, against one enemy."""

    def __init__(self, armament: Armament, volleys: Sequence[float]) -> None:
        self.volleys = volleys  # of each station, with the weapons that it has left
        self._armament = armament
        self.by_range = [max((self[mask] for mask in masks), default=0) for masks in armament.masks_by_range]
        self.peak = max(self.by_range)
        self.broadside = max(self.by_range[1:], default=0) or self.peak
        self.ranges = [hexes for hexes, damage in enumerate(self.by_range) if damage]
        self.longest_good = max((hexes for hexes in self.ranges if self.at(hexes) >= GOOD * self.peak), default=0)
        self._turns: dict[Hex, list[int]] = {}

    def __missing__(self, mask: int) -> float:
        by_group: dict[object, float] = {}
        for index, (station, volley) in enumerate(zip(self._armament.stations, self.volleys, strict=True)):
            if mask >> index & 1:
                group = group_of(index, station)
                by_group[group] = by_group.get(group, 0) + volley / (1 + station.reload_rounds)
        self[mask] = damage = max(by_group.values(), default=0)
        return damage

    def at(self, hexes: int) -> float:
        return self.by_range[hexes] if hexes < len(self.by_range) else 0

    def turns_to_bear(self, way: Hex) -> list[int]:
        """From each heading, the fewest hexsides that she must turn for a good volley, at that range, to bear."""
        if way not in self._turns:
            volleys = [self[masks.get(way, 0)] for masks in self._armament.bearing]
            least = GOOD * max(volleys)
            self._turns[way] = _turns_to(tuple([damage >= least for damage in volleys]))
        return self._turns[way]


class Threats:
    """Finds each threat, and keeps it for later rounds and battles."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._kept: dict[object, Threat] = {}

    def of(self, battle: BattleState, vessel: Vessel, enemy: Vessel) -> Threat:
        """An attack that will still be recharging in the next round counts for nothing, as does one that she saves."""
        armament, counts, soon = vessel.armament, vessel.counts, battle.round + 1
        if armament.recharges:
            counts = [
                count * (not station.recharge or (ready <= soon and not _saves(battle, vessel, station, enemy)))
                for station, count, ready in zip(armament.stations, counts, vessel.ready, strict=True)
            ]
        key = (armament, vessel.is_silenced, vessel.to_hit, enemy.armament, enemy.commander, *counts)
        if (threat := self._kept.get(key)) is None:
            if len(self._kept) > _MOST_KEPT:
                self._kept.clear()
            volleys = [
                0 if vessel.is_silenced else count * station.shots * average_blow(self._tables, station, vessel, enemy)
                for station, count in zip(armament.stations, counts, strict=True)
            ]
            threat = self._kept[key] = Threat(armament, volleys)
        return threat


def group_of(index: int, station: Station) -> object:
    """Stations of one group attack together: a ship's all do, and a monster's close attacks, or its ranged ones."""
    return index if station.style == "area" else station.style


def sr_to_spare(vessel: Vessel) -> int:
    """The damage that would put it out of the fight, or break a swarm."""
    return max(1, vessel.sr - (vessel.swarm.breaks_at if vessel.swarm and not vessel.is_broken else 0))


def average_blow(tables: Tables, station: Station, vessel: Vessel, enemy: Vessel) -> float:
    """What one shot takes off the enemy's SR, counting misses, criticals, her wards and any fire that it starts."""
    wards, damage, bonus = enemy.model.effects, 0.0, station.bonus
    for element, dice in station.damage.parts:
        share = 0 if element in wards.immune else 0.5 if element in wards.resists else 1
        if element == "fire" and enemy.ship:
            share *= 1 + _BURNS * len(tables.fire.catches_on.faces) / 6
        damage, bonus = damage + share * max(0.1, dice.mean + bonus), 0
    if station.area:
        needed = gunnery.check_needed(tables, enemy, station.damage)
        passes = 1 if needed is None else max(0, min(100, 101 - needed)) / 100
        return damage * (1 - passes * (1 - tables.monster_attacks.checked_percent / 100))
    if station.parabolic and gunnery.has_gas_bag(enemy):
        damage *= 1 - len(tables.hit_effects.bounces_on.faces) / 6
    hitting = tables.hitting
    return damage * (hitting.percent(enemy.needed_to_hit - vessel.to_hit) + 101 - hitting.always_hits) / 100


@cache
def _turns_to(is_good: tuple[bool, ...]) -> list[int]:
    return [min(hexsides(heading, to) for to in range(6) if is_good[to]) for heading in range(6)]


def _saves(battle: BattleState, vessel: Vessel, station: Station, enemy: Vessel) -> bool:
    """Whether she keeps this attack for another enemy, and leaves this one to her other weapons."""
    return (
        station.volley > _OVERKILL * sr_to_spare(enemy)
        and len(battle.enemies_of(vessel)) > 1
        and any(count and not own.recharge for own, count in zip(vessel.armament.stations, vessel.counts, strict=True))
    )
