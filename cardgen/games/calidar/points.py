"""What a vessel is worth in battle. This is cardgen's own formula, fitted to its simulator: see docs/balance.md.

A fleet's strength goes as its firepower times its staying power, so the root of that product adds up over a fleet.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.games.calidar.battle_tables import Points
from cardgen.games.calidar.model import (
    Attack,
    Drives,
    Gun,
    MonsterSheet,
    Profile,
    Quality,
    Sheet,
    ShipSheet,
    Swarm,
    Weapon,
)
from cardgen.rules.arithmetic import figure, nearest
from cardgen.rules.stat import Standing

_BEARINGS = range(0, 360, 30)
_LEAST_SHARE = 0.2  # so that no penalty makes a vessel worth nothing


class Firepower(NamedTuple):
    weapons: float
    aim: float
    ram: float
    boarders: float

    @property
    def total(self) -> float:
        return max(1, self.weapons * self.aim + self.ram + self.boarders)


def derive(sheet: Sheet, profile: Profile) -> None:
    def line(name: str, value: float, working: str) -> None:
        sheet.whole(sheet.rules.points)
        sheet.derive(name, value, working, standing=Standing.HOUSE_DEFAULT, label="points", printed=rules.printed)

    rules = sheet.tables.points
    fire, staying = firepower(profile, rules), staying_power(profile, rules)
    working = f"{figure(fire.weapons)} damage a round, weighted by range and arc, × {figure(fire.aim)} for aim"
    working += f" + {figure(fire.ram)} for a ram" * bool(fire.ram)
    working += f" + {figure(fire.boarders)} for {profile.crew} boarders" * bool(fire.boarders)
    line("firepower", round(fire.total, 2), working + ", but at least 1" * (fire.total == 1))
    working = f"(SR {profile.sr} + {figure(_spare_sr(profile, rules))})"
    working += f" × {rules.frail_rig_share:g} for a frail rig" * profile.has_frail_rig
    line("staying_power", round(staying, 2), f"{working} ÷ {figure(profile.chance_to_be_hit)} hits a shot")
    sheet.cite_line("firepower")
    sheet.cite_line("staying_power")
    working = (
        f"{_scale(profile, rules):g} × firepower {figure(fire.total)} ^ {rules.firepower_power:g}"
        f" × staying power {figure(staying)} ^ {rules.staying_power:g} × (MV {profile.mv} + 1) ^ {rules.speed_power:g}"
    )
    line("points", max(1, nearest(worth(profile, rules))), f"{working}, nearest")


def worth(profile: Profile, rules: Points) -> float:
    strength = firepower(profile, rules).total ** rules.firepower_power
    strength *= staying_power(profile, rules) ** rules.staying_power
    return float(_scale(profile, rules) * strength * (profile.mv + 1) ** rules.speed_power)


def firepower(profile: Profile, rules: Points) -> Firepower:
    weighted = [(gun, _weighted(gun, rules)) for gun in profile.guns]
    if profile.is_ship:
        broadside = max(
            sum(value for gun, value in weighted if any(arc.covers(bearing) for arc in gun.arcs))
            for bearing in _BEARINGS
        )
        weapons = broadside + rules.off_side_share * (sum(value for _, value in weighted) - broadside)
    else:
        # In a round it makes its close attacks, or its ranged ones, or one area attack.
        close = sum(value / gun.rounds for gun, value in weighted if not gun.area and not gun.reach.far)
        ranged = sum(value / gun.rounds for gun, value in weighted if not gun.area and gun.reach.far)
        usual = max(close, ranged)
        weapons = usual + max((max(0, value - usual) / gun.rounds for gun, value in weighted if gun.area), default=0)
    return Firepower(
        weapons=weapons,
        aim=max(_LEAST_SHARE, 1 + rules.per_to_hit * profile.to_hit),
        ram=rules.ram_share * profile.ram,
        boarders=rules.per_boarder * profile.crew * max(_LEAST_SHARE, 1 + rules.per_boarding_bonus * profile.boarding),
    )


def staying_power(profile: Profile, rules: Points) -> float:
    rig = rules.frail_rig_share if profile.has_frail_rig else 1
    return (profile.sr + _spare_sr(profile, rules)) * rig / profile.chance_to_be_hit


def ship_profile(
    sheet: ShipSheet, drives: Drives, weapons: Sequence[Weapon], quality: Quality, size_modifier: int
) -> Profile:
    guns = []
    for weapon in weapons:
        shots = 0 if weapon.ram else weapon.rate.shots / (1 + weapon.rate.reload_rounds)
        damage, fire = max(0, weapon.damage.total.mean) * shots, weapon.damage.fire.mean * shots
        guns += [Gun(damage * mount.count, weapon.reach, mount.arcs, fire * mount.count) for mount in weapon.mounts]
    sails = drives.sails
    return Profile(
        is_ship=True,
        guns=tuple(guns),
        to_hit=quality.to_hit,
        ram=sum(max(0, weapon.damage.total.mean) for weapon in weapons if weapon.ram),
        crew=sheet.stats.crew,
        boarding=quality.boarding,
        sr=sheet.stats.sr,
        chance_to_be_hit=_chance_to_be_hit(sheet, size_modifier),
        # A mast or two shot away would leave her unable to steer, or to aim.
        has_frail_rig=bool(sails and sails.sets <= 2 and (sails.masts == 2 or not drives.innate)),
        mv=sheet.stats.mv,
    )


def monster_profile(sheet: MonsterSheet, attacks: Sequence[Attack], swarm: Swarm | None, size_modifier: int) -> Profile:
    to_hit, bonus = (sheet.stats.hit_bonus, sheet.stats.damage_bonus) if swarm else (0, 0)
    guns = tuple(
        Gun(
            damage=max(0, attack.damage.total.mean + bonus) * attack.count,
            reach=attack.reach,
            fire=attack.damage.fire.mean * attack.count,
            area=attack.area,
            rounds=attack.recharge.rounds if attack.recharge else 1,
        )
        for attack in attacks
        if attack.damage
    )
    sr = swarm.breaks_after if swarm and sheet.tables.victory.swarm_flees else sheet.stats.sr
    return Profile(False, guns, to_hit, 0, 0, 0, sr, _chance_to_be_hit(sheet, size_modifier), False, sheet.stats.mv)


def _chance_to_be_hit(sheet: Sheet, size_modifier: int) -> float:
    hitting = sheet.tables.hitting
    needed = max(min(sheet.stats.hit_score - size_modifier, hitting.always_hits), hitting.always_fails + 1)
    return max(1, (101 - needed) + (101 - hitting.always_hits)) / 100


def _weighted(gun: Gun, rules: Points) -> float:
    value = (gun.damage + rules.fire_share * max(0, gun.fire)) * (1 + rules.per_hex * gun.reach.far)
    return value * (rules.blind_share if gun.reach.near else 1) * (rules.area_share if gun.area else 1)


def _spare_sr(profile: Profile, rules: Points) -> float:
    return rules.spare_sr + rules.sr_per_crew * profile.crew


def _scale(profile: Profile, rules: Points) -> float:
    return rules.ship_scale if profile.is_ship else rules.monster_scale
