"""What tells a ship from a creature, and what starts one of a ship's parts."""

import re

# The title of a ship's part, such as "Control: Helm" or "2 Ballistae (Crew: 3 each)".
PART = re.compile(
    r"(?P<hull>Hull)|"
    r"(?P<role>Weapons?|Movement|Control(?: and Movement)?|Station): ?(?!\d|.*\d ?(?:'|’|ft))(?P<name>\S.{0,80})|"
    r"(?P<crewed>.{1,60}\(Crew\b.{0,20}\))",
    re.I,
)
# Labels, as `key_of` or `field_of` spells them. No creature has one of _ONLY_SHIPS, and few have one of _MANNED.
_ONLY_SHIPS = {
    *("keel", "tonnage", "hullpoints", "hullsections", "hullhp", "hullhitpoints", "creaturecapacity", "travelpace"),
    *("seaworthiness", "airworthiness", "shiphandling", "rammingdamage", "shipsrating", "ship", "shipname"),
}
_MANNED = {"crew", "cargo", "helm", "passenger", "damagethreshold"}
SHIPS_OWN = _ONLY_SHIPS | _MANNED | {"beam", "length", "hull", "decks", "hardness", "drive"}
_VEHICLE_TYPE = re.compile(r"\bvehicle\b|^(?:\w+ ){0,2}(?:(?:air|sky|war)?ship|vessel|boat|spelljammer)\b", re.I)
# Ships are often typed in as constructs or objects, so those tell nothing. Nor does an "elemental sloop".
_CREATURE_TYPE = re.compile(
    r"\b(?:aberration|animal|beast|celestial|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|outsider|plant|"
    r"undead|vermin)\b(?! (?!of )\w)",
    re.I,
)
_MANNED_LABEL = re.compile(
    r"(?:min|max|required)?(?:imum)?(crew|cargo|passenger|beam|helm)(?:s?$|min|max|hold|cap|length|width|s?pa|size|req)"
)
_SHIP_NAME = re.compile(r"\b(?:(?:air|sky|war|long)?ship|galleon|sloop|frigate|caravel|schooner|dirigible)\W*$", re.I)


def is_vehicle(keys: set[str], kind: str = "", name: str = "") -> bool:
    """Whether a block is a ship's, from the labels that it has values for, its size and type, and its name."""
    marks = keys & SHIPS_OWN
    if keys & _ONLY_SHIPS or _VEHICLE_TYPE.search(kind):
        return True
    if _CREATURE_TYPE.search(kind):
        # A whale may carry cargo and a captain has a crew, but neither has both.
        return len(marks & {"crew", "cargo", "damagethreshold"}) > 1
    if keys & {"hit_dice", "rolled"}:
        return len(marks) > 1 and bool(marks & _MANNED - {"helm"})
    return bool(len(marks) > 1 or marks & _MANNED or _SHIP_NAME.search(name))


def marks_in_life(hit_points: str) -> set[str]:
    """The signs in a block's hit points: a creature rolls them, and a ship has a damage threshold."""
    marks = {"rolled": r"\dd\d", "damagethreshold": "threshold"}
    return {mark for mark, pattern in marks.items() if re.search(pattern, hit_points, re.I)}


def mark_of(key: str) -> str:
    """The one spelling of a label that marks a ship: "cargohold" is "cargo"."""
    found = _MANNED_LABEL.match(key)
    return found[1] if found else key
