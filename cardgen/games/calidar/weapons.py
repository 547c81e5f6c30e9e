"""Deck weapons (4.1): their figures, places and firing arcs."""

from dataclasses import dataclass, field
from typing import Any

from cardgen.definitions.spelling import nearest, quote, sentence
from cardgen.games.calidar import notation
from cardgen.rules.arithmetic import exact, figure
from cardgen.rules.facings import BEARINGS, each_side
from cardgen.rules.stat import Standing
from cardgen.rules.worksheet import Worksheet

_NEEDED = ("damage", "range", "shots", "crew")
_FIGURES = (*_NEEDED, "trajectory", "swivels", "notes")


@dataclass
class Weapon:
    """All of a ship's weapons that have the same figures. They share a number on the deck plan."""

    number: int
    type: str
    figures: dict[str, Any]
    own_figures: set[str]  # those that the definition gives
    places: dict[tuple[str, str], int] = field(default_factory=dict)  # (at, side) to how many

    @property
    def title(self) -> str:
        """What `explain` calls it."""
        return f"{self.type} ({self.number})"

    @property
    def count(self) -> int:
        return sum(self.places.values())


def review(sheet: Worksheet) -> None:
    table, rams, total = sheet.tables["weapons"], 0, 0
    for index, entry in enumerate(sheet.fields["weapons"]):
        count = entry["count"] * len(each_side(entry["side"]))
        total += count
        if doubt := notation.doubt(entry.get("damage", ""), sheet.tables):
            sheet.warn(("weapons", index, "damage"), doubt, notation.DAMAGE_ADVICE)
        if entry["type"] not in table:
            if missing := [name for name in _NEEDED if name not in entry]:
                close = nearest(entry["type"], table)
                known = f"Did you mean '{close}'?" if close else f"The known ones are {', '.join(table)}."
                advice = f"{known} A new type needs its own {', '.join(missing)}."
                sheet.error(("weapons", index, "type"), f"unknown weapon {quote(entry['type'])}", advice)
        elif table[entry["type"]].get("ram"):
            rams += count
            if entry["at"] != "fore":
                sheet.error(("weapons", index, "at"), f"a ram cannot stand {entry['at']} (4.1)", "Write at: fore.")
            if rams > 1:
                sheet.error(("weapons", index), "a ship can have only one ram (4.1)", "Keep one, on the centreline.")
    length, feet = sheet.fields["length"], sheet.tables["deck"]["feet_per_weapon"]
    if total > exact(length) / feet:
        sheet.warn(
            ("weapons",),
            f"{total} weapons on {figure(length)} ft is more than one for each {feet} ft",
            "Remove some, lengthen the ship, or change the house default deck.feet_per_weapon.",
        )


def armament(sheet: Worksheet) -> list[Weapon]:
    weapons: list[Weapon] = []
    for entry in sheet.fields["weapons"]:
        own = {name: entry[name] for name in _FIGURES if name in entry}
        figures = sheet.tables["weapons"].get(entry["type"], {}) | own
        weapon = next((same for same in weapons if (same.type, same.figures) == (entry["type"], figures)), None)
        if weapon is None:
            weapon = Weapon(len(weapons) + 1, entry["type"], figures, set(own))
            weapons.append(weapon)
        for side in each_side(entry["side"]):
            weapon.places[entry["at"], side] = weapon.places.get((entry["at"], side), 0) + entry["count"]
    return weapons


def describe(sheet: Worksheet, weapon: Weapon) -> dict[str, Any]:
    """One row of the armament table."""
    figures = weapon.figures
    for name in _FIGURES:
        if name not in weapon.own_figures:
            sheet.rule("weapons", weapon.type, name)
    ratings = notation.as_ratings(figures["damage"], sheet.tables)
    working = f"damage {figures['damage']}, range {figures['range']}, shots {figures['shots']}, crew {figures['crew']}"
    sheet.derive(weapon.title, ratings, working, "4.1", Standing.GIVEN, label="weapons")
    damage, rider = notation.split_rider(ratings)
    return {
        "number": weapon.number,
        "name": sentence(weapon.type),
        "count": weapon.count,
        "damage": damage,
        "rider": rider,
        **{name: figures[name] for name in ("range", "shots", "crew")},
        "parabolic": figures.get("trajectory") == "parabolic",
        "swivels": figures.get("swivels", False),
        "notes": figures.get("notes", ""),
    }


def mounts(sheet: Worksheet, weapons: list[Weapon]) -> list[dict[str, Any]]:
    return [
        {"number": weapon.number, "at": at, "side": side, "count": count, "arcs": _arcs(sheet, weapon, at, side)}
        # The plan runs from stern to bow, and a ram stands foremost.
        for weapon in sorted(weapons, key=lambda weapon: weapon.figures.get("ram", False))
        for (at, side), count in weapon.places.items()
    ]


def _arcs(sheet: Worksheet, weapon: Weapon, at: str, side: str) -> list[list[int]]:
    if weapon.figures["range"] == "contact":
        return []
    span = sheet.tables["deck"]["swivel_arc" if weapon.figures.get("swivels") else "arc"]
    facings = [side] if side != "center" else ["port", "starboard"] if at == "midship" else [at]
    return [[BEARINGS[facing], span] for facing in facings]
