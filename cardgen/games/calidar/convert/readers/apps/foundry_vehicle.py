"""Foundry VTT vehicles of the dnd5e system."""

import re

from cardgen.games.calidar.convert.common.model import ACTION, StatBlock
from cardgen.games.calidar.convert.common.values import Data, bracketed, dig, joined, text_at, whole_number
from cardgen.games.calidar.convert.readers.apps import foundry
from cardgen.games.calidar.convert.readers.apps.foundry_rolls import Actor, Item
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.games.calidar.convert.readers.weapon_lists import weapon_titled


def read(record: Data) -> StatBlock:
    actor = Actor(record)
    system = actor.system
    equipment = [item for item in actor.items if item.type == "equipment"]
    hull = next((item.system for item in equipment if item.name.lower().startswith("hull")), None)
    keel = dig(system, "traits.keel")
    fields = {
        "name": record.get("name"),
        "size": foundry.SIZES.get(text_at(system, "traits.size")),
        "type": "vehicle",
        # Since 5.2 the keel has a field of its own.
        "dimensions": joined(" ", text_at(keel, "value"), text_at(keel, "units"))
        if whole_number(dig(keel, "value")) != 0 and dig(keel, "value")
        else text_at(system, "traits.dimensions").strip("()"),
        "beam": dig(system, "traits.beam.value"),
        "terrain": dig(system, "details.type", "vehicleType"),
        "ac": dig(system, "attributes.ac.flat", "attributes.ac.value") or dig(hull, "armor.value"),
        "hp": dig(system, "attributes.hp.max") or dig(hull, "hp.max"),
        "damage threshold": dig(system, "attributes.hp.dt"),
        "speed": foundry.speed(actor),
        f"pace ({text_at(system, 'attributes.travel.units') or 'mph'})": dig(system, "attributes.travel.speeds"),
        "crew": dig(system, "crew.max", "attributes.capacity.creature"),
        "passengers": dig(system, "passengers.max"),
        "cargo": dig(system, "attributes.capacity.cargo.value", "attributes.capacity.cargo"),
        "source": foundry.credit(dig(system, "source", "details.source")),
        "biography": dig(system, "details.biography.value"),
        "other items": [item.name for item in actor.items if item.type not in ("weapon", "feat", "equipment")],
    }
    block = from_fields(fields.items(), "5e", is_vehicle=True)
    assert block.vehicle
    block.vehicle.drives += [item.name for item in equipment]
    block.asides += [(item.name, _figures(item) or "no figures") for item in equipment]
    for item in actor.items:
        if item.type == "weapon" or (item in equipment and re.search(r"\bram\b", item.name, re.I)):
            text = joined("\n", foundry.paragraph(item, block).text, _figures(item))
            name = re.sub(r"^Weapons?: ", "", item.name)
            block.vehicle.weapons.append(weapon_titled(name, text, whole_number(item.system.get("quantity"))))
        elif item.type == "feat":
            paragraph = foundry.paragraph(item, block)
            paragraph.section = ACTION if text_at(item.main, "activation.type") == "crew" else paragraph.section
            block.paragraphs.append(paragraph)
    return block


def _figures(item: Item) -> str:
    armor, points = text_at(item.system, "armor.value"), text_at(item.system, "hp.max")
    speed = bracketed(text_at(item.system, "speed.value"), text_at(item.system, "speed.conditions"))
    return joined(", ", armor and f"AC {armor}", points and f"hit points {points}", speed and f"speed {speed}")
