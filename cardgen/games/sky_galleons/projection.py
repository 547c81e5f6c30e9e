"""A flyer's cover, its card's contents in format 1 (see rules/revision.py), and figures for programs."""

from msgspec.structs import replace

from cardgen.core.record import as_written
from cardgen.games.sky_galleons.model import NOUNS, Gun, Ship, Variants
from cardgen.rules import figures, revision
from cardgen.rules.errata import corrections
from cardgen.rules.kind import Cover, Figures, Projection
from cardgen.rules.looks import ShipLook
from cardgen.rules.revision import Contents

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


def _contents(ship: Ship) -> Contents:
    return {
        "look": revision.ship_look(_look(ship), "hull", "length", "ram", "color"),
        "drive": ship.drive,
        "engine_size": ship.design.engine_size,
        "altitudes": [{"name": level, "reached": reached} for level, reached in ship.altitudes.items()],
        "posts": ship.posts,
        "quality": {"name": ship.design.crew_quality, "modifier": ship.quality},
        **revision.emplacements(ship.guns, _gun),
        "gun_columns": gun_columns(ship),
        "sides": ship.sides,
        "variants": _variants(ship.variants),
        **corrections(ship.variants.pole_mine and "pole mine", ship.variants.sabotage and "sabotage"),
    }


def _gun(gun: Gun) -> Contents:
    return {
        "type": gun.type,
        "penetration": gun.penetration,
        "damage": gun.damage and gun.damage.text,
        "rate": gun.rate,
        "range": gun.range,
        "crew": gun.crew,
        "tons": gun.tons,
        "notes": gun.notes,
    }


def _variants(variants: Variants) -> Contents:
    contents: Contents = {}
    if sprint := variants.sprint:
        contents["sprint"] = {
            "uses": sprint.uses,
            "rolls": [[r.faces, r.outcome] for r in sprint.rolls],
            "rest": sprint.rest,
        }
    if boiler := variants.boiler:
        contents["boiler"] = {"sides": boiler.sides, "rolls": [[r.faces, r.outcome] for r in boiler.rolls]}
    drafts = variants.drafts
    contents["drafts"] = {
        **{name: value for name, value in as_written(drafts.rules).items() if name != "kite_modifier"},
        "holds_on": drafts.holds_on,
        "strong_holds_on": drafts.strong_holds_on,
        "modifier": drafts.modifier,
    }
    if variants.flying_parties:
        contents["flying_parties"] = as_written(variants.flying_parties)
    if variants.pole_mine:
        contents["pole_mine"] = as_written(variants.pole_mine)
    if raid := variants.sabotage:
        contents["sabotage"] = {"parties": raid.parties, "damage_dice": raid.damage_dice}
        contents["sabotage"] |= {"succeeds_on": raid.succeeds_on}
    if mutiny := variants.mutiny:
        contents["mutiny"] = {
            **as_written(mutiny.rules),
            "for_officers": mutiny.for_officers,
            "parties": mutiny.parties,
            "left_over": mutiny.left_over,
            "ends_at": mutiny.ends_at,
        }
    return contents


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


SHIP = Projection(_cover, _contents, weapons=_gun_figures)
