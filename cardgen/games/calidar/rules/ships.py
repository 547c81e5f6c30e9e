"""A ship from end to end: what breaks the rules, and what they make of her."""

from cardgen.games.calidar.rules import (
    carrying,
    crew,
    damage,
    effects,
    limits,
    movement,
    points,
    profiles,
    structure,
    weapons,
)
from cardgen.games.calidar.rules.drives import drives_of, hull_of
from cardgen.games.calidar.rules.elements import Element
from cardgen.games.calidar.rules.model import Ship, ShipQuoted, ShipSheet
from cardgen.games.calidar.rules.tables import Realm
from cardgen.language.messages import deferred
from cardgen.rules.stat import Standing


def review(sheet: ShipSheet) -> None:
    ship, drives, hull, rules = sheet.design, drives_of(sheet), hull_of(sheet), sheet.tables.crew
    if not (drives.sails or drives.innate or ship.anchored):
        advice = "Add sails: {sets: 3, masts: 3}, oars: light, engine: true or magic: true; or anchored: true."
        sheet.error((), f"{ship.name} has no drive", advice)
    if sails := drives.sails:
        if (each := sails.crew_per_mast) is not None:
            sheet.within(("sails", "crew_per_mast"), "sails.crew_per_mast", each, rules.per_mast_limits, "5.1")
        if sails.stabilizers > drives.masts:
            message = f"{sails.stabilizers} stabilizers are more than the ship's {drives.masts} masts"
            sheet.error(("sails", "stabilizers"), message, "Stabilizers are counted among the masts: use fewer.")
        elif sails.stabilizers == drives.masts:
            sheet.warn(("sails", "stabilizers"), "every mast is a stabilizer, so nobody sails her", "Use fewer.")
    if drives.engine and drives.engine.stokers is not None:
        sheet.within(("engine", "stokers"), "engine.stokers", drives.engine.stokers, rules.stokers_limits, "5.1")
    limits.review_rig(sheet, drives)
    weapons.review(sheet)
    carrying.review(sheet)
    effects.review(sheet)
    for stat in ("mv", "mv_table", "turn", "climb"):
        if ship.anchored and stat in sheet.overrides:
            sheet.error(("override", stat), "an anchored ship never moves", "Remove this override, or the anchor.")
    if drives.oars and ship.length < rules.feet_per_rower_bench:
        sheet.warn(("length",), "this ship is too short for a bench of rowers", "Lengthen it, or change its drive.")
    if ship.marines is True and hull.all_fight:
        sheet.warn(("marines",), f"a {ship.hull} has no marines, since all aboard fight (5.1)", "Remove this line.")
    if ship.armor and not hull.wooden:
        sheet.warn(("armor",), f"armor adds nothing to the {ship.hull} hull, which is not wooden", "Remove this line.")
    if ship.element and not _has_scales(sheet):
        message = f"element: {ship.element} does nothing, since she has no dragon scales on a wooden hull"
        sheet.warn(("element",), message, "Add armor: dragon scales, or give the element to one of her weapons.")


def derive(sheet: ShipSheet) -> Ship:
    drives, tables = drives_of(sheet), sheet.tables
    structure.structural_rating(sheet)
    structure.armor_rating(sheet)
    structure.hit_score(sheet)
    structure.ship_class(sheet, drives)
    moves = movement.ship_movement(sheet, drives)
    armament = weapons.armament(sheet)
    crew.muster(sheet, drives, armament)
    quality, thresholds = damage.quality(sheet), damage.thresholds(sheet, drives)
    size_modifier = structure.ship_size_modifier(sheet)
    natural_hit = structure.natural_hit(sheet, size_modifier)
    added, scales, crew_life = effects.derive(sheet), _scales(sheet), _crew_life(sheet)
    profile = profiles.of_ship(sheet, drives, armament, quality, size_modifier, added)
    carried = carrying.carried(sheet)
    points.derive(sheet, profile, carried)
    launches = carrying.launches(sheet)
    stats = sheet.totals()
    limits.review_load(sheet, stats.crew, carried)
    return Ship(
        design=sheet.design,
        stats=stats,
        hull=hull_of(sheet),
        realm=_realm(sheet),
        drives=drives,
        movement=moves,
        weapons=armament,
        hit_on=tables.deck.hit_on,
        natural_hit=natural_hit,
        quality=quality,
        thresholds=thresholds,
        quoted=ShipQuoted.of(tables),
        size_modifier=size_modifier,
        profile=profile,
        effects=added,
        scales=scales,
        crew_life=crew_life,
        carried=carried,
        launches=launches,
    )


def _has_scales(sheet: ShipSheet) -> bool:
    """An armor that a house rule adds may be of scales too."""
    return "scale" in (sheet.design.armor or "") and hull_of(sheet).wooden


def _scales(sheet: ShipSheet) -> Element | None:
    if not _has_scales(sheet):
        return None
    if sheet.design.element:
        return sheet.given("scales", sheet.design.element)
    element = sheet.rules.monster_attacks.scales_resist
    # Translators: A ship's armor of dragon scales.
    return sheet.derive("scales", element, "since she names no element", label=deferred("scales"))


def _crew_life(sheet: ShipSheet) -> int:
    if not (life := sheet.design.crew_life):
        return sheet.tables.boarding.crew_life
    return sheet.derive("crew_life", life, "life points each, given in the definition", "4.3.3", Standing.GIVEN)


def _realm(sheet: ShipSheet) -> Realm:
    """A realm that a house rule adds may have no title or colour, only a name for its marines."""
    own, home = sheet.tables.realms[sheet.design.realm], sheet.tables.realms["calidar"]
    return Realm(own.marines, own.title or sheet.design.realm.title(), own.color or home.color)
