"""A card's figures by name, so that `diff` can say "sr: 120 → 130". They have no part in its revision code."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardgen.rules.card import Card
from cardgen.rules.stat import value_text

Facts = dict[str, str]


def facts_of(card: Card) -> Facts:
    return flattened(
        {
            **{name: value for name, value in card.stats.items() if card.workings[name].printed},
            "overrides": {name: stat.why for name, stat in card.overrides.items()},
            "weapons": card.weapons,
            "attacks": card.attacks,
            "abilities": [{"name": ability.name, "text": ability.text} for ability in card.abilities],
            "color": card.cover and card.cover.color,
        }
    )


def flattened(values: Mapping[str, Any]) -> Facts:
    """Each value as text, under a path such as weapons.ballista.count."""
    return dict(fact for name, value in values.items() for fact in _facts(name, value))


def _facts(path: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping) and {"text", "dice"} <= value.keys():
        yield path, value["text"]
    elif isinstance(value, Mapping) and value.keys() == {"min", "max"}:
        yield path, f"{value['min']}–{value['max']}"
    elif isinstance(value, Mapping):
        for name, part in value.items():
            yield from _facts(f"{path}.{name}", part)
    elif isinstance(value, list) and value and isinstance(value[0], Mapping):
        yield from _rows(path, value)
    elif isinstance(value, bool):
        yield path, "yes" if value else "no"
    elif value not in (None, "", []):
        yield path, " ".join(value_text(value).split())


def _rows(path: str, rows: list[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    """Rows without names, such as a weapon's places, are left to the card's own words and pictures."""
    names: list[str] = []
    for row in rows:
        if written := row.get("name"):
            name = written[0].upper() + written[1:]  # as the card prints it
            names.append(name)
            label = f"{path}.{name}" + (f" ({names.count(name)})" if names.count(name) > 1 else "")
            yield label, "present"
            yield from _facts(label, {key: part for key, part in row.items() if key != "name"})
