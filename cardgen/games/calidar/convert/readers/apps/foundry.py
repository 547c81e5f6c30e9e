"""Foundry VTT actors of the dnd5e system, from 1.x to 5.x."""

import re
from typing import Any

from cardgen.games.calidar.convert.attacks.described import ATTACK_HEAD
from cardgen.games.calidar.convert.common.markup import plain
from cardgen.games.calidar.convert.common.model import ACTION, TRAIT, CannotConvert, Paragraph, StatBlock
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
from cardgen.games.calidar.convert.readers.apps.foundry_rolls import Actor, Item
from cardgen.games.calidar.convert.readers.apps.foundry_text import enriched
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.read.spelling import quote, sentence
from cardgen.rules.dice import Dice

SIZES = {"tiny": "Tiny", "sm": "Small", "med": "Medium", "lg": "Large", "huge": "Huge", "grg": "Gargantuan"}
_SECTIONS = {
    "action": ACTION,
    "bonus": "Bonus action",
    "reaction": "Reaction",
    "legendary": "Legendary action",
    "mythic": "Mythic action",
    "lair": "Lair action",
}
_UNARMORED = {
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}
_PERIODS = {"day": "Day", "lr": "Long Rest", "sr": "Short Rest", "dawn": "Day", "dusk": "Day", "turn": "Turn"}
_SECRET = re.compile(r'<section[^<>]{0,100}class="secret"[^<>]{0,100}>(.{0,20000}?)</section>', re.DOTALL)


def is_record(item: Data) -> bool:
    has_figures = isinstance(dig(item, "system.attributes", "data.attributes"), dict)
    return has_figures and ("items" in item or item.get("type") in ("npc", "character", "vehicle"))


def read(record: Data) -> StatBlock:
    actor = Actor(record)
    system = actor.system
    if record.get("type", "npc") != "npc" or "abilities" not in system:
        raise CannotConvert(
            f"this Foundry actor, of type {quote(text_at(record, 'type'))}, is not a dnd5e or pf2e NPC",
            "Export an NPC of one of those systems.",
        )
    formula = text_at(system, "attributes.hp.formula")
    fields = {
        "name": record.get("name"),
        "size": SIZES.get(text_at(system, "traits.size")),
        "type": _type(dig(system, "details.type")),
        "ac": _armor_class(actor),
        "hit dice": words(actor.roll(formula) or formula),
        "hit points": dig(system, "attributes.hp.max"),
        "speed": speed(actor),
        "source": credit(dig(system, "source", "details.source")),
        "immunities": _damage_types(dig(system, "traits.di")),
        "resistances": _damage_types(dig(system, "traits.dr")),
        "vulnerabilities": _damage_types(dig(system, "traits.dv")),
        "condition immunities": _damage_types(dig(system, "traits.ci")),
        "ability scores": {name: dig(score, "value") for name, score in system["abilities"].items()},
        "skills": [name for name, skill in (system.get("skills") or {}).items() if whole_number(dig(skill, "value"))],
        "senses": dig(system, "attributes.senses", "traits.senses"),
        "languages": dig(system, "traits.languages"),
        **{key: dig(system, f"details.{key}") for key in ("alignment", "cr", "environment", "habitat")},
        "biography": dig(system, "details.biography.value"),
        "legendary actions a round": dig(system, "resources.legact.max") or None,
        "equipment": [item.name for item in actor.items if item.type not in ("weapon", "feat", "spell")],
    }
    block = from_fields(fields.items(), "5e")
    block.tells_speed = bool(dig(system, "attributes.movement"))
    paragraphs = [paragraph(item, block) for item in actor.items if item.type in ("weapon", "feat")]
    # Each option of an action such as Breath Weapons is an item again, so that it can be rolled.
    repeats = [p for p in paragraphs if p.text.startswith(p.name) and any(f"\n{p.text}" in o.text for o in paragraphs)]
    block.paragraphs += [p for p in paragraphs if p not in repeats]
    block.asides.append(("Items that repeat part of another", ", ".join(p.name for p in repeats)))
    if spells := [item.name for item in actor.items if item.type == "spell"]:
        told = " ".join(p.text for p in block.paragraphs).lower()
        if untold := [spell for spell in spells if spell.lower() not in told]:
            block.paragraphs.append(Paragraph("Spells", ", ".join(untold)))
        block.asides.append(("Spells, whose descriptions are left out", ", ".join(spells)))
    _warn_of_effects(record, block)
    return block


def _type(value: Any) -> str:
    if not isinstance(value, dict):
        return words(value)
    kind = text_at(value, "custom" if value.get("value") == "custom" else "value")
    if swarm := SIZES.get(text_at(value, "swarm")):
        kind = f"swarm of {swarm} {kind}s"
    return bracketed(kind, text_at(value, "subtype"))


def credit(source: Any) -> str:
    if not isinstance(source, dict):
        return words(source)
    page = text_at(source, "page")
    return joined(", ", text_at(source, "custom", "book"), page and f"p. {page}", text_at(source, "license"))


def _damage_types(trait: Any) -> str:
    types = text_at(trait, "value")
    if "mgc" in listed(dig(trait, "bypasses")):
        types += " (physical types only from nonmagical attacks)"
    return joined("; ", types, text_at(trait, "custom"))


def speed(actor: Actor) -> str:
    """Each is a formula. A bonus adds to every speed that it has, and a multiplier then scales them."""
    system, movement = actor.system, dig(actor.system, "attributes.movement")
    if not isinstance(movement, dict):
        return joined(", ", text_at(system, "attributes.speed.value"), text_at(system, "attributes.speed.special"))
    unit, bonus = text_at(movement, "units") or "ft", text_at(movement, "bonus") or "0"
    rates = []
    for mode in ("walk", "burrow", "climb", "fly", "swim"):
        formula = text_at(movement, mode, f"speeds.{mode}")
        own, extra = (actor.number(part) for part in (formula or "0", bonus))
        if own is None or (own and extra is None):
            rates.append(f"{mode} by the formula {formula} + {bonus}".removesuffix(" + 0"))
        elif own > 0:
            scale = actor.number(text_at(movement, "multiplier") or "1") or 0
            rates.append(f"{mode} {words(round(max(0, own + (extra or 0)) * scale, 2))} {unit}")
    return bracketed(", ".join(rates), "hover" if movement.get("hover") else "")


def _armor_class(actor: Actor) -> str:
    """Foundry often stores only how to work it out."""
    armor_class = dig(actor.system, "attributes.ac")
    method, flat = text_at(armor_class, "calc"), whole_number(dig(armor_class, "flat"))
    if method in ("", "flat"):
        return text_at(armor_class, "flat", "value")
    worn = [item for item in actor.items if item.type == "equipment" and item.system.get("equipped")]
    suits = {text_at(item.system, "type.value", "armor.type"): item for item in worn}
    suit = next((kind for kind in ("heavy", "medium", "light") if kind in suits), None)
    dexterity = actor.modifier("dex")
    if method == "natural" and flat is not None:
        base, how = flat, "natural armor"
    elif method == "default" and suit:
        cap = whole_number(dig(suits[suit].system, "armor.dex"))
        bonus = 0 if suit == "heavy" else dexterity if cap is None else min(cap, dexterity)
        base, how = _protection(suits[suit]) + bonus, f"worked out from {suits[suit].name} and Dexterity"
    elif method == "default":
        base, how = 10 + dexterity, "worked out from Dexterity"
    elif (total := actor.roll(_UNARMORED.get(method) or text_at(armor_class, "formula"))) and not total.terms:
        base, how = total.bonus, "worked out from its formula"
    else:
        return text_at(armor_class, "formula") and f"= {text_at(armor_class, 'formula')}"
    if "shield" in suits:
        base, how = base + _protection(suits["shield"]), f"{how}, with a shield"
    return f"{base} ({how})"


def _protection(armor: Item) -> int:
    return sum(whole_number(dig(armor.system, f"armor.{key}")) or 0 for key in ("value", "magicalBonus"))


def _warn_of_effects(record: Data, block: StatBlock) -> None:
    passive = [e for item in listed(record.get("items")) for e in listed(dig(item, "effects")) if dig(e, "transfer")]
    for effect in [*listed(record.get("effects")), *passive]:
        keys = words([dig(change, "key") for change in listed(dig(effect, "changes", "system.changes"))])
        if not dig(effect, "disabled") and re.search(r"attributes\.(?:ac|hp|movement)\.", keys):
            name = quote(text_at(effect, "name", "label"))
            block.warnings.append(f"the effect {name} changes its armor class, hit points or speed, and is not counted")


def paragraph(item: Item, block: StatBlock) -> Paragraph:
    description = text_at(item.system, "description.value")
    # Where part of a description is secret, that part is the rules and the rest is for the players' chat.
    secrets, public = _SECRET.findall(description), plain(_SECRET.sub("", description))
    if secrets and not re.search(r"\dd\d|DC \d|\[\[", public):
        block.asides.append((f"{item.name}, as told to players", public))
        description = "\n".join(secrets)
    text = _with_rolls(item, plain(enriched(description, item, block.warnings)), block)
    activation = dig(item.main, "activation")
    cost = whole_number(dig(activation, "value", "cost")) or 1
    section = _SECTIONS.get(text_at(activation, "type"), ACTION if item.type == "weapon" else TRAIT)
    limit = _limit(item)
    if limit == "Recharge":
        block.warnings.append(f"{item.name} recharges, but the file does not say on what roll")
    limit = joined("; ", limit, f"Costs {cost} Actions" if cost > 1 and "egendary" in section else "")
    return Paragraph(item.name if "(" in item.name else bracketed(item.name, limit), text, section)


def _with_rolls(item: Item, text: str, block: StatBlock) -> str:
    """Add the attack, damage and save that Foundry would roll, where the description leaves them out."""
    attack, save = item.activity("attack"), item.activity("save")
    damage = item.damage_text(attack or save or item.main)
    if attack and not re.match(ATTACK_HEAD, text, re.I):
        text = joined(" ", f"{item.attack_text(attack)}.", damage and f"Hit: {damage} damage.", text)
    elif attack and (told := re.search(r"Hit: ?\d+ ?\(([^()]+)\)", text)):
        rolled = item.damage(attack)[:1]
        if rolled and rolled[0][0] not in (None, Dice.parse(told[1])):
            block.warnings.append(
                f"{item.name} rolls {rolled[0][0]} in Foundry, but its text says {told[1]}; that counts"
            )
    elif save and not attack and damage and not re.search(r"\dd\d", text):
        text = joined(" ", text, f"Deals {damage} damage.")
    if save and "DC" not in text and (difficulty := item.save_dc(save)):
        if (stored := whole_number(dig(save, "save.dc.formula"))) and str(stored) != difficulty:
            block.warnings.append(f"{item.name} has both DC {stored} and, as Foundry works it out, DC {difficulty}")
            difficulty += f" (or {stored})"
        text = joined(" ", text, f"DC {difficulty} {sentence(text_at(save, 'save.ability'))} saving throw.")
    return text


def _limit(item: Item) -> str:
    for uses in (item.system.get("uses"), dig(item.main, "uses")):
        recovery = next(iter(listed(dig(uses, "recovery"))), None)
        period = text_at(recovery, "period") or text_at(uses, "per")
        lowest = text_at(recovery, "formula") if period == "recharge" else text_at(item.system, "recharge.value")
        if whole_number(lowest):
            return recharge(lowest)
        if period == "recharge":
            return "Recharge"
        if period in _PERIODS and whole_number(dig(uses, "max")):
            return f"{text_at(uses, 'max')}/{_PERIODS[period]}"
    resistances = whole_number(dig(item.actor.system, "resources.legres.max"))
    return f"{resistances}/Day" if resistances and item.name == "Legendary Resistance" else ""
