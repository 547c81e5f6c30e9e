"""A ship's structural rating (4.3.1), armor rating, hit score (4.2.1) and class (3.2)."""

from cardgen.games.calidar.drives import Drives, hull_of
from cardgen.problems import counted
from cardgen.rules.arithmetic import exact, figure, nearest, round_up
from cardgen.rules.worksheet import Worksheet


def structural_rating(sheet: Worksheet) -> None:
    length, hull = sheet.fields["length"], sheet.fields["hull"]
    step, factor = sheet.rule("structure", "length_step"), sheet.rule("hulls", hull, "sr_factor")
    rounded = round_up(length, step)
    product = rounded * exact(factor)
    working = f"{figure(length)} ft" + (f", up to {rounded}," if rounded != length else "")
    working += f" × {figure(factor)} for the {hull} hull"
    # The switch only has a say, and so a standing, where it would change the result.
    if product % step and sheet.rule("structure", "round_again"):
        sr, working = round_up(product, step), f"{working} = {figure(product)}, rounded up again"
    else:
        sr = max(1, nearest(product))
        working += f" = {figure(product)}, nearest" if sr != product else ""
    sheet.derive("sr", sr, working)


def armor_rating(sheet: Worksheet) -> None:
    hull, armor = sheet.fields["hull"], sheet.fields.get("armor")
    ar = sheet.rule("hulls", hull, "ar")
    working = f"{ar} for the {hull} hull"
    if armor and hull_of(sheet).get("wooden", True):
        bonus = sheet.rule("armor", armor)
        ar, working = ar + bonus, f"{working} + {bonus} for {armor}"
    sheet.derive("ar", ar, working, "4.2.1")


def hit_score(sheet: Worksheet) -> None:
    base, ar = sheet.rule("structure", "hit_score_base"), sheet.stat("ar")
    sheet.derive("hit_score", base + ar, f"{base} + AR {ar}")


def natural_hit(sheet: Worksheet) -> int | None:
    """The roll that always hits, where it is below the hit score and so worth printing."""
    roll: int = sheet.tables["hitting"]["always_hits"]
    return roll if roll < sheet.value("hit_score") else None


def ship_class(sheet: Worksheet, drives: Drives) -> None:
    sheet.derive("class", *_first_class_that_applies(sheet, drives))


def _first_class_that_applies(sheet: Worksheet, drives: Drives) -> tuple[str, str]:
    name, hull = sheet.fields["hull"], hull_of(sheet)
    if "class" in hull:
        return sheet.rule("hulls", name, "class"), f"the class of every {name}"
    if hull.get("airship") and drives.engine:
        return sheet.rule("classes", "airship_with_engine"), f"{name} with an engine"
    if hull.get("airship") and drives.sails:
        return sheet.rule("classes", "airship_with_sails"), f"{name} with sails"
    if drives.oars:
        return sheet.rule("classes", "oars"), "it has oars"
    if drives.engine:
        return sheet.rule("classes", "engine"), "it has an engine"
    if "sailing_class" in hull:
        return sheet.rule("hulls", name, "sailing_class"), f"{name} with neither oars nor engine"
    if drives.sails:
        masts = drives.sails["masts"]
        return _band(sheet, masts, "masts_up_to", "more_masts"), f"{counted(masts, 'mast')} in one set"
    length = sheet.fields["length"]
    return _band(sheet, length, "magic_length_up_to", "longer_magic"), f"magic alone, {figure(length)} ft long"


def _band(sheet: Worksheet, measure: float, bands: str, beyond: str) -> str:
    for name in sheet.tables["classes"][bands]:
        if measure <= sheet.rule("classes", bands, name):
            return str(name)
    return str(sheet.rule("classes", beyond))
