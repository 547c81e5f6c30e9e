"""The ways in which a weapon can face."""

from typing import Literal

from cardgen.rules.looks import Section, Side

BEARINGS = {"fore": 0, "starboard": 90, "aft": 180, "port": 270}
SECTIONS: tuple[Section, ...] = ("fore", "midship", "aft")

Sides = Literal["center", "port", "starboard", "both"]


def each_side(side: Sides) -> tuple[Side, ...]:
    return ("port", "starboard") if side == "both" else (side,)
