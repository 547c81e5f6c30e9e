"""A ship from end to end: what breaks the rules, and what its card and sheet say."""

from cardgen.definitions.spelling import sentence
from cardgen.games.calidar import crew, damage, movement, notation, structure, weapons
from cardgen.games.calidar.drives import Drives, hull_of
from cardgen.rules.arithmetic import figure
from cardgen.rules.game import Details
from cardgen.rules.worksheet import Worksheet

_RIGS = {1: "single-masted", 2: "twin-masted", 3: "tri-masted", 4: "quad-masted", 5: "five-masted", 6: "six-masted"}
_SKIFF_FEET, _CUTTER_FEET = 45, 90  # these only choose a word for the subtitle


def review(sheet: Worksheet) -> None:
    ship, drives, hull = sheet.fields, Drives.of(sheet), hull_of(sheet)
    if not (drives.sails or drives.oars or drives.engine or drives.magic):
        advice = "Add sails: {sets: 3, masts: 3}, oars: light, engine: true or magic: true."
        sheet.error((), f"{ship['name']} has no drive", advice)
    if sails := drives.sails:
        if "crew_per_mast" in sails:
            limits = sheet.tables["crew"]["per_mast_limits"]
            sheet.within(("sails", "crew_per_mast"), "sails.crew_per_mast", sails["crew_per_mast"], limits, "5.1")
        if sails["stabilizers"] > drives.masts:
            message = f"{sails['stabilizers']} stabilizers are more than the ship's {drives.masts} masts"
            sheet.error(("sails", "stabilizers"), message, "Stabilizers are counted among the masts: use fewer.")
        elif sails["stabilizers"] == drives.masts:
            sheet.warn(("sails", "stabilizers"), "every mast is a stabilizer, so nobody sails her", "Use fewer.")
    if drives.engine and "stokers" in drives.engine:
        limits = sheet.tables["crew"]["stokers_limits"]
        sheet.within(("engine", "stokers"), "engine.stokers", drives.engine["stokers"], limits, "5.1")
    weapons.review(sheet)
    if drives.oars and ship["length"] < sheet.tables["crew"]["feet_per_rower_bench"]:
        sheet.warn(("length",), "this ship is too short for a bench of rowers", "Lengthen it, or change its drive.")
    if ship["marines"] and hull.get("all_fight"):
        sheet.warn(("marines",), f"a {ship['hull']} has no marines, since all aboard fight (5.1)", "Remove this line.")
    if "armor" in ship and not hull.get("wooden", True):
        sheet.warn(
            ("armor",), f"armor adds nothing to the {ship['hull']} hull, which is not wooden", "Remove this line."
        )


def derive(sheet: Worksheet) -> Details:
    ship, drives, armament = sheet.fields, Drives.of(sheet), weapons.armament(sheet)
    structure.structural_rating(sheet)
    structure.armor_rating(sheet)
    structure.hit_score(sheet)
    structure.ship_class(sheet, drives)
    moves, by_drive = movement.ship_movement(sheet, drives)
    rows = [weapons.describe(sheet, weapon) for weapon in armament]
    crew.muster(sheet, drives, armament)
    realm = sheet.tables["realms"][ship["realm"]]
    color = ship.get("color") or realm.get("color") or sheet.tables["realms"]["calidar"]["color"]
    return {
        "subtitle": ship.get("subtitle") or _subtitle(sheet, drives),
        "length": figure(ship["length"]),
        "realm": realm.get("title", ship["realm"].title()),
        "armor": ship.get("armor") if hull_of(sheet).get("wooden", True) else None,
        "badge": sheet.marked("class"),
        "color": color,
        "look": _look(sheet, drives, armament) | {"color": color},
        "natural_hit": structure.natural_hit(sheet),
        "movement": moves,
        "weapons": rows,
        "mounts": weapons.mounts(sheet, armament),
        "hit_on": sheet.tables["deck"]["hit_on"],
        "marines_title": realm["marines"],
        "officers_title": "leaders" if hull_of(sheet).get("all_fight") else "officers",
        "quality": damage.quality(sheet),
        "damage": damage.thresholds(sheet, drives),
        "record": {
            "by_drive": by_drive,
            "dice": [notation.as_dice(row["damage"], sheet.tables) for row in rows],
            "reloads": [notation.reload_rounds(row["shots"]) for row in rows],
            **damage.record(sheet, drives),
        },
    }


def _subtitle(sheet: Worksheet, drives: Drives) -> str:
    noun = sheet.fields["hull"]
    if noun == "standard":
        if drives.oars:
            noun = f"{drives.oars} galley"
        elif drives.engine:
            noun = f"{drives.engine['type']} steamer"
        elif drives.sails:
            noun = "cutter" if drives.sails["sets"] == 1 and sheet.fields["length"] <= _CUTTER_FEET else "galleon"
        else:
            noun = "skiff" if sheet.fields["length"] <= _SKIFF_FEET else "barge"
    if drives.sails:
        rig = _RIGS.get(drives.sails["masts"], f"{drives.sails['masts']}-masted")
    elif drives.engine or drives.oars:
        rig = "" if sheet.fields["hull"] == "standard" else "self-propelled" if drives.engine else "oared"
    else:
        rig = "enchanted"
    return sentence(f"{rig} {noun}".strip())


def _look(sheet: Worksheet, drives: Drives, armament: list[weapons.Weapon]) -> Details:
    ship, hull = sheet.fields, hull_of(sheet)
    drawable = ("clipper", "warship", "ironclad", "longship", "dirigible", "aerolith")
    look = {
        "hull": hull.get("picture", ship["hull"] if ship["hull"] in drawable else "standard"),
        "length": ship["length"],
        "oars": drives.oars,
        "engine": drives.engine and drives.engine["type"],
        "magic": drives.magic,
        "armor": ("scales" if "scale" in ship["armor"] else "metal") if "armor" in ship else None,
        "ram": any(weapon.figures.get("ram") for weapon in armament),
    }
    return look | {name: drives.sails[name] for name in ("sets", "masts", "stabilizers", "cut") if drives.sails}
