"""Batteries: their weapons, the arcane focus among them, and their places on deck."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardgen.definitions.reader import Key
from cardgen.definitions.spelling import match, nearest, quote, sentence
from cardgen.games.earthdawn import crew
from cardgen.rules.facings import each_side
from cardgen.rules.game import Details
from cardgen.rules.stat import Standing
from cardgen.rules.worksheet import Worksheet

_FROM_THE_SPELL = ("damage_step", "short_range", "long_range")
_FIGURES = ("crew", *_FROM_THE_SPELL, "shots", "cost", "weight")


def review(sheet: Worksheet) -> None:
    for key, battery in _entries(sheet):
        missing = [term for term in crew.RATING_TERMS if term not in battery]
        # An adept's figures may be unknown until play, so a weapon may stand with no rating at all.
        if missing and (len(missing) < len(crew.RATING_TERMS) or not {"weapon", *_FIGURES} & set(battery)):
            advice = "Its attack rating is attack_step + size + challenge_rating. Give all three."
            sheet.error(key, f"this battery has no {' or '.join(missing)}", advice)
        _review_weapon(sheet, key, battery)
    rated = [battery for battery in _aboard(sheet) if "size" in battery]
    crew.review_override(sheet, "battery_ratings", len(rated), "battery that has a rating")


def describe(sheet: Worksheet) -> list[Details]:
    aboard = list(_aboard(sheet))
    ratings = iter(crew.attack_ratings(sheet, "battery_ratings", [battery for battery in aboard if "size" in battery]))
    return [
        {
            "number": number,
            **{name: battery.get(name) for name in ("name", "count", "at", "side", "notes", *crew.RATING_TERMS)},
            "rating": next(ratings) if "size" in battery else None,
            **_weapon(sheet, number, battery),
        }
        for number, battery in enumerate(aboard, 1)
    ]


def mounts(batteries: list[Details]) -> list[Details]:
    """The preview gives no firing arcs, so none are drawn."""
    return [{name: battery[name] for name in ("number", "at", "side", "count")} | {"arcs": []} for battery in batteries]


def _review_weapon(sheet: Worksheet, key: Key, battery: Mapping[str, Any]) -> None:
    table, weapon = sheet.tables["weapons"], battery.get("weapon", "")
    row = table.get(weapon, {})
    if not row and (close := nearest(weapon, table)):
        message = f"{quote(weapon)} is not in the weapons table, so only its own figures print"
        sheet.warn((*key, "weapon"), message, f"Did you mean '{close}'?")
    if row.get("alone") and battery["count"] > 1:
        sheet.error((*key, "count"), f"each {weapon} is a battery by itself", "List each one as its own battery.")
    if "spell_range_factor" in row:
        for name in (name for name in _FROM_THE_SPELL if name in battery):
            advice = "Remove it, and write circle: 5, spell: {effect: 12, range: 40}."
            sheet.error((*key, name), f"the {weapon} has no {name} of its own: it casts a spell", advice)
        return
    for name in (name for name in ("spell", "circle") if name in battery):
        sheet.error((*key, name), f"only a focus has a {name}", "Write weapon: arcane focus, or remove it.")
    short, long = (battery.get(name, row.get(name)) for name in ("short_range", "long_range"))
    if None not in (short, long) and long < short:
        sheet.error((*key, "long_range"), f"long range {long} is less than short range {short}", "Swap them.")


def _entries(sheet: Worksheet) -> Iterator[tuple[Key, dict[str, Any]]]:
    """A battery that is named after a weapon of the table has that weapon."""
    for field in ("batteries", "weapons"):
        for index, battery in enumerate(sheet.fields[field]):
            named = match(battery.get("name", ""), sheet.tables["weapons"])
            yield (field, index), {"weapon": named, **battery} if named else battery


def _aboard(sheet: Worksheet) -> Iterator[dict[str, Any]]:
    """Every battery, named. `side: both` stands for two."""
    for _, battery in _entries(sheet):
        name = battery.get("name") or sentence(battery.get("weapon", "battery"))
        for side in each_side(battery["side"]):
            yield battery | {"name": name, "side": side}


def _weapon(sheet: Worksheet, number: int, battery: Mapping[str, Any]) -> Details:
    weapon = battery.get("weapon", "")
    figures = {name: battery[name] if name in battery else sheet.rule("weapons", weapon, name) for name in _FIGURES}
    factor, spell = sheet.rule("weapons", weapon, "spell_range_factor"), battery.get("spell", {})
    casting = ""
    if factor:
        effect, circle, reach = spell.get("effect"), battery.get("circle"), spell.get("range")
        if effect is not None and circle is not None:
            figures["damage_step"] = effect + circle
        if reach is not None:
            figures["short_range"] = reach * factor
        damage = f"{_term('effect', effect)} + {_term('circle', circle)}"
        casting = f"{spell.get('name', 'Spell')}: {damage}, reaching {factor} × its {_term('range', reach)}"
    known = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in figures.items() if value is not None)
    if known:
        working = casting or f"the weapons of {battery['name']}"
        sheet.derive(f"weapon_{number}", known, working, standing=Standing.GIVEN, label="weapons")
    return figures | {
        "weapon": weapon if weapon.casefold() != battery["name"].casefold() else "",
        "casting": casting,
    }


def _term(name: str, value: int | None) -> str:
    return name if value is None else f"{name} {value}"
