"""What a vessel is worth in battle. This is cardgen's own formula, fitted to its simulator: see docs/guide/balance.md.

A fleet's strength goes as its firepower times its staying power, so about the root of that product adds up over a
fleet. A monster must live through the approach before it can strike, so its powers are not a ship's.
"""

from collections.abc import Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.rules.battle_tables import Points
from cardgen.games.calidar.rules.model import (
    Attack,
    Carried,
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


class Firepower(Record):
    weapons: float
    aim: float
    ram: float
    boarders: float

    @property
    def total(self) -> float:
        return max(1, self.weapons * self.aim + self.ram + self.boarders)


def derive(sheet: Sheet, profile: Profile, carried: Sequence[Carried] = ()) -> None:
    def line(name: str, value: float, working: str) -> None:
        sheet.whole(sheet.rules.points)
        sheet.derive(name, value, working, standing=Standing.HOUSE_DEFAULT, label="points", printed=rules.printed)

    rules = sheet.tables.points
    fire, staying = firepower(profile, rules), staying_power(profile, rules)
    working = f"{figure(fire.weapons)} damage a round, weighted by range and arc, × {figure(fire.aim)} for aim"
    working += f" + {figure(fire.ram)} for a ram" * bool(fire.ram)
    working += f" + {figure(fire.boarders)} for {profile.crew} boarders" * bool(fire.boarders)
    line("firepower", round(fire.total, 2), working + ", but at least 1" * (fire.total == 1))
    working = f"(SR {profile.sr} + {rules.spare_sr:g})"
    working += f" × {rules.frail_rig_share:g} for a frail rig" * profile.has_frail_rig
    working += f" × {rules.airship_share:g} for an airship" * profile.is_airship
    line("staying_power", round(staying, 2), f"{working} ÷ {figure(profile.chance_to_be_hit)} hits a shot")
    sheet.cite_line("firepower")
    sheet.cite_line("staying_power")
    scale, for_fire, for_staying = _curve(profile, rules)
    working = (
        f"{scale:g} × firepower {figure(fire.total)} ^ {for_fire:g} × staying power {figure(staying)} ^ {for_staying:g}"
        f" × (average MV {figure(profile.mv)} + 1) ^ {rules.speed_power:g}"
        f" ÷ (turn {profile.turn} + 1) ^ {rules.turn_power:g}"
    )
    own = _priced(fire.total, staying, profile, rules)
    if profile.is_anchored:
        share = sheet.rules.anchoring.points_share
        own, working = own * share, f"{working} × {share:g} at anchor"
    loads = [(len(unit.names), unit.model.stats.points, unit.card) for unit in carried]
    working += ", nearest" + "".join(f", + {count} × {each} for {card}" for count, each, card in loads)
    line("points", max(1, nearest(own)) + sum(count * each for count, each, _ in loads), working)


def worth(profile: Profile, rules: Points) -> float:
    return _priced(firepower(profile, rules).total, staying_power(profile, rules), profile, rules)


def _priced(fire: float, staying: float, profile: Profile, rules: Points) -> float:
    scale, for_fire, for_staying = _curve(profile, rules)
    strength = fire**for_fire * staying**for_staying
    return float(scale * strength * (profile.mv + 1) ** rules.speed_power / (profile.turn + 1) ** rules.turn_power)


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
    crew = rules.per_boarder * profile.crew**rules.crew_power if profile.crew else 0
    return Firepower(
        weapons=weapons,
        aim=max(_LEAST_SHARE, 1 + rules.per_to_hit * profile.to_hit),
        ram=rules.ram_share * profile.ram,
        boarders=crew * max(_LEAST_SHARE, 1 + rules.per_boarding_bonus * profile.boarding),
    )


def staying_power(profile: Profile, rules: Points) -> float:
    build = (rules.frail_rig_share if profile.has_frail_rig else 1) * (rules.airship_share if profile.is_airship else 1)
    return (profile.sr + rules.spare_sr) * build / profile.chance_to_be_hit


def ship_profile(
    sheet: ShipSheet, drives: Drives, weapons: Sequence[Weapon], quality: Quality, size_modifier: int
) -> Profile:
    guns = []
    for weapon in weapons:
        shots = 0 if weapon.ram else weapon.rate.shots / (1 + weapon.rate.reload_rounds)
        damage = max(0, weapon.damage.total.mean)
        guns += [Gun(damage, shots * mount.count, weapon.reach, mount.arcs) for mount in weapon.mounts]
    sails = None if sheet.design.anchored else drives.sails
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
        is_airship=sheet.tables.hulls[sheet.design.hull].airship,
        mv=_average_mv(sheet),
        turn=sheet.stats.turn,
        is_anchored=sheet.design.anchored,
    )


def monster_profile(sheet: MonsterSheet, attacks: Sequence[Attack], swarm: Swarm | None, size_modifier: int) -> Profile:
    to_hit, bonus = (sheet.stats.hit_bonus, sheet.stats.damage_bonus) if swarm else (0, 0)
    guns = tuple(
        Gun(
            damage=max(0, attack.damage.total.mean + bonus),
            shots=attack.count,
            reach=attack.reach,
            area=attack.area,
            rounds=attack.recharge.rounds if attack.recharge else 1,
        )
        for attack in attacks
        if attack.damage
    )
    sr = swarm.breaks_after if swarm and sheet.tables.victory.swarm_flees else sheet.stats.sr
    chance = _chance_to_be_hit(sheet, size_modifier)
    return Profile(False, guns, to_hit, 0, 0, 0, sr, chance, False, False, _average_mv(sheet), sheet.stats.turn)


def _average_mv(sheet: Sheet) -> float:
    speeds, points = sheet.stats.mv_table[sheet.tables.setup.wind], sheet.tables.wind.headings
    return sum(speeds[points[min(heading, 12 - heading)] - 1] for heading in range(12)) / 12


def _chance_to_be_hit(sheet: Sheet, size_modifier: int) -> float:
    hitting = sheet.tables.hitting
    return max(1, hitting.percent(sheet.stats.hit_score - size_modifier) + (101 - hitting.always_hits)) / 100


def _weighted(gun: Gun, rules: Points) -> float:
    """Any hit may fell crew, a mast or a weapon, so a shot is worth more than its damage."""
    each = gun.damage * rules.area_share if gun.area else gun.damage + rules.per_shot
    return gun.shots * each * (1 + rules.per_hex * gun.reach.far)


def _curve(profile: Profile, rules: Points) -> tuple[float, float, float]:
    """The scale, and the powers of firepower and of staying power."""
    if profile.is_ship:
        return rules.ship_scale, rules.ship_firepower_power, rules.ship_staying_power
    return rules.monster_scale, rules.monster_firepower_power, rules.monster_staying_power
