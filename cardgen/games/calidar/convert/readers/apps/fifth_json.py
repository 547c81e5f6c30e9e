"""Fifth-edition JSON from the 5e-bits SRD and from Open5e, v1 and v2."""

import json
import re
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
from cardgen.games.calidar.convert.readers.entries import limit_of
from cardgen.games.calidar.convert.readers.fields import from_fields

# A database's own bookkeeping, and figures that merely repeat others.
_BOOKKEEPING = re.compile(
    r"index|slug|key|url|route|updated_at|document(?:__\w+)?|page_no|\w+_all|modifiers|crossreferences|v2_\w+"
)


def is_record(item: Data) -> bool:
    return bool(item.keys() & {"index", "slug", "key", "challenge_rating", "hit_points_roll", "speed_json"})


def read(record: Data) -> StatBlock:
    fields = {key.removesuffix("_json"): _unpacked(key, value) for key, value in record.items()}
    fields = {key: value for key, value in fields.items() if not _BOOKKEEPING.fullmatch(key)}
    fields |= {
        "database fields": [key for key in record if _BOOKKEEPING.fullmatch(key)],
        "source": _credit(record),
        "hit_dice": fields.pop("hit_points_roll", None) or record.get("hit_dice"),
        "armor_class": _armor(record.get("armor_class")),
        "speed": _speed(fields.get("speed"), record),
        "type": bracketed(words(record.get("type")), words(fields.pop("subtype", ""))),
        "constitution": dig(record, "constitution", "ability_scores.constitution"),
        "proficiencies": [
            f"{text_at(item, 'proficiency.name')} {text_at(item, 'value')}" if isinstance(item, dict) else item
            for item in listed(record.get("proficiencies"))
        ],
    }
    for kind in ("damage_immunities", "damage_resistances", "damage_vulnerabilities", "condition_immunities"):
        path = f"resistances_and_immunities.{kind}"
        types = [words(item) for item in listed(dig(record, kind, f"{path}_display", path))]
        fields[kind] = ("; " if any(" " in item for item in types) else ", ").join(types)
    fields.pop("resistances_and_immunities", None)
    _name_entries(fields)
    block = from_fields(fields.items(), "5e")
    block.tells_speed = isinstance(dig(record, "speed_all"), dict) or isinstance(record.get("speed"), dict)
    if not block.credit and re.search(r"/api/(?:\d{4}/)?monsters/", text_at(record, "url")):
        block.remarks.append(
            "This is from the 5e SRD, but the file names no credit. Before you share the card, add a `credit` with "
            "the attribution that the SRD's license asks for."
        )
    return block


def _unpacked(key: str, value: Any) -> Any:
    """Open5e's fixtures hold JSON inside strings."""
    if not key.endswith("_json") or not isinstance(value, str) or not value:
        return value
    try:
        return json.loads(value)
    except ValueError:
        raise CannotConvert(f"its {key} is not valid JSON", "Mend that field, or export the file again.") from None


def _credit(record: Data) -> str:
    page = text_at(record, "page_no")
    title = joined(", ", text_at(record, "document__title", "document.name"), text_at(record, "document.publisher"))
    link = text_at(record, "document__license_url")
    return joined(", ", title, f"p. {page}" if title and whole_number(page) else "", link) or text_at(record, "source")


def _armor(value: Any) -> str:
    """The first is the creature's own; others need a spell, a shield or a condition."""
    return ", ".join(
        bracketed(text_at(item, "value"), text_at(item, "desc", "armor", "spell", "condition", "type"))
        if isinstance(item, dict)
        else words(item)
        for item in listed(value)
    )


def _speed(speed: Any, record: Data) -> str:
    if not isinstance(speed, dict):
        return words(speed)
    unit = text_at(speed, "unit") or "ft."
    parts = [
        f"{mode} {words(rate)}" + (f" {unit}" if whole_number(rate) else "")
        for mode, rate in speed.items()
        if mode not in ("hover", "unit", "notes") and words(rate)
    ]
    hover = "hover" if speed.get("hover") or dig(record, "speed_all.hover") else ""
    return bracketed(", ".join(parts), joined("; ", hover, text_at(speed, "notes")))


def _name_entries(fields: Data) -> None:
    """Move v2's one list of actions into sections."""
    sections: dict[str, list[Any]] = {}
    for key in ("special_abilities", "traits", "actions", "bonus_actions", "reactions", "legendary_actions"):
        items = listed(fields.pop(key, None))
        for item in sorted(items, key=lambda item: whole_number(dig(item, "order_in_statblock")) or 0):
            section = f"{kind.lower()}s" if (kind := text_at(item, "action_type")) else key
            if isinstance(item, dict) and item.keys() & {"name", "desc"}:
                item = item | {"desc": _text(item)}
            sections.setdefault(section, []).append(item)
    fields |= sections


def _text(item: Data) -> str:
    """The 2024 SRD lists spells only as data."""
    text = text_at(item, "desc", "description")
    spells = listed(dig(item, "spellcasting.spells"))
    if spells and text.endswith(":"):
        by_limit: dict[str, list[str]] = {}
        for spell in spells:
            by_limit.setdefault(limit_of(spell).replace("Type at", "At"), []).append(text_at(spell, "name"))
        text += "".join(f"\n{joined(': ', limit, ', '.join(names))}" for limit, names in by_limit.items())
    return text
