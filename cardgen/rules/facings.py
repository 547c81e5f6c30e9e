"""Weapons that face one way or pivot: where they stand, and their marks on the deck plan."""

from collections import Counter
from collections.abc import Iterable
from typing import Generic, Literal, TypeVar

from cardgen.core.record import Record
from cardgen.rules.looks import Arc, Mount, Section, Side

BEARINGS = {"fore": 0, "starboard": 90, "aft": 180, "port": 270}
SECTIONS: tuple[Section, ...] = ("fore", "midship", "aft")
_SIDES: tuple[Side, ...] = ("port", "starboard")
_FULL_CIRCLE = Arc(0, 360)

Sides = Literal["center", "port", "starboard", "both"]
TypeT = TypeVar("TypeT")


class Placed(Record, kw_only=True):
    """An entry in a definition's list of such weapons."""

    count: int
    facing: str | None = None
    at: str | None = None

    @property
    def stated_facing(self) -> str | None:
        """A weapon that only says where it stands faces outward from there."""
        return next((word for word in (self.facing, self.at) if word not in (None, "center", "midship")), None)

    def places(self, facing: str) -> "Counter[Place]":
        """How many stand where. `both` puts the count on each side."""
        at = next((section for word in (self.at, facing) for section in SECTIONS if word == section), SECTIONS[1])
        return Counter({Place(at, way): self.count for way in (_SIDES if facing == "both" else (facing,))})


class Place(Record):
    at: Section
    facing: str


class Emplacement(Record, Generic[TypeT]):
    """All of a ship's weapons that have the same figures. They share a number on the deck plan."""

    number: int
    figures: TypeT
    facings: dict[str, int]
    mounts: tuple[Mount, ...]

    @property
    def count(self) -> int:
        return sum(self.facings.values())


def each_side(side: Sides) -> tuple[Side, ...]:
    return _SIDES if side == "both" else (side,)


def emplace(weapons: Iterable[tuple[TypeT, Counter[Place], int | None]]) -> tuple[Emplacement[TypeT], ...]:
    """Group alike weapons. Each entry has its figures, its places, and the angle drawn for its facing, if any."""
    alike: dict[tuple[TypeT, int | None], Counter[Place]] = {}
    for figures, where, fan in weapons:
        alike.setdefault((figures, fan), Counter()).update(where)
    emplaced = []
    for number, ((figures, fan), where) in enumerate(alike.items(), 1):
        facings: Counter[str] = Counter()
        for place, count in where.items():
            facings[place.facing] += count
        mounts = tuple(_mount(number, place, count, fan) for place, count in where.items())
        emplaced.append(Emplacement(number, figures, dict(facings), mounts))
    return tuple(emplaced)


def _mount(number: int, place: Place, count: int, fan: int | None) -> Mount:
    side: Side = next((side for side in _SIDES if side == place.facing), "center")
    if fan is None:
        return Mount(number, place.at, side, count)
    arc = _FULL_CIRCLE if place.facing == "pivot" else Arc(BEARINGS[place.facing], fan)
    return Mount(number, place.at, side, count, (arc,))
