"""Labelled values to a stat block."""

import re
from collections.abc import Iterable
from typing import Any

from cardgen.games.calidar.convert.common.markup import ascii_marks, one_line, plain
from cardgen.games.calidar.convert.common.model import (
    ACTION,
    BONUS_ACTION,
    TRAIT,
    CannotConvert,
    Paragraph,
    StatBlock,
    Vehicle,
)
from cardgen.games.calidar.convert.common.names import SIZES
from cardgen.games.calidar.convert.common.values import (
    IN_WORDS,
    bracketed,
    is_empty,
    joined,
    listed,
    whole_number,
    words,
)
from cardgen.games.calidar.convert.readers.entries import paragraphs_of, unpacked
from cardgen.games.calidar.convert.readers.field_names import FIELDS, field_of, key_of, mark_in
from cardgen.games.calidar.convert.readers.ship_marks import is_vehicle as is_marked_vehicle
from cardgen.games.calidar.convert.readers.ship_marks import marks_in_life
from cardgen.games.calidar.convert.readers.weapon_lists import weapons_in
from cardgen.read.spelling import quote, sentence

_SECTIONS = {
    **dict.fromkeys(
        ("traits", "trait", "specialabilities", "abilities", "features", "specialtraits", "talents"), TRAIT
    ),
    **dict.fromkeys(("actions", "action"), ACTION),
    "bonusactions": BONUS_ACTION,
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
    **dict.fromkeys(("magicresistance", "mr"), "Magic resistance"),
}
_OLD_SCHOOL_KEYS = {"thac0", "thaco", "morale", "moral", "ml", "saveas", "treasuretype", "noappearing"}
_FIFTH_KEYS = {"cr", "challenge", "challengerating", "con", "constitution"}
_THIRD_KEYS = {"touch", "touchac", "flatfooted", "flatfootedac", "bab", "cmb", "cmd"}
_SYSTEMS = {"5e": "5e", "dnd5e": "5e", "osr": "osr", "ose": "osr", "bx": "osr", "osric": "osric", "pf2e": "pf2e"}
_SYSTEMS |= {"shadowdark": "shadowdark", "pf1e": "pf1e", "pf1": "pf1e", "35e": "3.5e", "35": "3.5e"}
_OF_VEHICLES = ("keel", "length", "terrain", "weapons")
# These help in reading other figures but are not printed, so they are kept as asides too.
_ALSO_KEPT = ("constitution", "system", "drive", "hull_points", "tonnage", "pace", "material", *_OF_VEHICLES)
# Such a value is no sign of a ship: it is empty, or it is an attack with a name such as Beam.
_NO_MARK = re.compile(r"^(?:-*|0|none|no|n/a)$|to hit|^(?!.*hp).*\dd\d+[-+\d]* [a-z]", re.I)
_UNIT_IN_LABEL = re.compile(r"[(\[_ ](m|met(?:er|re)s|y(?:ar)?ds?|squares|sq|hexes|mph|km/?h?)\.?[)\]]?$", re.I)
SIZE_LINE = re.compile(rf"((?:{SIZES})(?: or \w+)?),? ((?:[^,(.]|\([^)]*\)){{1,80}})(?:, ?(.{{0,80}}))?", re.I)
CORE = ("armor", "ascending", "hit_dice", "hit_points", "hull_points", "dice_count", "speed", "fly")


def is_used(label: str) -> bool:
    """Whether what stands under this label can reach the card."""
    return any(key_of(label).rstrip("0123456789") in labels for labels in (FIELDS, _SECTIONS, _ON_CARD))


def from_fields(pairs: Iterable[tuple[str, Any]], system: str = "", *, is_vehicle: bool = False) -> StatBlock:
    """A stat block from labels and their values. Whatever has no known label is kept as an aside."""
    block = StatBlock()
    found: dict[str, str] = {}
    keys, marks = set(), set()
    for label, value in pairs:
        key = key_of(label)
        block.tells_speed |= field_of(label) == "fly"
        value = unpacked(value) if key in FIELDS or key in _SECTIONS or key in _ON_CARD else value
        if is_empty(value):
            continue
        keys.add(key)
        if isinstance(value, str | int | float | dict) and not _NO_MARK.search(ascii_marks(words(value))):
            marks.add(mark_in(label))
        if scores := _ability_scores(value):
            found.setdefault("constitution", words(scores.get("con")))
            block.asides.append((label, words(value)))
        elif key in _SECTIONS or (key in ("attack", "attacks") and is_prose(value)):
            block.paragraphs += paragraphs_of(value, _SECTIONS.get(key, ACTION), block.warnings)
        elif not (text := _text(value)):
            continue
        elif key in _ON_CARD:
            if ascii_marks(text).lower().strip(".") not in ("none", "nil", "-", "standard"):
                block.paragraphs.append(Paragraph(_ON_CARD[key], sentence(re.sub(r",(?=[a-z])", ", ", plain(text)))))
        elif not (key in FIELDS and _store_figure(found, label, one_line(text))) or FIELDS[key] in _ALSO_KEPT:
            block.asides.append((label, text))
    block.system = system or _SYSTEMS.get(key_of(found.get("system", ""))) or _guess_system(block, found, keys)
    _fill(block, found)
    marks |= marks_in_life(block.hit_points)
    if is_vehicle or is_marked_vehicle(marks, block.creature_type, block.name if block.system == "5e" else ""):
        _make_vehicle(block, found)
    return block


def _ability_scores(value: Any) -> dict[str, Any]:
    """The ability scores by their first three letters, if that is what the value holds."""
    scores = {key[:3].lower(): score for key, score in value.items()} if isinstance(value, dict) else {}
    return scores if scores.keys() >= {"con"} and scores.keys() <= {"str", "dex", "con", "int", "wis", "cha"} else {}


def _text(value: Any) -> str:
    """Some programs keep a figure as {value, notes}."""
    if isinstance(value, list):
        return joined(", ", *map(_text, value))
    if isinstance(value, dict):
        key = next((key for key in value if key.lower() == "value"), None)
        if key:
            return bracketed(words(value[key]), words([v for k, v in value.items() if k != key]).strip("()"))
    return words(value)


def is_prose(value: Any) -> bool:
    first = listed(value)[0]
    # In a list of attacks, a bonus to hit stands in a bracket.
    return isinstance(first, dict) or bool(re.search(r"to hit(?![^()]*\))|Attack Roll", words(first)))


def _store_figure(found: dict[str, str], label: str, text: str) -> bool:
    """Keep a figure under its field's name. Returns False if the field is filled already and cannot take more."""
    name = FIELDS[key_of(label)]
    # A bracket that closes nothing, or opens on nothing, says nothing.
    text = text.removesuffix(")" * (text.count(")") > text.count("("))).removesuffix(" (")
    if name in CORE and re.fullmatch(r"\d(?:\.\d{1,9})?E\+?0?\d", text, re.I):
        text = words(float(text))
    if name in ("fly", "speed", "pace", "keel", "length") and (unit := _UNIT_IN_LABEL.search(label)) and text != "0":
        text = re.sub(r"(?<=\d)(?!\d|[.,]\d| ?[a-z'])", f" {unit[1].lower()}", text)
    if name not in found:
        found[name] = text
    elif name in ("speed", "credit", "drive", "weapons"):
        found[name] += f"{';' if name == 'weapons' else ','} {text}"
    elif name in CORE and name != "armor" and found[name] != text and whole_number(text) and whole_number(found[name]):
        raise CannotConvert(
            f"{label} is given twice, as {quote(found[name])} and {quote(text)}", "Remove or rename one of the two."
        )
    else:
        return False
    return True


def _guess_system(block: StatBlock, found: dict[str, str], keys: set[str]) -> str:
    dice, speed = found.get("hit_dice", ""), ascii_marks(found.get("speed", ""))
    block.system_is_guess = True
    if IN_WORDS.match(speed):
        return "shadowdark"
    if keys & _THIRD_KEYS or "flat-footed" in found.get("armor", ""):
        return "pf1e"
    if keys & _FIFTH_KEYS or re.search(r"\dd\d", found.get("hit_points", "")):
        return "5e"
    counts_dice = dice and not re.match(r"(?:\d+ ?\()?\d*d\d", dice, re.I)
    if "frequency" in keys or re.search(r'\b(?:AA|MC) ?:|\d"|\bFl \d++(?! ?\')', speed):
        return "osric"
    return "osr" if counts_dice or keys & _OLD_SCHOOL_KEYS or "[" in found.get("armor", "") else "5e"


def _fill(block: StatBlock, found: dict[str, str]) -> None:
    for name in (found.keys() & set(block.__struct_fields__)) - {"system"}:
        setattr(block, name, found[name])
    block.size = block.size.rstrip(".")
    if not block.size and (sized := SIZE_LINE.fullmatch(block.creature_type)):
        block.size, block.creature_type, alignment = sized.groups("")
        block.asides.append(("Alignment", alignment))
    if ascending := found.get("ascending"):
        block.armor = f"{block.armor} [{ascending}]" if block.armor else ascending
    if found.get("hover", "").lower() in ("true", "yes", "y", "1", "x"):
        block.speed = joined(" ", block.speed, "(hover)")
    count, sides, bonus = (found.get(name, "") for name in ("dice_count", "dice_sides", "dice_bonus"))
    count = count or block.hit_dice
    if whole_number(count) and whole_number(sides.lower().removeprefix("d")):
        block.hit_dice = f"{whole_number(count)}d{whole_number(sides.lower().removeprefix('d'))}"
    elif sides or "dice_count" in found:
        block.asides.append(("Other figures", joined(", ", found.get("dice_count", ""), sides)))
    if bonus and block.hit_dice and not re.search(r"[-+]", block.hit_dice):
        block.hit_dice += f"+{bonus if whole_number(bonus) is None else whole_number(bonus)}"


def _make_vehicle(block: StatBlock, found: dict[str, str]) -> None:
    sized = re.search(r"\d[\d,]* ?(?:ft|feet|'|m\b)[^()]*", f"{block.creature_type}({block.size}")
    block.vehicle = Vehicle(
        length=found.get("keel") or found.get("length") or (sized[0] if sized else ""),
        terrain=found.get("terrain", ""),
        drives=[found.get("drive", "")],
        weapons=weapons_in(found.get("weapons", "")),
        material=found.get("material", ""),
        pace=found.get("pace", ""),
        tons=found.get("tonnage", ""),
    )
    block.hit_points = block.hit_points or found.get("hull_points", "")
    used = (block.vehicle.length, block.vehicle.terrain, block.vehicle.weapons and found["weapons"])
    block.asides = [
        (label, text) for label, text in block.asides if not (field_of(label) in _OF_VEHICLES and text in used)
    ]
