"""A starship's cover, its card's contents in format 1 (see rules/revision.py), and figures for programs."""

from collections.abc import Iterable

from cardgen.games.sword_of_terra import effects, wording
from cardgen.games.sword_of_terra.model import Outcome, Ship, Tables, Weapon
from cardgen.rules import figures, revision
from cardgen.rules.kind import Cover, Figures, Projection
from cardgen.rules.looks import ShipLook
from cardgen.rules.revision import Contents

_COLOR = "#26356b"
_FEET_PER_HULL_POINT = 12  # for the picture alone


def reference(topic: str, tables: Tables) -> Contents:
    return {"rows": _rows(effects.unshifted(tables))} if topic == "effects" else {}


def _cover(ship: Ship) -> Cover:
    design, look = ship.design, _look(ship)
    subtitle = " · ".join(filter(None, [design.subtitle, design.role, design.faction]))
    return Cover(subtitle or "Starship", "target_number", look.color, look)


def _look(ship: Ship) -> ShipLook:
    length = ship.stats.hull * _FEET_PER_HULL_POINT
    return ShipLook("starship", length, color=ship.design.color or _COLOR, role=ship.design.role or "")


def _contents(ship: Ship) -> Contents:
    return {
        "look": revision.ship_look(_look(ship), "hull", "length", "color"),
        "weapons": [
            {
                "name": weapon.name,
                "accuracy": weapon.accuracy,
                "damage": weapon.damage.text,
                "range": weapon.range.text,
                "arcs": list(weapon.arcs),
                "count": weapon.count,
                "notes": weapon.notes,
                "number": number,
                **_modifier(weapon),
            }
            for number, weapon in enumerate(ship.weapons, 1)
        ],
        "arcs": {name: {"armor": arc.armor, "weapons": list(arc.weapons)} for name, arc in ship.arcs.items()},
        "systems": [{"name": system.name, "text": system.text} for system in ship.design.systems],
        "effects": {
            "die": ship.effect_die,
            "rows": _rows(ship.outcomes),
            "destroys_on": wording.destroys_on(ship.outcomes),
            "passing": wording.passing(ship.outcomes),
        },
    }


def _modifier(weapon: Weapon) -> Contents:
    return {"effect_modifier": weapon.effect_modifier} if weapon.effect_modifier else {}


def _rows(outcomes: Iterable[Outcome]) -> list[Contents]:
    rows = map(wording.row, outcomes)
    return [{"rolls": row.rolls, "text": row.text, "lasts": row.lasts, "destroys": row.destroys} for row in rows]


def _weapon_figures(ship: Ship) -> list[Figures]:
    return [
        {
            "name": weapon.name,
            "count": weapon.count,
            "damage": figures.roll(weapon.damage),
            "range": figures.reach(weapon.range),
            "accuracy": weapon.accuracy,
            "arcs": list(weapon.arcs),
            **_modifier(weapon),
        }
        for weapon in ship.weapons
    ]


SHIP = Projection(_cover, _contents, weapons=_weapon_figures)
