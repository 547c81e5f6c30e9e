"""5etools bestiaries and homebrew."""

import re
from typing import Any

from cardgen.games.calidar.convert.common.markup import plain
from cardgen.games.calidar.convert.common.model import TRAIT, Paragraph, StatBlock
from cardgen.games.calidar.convert.common.values import (
    Data,
    bracketed,
    dig,
    joined,
    listed,
    recharge,
    text_at,
    whole_number,
    words,
)
from cardgen.games.calidar.convert.readers.fields import from_fields

SIZES = {"T": "Tiny", "S": "Small", "M": "Medium", "L": "Large", "H": "Huge", "G": "Gargantuan"}
_SECTIONS = {
    "trait": "traits",
    "action": "actions",
    "bonus": "bonus actions",
    "reaction": "reactions",
    "legendary": "legendary actions",
    "mythic": "mythic actions",
}
_ABILITIES = dict(
    zip(
        ("str", "dex", "con", "int", "wis", "cha"),
        ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"),
        strict=True,
    )
)
_PHRASES = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
    "hitYourSpellAttack": "your spell attack modifier",
}
_PERIODS = {"daily": "/day", "rest": "/rest", "restLong": "/long rest", "weekly": "/week", "charges": " charges"}
_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_TAG_DEPTH = 5
_NOT_RATES = ("canHover", "alternate", "choose", "hidden", "note")


def is_record(item: Data) -> bool:
    return isinstance(item.get("hp"), dict) and "ac" in item and not item["hp"].keys() & {"value", "max"}


def credit(record: Data) -> str:
    page = text_at(record, "page")
    return joined(", p. ", text_at(record, "source"), page if whole_number(page) else "")


def read(record: Data) -> StatBlock:
    fields = {key: value for key, value in record.items() if key not in (*_SECTIONS, "hp", "page", "spellcasting")}
    fields |= {
        "source": credit(record),
        "size": " or ".join(SIZES.get(size, size) for size in map(words, listed(record.get("size")))),
        "type": _type(record.get("type")),
        "ac": ", ".join(map(_armor, listed(record.get("ac")))),
        "hit dice": text_at(record, "hp.formula"),
        "hit points": text_at(record, "hp.average", "hp.special"),
        "speed": speed_text(record.get("speed")),
        "variant": entry_text(record.get("variant")),
        "legendary description": entry_text(fields.pop("legendaryHeader", None)),
        "mythic description": entry_text(fields.pop("mythicHeader", None)),
        **{kind: _damage_types(record.get(kind), kind) for kind in ("immune", "resist", "vulnerable")},
    }
    fields = {key: untag(words(value)) for key, value in fields.items()}
    for key, section in _SECTIONS.items():
        entries = [
            (text_at(item, "name"), entry_text(dig(item, "entries") or item)) for item in listed(record.get(key))
        ]
        entries += [
            (text_at(casting, "name"), _spells(casting))
            for casting in listed(record.get("spellcasting"))
            if (text_at(casting, "displayAs") or "trait") == key
        ]
        fields[section] = [{"name": untag(name), "desc": untag(text)} for name, text in entries]
    return from_fields(fields.items(), "5e")


def lair(record: Data, root: Any) -> list[Paragraph]:
    """Homebrew keeps a monster's lair in a list of its own, beside the monsters."""
    name = text_at(record, "legendaryGroup.name")
    groups = [group for group in listed(dig(root, "legendaryGroup")) if name and text_at(group, "name") == name]
    parts = {
        "lairActions": "Lair actions",
        "regionalEffects": "Regional effects",
        "mythicEncounter": "Mythic encounter",
    }
    texts = ((title, entry_text(group.get(key))) for group in groups[:1] for key, title in parts.items())
    return [Paragraph(title, plain(untag(text)), TRAIT) for title, text in texts if text]


def untag(text: str) -> str:
    """Tags nest, so the innermost go first."""
    for _ in range(_TAG_DEPTH):
        text, count = _TAG.subn(lambda tag: _tag_text(tag[1], tag[2].split("|")), text)
        if not count:
            break
    return text


def _tag_text(tag: str, parts: list[str]) -> str:
    first = parts[0]
    match tag:
        case "atk" | "atkr":
            reach = " or ".join(word for word in ("Melee", "Ranged") if word[0].lower() in first)
            kind = "Spell " if "s" in first else "Weapon " if "w" in first else ""
            return f"{reach} {kind}Attack{' Roll' if tag == 'atkr' else ''}:".lstrip()
        case "hit" | "d20":
            return first if first.startswith(("+", "-")) else f"+{first}"
        case "dc":
            return f"DC {first}"
        case "recharge":
            return f"({recharge(first or '6')})"
        case "actSave":
            return f"{_ABILITIES.get(first, first)} Saving Throw:"
        case "actSaveFail" if first:
            return f"{ {'1': 'First', '2': 'Second', '3': 'Third'}.get(first, first) } Failure:"
        case "actSaveFailBy":
            return f"Failure by {first} or More:"
        case "chance":
            return parts[1] if parts[1:] else f"{first} percent"
        case "damage" | "dice":
            return parts[1] if parts[1:] and parts[1] else first
        case "filter" | "book" | "adventure" | "link" | "5etools" | "footnote" | "color":
            return first
        case "quickref":
            return parts[4] if parts[4:] else first
    return _PHRASES.get(tag) or (parts[2] if parts[2:] and parts[2] else first)


def entry_text(entry: Any) -> str:
    """Entries nest as lists, named items and tables."""
    if isinstance(entry, list):
        return "\n".join(filter(None, map(entry_text, entry)))
    if not isinstance(entry, dict):
        return words(entry)
    if "rows" in entry:
        rows = [entry.get("colLabels"), *listed(entry["rows"])]
        return entry_text([entry.get("caption"), *(" | ".join(map(entry_text, listed(row))) for row in rows)])
    body = entry_text(dig(entry, "entries", "entry", "items"))
    name = text_at(entry, "name")
    if not body and not name:
        return words({key: value for key, value in entry.items() if key != "type"})
    return joined(" " if name.endswith((".", ":")) else ". ", name, body)


def _type(value: Any) -> str:
    if not isinstance(value, dict):
        return words(value)
    kind = " or ".join(listed(dig(value, "type.choose", "type")))
    if size := SIZES.get(text_at(value, "swarmSize")):
        return f"swarm of {size} {kind}s"
    tags = (joined(" ", text_at(tag, "prefix"), text_at(tag, "tag")) or words(tag) for tag in listed(value.get("tags")))
    return bracketed(kind, ", ".join(tags))


def _armor(item: Any) -> str:
    if not isinstance(item, dict):
        return words(item)
    return bracketed(text_at(item, "ac", "special"), joined(" ", text_at(item, "from"), text_at(item, "condition")))


def speed_text(speed: Any) -> str:
    if not isinstance(speed, dict):
        return words(speed)
    rates = [(mode, rate) for mode, rate in speed.items() if mode not in _NOT_RATES]
    rates += [(mode, rate) for mode, others in (speed.get("alternate") or {}).items() for rate in others]
    parts = []
    for mode, rate in rates:
        number = dig(rate, "number") if isinstance(rate, dict) else rate
        if number is True:
            number = dig(speed, "walk.number", "walk")
        parts.append(joined(" ", mode, f"{words(number) or 0} ft.", text_at(rate, "condition")))
    if choice := speed.get("choose"):
        parts.append(f"{' or '.join(choice['from'])} {text_at(choice, 'amount')} ft. {text_at(choice, 'note')}")
    text = joined(" ", ", ".join(parts), text_at(speed, "note"))
    return bracketed(text, "hover" if speed.get("canHover") and "hover" not in text else "")


def _damage_types(value: Any, kind: str) -> str:
    if isinstance(value, dict):
        types = _damage_types(value.get(kind), kind)
        return joined(" ", text_at(value, "special"), text_at(value, "preNote"), types, text_at(value, "note"))
    if isinstance(value, list):
        separator = "; " if any(isinstance(item, dict) for item in value) else ", "
        return separator.join(_damage_types(item, kind) for item in value)
    return words(value)


def _spells(casting: Data) -> str:
    """Lists marked hidden are named in the header already."""
    lists = {key: value for key, value in casting.items() if key not in listed(casting.get("hidden"))}
    groups = [(label, lists.get(key)) for key, label in (("constant", "Constant"), ("will", "At will"))]
    for key, period in _PERIODS.items():
        for uses, spells in (lists.get(key) or {}).items():
            groups.append((f"{uses.removesuffix('e')}{period}{' each' if uses.endswith('e') else ''}", spells))
    for key, label in (("recharge", "Recharge"), ("legendary", "Legendary actions")):
        groups += [(f"{label} {number}", spells) for number, spells in (lists.get(key) or {}).items()]
    for level, group in (lists.get("spells") or {}).items():
        slots = text_at(group, "slots")
        label = "Cantrips (at will)" if level == "0" else bracketed(f"Level {level}", slots and f"{slots} slots")
        groups.append((label, dig(group, "spells")))
    groups.append(("Rituals", lists.get("ritual")))
    lines = [f"{label}: {', '.join(map(entry_text, spells))}" for label, spells in groups if spells]
    return entry_text([casting.get("headerEntries"), lines, casting.get("footerEntries")])
