"""Open5e v2's database fixtures, which keep a creature's actions, attacks and traits in files of their own."""

from typing import Any

from cardgen.games.calidar.convert.common.model import CannotConvert, StatBlock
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
from cardgen.games.calidar.convert.readers.apps import fifth_json
from cardgen.games.calidar.convert.readers.run_memory import RunMemory

_CREATURE = "api_v2.creature"
_PARTS = {f"api_v2.{name}" for name in ("creatureaction", "creatureactionattack", "creaturetrait", "document")}
_FLAGS = {"damage_resistances": "nonmagical_attack_resistance", "damage_immunities": "nonmagical_attack_immunity"}
_WEAPONS = ("bludgeoning", "piercing", "slashing")
_MODES = ("walk", "burrow", "climb", "fly", "swim", "hover", "unit")


def is_record(item: Data) -> bool:
    return item.get("model") == _CREATURE


def keep_part(row: Any, memory: RunMemory) -> bool:
    """Whether this row is part of a creature, and so is kept for it."""
    model = text_at(row, "model")
    if model not in _PARTS or not isinstance(row.get("fields"), dict):
        return False
    memory.fixtures[model, text_at(row, "fields.parent", "pk")].append(row["fields"] | {"pk": row.get("pk")})
    memory.fixture_models[model] += 1
    return True


def read(row: Data, memory: RunMemory) -> StatBlock:
    def parts(name: str, owner: str) -> list[Data]:
        return memory.fixtures.get((f"api_v2.{name}", owner), [])

    if not memory.fixture_models["api_v2.creatureaction"]:
        cause = "this Open5e v2 database fixture keeps its actions in another file"
        raise CannotConvert(cause, "Name CreatureAction.json and CreatureTrait.json too, or their folder.")
    if not memory.fixture_models["api_v2.creaturetrait"]:
        memory.warn("these monsters lack their traits, which are in another file", "Name CreatureTrait.json too.")
    key, fields = text_at(row, "pk"), dict(row["fields"])
    actions = [_action(action, parts("creatureactionattack", action["pk"])) for action in parts("creatureaction", key)]
    book = next(iter(parts("document", text_at(fields, "document"))), {})
    fields |= {
        "size": text_at(fields, "size").title(),
        "armor_class": bracketed(text_at(fields, "armor_class"), fields.pop("armor_detail", None) or ""),
        "speed": {mode: fields.pop(mode, None) or None for mode in _MODES},
        "constitution": fields.pop("ability_score_constitution", None),
        "document": {"name": text_at(book, "name") or text_at(fields, "document"), "publisher": book.get("author")},
        "actions": actions,
        "traits": [{"name": trait.get("name"), "desc": trait.get("desc")} for trait in parts("creaturetrait", key)],
    }
    for kind in ("damage_immunities", "damage_resistances", "damage_vulnerabilities", "condition_immunities"):
        fields[kind] = fields.pop(f"{kind}_display", None) or _kinds(fields.get(kind), fields.get(_FLAGS.get(kind, "")))
    block = fifth_json.read(fields)
    if not actions and not fields["traits"]:
        block.warnings.append("none of the files holds its actions or traits")
    elif not any(text_at(action, "action_type") in ("ACTION", "") for action in actions):
        # Nearly every creature of Tome of Beasts 3 lacks them.
        block.warnings.append("the fixtures hold none of its ordinary actions; Open5e's v1 data may have them")
    return block


def _kinds(kinds: Any, is_nonmagical: Any) -> str:
    """A flag limits the three kinds of weapon damage to nonmagical attacks."""
    names = [words(kind) for kind in listed(kinds)]
    if not is_nonmagical:
        return ", ".join(names)
    weapons = ", ".join(name for name in names if name in _WEAPONS) or ", ".join(_WEAPONS)
    return joined("; ", ", ".join(name for name in names if name not in _WEAPONS), f"{weapons} from nonmagical attacks")


def _action(action: Data, attacks: list[Data]) -> Data:
    """The attack rows are often wrong, so they count only where the text has no damage."""
    attack = attacks[0] if attacks else {}
    count, die = whole_number(attack.get("damage_die_count")), text_at(attack, "damage_die_type").lower()
    return action | {
        "order_in_statblock": dig(action, "order_in_statblock", "order"),
        "legendary_action_cost": dig(action, "legendary_action_cost", "legendary_cost"),
        "limited_to_form": dig(action, "limited_to_form", "form_condition"),
        "usage_limits": {"type": action.get("uses_type"), "param": action.get("uses_param")},
        "attack_bonus": attack.get("to_hit_mod"),
        "damage_dice": f"{count}{die}" if count and die else None,
        "damage_bonus": attack.get("damage_bonus"),
    }
