"""Labelled values to a stat block. Columns, JSON keys and printed labels all go by the same few names."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from cardgen.convert.markup import one_line, plain, typed
from cardgen.convert.model import ACTION, TRAIT, Paragraph, StatBlock, Unreadable
from cardgen.convert.readers.prose import read_lines, read_paragraphs
from cardgen.convert.values import bracketed, is_empty, joined, listed, text_at, whole, words
from cardgen.definitions.spelling import quote, sentence

_SPELLINGS = {
    "name": "name monster creature monstername creaturename",
    "size": "size creaturesize sz",
    "creature_type": "type creaturetype monstertype meta",
    "armor": "ac armorclass armourclass armor armour",
    "ascending": "aac ascendingac acascending acasc",
    "hit_dice": "hd hitdice hitdie hpdice hpformula hitpointsroll hproll hitpointdice",
    "dice_count": "# #hd dicecount numdice numberofdice",
    "dice_sides": "d die diesize dietype",
    "dice_bonus": "adjustment hpbonus hpmodifier hpmod",
    "hit_points": "hp hitpoints avghp averagehp hpavg averagehitpoints maxhp hpmax lifepoints health",
    "constitution": "con constitution",
    "speed": "speed speeds move movement mv walk walkspeed speedwalk walkingspeed movementrate",
    "fly": "fly flying flight flyspeed flyingspeed speedfly flightspeed",
    "hover": "hover canhover",
    "routine": "attack attacks att atk at #at #att #attacks #ofattacks numattacks "
    "noofattacks noattacks numberofattacks meleeattacks",
    "damage": "damage dmg dam dg damageattack damageperattack",
    "credit": "source credit book sourcebook license licence author copyright",
    "system": "system",
}
_FIELDS = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_SECTIONS = {
    **dict.fromkeys(("traits", "trait", "specialabilities", "abilities", "features", "specialtraits"), TRAIT),
    **dict.fromkeys(("actions", "action"), ACTION),
    "bonusactions": "Bonus action",
    "reactions": "Reaction",
    "legendaryactions": "Legendary action",
    "mythicactions": "Mythic action",
    "lairactions": "Lair action",
    "regionaleffects": "Regional effect",
}
# Lines that matter to a ship's weapons, and so reach the card.
_ON_CARD = {
    **dict.fromkeys(("damageimmunities", "immunities", "immune"), "Immune"),
    **dict.fromkeys(("damageresistances", "resistances", "resist"), "Resistant"),
    **dict.fromkeys(("damagevulnerabilities", "vulnerabilities", "vulnerable", "weaknesses"), "Vulnerable"),
    **dict.fromkeys(("special", "sa", "specialattacks"), "Special"),
    **dict.fromkeys(("sd", "specialdefenses", "specialdefences"), "Special defenses"),
    **dict.fromkeys(("legendarydesc", "legendarydescription"), "Legendary actions"),
    **dict.fromkeys(("mythicdesc", "mythicdescription"), "Mythic actions"),
    "rangedattacks": "Ranged attacks",
    "missileattacks": "Missile attacks",
    **dict.fromkeys(("magicresistance", "mr"), "Magic resistance"),
}
_OLD_SCHOOL_KEYS = {"thac0", "thaco", "morale", "moral", "ml", "saveas", "treasuretype", "noappearing"}
_FIFTH_KEYS = {"cr", "challenge", "challengerating", "con", "constitution"}
_SYSTEMS = {"5e": "5e", "dnd5e": "5e", "osr": "osr", "ose": "osr", "bx": "osr", "osric": "osric", "pf2e": "pf2e"}
# Of use in reading other figures, but not printed themselves.
_ALSO_KEPT = ("constitution", "system")
_SIZE = r"(?:Tiny|Small|Medium|Large|Huge|Gargantuan|Titanic)"
SIZE_LINE = re.compile(rf"({_SIZE}(?: or \w+)?),? ((?:[^,(.]|\([^)]*\)){{1,80}})(?:, ?(.{{0,80}}))?", re.I)
CORE = ("armor", "ascending", "hit_dice", "hit_points", "dice_count", "speed", "fly")


@lru_cache(maxsize=4096)
def key_of(label: str) -> str:
    """A label without its case, spacing, punctuation or unit."""
    return re.sub(r"[(\[].{0,30}[)\]]|[ _](?:in )?(?:ft|feet|m)\.?$|[^a-z0-9#]", "", label.lower().strip())


def field_of(label: str) -> str | None:
    return _FIELDS.get(key_of(label))


def from_fields(pairs: Iterable[tuple[str, Any]], system: str = "") -> StatBlock:
    """Whatever has no known label is kept as an aside."""
    block = StatBlock()
    found: dict[str, str] = {}
    keys = set()
    for label, value in pairs:
        key = key_of(label)
        block.tells_speed |= field_of(label) == "fly"
        if is_empty(value):
            continue
        keys.add(key)
        if key in _SECTIONS or (key in ("attack", "attacks") and is_prose(value)):
            block.paragraphs += paragraphs_of(value, _SECTIONS.get(key, ACTION))
        elif not (text := _text(value)):
            continue
        elif key in _ON_CARD:
            if typed(text).lower().strip(".") not in ("none", "nil", "-", "standard"):
                block.paragraphs.append(Paragraph(_ON_CARD[key], sentence(re.sub(r",(?=[a-z])", ", ", plain(text)))))
        elif not (key in _FIELDS and _take(found, label, one_line(text))) or _FIELDS[key] in _ALSO_KEPT:
            block.asides.append((label, text))
    block.system = system or _SYSTEMS.get(key_of(found.get("system", ""))) or _guess_system(block, found, keys)
    _fill(block, found)
    return block


def _text(value: Any) -> str:
    """Some programs keep a figure as {value, notes}."""
    if isinstance(value, dict):
        key = next((key for key in value if key.lower() == "value"), None)
        if key:
            return bracketed(words(value[key]), words([v for k, v in value.items() if k != key]).strip("()"))
    return words(value)


def is_prose(value: Any) -> bool:
    first = listed(value)[0]
    return isinstance(first, dict) or "to hit" in words(first) or "Attack Roll" in words(first)


def _take(found: dict[str, str], label: str, text: str) -> bool:
    name = _FIELDS[key_of(label)]
    if name in CORE and re.fullmatch(r"\d(?:\.\d{1,9})?E\+?0?\d", text, re.I):
        text = words(float(text))
    if name in ("fly", "speed") and re.search(r"[(\[_ ](?:m|meters|metres)[)\]]?$", label, re.I):
        text = re.sub(r"(?<=\d)(?![\d.,]| ?m)", " m", text)
    if name not in found:
        found[name] = text
    elif name in ("speed", "credit"):
        found[name] += f", {text}"
    elif name in CORE and name != "armor" and found[name] != text and whole(text) and whole(found[name]):
        raise Unreadable(
            f"{label} is given twice, as {quote(found[name])} and {quote(text)}", "Remove or rename one of the two."
        )
    else:
        return False
    return True


def _guess_system(block: StatBlock, found: dict[str, str], keys: set[str]) -> str:
    dice, speed = found.get("hit_dice", ""), typed(found.get("speed", ""))
    block.system_is_guess = True
    if keys & _FIFTH_KEYS or re.search(r"\dd\d", found.get("hit_points", "")):
        return "5e"
    counts_dice = dice and not re.match(r"(?:\d+ ?\()?\d*d\d", dice, re.I)
    if "frequency" in keys or re.search(r'\b(?:AA|MC) ?:|\d"|\bFl \d++(?! ?\')', speed):
        return "osric"
    return "osr" if counts_dice or keys & _OLD_SCHOOL_KEYS or "[" in found.get("armor", "") else "5e"


def _fill(block: StatBlock, found: dict[str, str]) -> None:
    for name in ("name", "size", "creature_type", "constitution", "speed", "fly", "routine", "damage", "credit"):
        setattr(block, name, found.get(name, ""))
    if not block.size and (sized := SIZE_LINE.fullmatch(block.creature_type)):
        block.size, block.creature_type, alignment = sized.groups("")
        block.asides.append(("Alignment", alignment))
    block.hit_points = found.get("hit_points", "")
    block.hit_dice = found.get("hit_dice", "")
    block.armor = found.get("armor", "")
    if ascending := found.get("ascending"):
        block.armor = f"{block.armor} [{ascending}]" if block.armor else ascending
    if found.get("hover", "").lower() in ("true", "yes", "y", "1", "x"):
        block.speed = joined(" ", block.speed, "(hover)")
    count, sides, bonus = (found.get(name, "") for name in ("dice_count", "dice_sides", "dice_bonus"))
    count = count or block.hit_dice
    if whole(count) and whole(sides.lower().removeprefix("d")):
        block.hit_dice = f"{whole(count)}d{whole(sides.lower().removeprefix('d'))}"
    elif sides or "dice_count" in found:
        block.asides.append(("Other figures", joined(", ", found.get("dice_count", ""), sides)))
    if bonus and block.hit_dice and not re.search(r"[-+]", block.hit_dice):
        block.hit_dice += f"+{bonus if whole(bonus) is None else whole(bonus)}"


def paragraphs_of(value: Any, section: str) -> list[Paragraph]:
    """Traits or actions: a list of names and descriptions, the same as JSON text, or running prose."""
    if isinstance(value, str) and value.startswith("[{"):
        try:
            value = json.loads(value)
        except ValueError:
            raise Unreadable(f"its {section.lower()}s are broken JSON", "Export the file again.") from None
    if isinstance(value, dict) and not value.keys() & {"name", "desc"}:
        value = [{"name": name, "desc": text} for name, text in value.items()]
    paragraphs = []
    for item in listed(value):
        if isinstance(item, list) and len(item) == 2:
            item = {"name": item[0], "desc": item[1]}
        if isinstance(item, dict):
            paragraphs.append(_paragraph(item, section))
        else:
            paragraphs += read_paragraphs(read_lines(words(item).replace("<p>", "\n\n<p>")), section)
    return [paragraph for paragraph in paragraphs if paragraph.name or paragraph.text]


def _paragraph(item: dict[str, Any], section: str) -> Paragraph:
    name = one_line(plain(text_at(item, "name", "title"))).rstrip(".:")
    text = text_at(item, "desc", "description", "text", "prose", "entries", "content")
    if not text:
        text = words({key: value for key, value in item.items() if key not in ("name", "title") and value != 0})
    limit = text_at(item, "limit")
    return Paragraph(name if limit.lower() in name.lower() else bracketed(name, limit), plain(text), section)
