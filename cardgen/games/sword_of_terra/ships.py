"""A starship from end to end: what breaks the rules, and what its card and sheet say."""

from cardgen.games.sword_of_terra import effects, weapons
from cardgen.rules.game import Details
from cardgen.rules.worksheet import Worksheet

# These only shape the picture and the sheet.
_COLOR = "#26356b"
_FEET_PER_HULL_POINT = 12
_TRACK_BOXES = 11


def review(sheet: Worksheet) -> None:
    ship, overrides = sheet.fields, sheet.fields["override"]
    hull, threshold = (overrides[name]["value"] if name in overrides else ship[name] for name in ("hull", "threshold"))
    if threshold >= hull:
        key = next((("override", name) for name in ("threshold", "hull") if name in overrides), ("threshold",))
        sheet.error(key, f"threshold {threshold} is not less than hull {hull}", "Lower the threshold, or add hull.")


def derive(sheet: Worksheet) -> Details:
    ship = sheet.fields
    for name in ("hull", "threshold", "thrust", "turning_cost", "target_number", "effect_modifier"):
        sheet.given(name, ship[name])
    armor, armament = sheet.given("armor", _armor(ship["armor"])), weapons.armament(sheet)
    color, turning_cost = ship.get("color", _COLOR), sheet.value("turning_cost")
    words = [ship.get("subtitle"), ship.get("class"), ship.get("faction")]
    return {
        "subtitle": " · ".join(filter(None, words)) or "Starship",
        "badge": sheet.marked("target_number"),
        "color": color,
        "look": {"hull": "starship", "length": sheet.value("hull") * _FEET_PER_HULL_POINT, "color": color},
        "weapons": armament,
        "arcs": {
            arc: {"armor": armor[arc], "weapons": [weapon["number"] for weapon in armament if arc in weapon["arcs"]]}
            for arc in weapons.ARCS
        },
        "systems": [{"text": "", **system} for system in ship["systems"]],
        "effects": effects.derive(sheet),
        "record": {
            "thrust": list(range(sheet.value("thrust"), -1, -1)),
            "turning_cost": list(range(turning_cost, turning_cost + _TRACK_BOXES)),
            "accuracy": list(range(0, -_TRACK_BOXES, -1)),
        },
    }


def _armor(given: dict[str, int]) -> dict[str, int]:
    """An arc's own figure wins over `sides`, and that over `all`."""
    armor = dict.fromkeys(weapons.ARCS, 0)
    for name in ("all", "sides", *weapons.ARCS):
        if name in given:
            armor |= dict.fromkeys(weapons.arcs_named([name]), given[name])
    return armor
