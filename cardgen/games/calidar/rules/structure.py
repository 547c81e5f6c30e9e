"""A ship's structural rating (4.3.1), armor rating, hit score (4.2.1) and class (3.2)."""

from cardgen.core.problems import counted
from cardgen.games.calidar.rules import effects
from cardgen.games.calidar.rules.drives import hull_of
from cardgen.games.calidar.rules.model import Drives, Sheet, ShipSheet
from cardgen.language.messages import deferred
from cardgen.rules.arithmetic import exact, figure, nearest, round_up


def structural_rating(sheet: ShipSheet) -> None:
    length, hull = sheet.design.length, sheet.design.hull
    step, factor = sheet.rules.structure.length_step, sheet.rules.hulls[hull].sr_factor
    rounded = round_up(length, step)
    product = rounded * exact(factor)
    working = f"{figure(length)} ft" + (f", up to {rounded}," if rounded != length else "")
    working += f" × {figure(factor)} for the {hull} hull"
    # The switch is cited only where it would change the result, so that it affects the SR's standing only then.
    if product % step and sheet.rules.structure.round_again:
        sr, working = round_up(product, step), f"{working} = {figure(product)}, rounded up again"
    else:
        sr = max(1, nearest(product))
        working += f" = {figure(product)}, nearest" if sr != product else ""
    sheet.derive("sr", *effects.counted(sheet, "sr", sr, working, least=1))


def armor_rating(sheet: ShipSheet) -> None:
    hull, armor = sheet.design.hull, sheet.design.armor
    ar = sheet.rules.hulls[hull].ar
    working = f"{ar} for the {hull} hull"
    if armor and hull_of(sheet).wooden:
        bonus = sheet.rules.armor[armor]
        ar, working = ar + bonus, f"{working} + {bonus} for {armor}"
    sheet.derive("ar", *effects.counted(sheet, "ar", ar, working, least=0), "4.2.1")


def hit_score(sheet: Sheet) -> int:
    base, ar = sheet.rules.structure.hit_score_base, sheet.stats.ar
    return sheet.derive("hit_score", base + ar, f"{base} + AR {ar}")


def natural_hit(sheet: Sheet, size_modifier: int) -> int | None:
    """The roll that always hits, where that is less than the roll that is needed."""
    score, roll = sheet.stats.hit_score, sheet.tables.hitting.always_hits
    if size_modifier:
        sheet.cite_line("size_modifier")
    working = f"hit score {score} {'+−'[size_modifier >= 0]} {abs(size_modifier)} for size"
    return roll if roll < sheet.derive("needed_to_hit", score - size_modifier, working, printed=False) else None


def size_modifier(sheet: Sheet, modifier: int, size: str) -> int:
    working = f"percent, on each roll to hit {size}"
    return sheet.derive("size_modifier", modifier, working, label=deferred("size"), printed=bool(modifier))


def ship_size_modifier(sheet: ShipSheet) -> int:
    length, targets = sheet.design.length, sheet.rules.targets
    modifier = targets.ships[sum(length >= feet for feet in targets.ship_feet)]
    return size_modifier(sheet, modifier, f"a ship of {figure(length)} ft")


def ship_class(sheet: ShipSheet, drives: Drives) -> None:
    sheet.derive("class", *_first_class_that_applies(sheet, drives))


def _first_class_that_applies(sheet: ShipSheet, drives: Drives) -> tuple[str, str]:
    name, length, classes = sheet.design.hull, sheet.design.length, sheet.rules.classes
    if grade := sheet.rules.hulls[name].grade:
        return grade, f"the class of every {name}"
    if hull_of(sheet).airship and drives.engine:
        return classes.airship_with_engine, f"{name} with an engine"
    if hull_of(sheet).airship and drives.sails:
        return classes.airship_with_sails, f"{name} with sails"
    if drives.oars:
        return classes.oars, "it has oars"
    if drives.engine:
        for grade, most in sheet.tables.classes.engine_length_up_to.items():
            if length <= most:
                return grade, f"it has an engine, and is at most {classes.engine_length_up_to[grade]} ft long"
        return classes.engine, "it has an engine"
    if grade := sheet.rules.hulls[name].sailing_class:
        return grade, f"{name} with neither oars nor engine"
    if name == "warship" and (grade := sheet.rules.realms[sheet.design.realm].warship_class):
        return grade, f"a warship of the {sheet.design.realm} realm, with neither oars nor engine"
    if drives.sails:
        masts = drives.sails.masts
        fitting = (grade for grade in sheet.tables.classes.masts_up_to if masts <= classes.masts_up_to[grade])
        return next(fitting, "") or classes.more_masts, f"{counted(masts, 'mast')} in one set"
    bands = sheet.tables.classes.magic_length_up_to
    fitting = (grade for grade in bands if length <= classes.magic_length_up_to[grade])
    return next(
        fitting, ""
    ) or classes.longer_magic, f"{'magic alone' if drives.magic else 'no drive'}, {figure(length)} ft long"
