"""The numbers that Foundry's dnd5e system works out as it runs: modifiers, attack bonuses, damage, save DCs."""

import re
from typing import Any

from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import plain
from cardgen.games.calidar.convert.common.model import CannotConvert
from cardgen.games.calidar.convert.common.values import (
    Data,
    dig,
    joined,
    listed,
    modifier,
    proficiency,
    roll_text,
    text_at,
    whole_number,
    words,
)
from cardgen.rules.dice import Dice

_ATTACK_TYPES = {"mwak": "melee", "msak": "melee", "rwak": "ranged", "rsak": "ranged"}
# As in "8d10 + 8 * @abilities.con.mod".
_PRODUCT = re.compile(r"(?<![\w.])(\d{1,3}) ?\* ?(-?\d{1,3})(?![\w.])")


class Actor:
    def __init__(self, record: Data) -> None:
        self.name = text_at(record, "name")
        self.system: Data = dig(record, "system", "data")
        self.is_vehicle = record.get("type") == "vehicle"
        if len(items := listed(record.get("items"))) > limits.PARAGRAPHS:
            raise CannotConvert(f"it has over {limits.PARAGRAPHS} items", "Remove those that its card does not need.")
        self.items = [Item(self, item) for item in items]

    def modifier(self, ability: str) -> int:
        return modifier(dig(self.system, f"abilities.{ability}.value"))

    @property
    def proficiency(self) -> int:
        return 0 if self.is_vehicle else proficiency(text_at(self.system, "details.cr"))

    def number(self, formula: str) -> float | None:
        """The value of a formula with no dice in it."""
        if re.fullmatch(r"\d{1,6}\.\d{1,9}", formula):
            return float(formula)
        total = self.roll(formula)
        return total.bonus if total and not total.terms else None

    def value(self, path: str) -> str:
        """What a formula's @path stands for, or nothing."""
        match path.split("."):
            case ["prof"] | ["attributes", "prof"]:
                return str(self.proficiency)
            case ["abilities", ability, "mod"]:
                return str(self.modifier(ability))
            case ["abilities", ability, "dc"]:
                return str(8 + self.proficiency + self.modifier(ability))
            case ["attributes", "spell", "dc"] | ["attributes", "spelldc"]:
                return self.value(f"abilities.{self.casting_ability}.dc")
            case ["attributes", "spell", "attack"]:
                return str(self.proficiency + self.modifier(self.casting_ability))
            case ["skills", skill, "passive"]:
                trained = whole_number(dig(self.system, f"skills.{skill}.value")) or 0
                ability = text_at(self.system, f"skills.{skill}.ability")
                return str(10 + self.modifier(ability) + trained * self.proficiency)
            case ["name"]:
                return self.name
        return text_at(self.system, path)

    @property
    def casting_ability(self) -> str:
        return text_at(self.system, "attributes.spellcasting") or "int"

    def roll(self, formula: str, modifier: int = 0) -> Dice | None:
        def filled(reference: re.Match[str]) -> str:
            return str(modifier) if reference[1] == "mod" else self.value(reference[1]) or "?"

        text = re.sub(r"@([\w.]+)", filled, re.sub(r"\[[a-z ]{1,30}\]", "", formula))
        return Dice.parse(_PRODUCT.sub(lambda product: str(int(product[1]) * int(product[2])), text))


class Item:
    def __init__(self, actor: Actor, record: Data) -> None:
        self.actor = actor
        self.id, self.name, self.type = (plain(text_at(record, key)) for key in ("_id", "name", "type"))
        self.system: Data = dig(record, "system", "data") or {}
        self.activities: Data = self.system.get("activities") or self._as_activities()

    def _as_activities(self) -> Data:
        """Up to 3.x an item was its own single activity. This gives it the later shape."""
        system, activities = self.system, {}
        parts = [
            {"custom": {"enabled": True, "formula": part[0]}, "types": part[1:2]}
            for part in listed(dig(system, "damage.parts"))
        ]
        common = {"activation": system.get("activation"), "damage": {"parts": parts}}
        if reach := _ATTACK_TYPES.get(text_at(system, "actionType")):
            bonus = dig(system, "attack.bonus", "attackBonus")
            attack = {"ability": system.get("ability"), "bonus": bonus, "type": {"value": reach}}
            activities["attack"] = common | {"type": "attack", "attack": attack}
        if ability := dig(system, "save.ability"):
            scaling = text_at(system, "save.scaling").replace("flat", "").replace("spell", "spellcasting")
            difficulty = {"calculation": scaling, "formula": dig(system, "save.dc")}
            activities["save"] = common | {"type": "save", "save": {"ability": ability, "dc": difficulty}}
        return activities or {"use": common}

    @property
    def main(self) -> Any:
        return next(iter(self.activities.values()))

    def activity(self, kind: str) -> Any:
        return next((activity for activity in self.activities.values() if dig(activity, "type") == kind), None)

    def _is_ranged(self, activity: Any) -> bool:
        if kind := text_at(activity, "attack.type.value"):
            return kind == "ranged"
        weapon = text_at(self.system, "type.value")
        return weapon.endswith("R") or (weapon == "natural" and bool(dig(self.system, "range.long")))

    def modifier(self, activity: Any) -> int:
        ability = text_at(activity, "attack.ability")
        if ability == "spellcasting" or (not ability and dig(activity, "attack.type.classification") == "spell"):
            ability = self.actor.casting_ability
        if ability:
            return self.actor.modifier(ability)
        properties = self.system.get("properties")
        has_finesse = dig(properties, "fin") or "fin" in listed(properties)
        if has_finesse or (self.system.get("activities") and dig(self.system, "type.value") == "natural"):
            return max(self.actor.modifier("str"), self.actor.modifier("dex"))
        return self.actor.modifier("dex" if self._is_ranged(activity) else "str")

    def attack_text(self, activity: Any) -> str:
        extra = self.actor.roll(text_at(activity, "attack.bonus"))
        bonus = extra.bonus if extra else 0
        if not dig(activity, "attack.flat"):
            bonus += self.modifier(activity) + self.actor.proficiency + self._enchantment
        if self._is_ranged(activity):
            reach = joined("/", text_at(self.system, "range.value"), text_at(self.system, "range.long"))
            return joined(", ", f"Ranged Attack Roll: {bonus:+}", reach and f"range {reach} ft")
        return f"Melee Attack Roll: {bonus:+}, reach {text_at(self.system, 'range.reach') or 5} ft"

    @property
    def _enchantment(self) -> int:
        return whole_number(self.system.get("magicalBonus")) or 0

    def damage(self, activity: Any) -> list[tuple[Dice | None, str, str]]:
        """Each part's roll, its formula as written, and its type."""
        parts = [(_formula(part), part) for part in listed(dig(activity, "damage.parts"))]
        base = dig(self.system, "damage.base")
        if dig(activity, "damage.includeBase") and (formula := _formula(base)):
            # A weapon's own dice get the ability modifier without saying so; flat damage does not.
            if self.type == "weapon" and "@mod" not in formula and re.search(r"d\d", formula):
                formula += " + @mod"
            parts.insert(0, (f"{formula} + {self._enchantment}", base))
        elif parts and self._enchantment and not self.system.get("activities"):
            # In 3.x the first part is the weapon's own damage.
            parts[0] = (f"{parts[0][0]} + {self._enchantment}", parts[0][1])
        modifier = self.modifier(activity)
        return [
            (self.actor.roll(formula, modifier), formula, " or ".join(map(words, listed(dig(part, "types")))))
            for formula, part in parts
            if formula
        ]

    def damage_text(self, activity: Any) -> str:
        """As a book prints it, up to the last word "damage"."""
        parts = (
            joined(" ", roll_text(roll) if roll else formula, kind) for roll, formula, kind in self.damage(activity)
        )
        return " damage plus ".join(parts)

    def save_dc(self, activity: Any) -> str:
        method = text_at(activity, "save.dc.calculation")
        if not method:
            return words(self.actor.roll(text_at(activity, "save.dc.formula")))
        return self.actor.value(f"abilities.{self.actor.casting_ability if method == 'spellcasting' else method}.dc")


def _formula(part: Any) -> str:
    if dig(part, "custom.enabled"):
        return text_at(part, "custom.formula")
    sides = text_at(part, "denomination")
    return joined(
        " + ", f"{text_at(part, 'number') or 1}d{sides}" if whole_number(sides) else "", text_at(part, "bonus")
    )
