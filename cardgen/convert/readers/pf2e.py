"""Foundry VTT actors of the Pathfinder Second Edition system."""

import re
from typing import Any

from cardgen.convert.dice import as_damage
from cardgen.convert.markup import plain
from cardgen.convert.model import ACTION, TRAIT, Attack, Paragraph, StatBlock
from cardgen.convert.readers.fields import from_fields
from cardgen.convert.readers.foundry import SIZES
from cardgen.convert.readers.foundry_text import INLINE, LINK
from cardgen.convert.values import Data, bracketed, dig, joined, listed, text_at, whole, words
from cardgen.definitions.spelling import sentence
from cardgen.rules.dice import Dice


def read(record: Data) -> StatBlock:
    system = dig(record, "system", "data")
    items: dict[str, list[tuple[str, Any]]] = {}
    for item in listed(record.get("items")):
        items.setdefault(text_at(item, "type"), []).append((text_at(item, "name"), dig(item, "system", "data")))
    strikes, actions, spells = (items.pop(kind, []) for kind in ("melee", "action", "spell"))
    publication = dig(system, "details.publication")
    fields = {
        "name": record.get("name"),
        "size": SIZES.get(text_at(system, "traits.size.value")),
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
        "lore": _text(text_at(system, "details.publicNotes")),
        "other items": [name for group in items.values() for name, _ in group],
    }
    block = from_fields(fields.items(), "pf2e")
    block.attacks = [_strike(name, strike) for name, strike in strikes]
    block.paragraphs += [_action(name, action, block) for name, action in actions]
    if spells:
        difficulty = words([dig(casting, "spelldc.dc") for _, casting in items.get("spellcastingEntry", [])])
        names = ", ".join(dict.fromkeys(name for name, _ in spells))
        block.paragraphs.append(Paragraph(bracketed("Spells", difficulty and f"DC {difficulty}"), names))
        block.remarks.append("Spells are named; their descriptions are left out.")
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


def _strike(name: str, strike: Any) -> Attack:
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
    notes.append(_text(text_at(strike, "description.value")))
    comment = joined(", ", f"{whole(dig(strike, 'bonus.value')) or 0:+} to hit", *traits)
    return Attack(name, " plus ".join(rated), notes=joined(" ", *notes), comment=comment)


def _action(name: str, action: Any, block: StatBlock) -> Paragraph:
    description = text_at(action, "description.value")
    if "@Localize" in description:
        block.remarks.append(f"{name}: the standard text is in Foundry's glossary, not in the source file.")
    cost, often = whole(dig(action, "actions.value")) or 1, dig(action, "frequency")
    limit = joined(
        "; ", f"{cost} actions" if cost > 1 else "", joined("/", text_at(often, "max"), text_at(often, "per"))
    )
    section = {"reaction": "Reaction", "action": ACTION}.get(text_at(action, "actionType.value"), TRAIT)
    return Paragraph(bracketed(name, limit), _text(description), section)


def _text(description: str) -> str:
    rolls = INLINE.sub(lambda roll: roll["label"] or _formula(roll["body"].partition("#")[0]), description)
    return plain(LINK.sub(lambda link: link["label"] or _link(link["kind"], link["body"].split("|")), rolls))


def _formula(text: str) -> str:
    """ "(2d6+4)[persistent,fire]" is "2d6+4 persistent fire"."""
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
            return joined(" ", f"DC {options['dc']}" if "dc" in options else "", basic, sentence(subject))
        case "Localize":
            return ""
    return parts[0].rpartition(".")[2]
