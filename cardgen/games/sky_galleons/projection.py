"""A flyer's cover, and its figures for programs."""

from msgspec.structs import replace

from cardgen.core.record import as_written
from cardgen.games.sky_galleons.model import NOUNS, Ship
from cardgen.rules import figures
from cardgen.rules.kind import Cover, Figures, Projection
from cardgen.rules.looks import ShipLook

_COLUMNS = ("penetration", "damage", "rate", "range", "crew")
# These only shape the picture.
_COLORS = {"steam": "#2b3f5c", "screw galley": "#8a3220", "kite": "#1f6660"}
_FEET_PER_HULL_SIZE = 18
_HULL_SIZES_PER_MAST = 4
_MOST_MASTS = 3


def gun_columns(ship: Ship) -> list[str]:
    """Those in which some gun has a figure."""
    return [name for name in _COLUMNS if any(name in as_written(gun.figures) for gun in ship.guns)]


def _cover(ship: Ship) -> Cover:
    look, noun = _look(ship), NOUNS[ship.drive]
    subtitle = f"High Martian {noun}" if ship.design.high_martian else noun.capitalize()
    return Cover(ship.design.subtitle or subtitle, "hull_size", look.color, look)


def _look(ship: Ship) -> ShipLook:
    design, size = ship.design, ship.design.hull_size
    color = design.color or _COLORS[ship.drive]
    look = ShipLook("martian", size * _FEET_PER_HULL_SIZE, ram=design.pole_mine, color=color)
    if ship.drive == "kite":
        return replace(look, sets=min(_MOST_MASTS, 1 + size // _HULL_SIZES_PER_MAST), cut="triangular")
    return replace(look, hull="ironclad", engine="screw") if ship.drive == "steam" else replace(look, engine="crank")


def _gun_figures(ship: Ship) -> list[Figures]:
    return [
        {
            "name": own.type,
            "count": gun.count,
            "damage": figures.roll(own.damage),
            "range": _span(own.range),
            "penetration": _number(own.penetration),
            "rate": _number(own.rate),
            "crew": own.crew,
            "tons": own.tons,
            "mounts": figures.mounts(gun.mounts),
        }
        for gun in ship.guns
        for own in [gun.figures]
    ]


def _number(text: str | None) -> int | str | None:
    return int(text) if text and text.isdecimal() else text


def _span(text: str | None) -> Figures | str | None:
    return {"min": 0, "max": far} if isinstance(far := _number(text), int) else text


SHIP = Projection(_cover, weapons=_gun_figures)
