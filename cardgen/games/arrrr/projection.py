"""A ship's cover, and its figures for programs."""

from cardgen.games.arrrr.model import Ship
from cardgen.rules import figures
from cardgen.rules.kind import Cover, Figures, Projection
from cardgen.rules.looks import Hull, ShipLook

_SEA_GREEN = "#17566b"
_FEET_PER_HD = 16  # for the picture alone: the game gives ships no length
_RIGS = {0: "Mastless", 1: "Single-masted", 2: "Two-masted", 3: "Three-masted"}


def _cover(ship: Ship) -> Cover:
    design, look = ship.design, _look(ship)
    rig, noun = _RIGS.get(ship.stats.sails, "Many-masted"), "galley" if look.oars else "sailing ship"
    subtitle = f"{rig} {noun}{' · player’s ship' if design.player else ''}"
    return Cover(design.subtitle or subtitle, "hd", look.color, look)


def _look(ship: Ship) -> ShipLook:
    design, rowed = ship.design, "oars" in ship.design.upgrades
    hull: Hull
    if rowed:
        hull = "longship" if design.sails == 1 else "standard"
    elif "darkened hull" in design.upgrades:
        hull = "clipper"
    else:
        hull = "warship" if design.armor > 1 else "standard"
    return ShipLook(
        hull=hull,
        length=design.hd * _FEET_PER_HD,
        sets=design.sails,
        cut="triangular" if "lightwood" in design.upgrades else "square",
        oars="light" if rowed else None,
        ram=ship.ram_bonus is not None,
        afloat=True,
        color=design.color or _SEA_GREEN,
    )


def _weapon_figures(ship: Ship) -> list[Figures]:
    return [
        {
            "name": own.type,
            "count": weapon.count,
            "damage": figures.roll(own.damage),
            "range": own.range and {"min": 0, "max": own.range},
            "mounts": figures.mounts(weapon.mounts),
        }
        for weapon in ship.weapons
        for own in [weapon.figures]
    ]


SHIP = Projection(_cover, weapons=_weapon_figures)
