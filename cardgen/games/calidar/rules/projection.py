"""Ships' weapons and monsters' attacks as plain numbers, for programs."""

from cardgen.games.calidar.rules import campaign, covers
from cardgen.games.calidar.rules.model import Damage, Monster, Ship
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
            "recharge": attack.recharge and {"rounds": attack.recharge.rounds, "roll": attack.recharge.least_roll},
        }
        for attack in monster.attacks
    ]


def _damage_figures(damage: Damage | None) -> Figures | None:
    return figures.damage(damage.total, str(damage)) if damage else None


SHIP = Projection(
    covers.ship_cover,
    weapons=_weapon_figures,
    tracks=campaign.ship_tracks,
    damaged=campaign.damaged_ship,
    carries=lambda ship: ship.design.carries,
    columns={"weapons": ("name", "count", "damage", "range", "shots", "reload_rounds", "crew")},
)
MONSTER = Projection(
    covers.monster_cover,
    attacks=_attack_figures,
    tracks=campaign.monster_tracks,
    damaged=campaign.damaged_monster,
    columns={"attacks": ("name", "count", "damage", "range", "area", "recharge")},
)
