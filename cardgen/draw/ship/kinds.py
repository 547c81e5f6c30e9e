"""Which picture a ship gets, and how its length shows."""

import math

from cardgen.rules.looks import ShipLook

NAMED_HULLS = ("clipper", "warship", "ironclad", "longship", "dirigible", "aerolith", "martian", "starship")


def kind_of(look: ShipLook) -> str:
    """Which picture to draw. A standard hull's depends on its drives and its length."""
    if look.hull in NAMED_HULLS:
        return look.hull
    if look.oars:
        return "galley"
    if look.magic and not look.sets and not look.engine:
        return "skiff"
    if look.length < 45:
        return "boat"
    return "steamer" if has_boiler(look) else "galleon"


def has_boiler(look: ShipLook) -> bool:
    return look.engine in ("paddle", "screw")


def size_of(look: ShipLook) -> int:
    """A step of length: 0 up to 25 ft, 4 at about 120 ft, 8 from about 600 ft. Steps let ships share cached paths."""
    return max(0, min(8, round(4 + 1.6 * math.log2(max(look.length, 1) / 120))))


def stretch_of(look: ShipLook) -> float:
    """How much longer than a 120 ft hull of the same depth this one is drawn."""
    if look.hull == "starship":  # slender to begin with, it would shrink to a sliver
        return 0.88 + 0.015 * size_of(look)
    return 0.76 + 0.06 * size_of(look)
