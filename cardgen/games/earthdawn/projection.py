"""A ship's cover, its card's contents in format 1 (see rules/revision.py), and figures for programs."""

from msgspec.structs import replace

from cardgen.games.earthdawn import crew
from cardgen.games.earthdawn.model import Battery, DrilledSquad, Ship, Tables, Unit
from cardgen.rules import figures, revision
from cardgen.rules.errata import corrections
from cardgen.rules.kind import Cover, Figures, Projection
from cardgen.rules.looks import ShipLook
from cardgen.rules.revision import Contents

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


def reference(topic: str, tables: Tables) -> Contents:
    if topic != "maneuvers":
        return {}
    return {"officers_by_rank": crew.officers_by_rank(tables), "bonus_by_size": crew.bonus_by_size(tables)}


def _cover(ship: Ship) -> Cover:
    look = _look(ship)
    return Cover(ship.design.subtitle or ship.design.hull.capitalize(), "physical_defense", look.color, look)


def _look(ship: Ship) -> ShipLook:
    return replace(_LOOKS[ship.design.hull], color=ship.design.color or _COLOR)


def _contents(ship: Ship) -> Contents:
    return {
        "captain": ship.design.captain,
        "look": revision.ship_look(_look(ship), "length", "color"),
        "core_maneuvers": ship.core_maneuvers,
        "turn_minutes": ship.turn_minutes,
        "batteries": [_battery(battery) for battery in ship.batteries],
        "mounts": revision.mounts(battery.mount for battery in ship.batteries),
        "boarding_units": [
            {"name": own.unit.name, "notes": own.unit.notes, **_terms(own.unit), "rating": own.rating}
            for own in ship.boarders
        ],
        "squads": [_squad(squad) for squad in ship.squads],
        "elite_teams": [
            {"name": team.name, "leader": team.leader, "adepts": team.adepts, "notes": team.notes}
            for team in ship.design.elite_teams
        ],
        **corrections(ship.squads and "squads", any(own.casting for own in ship.batteries) and "arcane focus"),
    }


def _battery(battery: Battery) -> Contents:
    mount, weapon = battery.mount, battery.weapon
    return {
        "number": mount.number,
        "name": battery.name,
        "count": mount.count,
        "at": mount.at,
        "side": mount.side,
        "notes": battery.notes,
        **_terms(battery.unit),
        "rating": battery.rating,
        "crew": weapon.crew,
        "damage_step": weapon.damage_step,
        "short_range": weapon.short_range,
        "long_range": weapon.long_range,
        "shots": weapon.shots,
        "cost": weapon.cost,
        "weight": weapon.weight,
        "weapon": battery.weapon_name,
        "casting": str(battery.casting or ""),
    }


def _terms(unit: Unit | None) -> Contents:
    return {
        "attack_step": unit and unit.attack_step,
        "size": unit and unit.size,
        "challenge_rating": unit and unit.challenge_rating,
    }


def _squad(drilled: DrilledSquad) -> Contents:
    squad = drilled.squad
    step = {} if squad.step is None else {"step": squad.step}
    worked = {"bonus": drilled.bonus, "total": drilled.total}
    return {"name": squad.name, "size": squad.size, "notes": squad.notes, **step, **worked}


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


SHIP = Projection(_cover, _contents, weapons=_weapon_figures)
