"""The figures of a ship or monster that its points are worked out from."""

from collections.abc import Sequence

from cardgen.games.calidar.rules.design import Effects
from cardgen.games.calidar.rules.model import (
    Attack,
    Drives,
    MonsterSheet,
    Quality,
    Sheet,
    ShipSheet,
    Swarm,
    Weapon,
)
from cardgen.games.calidar.rules.point_figures import Gun, Profile
from cardgen.games.calidar.rules.tables import Tables
from cardgen.rules.spans import CONTACT, Reach


def of_ship(
    sheet: ShipSheet, drives: Drives, weapons: Sequence[Weapon], quality: Quality, size_modifier: int, effects: Effects
) -> Profile:
    guns = tuple(
        Gun(
            damage=max(0, weapon.damage.total.mean),
            fire=max(0, weapon.damage.fire.mean),
            shots=0 if weapon.ram else mount.count * weapon.rate.shots / (1 + weapon.rate.reload_rounds),
            reach=weapon.reach,
            arcs=mount.arcs,
            area=weapon.area,
            rounds=weapon.recharge.rounds if weapon.recharge else 1,
            count=mount.count,
        )
        for weapon in weapons
        for mount in weapon.mounts
    )
    sails, usual_life = None if sheet.design.anchored else drives.sails, sheet.tables.boarding.crew_life
    return Profile(
        is_ship=True,
        guns=guns,
        to_hit=quality.to_hit,
        sr=sheet.stats.sr,
        chance_to_be_hit=_chance_to_be_hit(sheet, size_modifier),
        mv=_average_mv(sheet),
        turn=sheet.stats.turn,
        effects=effects,
        ram=sum(max(0, weapon.damage.total.mean) for weapon in weapons if weapon.ram),
        crew=sheet.stats.crew,
        hardiness=(sheet.design.crew_life or usual_life) / usual_life,
        boarding=quality.boarding,
        # A mast or two shot away would leave her unable to steer, or to aim.
        has_frail_rig=bool(sails and sails.sets <= 2 and (sails.masts == 2 or not drives.innate)),
        masts_to_unsettle=masts_to_unsettle([sails.sets] * sails.masts) if sails else 0,
        has_only_sails=bool(sails and not drives.innate),
        is_airship=sheet.tables.hulls[sheet.design.hull].airship,
        is_anchored=sheet.design.anchored,
    )


def of_monster(
    sheet: MonsterSheet, attacks: Sequence[Attack], swarm: Swarm | None, size_modifier: int, effects: Effects
) -> Profile:
    to_hit, bonus = (sheet.stats.hit_bonus, sheet.stats.damage_bonus) if swarm else (0, 0)
    guns = tuple(
        Gun(
            damage=max(0, attack.damage.total.mean + bonus),
            fire=max(0, attack.damage.fire.mean),
            shots=attack.count,
            reach=Reach(CONTACT) if swarm else attack.reach,  # a swarm attacks only in its target's hex
            area=attack.area,
            rounds=attack.recharge.rounds if attack.recharge else 1,
        )
        for attack in attacks
        if attack.damage
    )
    return Profile(
        is_ship=False,
        guns=guns,
        to_hit=to_hit + effects.to_hit,
        sr=swarm.breaks_after if swarm and sheet.tables.victory.swarm_flees else sheet.stats.sr,
        chance_to_be_hit=_chance_to_be_hit(sheet, size_modifier),
        mv=_average_mv(sheet),
        turn=sheet.stats.turn,
        effects=effects,
    )


def masts_to_unsettle(standing: Sequence[int]) -> int:
    """The fewest masts that must fall to leave only one of these rows. Nought if she has but one."""
    return sum(standing) - max(standing, default=0)


def total_mv(speeds: Sequence[int], tables: Tables) -> int:
    """Over all twelve angles to the wind. `speeds` has her MV at each point of sail."""
    return sum(speeds[tables.wind.headings[min(heading, 12 - heading)] - 1] for heading in range(12))


def _average_mv(sheet: Sheet) -> float:
    return total_mv(sheet.stats.mv_table[sheet.tables.setup.wind], sheet.tables) / 12


def _chance_to_be_hit(sheet: Sheet, size_modifier: int) -> float:
    hitting = sheet.tables.hitting
    return max(1, hitting.percent(sheet.stats.hit_score - size_modifier) + (101 - hitting.always_hits)) / 100
