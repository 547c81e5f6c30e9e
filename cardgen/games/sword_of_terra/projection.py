"""A starship's cover, and its figures for programs."""

from cardgen.games.sword_of_terra.model import Ship
from cardgen.rules import figures
from cardgen.rules.kind import Cover, Figures, Projection
from cardgen.rules.looks import ShipLook

_COLOR = "#26356b"
_FEET_PER_HULL_POINT = 12  # for the picture alone


def _cover(ship: Ship) -> Cover:
    design, look = ship.design, _look(ship)
    subtitle = " · ".join(filter(None, [design.subtitle, design.role, design.faction]))
    return Cover(subtitle or "Starship", "target_number", look.color, look)


def _look(ship: Ship) -> ShipLook:
    length = ship.stats.hull * _FEET_PER_HULL_POINT
    return ShipLook("starship", length, color=ship.design.color or _COLOR, role=ship.design.role or "")


def _weapon_figures(ship: Ship) -> list[Figures]:
    return [
        {
            "name": weapon.name,
            "count": weapon.count,
            "damage": figures.roll(weapon.damage),
            "range": figures.reach(weapon.range),
            "accuracy": weapon.accuracy,
            "arcs": list(weapon.arcs),
            **({"effect_modifier": weapon.effect_modifier} if weapon.effect_modifier else {}),
        }
        for weapon in ship.weapons
    ]


SHIP = Projection(_cover, weapons=_weapon_figures)
