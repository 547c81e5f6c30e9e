"""A card's figures by name, so that `diff` can say "sr: 120 → 130". They have no part in its revision code."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import to_builtins

from cardgen.core.cache import key_for
from cardgen.rules.card import Card
from cardgen.rules.kind import DataModel
from cardgen.rules.stat import value_text

Facts = dict[str, str]


def facts_of(card: Card) -> Facts:
    return flattened(
        {
            **{name: value for name, value in card.stats.items() if card.workings[name].printed},
            "overrides": {name: stat.why for name, stat in card.overrides.items()},
            "weapons": card.weapons,
            "attacks": card.attacks,
            "abilities": [{"name": own.name, "text": own.text, **own.effects} for own in card.abilities],
            "color": card.cover and card.cover.color,
        }
    )


def own_facts_of(card: Card, facts: Facts) -> Facts:
    """Its fields that are written as data, but for those that `facts` has."""
    told = {path.partition(".")[0] for path in facts}
    return flattened({name: _numbered(value) for name, value in card.own_fields.items() if name not in told})


def condition_facts_of(card: Card) -> Facts:
    return flattened({"damage": card.condition.as_written, "log": dict(enumerate(card.condition.log, 1))})


def outline_digest(card: Card) -> str:
    """Of all the words that a kind which is written as data gives to its card and its sheet."""
    if not isinstance(card.model, DataModel) or not card.is_vessel:
        return ""
    return key_for(card.rulebook.credit, list(_leaves(to_builtins(card.model.outline))))[:16]


def _leaves(value: Any) -> Iterator[object]:
    """Without names and blanks, which a later version of cardgen may add to."""
    if isinstance(value, dict | list | tuple):
        for part in _shown(value) if isinstance(value, dict) else value:
            yield from _leaves(part)
    elif value:
        yield value


def _shown(record: dict[str, Any]) -> Iterator[Any]:
    """A track's or a row's `key` and `item` only tie it to a unit's damage."""
    is_tied = "boxes" in record or "cells" in record
    return (part for name, part in record.items() if not (is_tied and name in ("key", "item")))


def _numbered(value: Any) -> Any:
    """A list of groups or of lists as a group, so that an item's field has a path such as guns.2.count."""
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        value = dict(enumerate(value, 1))
    return {str(name): _numbered(part) for name, part in value.items()} if isinstance(value, dict) else value


def flattened(values: Mapping[str, Any]) -> Facts:
    """Each value as text, under a path such as weapons.ballista.count."""
    return dict(fact for name, value in values.items() for fact in _facts(name, value))


def _facts(path: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping) and {"text", "dice", "average"} <= value.keys():
        yield path, str(value["text"])
    elif isinstance(value, Mapping) and value.keys() == {"min", "max"}:
        yield path, f"{value['min']}–{value['max']}"
    elif isinstance(value, Mapping):
        for name, part in value.items():
            yield from _facts(f"{path}.{name}", part)
    elif isinstance(value, list) and value and all(isinstance(row, Mapping) for row in value):
        yield from _rows(path, value)
    elif isinstance(value, bool):
        yield path, "yes" if value else "no"
    elif value not in (None, "", []):
        yield path, " ".join(value_text(value).split())


def _rows(path: str, rows: list[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    """Rows without names, such as a weapon's places, are left to the card's own words and pictures."""
    names: list[str] = []
    for row in rows:
        if written := str(row.get("name") or ""):
            name = written[0].upper() + written[1:]  # as the card prints it
            names.append(name)
            label = f"{path}.{name}" + (f" ({names.count(name)})" if names.count(name) > 1 else "")
            yield label, "present"
            yield from _facts(label, {key: part for key, part in row.items() if key != "name"})
