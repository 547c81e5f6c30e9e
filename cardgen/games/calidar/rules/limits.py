"""Warnings for designs that break no rule, but probably have a typing mistake."""

from cardgen.core.problems import counted
from cardgen.games.calidar.rules.model import Carried, Drives, MonsterSheet, Sheet, Ship, ShipSheet
from cardgen.read.schema.reader import Key
from cardgen.rules.arithmetic import exact, figure, percent

_SMALLEST_RIG = 3  # masts: one set suits any boat


def review_rig(sheet: ShipSheet, drives: Drives) -> None:
    length, limits = exact(sheet.design.length), sheet.tables.limits
    rig = f"{counted(drives.masts, 'mast')} on {figure(length)} ft"
    if drives.masts > _SMALLEST_RIG and drives.masts * limits.feet_per_mast > length:
        message = f"{rig} is more than one for each {limits.feet_per_mast} ft"
        _warn(sheet, ("sails",), message, "She has sets × masts of them. Use fewer, lengthen her", "feet_per_mast")
    elif not (drives.innate or sheet.design.anchored) and 0 < drives.masts * limits.most_feet_per_mast < length:
        message = f"{rig} is less than one for each {limits.most_feet_per_mast} ft"
        _warn(sheet, ("sails",), message, "Add masts or another drive, shorten her", "most_feet_per_mast")


def review_load(sheet: ShipSheet, crew: int, carried: tuple[Carried, ...]) -> None:
    length, limits = exact(sheet.design.length), sheet.tables.limits
    if crew > limits.crew_per_foot * length and "crew" not in sheet.overrides:
        message = f"a crew of {crew:,} on {figure(length)} ft is more than {limits.crew_per_foot} for each foot"
        _warn(sheet, ("length",), message, "Take some off, lengthen her", "crew_per_foot")
    ships = sum(len(unit.names) * exact(unit.model.design.length) for unit in carried if isinstance(unit.model, Ship))
    if ships > percent(limits.carried_length_percent, length):
        message = f"{figure(ships)} ft of ships do not fit aboard one of {figure(length)} ft"
        _warn(sheet, ("carries",), message, "Carry fewer, lengthen her", "carried_length_percent")


def review_swarm(sheet: MonsterSheet) -> None:
    count, most = sheet.design.swarm or 0, sheet.tables.limits.swarm
    if count > most:
        message = f"a swarm of {count:,} is more than {most}, and each member adds to hit and to damage"
        _warn(sheet, ("swarm",), message, "Split it, or use flock: true for a crowd that counts as one", "swarm")


def _warn(sheet: Sheet, key: Key, message: str, advice: str, limit: str) -> None:
    sheet.warn(key, message, f"{advice}, or change the house default limits.{limit}.")
