"""Ships' weapons and monsters' attacks as plain numbers, for programs."""

from cardgen.core.record import as_written
from cardgen.games.calidar.rules import campaign, covers, data_words, effects
from cardgen.games.calidar.rules.model import Damage, Monster, Ship
from cardgen.games.calidar.rules.notation import Recharge
from cardgen.rules import figures
from cardgen.rules.kind import Figures, Projection


def _weapon_figures(ship: Ship) -> list[Figures]:
    return [
        {
            "name": weapon.type,
            "count": weapon.count,
            "damage": _damage_figures(weapon.damage),
            "range": figures.reach(weapon.reach),
            "shots": weapon.rate.shots,
            "reload_rounds": weapon.rate.reload_rounds,
            "crew": weapon.crew,
            "mounts": figures.mounts(weapon.mounts),
            "area": weapon.area,
            "recharge": _recharge_figures(weapon.recharge),
            "starfolk": weapon.starfolk,
        }
        for weapon in ship.weapons
    ]


def _attack_figures(monster: Monster) -> list[Figures]:
    return [
        {
            "name": attack.name,
            "count": attack.count,
            "damage": _damage_figures(attack.damage),
            "range": figures.reach(attack.reach),
            "area": attack.area,
            "recharge": _recharge_figures(attack.recharge),
        }
        for attack in monster.attacks
    ]


def _damage_figures(damage: Damage | None) -> Figures | None:
    if not damage:
        return None
    by_element = {element: dice.mean for element, dice in damage.parts if element}
    return figures.damage(damage.total, str(damage)) | {"elements": by_element}


def _recharge_figures(wait: Recharge | None) -> Figures | None:
    return {"rounds": wait.rounds, "roll": wait.least_roll} if wait else None


def _effect_figures(vessel: Ship | Monster) -> Figures:
    total = vessel.effects
    numbers = {name: getattr(total, name) for name in effects.NUMBERS}
    return numbers | {"immune": total.immune.in_order, "resists": total.resists.in_order}


def _ship_traits(ship: Ship) -> Figures:
    return {
        "needed_to_hit": ship.needed_to_hit,
        "to_hit": ship.quality.to_hit,
        "boarding": ship.quality.boarding,
        "heroes": as_written(ship.design.heroes),
        "crew_life": ship.crew_life,
        "scales": ship.scales,
    }


SHIP = Projection(
    covers.ship_cover,
    weapons=_weapon_figures,
    tracks=campaign.ship_tracks,
    damaged=campaign.damaged_ship,
    effects=_effect_figures,
    traits=_ship_traits,
    texts=data_words.in_ship,
    carries=lambda ship: ship.design.carries,
    columns={"weapons": ("name", "count", "damage", "range", "shots", "reload_rounds", "crew")},
)
MONSTER = Projection(
    covers.monster_cover,
    attacks=_attack_figures,
    effects=_effect_figures,
    traits=lambda monster: {"needed_to_hit": monster.needed_to_hit},
    texts=data_words.in_monster,
    tracks=campaign.monster_tracks,
    damaged=campaign.damaged_monster,
    columns={"attacks": ("name", "count", "damage", "range", "area", "recharge")},
)
