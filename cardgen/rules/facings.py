"""Weapons that face one way or pivot: their rows in a table and their marks on the deck plan."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cardgen.definitions.spelling import sentence
from cardgen.rules.game import Details

BEARINGS = {"fore": 0, "starboard": 90, "aft": 180, "port": 270}
_SIDES = ("port", "starboard")
_SECTIONS = ("fore", "midship", "aft")
_FULL_CIRCLE = 360


class Place(NamedTuple):
    at: str
    facing: str


def stated_facing(entry: Mapping[str, Any]) -> str | None:
    """A weapon that only says where it stands faces outward from there."""
    said = (entry.get("facing"), entry.get("at"))
    return next((word for word in said if word not in (None, "center", "midship")), None)


def each_side(side: str) -> tuple[str, ...]:
    return _SIDES if side == "both" else (side,)


def places(entry: Mapping[str, Any], facing: str) -> Counter[Place]:
    """How many of an entry's weapons stand where. `both` puts its count on each side."""
    section = next((word for word in (entry.get("at"), facing) if word in _SECTIONS), "midship")
    return Counter({Place(section, way): entry["count"] for way in each_side(facing)})


def armament(weapons: Iterable[tuple[Details, Counter[Place]]], span: int) -> Details:
    """`weapons` and `mounts` for a card, from each entry's figures and places. Like weapons share a number.

    `span` is the angle of the fan that shows a facing. Figures with `ranged: False` get none.
    """
    kinds: list[Details] = []
    placed: list[Counter[Place]] = []
    for figures, where in weapons:
        if figures not in kinds:
            kinds.append(figures)
            placed.append(Counter())
        placed[kinds.index(figures)] += where
    rows, mounts = [], []
    for number, (figures, where) in enumerate(zip(kinds, placed, strict=True), 1):
        facings: Counter[str] = Counter()
        for (at, facing), count in where.items():
            facings[facing] += count
            arc = [0, _FULL_CIRCLE] if facing == "pivot" else [BEARINGS[facing], span]
            side = facing if facing in _SIDES else "center"
            arcs = [arc] if figures.get("ranged", True) else []
            mounts.append({"number": number, "at": at, "side": side, "count": count, "arcs": arcs})
        name = sentence(figures["type"])
        rows.append({**figures, "name": name, "number": number, "count": where.total(), "facings": dict(facings)})
    return {"weapons": rows, "mounts": mounts}
