"""5etools vehicles: Saltmarsh ships, spelljammers, elemental airships and those that only roll or crawl."""

from typing import Any

from cardgen.games.calidar.convert.common.markup import plain
from cardgen.games.calidar.convert.common.model import StatBlock
from cardgen.games.calidar.convert.common.values import (
    Data,
    bracketed,
    dig,
    joined,
    listed,
    text_at,
    whole_number,
    words,
)
from cardgen.games.calidar.convert.readers.apps.fivetools import SIZES, credit, entry_text, speed_text, untag
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.games.calidar.convert.readers.weapon_lists import weapon_titled

_PARTS = ("control", "movement", "station", "other")
_RENAMED = {"capCrew": "crew", "capPassenger": "passengers", "capCreature": "creatures", "capCargo": "cargo"}
_RENAMED |= {"cost": "cost in cp", "pace": "pace (mph)"}
_MAPPED = (*_PARTS, "weapon", "actionStation", "hull", "page", "trait", "action", "entries", "vehicleType")


def is_record(item: Data) -> bool:
    return "vehicleType" in item or ("name" in item and bool(item.keys() & {"capCrew", "capPassenger", "capCreature"}))


def read(record: Data) -> StatBlock:
    hull = dig(record, "hull") or (record["hp"] if isinstance(record.get("hp"), dict) else {})
    parts = [part for key in _PARTS for part in listed(record.get(key))]
    modes = [mode for part in parts for mode in listed(dig(part, "speed", "locomotion"))]
    first_armor = next(iter(listed(record.get("ac"))), None)
    armor = text_at(hull, "ac") or text_at(first_armor, "ac") or words(first_armor)
    fields = {_RENAMED.get(key, key): value for key, value in record.items() if key not in _MAPPED}
    fields |= {
        "source": credit(record),
        "size": SIZES.get(words(listed(record.get("size"))[:1])),
        "type": "vehicle",
        "dimensions": " by ".join(map(words, listed(record.get("dimensions")))),
        "ac": bracketed(armor, text_at(hull, "acFrom")),
        "hp": text_at(hull, "hp", "average") or words(record.get("hp")),
        "damage threshold": dig(hull, "dt"),
        "speed": joined(", ", speed_text(record.get("speed")), *map(_mode, modes)),
        "actions in the source": entry_text(record.get("action")),
        "description": entry_text(record.get("entries")),
    }
    fields = {key: untag(words(value)) for key, value in fields.items()}
    fields["traits"] = [
        (untag(text_at(t, "name")), untag(entry_text(dig(t, "entries")))) for t in listed(record.get("trait"))
    ]
    block = from_fields(fields.items(), "5e", is_vehicle=True)
    assert block.vehicle
    block.vehicle.drives += [
        text_at(record, "vehicleType").replace("_", " "),
        *(text_at(part, "name") for part in parts),
    ]
    block.asides += [(text_at(part, "name"), _part_text(part)) for part in parts]
    for weapon in [*listed(record.get("weapon")), *listed(record.get("actionStation"))]:
        name = untag(text_at(weapon, "name"))
        if name.lower().startswith("helm"):
            block.asides.append((name, _part_text(weapon)))
        else:
            block.vehicle.weapons.append(weapon_titled(name, _part_text(weapon), whole_number(dig(weapon, "count"))))
    return block


def _mode(mode: Any) -> str:
    return joined(" ", text_at(mode, "mode"), words(listed(dig(mode, "entries"))[:1]))


def _part_text(part: Data) -> str:
    labels = {"ac": "AC", "hp": "hit points", "dt": "damage threshold", "crew": "crew"}
    figures = ", ".join(f"{label} {text_at(part, key)}" for key, label in labels.items() if text_at(part, key))
    return plain(untag(entry_text([figures and f"{figures}.", part.get("entries"), part.get("action")])))
