"""Traits and actions out of data: lists of names and descriptions, however a program spells their keys."""

import ast
import json
import re
from typing import Any

from cardgen.games.calidar.convert.attacks.damage import DICE
from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import one_line, plain
from cardgen.games.calidar.convert.common.model import CannotConvert, Paragraph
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
from cardgen.games.calidar.convert.readers.layout.lines import read_lines
from cardgen.games.calidar.convert.readers.layout.paragraphs import read_paragraphs
from cardgen.read.spelling import quote, sentence

_NAMES = ("name", "title")
_TEXTS = ("desc", "description", "text", "prose", "entries", "content", "effect", "details")
_BONUSES = ("attack_bonus", "attackbonus", "to_hit", "tohit", "hit", "bonus")
_DAMAGES = ("damage_dice", "damagedice", "damage", "dmg", "dice", "roll")
_EXTRAS = ("damage_bonus", "damagebonus", "damage_modifier", "damagemodifier", "damage_mod", "modifier", "flat")


def unpacked(value: Any) -> Any:
    """A table's cell may hold a list or a mapping, as JSON or as Python prints it."""
    if not isinstance(value, str) or not re.match(r"""\[?\{["']|\[["']|\[\]$|\{\}$""", value):
        return value
    if len(value) <= limits.CELL_CHARS:
        for load in (json.loads, ast.literal_eval):
            try:
                return load(value)
            except (ValueError, SyntaxError, MemoryError, RecursionError):
                continue
    raise CannotConvert(f"the list that starts {quote(value)} is broken JSON", "Export the file again.")


def paragraphs_of(value: Any, section: str, warnings: list[str]) -> list[Paragraph]:
    """From a list of names and descriptions, a mapping of one to the other, or running prose."""
    if isinstance(value, dict) and not {key.lower() for key in value} & {*_NAMES, *_TEXTS}:
        value = [_named(name, item) for name, item in value.items()]
    paragraphs = []
    for item in listed(value):
        if isinstance(item, list) and len(item) == 2:
            item = _named(*item)
        elif isinstance(item, dict) and len(item) == 1 and next(iter(item)).lower() not in (*_NAMES, *_TEXTS):
            item = _named(*next(iter(item.items())))
        if isinstance(item, dict):
            paragraphs.append(_paragraph({key.lower(): part for key, part in item.items()}, section, warnings))
        else:
            paragraphs += read_paragraphs(read_lines(words(item).replace("<p>", "\n\n<p>")), section)
    return [paragraph for paragraph in paragraphs if paragraph.name or paragraph.text]


def _named(name: Any, item: Any) -> Data:
    return {"name": name} | (item if isinstance(item, dict) else {"desc": item})


def _paragraph(item: Data, section: str, warnings: list[str]) -> Paragraph:
    name = one_line(plain(text_at(item, *_NAMES))).rstrip(".:")
    text = text_at(item, *_TEXTS)
    if not DICE.search(text) and not re.search(r"\d (?:\w+ )?damage", text):
        text = joined(" ", *((text, _rolls(item, text)) if "to hit" in text else (_rolls(item, text), text)))
        if lost := DICE.search(text) and _dice_left_out(item, text):
            warnings.append(f"{quote(name)} has more dice under {quote(lost)}, which cardgen does not know")
    limit = text_at(item, "limit").strip("()") or limit_of(item)
    others = {key: value for key, value in item.items() if key not in (*_NAMES, "limit", "usage") and words(value)}
    if not text and (text := words({key: value for key, value in others.items() if value != 0})):
        warnings.append(f"{quote(name or text)} is laid out in a way that cardgen does not know, so it prints as is")
    name = name if limit.lower() in name.lower() else bracketed(name, limit)
    return Paragraph(name, plain(text), section, max(1, whole_number(dig(item, "count", "number")) or 1))


def _dice_left_out(item: Data, text: str) -> str:
    return next(
        (key for key, value in item.items() if any(roll not in text for roll in DICE.findall(words(value)))), ""
    )


def _rolls(item: Data, text: str) -> str:
    """An attack that is given as separate figures, worded as a book would print it."""
    parts = []
    for part in listed(item.get("damage")) if isinstance(item.get("damage"), list | dict) else [item]:
        dice, extra = (text_at(part, *_DAMAGES) if isinstance(part, dict) else words(part)), dig(part, *_EXTRAS)
        if DICE.search(dice):
            kind = text_at(part, "damage_type", "damagetype") or ("" if part is item else text_at(part, "type"))
            parts.append(joined(" ", dice + (f"{whole_number(extra):+}" if whole_number(extra) else ""), kind.lower()))
    if not parts:
        return ""
    damage, bonus = " plus ".join(parts), whole_number(dig(item, *_BONUSES))
    if "to hit" in text:
        return f"Hit: {damage}."
    if bonus is None or (not bonus and text):
        return f"Deals {damage} damage." if text else f"{damage}."
    span = text_at(item, "range")
    return (
        joined(", ", f"{bonus:+} to hit", span and f"range {span}" if span[:1].isdigit() else "") + f". Hit: {damage}."
    )


def limit_of(item: Data) -> str:
    """How often an action may be used, as books print it after the name."""
    usage = dig(item, "usage", "usage_limits", "recharge")
    kind = text_at(usage, "type").lower().replace("_", " ")
    number = text_at(usage, "min_value", "times", "param")
    cost = whole_number(item.get("legendary_action_cost")) or 1
    if "rest" in kind:
        limit = f"Recharges after a {' or '.join(listed(dig(usage, 'rest_types'))) or 'short or long'} rest"
    elif "recharge" in kind:
        limit = recharge(number) if number else "Recharge"
    elif kind == "per day":
        in_lair = text_at(usage, "times_in_lair")
        limit = joined(", or ", f"{number}/Day", in_lair and f"{in_lair}/Day in Lair")
    elif re.fullmatch(r"[1-6](?:[-–]6)?", words(item.get("recharge"))):
        limit = recharge(words(usage)[0])
    else:
        limit = sentence(words(usage).strip("()"))
    if re.search(r"recharge|/day", text_at(item, "name"), re.I):
        limit = ""
    return joined("; ", limit, f"Costs {cost} Actions" if cost > 1 else "", text_at(item, "limited_to_form"))
