"""A ship's cover, and its figures for programs."""

from msgspec.structs import replace

from cardgen.games.earthdawn.model import Ship
from cardgen.rules import figures
from cardgen.rules.kind import Cover, Figures, Projection
from cardgen.rules.looks import ShipLook

_COLOR = "#6b3320"
_LOOKS = {
    "airship": ShipLook("clipper", 100, sets=2),
    "drakkar": ShipLook("longship", 70, sets=1, oars="light"),
    "galley": ShipLook(length=130, sets=2, oars="war", cut="triangular", ram=True),
    "galleon": ShipLook(length=150, sets=3),
    "warship": ShipLook("warship", 200, sets=3),
    "stone ship": ShipLook("aerolith", 250, magic=True),
    "skiff": ShipLook(length=30, magic=True),
    "riverboat": ShipLook(length=110, engine="paddle", afloat=True),
}


def _cover(ship: Ship) -> Cover:
    look = _look(ship)
    return Cover(ship.design.subtitle or ship.design.hull.capitalize(), "physical_defense", look.color, look)


def _look(ship: Ship) -> ShipLook:
    return replace(_LOOKS[ship.design.hull], color=ship.design.color or _COLOR)


def _weapon_figures(ship: Ship) -> list[Figures]:
    return [
        {
            "name": battery.name,
            "count": battery.mount.count,
            "rating": battery.rating,
            "damage_step": battery.weapon.damage_step,
            "short_range": battery.weapon.short_range,
            "long_range": battery.weapon.long_range,
            "shots": battery.weapon.shots,
            "crew": battery.weapon.crew,
            "mounts": figures.mounts([battery.mount]),
        }
        for battery in ship.batteries
    ]


SHIP = Projection(_cover, weapons=_weapon_figures)
