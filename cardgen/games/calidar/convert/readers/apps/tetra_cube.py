"""The `.monster` files of Tetra-cube's stat block generator, which works most figures out as it draws."""

import re
from functools import partial

from cardgen.games.calidar.convert.common.model import StatBlock
from cardgen.games.calidar.convert.common.values import (
    Data,
    bracketed,
    joined,
    listed,
    modifier,
    proficiency,
    roll_text,
    text_at,
    whole_number,
)
from cardgen.games.calidar.convert.figures.life_and_armor import DIE_BY_SIZE
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.rules.dice import Dice

_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
# Each armor's class, and the most that Dexterity adds to it.
_ARMORS = {"padded": (11, 99), "leather": (11, 99), "studded leather": (12, 99), "hide": (12, 2)}
_ARMORS |= {"chain shirt": (13, 2), "scale mail": (14, 2), "breastplate": (14, 2), "half plate": (15, 2)}
_HEAVY_ARMORS = {"ring mail": 14, "chain mail": 16, "splint": 17, "plate": 18}
_CODE = re.compile(
    rf"\[ ?(?:(?P<name>mons?)|(?:(?P<ability>{'|'.join(_ABILITIES)})(?: (?P<use>atk|save))?)?"
    r" ?(?P<dice>\d{0,3}d\d{1,3})?(?: ?(?P<bonus>[-+] ?\d{1,3}))?) ?\]",
    re.I,
)
# Each list, with the switch that shows it and the text above it.
_SECTIONS = {
    "traits": ("abilities", "", ""),
    "actions": ("actions", "", ""),
    "bonus actions": ("bonusActions", "", ""),
    "reactions": ("reactions", "", ""),
    "legendary actions": ("legendaries", "isLegendary", "legendariesDescription"),
    "mythic actions": ("mythics", "isMythic", "mythicDescription"),
    "lair actions": ("lairs", "isLair", "lairDescription"),
    "regional effects": ("regionals", "isRegional", "regionalDescription"),
}


def is_record(item: Data) -> bool:
    return "armorName" in item and "conPoints" in item


def read(record: Data) -> StatBlock:
    kinds = [*listed(record.get("damagetypes")), *listed(record.get("specialdamage"))]
    fields = {
        "name": record.get("name"),
        "size": text_at(record, "size").title(),
        "type": bracketed(text_at(record, "type"), text_at(record, "tag")),
        "ac": _armor_class(record),
        "hp": record.get("hpText") if record.get("customHP") else _hit_points(record),
        "speed": record.get("speedDesc") if record.get("customSpeed") else _speed(record),
        **{ability: record.get(f"{ability}Points") for ability in _ABILITIES},
        **{
            label: [text_at(kind, "name") for kind in kinds if text_at(kind, "type") == label[0]]
            for label in ("vulnerable", "resist", "immune")
        },
        "cr": record.get("customCr" if record.get("cr") == "*" else "cr"),
        **{
            key: record.get(key) or None
            for key in ("alignment", "blindsight", "darkvision", "tremorsense", "truesight")
        },
        **{
            label: [text_at(item, "name") for item in listed(record.get(key))]
            for label, key in (
                ("saves", "sthrows"),
                ("skills", "skills"),
                ("condition immunities", "conditions"),
                ("languages", "languages"),
            )
        },
    }
    block = from_fields([*fields.items(), *_sections(record)], "5e")
    block.tells_speed = True
    return block


def _sections(record: Data) -> list[tuple[str, list[Data]]]:
    fill = partial(_CODE.sub, partial(_filled, record))
    sections = []
    for label, (key, switch, intro) in _SECTIONS.items():
        if switch and not (record.get(switch) and record.get("isLegendary")):
            continue
        items = listed(record.get(key) or (record.get("bonus") if key == "bonusActions" else None))
        sections.append(
            (label, [{"name": fill(text_at(i, "name")), "desc": _text(fill(text_at(i, "desc")))} for i in items])
        )
        if text := intro and joined("\n", text_at(record, intro), text_at(record, f"{intro}End")):
            sections.append(("traits", [{"name": label.capitalize(), "desc": fill(text)}]))
    return sections


def _text(text: str) -> str:
    """A line that starts with > only hangs its indent."""
    return re.sub(r"(?m)^> ?", "", text)


def _filled(record: Data, code: re.Match[str]) -> str:
    """[MON], [STR], [DEX ATK], [WIS SAVE] and [STR 2D8 + 1], as the page shows them."""
    if code["name"]:
        return text_at(record, "shortName" if len(code["name"]) == 3 else "pluralName", "name")
    if not code["ability"] and not code["dice"]:
        return code[0]
    bonus = modifier(record.get(f"{(code['ability'] or '').lower()}Points")) + int(
        (code["bonus"] or "0").replace(" ", "")
    )
    if code["use"]:
        bonus += (
            (whole_number(record.get("customProf")) or 0)
            if record.get("cr") == "*"
            else proficiency(text_at(record, "cr"))
        )
    if roll := Dice.parse(code["dice"] or ""):
        return roll_text(Dice(roll.terms, bonus))
    return str(8 + bonus) if (code["use"] or "").lower() == "save" else f"{bonus:+}"


def _armor_class(record: Data) -> str:
    name, dexterity = text_at(record, "armorName").lower(), modifier(record.get("dexPoints"))
    worn, shield = name.removesuffix(" armor"), whole_number(record.get("shieldBonus")) or 0
    if name == "other":
        return text_at(record, "otherArmorDesc")
    if worn in _ARMORS:
        total = _ARMORS[worn][0] + min(dexterity, _ARMORS[worn][1])
    elif worn in ("none", "mage", "natural"):
        total = 10 + dexterity + ((whole_number(record.get("natArmorBonus")) or 0) if worn == "natural" else 0)
    elif not (total := _HEAVY_ARMORS.get(worn, 0)):
        return name
    note = f"{total + shield + 3} with mage armor" if worn == "mage" else "" if worn == "none" else name
    return bracketed(str(total + shield), joined(", ", note, "shield" if shield else ""))


def _hit_points(record: Data) -> str:
    count, sides = whole_number(record.get("hitDice")), DIE_BY_SIZE.get(text_at(record, "size").lower())
    return roll_text(Dice(((count, sides),), count * modifier(record.get("conPoints")))) if count and sides else ""


def _speed(record: Data) -> str:
    keys = {"walk": "speed"} | {mode: f"{mode}Speed" for mode in ("burrow", "climb", "fly", "swim")}
    text = ", ".join(
        f"{mode} {text_at(record, key)} ft." for mode, key in keys.items() if text_at(record, key) not in ("", "0")
    )
    return bracketed(text, "hover" if record.get("hover") and "fly" in text else "")
