"""CritterDB's creatures, alone or in an exported bestiary."""

from cardgen.games.calidar.convert.common.model import StatBlock
from cardgen.games.calidar.convert.common.values import Data, bracketed, dig, modifier, roll_text, text_at, whole_number
from cardgen.games.calidar.convert.figures.life_and_armor import DIE_BY_SIZE
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.rules.dice import Dice

_RENAMED = {"race": "type", "additionalAbilities": "traits", "legendaryActionsDescription": "legendary description"}
# The page works these out, and an export may hold them too.
_WORKED_OUT = ("armorType", "numHitDie", "hitDieSize", "hitPoints", "extraHealthFromConstitution")


def is_record(item: Data) -> bool:
    return isinstance(item.get("stats"), dict) and "numHitDie" in item["stats"]


def read(record: Data) -> StatBlock:
    stats = record["stats"]
    fields = {
        _RENAMED.get(key, key): value
        for key, value in stats.items()
        if key not in _WORKED_OUT and not key.endswith(("Str", "Strs", "Modifiers"))
    }
    fields |= {
        "armorClass": bracketed(text_at(stats, "armorClass"), text_at(stats, "armorType")),
        "hp": _hit_points(stats),
        **{key: dig(record, f"flavor.{key}") for key in ("faction", "environment", "description")},
    }
    if not stats.get("legendaryActions"):
        fields.pop("legendary description", None)
    return from_fields([("name", record.get("name")), *fields.items()], "5e")


def _hit_points(stats: Data) -> str:
    count = whole_number(stats.get("numHitDie"))
    sides = whole_number(stats.get("hitDieSize")) or DIE_BY_SIZE.get(text_at(stats, "size").lower())
    if not count or not sides:
        return text_at(stats, "hitPointsStr", "hitPoints")
    return roll_text(Dice(((count, sides),), count * modifier(dig(stats, "abilityScores.constitution"))))
