"""Old-school JSON: Basic Fantasy's own data file, and Old-School Essentials as compiled from its SRD."""

from typing import Any

from cardgen.games.calidar.convert.common.markup import plain
from cardgen.games.calidar.convert.common.model import Paragraph, StatBlock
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
from cardgen.games.calidar.convert.readers.fields import from_fields


def read_basic_fantasy(record: Data) -> StatBlock:
    fields = dict(record)
    description = "\n".join(map(words, listed(fields.pop("description", None))))
    fields["dragontable"] = "\n".join(map(words, listed(record.get("dragontable"))))
    block = from_fields(fields.items(), "osr")
    block.basic_fantasy = True
    if description:
        # Its breath weapons and poisons are told only here.
        block.paragraphs.append(Paragraph("", plain(description)))
    return block


def read_ose(record: Data) -> StatBlock:
    fields = record | {
        "hit_dice": _hit_dice(record["hit_dice"]),
        "movement": " / ".join(map(_movement, listed(record.get("movement")))),
        "attacks": " or ".join(
            ", ".join(map(_attack, listed(dig(routine, "attacks") or routine)))
            for routine in listed(record.get("attacks"))
        ),
        "abilities": [
            {"name": dig(ability, "name"), "desc": _ability(ability)} for ability in listed(record.get("abilities"))
        ],
    }
    return from_fields(fields.items(), "osr")


def _hit_dice(dice: Data) -> str:
    if fixed := text_at(dice, "fixed_hp"):
        return f"{fixed} hp"
    modifier = whole_number(dice.get("modifier"))
    return f"{text_at(dice, 'count')}d{text_at(dice, 'die') or 8}" + (f"{modifier:+}" if modifier else "")


def _movement(mode: Any) -> str:
    if not isinstance(mode, dict):
        return words(mode)
    in_a_round = text_at(mode, "encounter_rate_feet")
    rate = bracketed(f"{text_at(mode, 'rate_feet')}'", in_a_round and f"{in_a_round}'")
    return joined(" ", rate, text_at(mode, "descriptor"))


def _attack(attack: Any) -> str:
    if not isinstance(attack, dict):
        return words(attack)
    options = " or ".join(map(words, listed(dig(attack, "damage_options", "fixed_damage_options"))))
    damage = text_at(attack, "damage", "fixed_damage") or options or ("by weapon" if attack.get("by_weapon") else "")
    name = f"{text_at(attack, 'count') or 1} × {text_at(attack, 'name')}"
    return bracketed(name, joined(" + ", damage, text_at(attack, "effects")))


def _ability(ability: Any) -> str:
    """The rules that a family shares, such as a dragon's breath, are kept only as parameters."""
    prose = text_at(ability, "prose", "desc", "text") or words(ability)
    parameters = text_at(ability, "params").replace("_", " ")
    return joined(" ", prose, parameters and f"({parameters})")
