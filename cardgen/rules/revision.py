"""A card's contents: what it prints, as plain data in a fixed format. Its revision code is their digest.

This is format 1. Users' PDFs hold it, so its keys are spelt out here and in each game's `projection.py`, and follow
no name in the code. Never rename or drop one. Add a key only for cards that print something new, so that every other
card keeps its code.
"""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cardgen.read.spelling import sentence
from cardgen.rules.facings import Emplacement, TypeT
from cardgen.rules.looks import CreatureLook, Mount, ShipLook

FORMAT = 1
Contents = dict[str, Any]
# Keys that mean nothing to a reader but as a whole, and what `diff` calls them.
SUMMED_UP = {"look": "picture", "mounts": "weapon places", "art": "art"}

# Crockford's base 32: no letter can be mistaken for another on a small print.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 5


def revision_of(contents: Contents) -> str:
    digest = hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).digest()
    return "".join(_DIGITS[byte % 32] for byte in digest[:_LENGTH])


def ship_look(look: ShipLook, *always: str) -> Contents:
    """The keys in `always`, and any other in which it differs from a plain ship."""
    plain = _ship_look(ShipLook())
    return {key: value for key, value in _ship_look(look).items() if key in always or value != plain[key]}


def creature_look(look: CreatureLook) -> Contents:
    return {"body": look.body, "color": look.color, "swarm": look.swarm}


def mounts(placed: Iterable[Mount]) -> list[Contents]:
    return [
        {
            "number": mount.number,
            "at": mount.at,
            "side": mount.side,
            "count": mount.count,
            "arcs": [[arc.bearing, arc.span] for arc in mount.arcs],
        }
        for mount in placed
    ]


def emplacements(weapons: Sequence[Emplacement[TypeT]], figures: Callable[[TypeT], Contents]) -> Contents:
    rows = [(weapon, figures(weapon.figures)) for weapon in weapons]
    return {
        "weapons": [
            {
                **own,
                "name": sentence(own["type"]),
                "number": weapon.number,
                "count": weapon.count,
                "facings": weapon.facings,
            }
            for weapon, own in rows
        ],
        "mounts": mounts(mount for weapon in weapons for mount in weapon.mounts),
    }


def _ship_look(look: ShipLook) -> Contents:
    return {
        "hull": look.hull,
        "length": look.length,
        "sets": look.sets,
        "masts": look.masts,
        "stabilizers": look.stabilizers,
        "cut": look.cut,
        "oars": look.oars,
        "engine": look.engine,
        "magic": look.magic,
        "armor": look.armor,
        "ram": look.ram,
        "afloat": look.afloat,
        "color": look.color,
    }
