"""Foundry VTT actors of the Pathfinder Second Edition system."""

import re
from typing import Any

from cardgen.core.problems import counted
from cardgen.games.calidar.convert.attacks.damage import as_damage
from cardgen.games.calidar.convert.common.markup import plain
from cardgen.games.calidar.convert.common.model import ACTION, TRAIT, AttackRow, Paragraph, StatBlock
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
from cardgen.games.calidar.convert.readers.apps import foundry
from cardgen.games.calidar.convert.readers.apps.foundry_text import INLINE, LINK
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.read.spelling import quote, sentence
from cardgen.rules.dice import Dice

_UNKNOWN = "(see the source)"
_PERIOD = re.compile(r"PT?(\d+)([SMHDWY])")
_UNITS = {"S": "second", "M": "minute", "H": "hour", "D": "day", "W": "week", "Y": "year"}
_RANGE = re.compile(r"range(?:-increment)?-(\d{1,4})")
_GLYPH = re.compile(r'<span[^<>]{0,60}class="(?:action-glyph|pf2-icon)"[^<>]{0,60}>(\w{1,2})</span>')
_GLYPHS = {"1": "1 action", "A": "1 action", "2": "2 actions", "D": "2 actions", "3": "3 actions", "T": "3 actions"}
_GLYPHS |= {"R": "reaction", "F": "free action"}


def is_record(item: Data) -> bool:
    speed = dig(item, "system.attributes.speed", "data.attributes.speed")
    is_own = dig(item, "system.saves.fortitude", "data.saves.fortitude") or (
        isinstance(speed, dict) and "otherSpeeds" in speed
    )
    return bool(is_own) and foundry.is_record(item)


def read(record: Data) -> StatBlock:
    system = dig(record, "system", "data")
    items: dict[str, list[tuple[str, Any]]] = {}
    for item in listed(record.get("items")):
        items.setdefault(text_at(item, "type"), []).append((text_at(item, "name"), dig(item, "system", "data")))
    strikes, actions, spells = (items.pop(kind, []) for kind in ("melee", "action", "spell"))
    castings = [text_at(casting, "spelldc.dc") for _, casting in items.get("spellcastingEntry", [])]
    difficulty = words(castings)
    known = {
        "level": text_at(system, "details.level.value"),
        "spellDC": max(castings, default="", key=lambda dc: whole_number(dc) or 0),
    }
    publication = dig(system, "details.publication")
    fields = {
        "name": record.get("name"),
        "size": foundry.SIZES.get(text_at(system, "traits.size.value")),
        "type": dig(system, "traits.value", "traits.traits.value"),
        "ac": dig(system, "attributes.ac.value"),
        "hp": bracketed(text_at(system, "attributes.hp.max"), text_at(system, "attributes.hp.details")),
        "speed": _speed(dig(system, "attributes.speed")),
        "source": joined(", ", *(text_at(publication, key) for key in ("title", "authors", "license")))
        or dig(system, "details.source.value"),
        **{kind: _defenses(dig(system, f"attributes.{kind}")) for kind in ("immunities", "resistances", "weaknesses")},
        **{key: system.get(key) for key in ("perception", "saves", "skills")},
        "ability modifiers": system.get("abilities"),
        "level": dig(system, "details.level.value"),
        "languages": dig(system, "details.languages"),
        "lore": _text(text_at(system, "details.publicNotes"), known),
        "other items": [name for group in items.values() for name, _ in group],
    }
    block = from_fields(fields.items(), "pf2e")
    block.attacks = [_strike(name, strike, known) for name, strike in strikes]
    block.paragraphs += [_action(name, action, block, known) for name, action in actions]
    if spells:
        names = ", ".join(dict.fromkeys(name for name, _ in spells))
        block.paragraphs.append(Paragraph(bracketed("Spells", difficulty and f"DC {difficulty}"), names))
        block.remarks.append("Spells are named; their descriptions are left out.")
    for name, text in [*((p.name, p.text) for p in block.paragraphs), *((a.name, a.notes) for a in block.attacks)]:
        if _UNKNOWN in text:
            block.warnings.append(f"{quote(name)} has a figure that only Foundry can work out")
    if adjustment := text_at(system, "attributes.adjustment"):
        block.warnings.append(f"its {adjustment} adjustment is not counted")
    return block


def _speed(speed: Any) -> str:
    others = (f"{text_at(mode, 'type')} {text_at(mode, 'value')}" for mode in listed(dig(speed, "otherSpeeds")))
    return bracketed(joined(", ", f"walk {text_at(speed, 'value') or 0}", *others), text_at(speed, "details"))


def _defenses(defenses: Any) -> list[str]:
    return [
        bracketed(
            joined(" ", text_at(defense, "type"), text_at(defense, "value")),
            text_at(defense, "exceptions") and f"except {text_at(defense, 'exceptions')}",
        )
        for defense in listed(defenses)
    ]


def _strike(name: str, strike: Any, known: Data) -> AttackRow:
    rolls = dig(strike, "damageRolls") or []
    rated, notes = [], []
    for part in rolls.values() if isinstance(rolls, dict) else rolls:
        formula, kind = text_at(part, "damage"), joined(" ", text_at(part, "category"), text_at(part, "damageType"))
        if (roll := Dice.parse(formula)) and (damage := as_damage(roll, kind)):
            rated.append(damage)
        else:
            notes.append(f"{formula} {kind}.")
    if effects := text_at(strike, "attackEffects.value"):
        notes.append(f"Plus {effects.replace('-', ' ')}.")
    traits = list(map(words, listed(dig(strike, "traits.value"))))
    notes += [f"{sentence(trait.replace('-', ' '))} ft." for trait in traits if re.match(r"range|thrown-\d", trait)]
    if increment := text_at(strike, "range.increment"):
        notes.append(f"Range increment {increment} ft.")
    notes.append(_text(text_at(strike, "description.value"), known))
    comment = joined(", ", f"{whole_number(dig(strike, 'bonus.value')) or 0:+} to hit", *traits)
    feet = whole_number(increment) or next((int(found[1]) for trait in traits if (found := _RANGE.fullmatch(trait))), 0)
    return AttackRow(name, " plus ".join(rated), notes=joined(" ", *notes), comment=comment, is_rolled=True, feet=feet)


def _action(name: str, action: Any, block: StatBlock, known: Data) -> Paragraph:
    description = text_at(action, "description.value")
    if "@Localize" in description:
        block.remarks.append(f"{name}: the standard text is in Foundry's glossary, not in the source file.")
    cost, often = whole_number(dig(action, "actions.value")) or 1, dig(action, "frequency")
    limit = joined(
        "; ", f"{cost} actions" if cost > 1 else "", joined("/", text_at(often, "max"), _period(text_at(often, "per")))
    )
    section = {"reaction": "Reaction", "action": ACTION}.get(text_at(action, "actionType.value"), TRAIT)
    return Paragraph(bracketed(name, limit), _text(description, known), section)


def _period(per: str) -> str:
    """Foundry keeps ten minutes as PT10M."""
    if not (found := _PERIOD.fullmatch(per)):
        return per
    unit = "month" if found[2] == "M" and "T" not in per else _UNITS[found[2]]
    return counted(int(found[1]), unit).removeprefix("1 ")


def _text(description: str, known: Data) -> str:
    """`known` holds the actor's own figures, which a description may refer to."""
    text = _GLYPH.sub(lambda glyph: f"({_GLYPHS.get(glyph[1].upper(), glyph[1])})", description)
    text = re.sub(r"@actor\.(?:system\.)?(?:details\.)?level(?:\.value)?", known["level"] or "?", text)
    text = re.sub(r"resolve\(@actor\.attributes\.(?:spell|classOrSpell)DC\.value\)", known["spellDC"] or "?", text)
    rolls = INLINE.sub(lambda roll: roll["label"] or _inline(roll["command"], roll["body"].partition("#")[0]), text)
    return plain(LINK.sub(lambda link: link["label"] or _link(link["kind"], link["body"].split("|")), rolls))


def _inline(command: str, body: str) -> str:
    if command != "/act":
        return _formula(body)
    difficulty = re.search(r"\bdc=(\d+)", body)
    return bracketed(body.partition(" ")[0].replace("-", " ").title(), f"DC {difficulty[1]}" if difficulty else "")


def _formula(text: str) -> str:
    """ "(2d6+4)[persistent,fire]" is "2d6+4 persistent fire"."""
    if re.search(r"[@?*/]|[a-z]\(", text):
        return _UNKNOWN
    text = re.sub(r"\[([^\[\]]*)\]", lambda kind: f" {kind[1].replace(',', ' ')}", text)
    return re.sub(r"[(){}]", "", text).replace(",", " plus ").strip()


def _link(kind: str, parts: list[str]) -> str:
    options = dict(part.split(":", 1) for part in parts if ":" in part)
    subject = options.get("type", parts[0])
    match kind:
        case "Damage":
            return _formula(parts[0])
        case "Template":
            return f"{options.get('distance', '')}-foot {subject}"
        case "Check":
            basic = "basic" if "basic" in parts or options.get("basic") == "true" else ""
            difficulty = options.get("dc", "").removeprefix("resolve(").removesuffix(")")
            shown = difficulty if difficulty.isdecimal() else _UNKNOWN
            return joined(" ", difficulty and f"DC {shown}", basic, sentence(subject))
        case "Localize":
            return ""
    return parts[0].rpartition(".")[2]
