"""The picture and the colour that a data game's card asks for."""

import zlib
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from cardgen.core.problems import Problem
from cardgen.read.schema import scalars
from cardgen.read.spelling import match, quote, suggest
from cardgen.rules.data_games.parts import CardRules
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.operators import is_true, number, whole
from cardgen.rules.formulas.values import Value, as_data, words
from cardgen.rules.livery import COLORS
from cardgen.rules.looks import (
    BODIES,
    CARD_EMBLEMS,
    SCENERIES,
    CreatureLook,
    Cut,
    EmblemLook,
    Engine,
    Hull,
    Look,
    Oars,
    Plating,
    ShipLook,
)

_CHOICES: dict[str, tuple[str, ...]] = {
    "scenery": SCENERIES,
    "emblem": CARD_EMBLEMS,
    "creature": BODIES,
    "hull": get_args(Hull),
    "cut": get_args(Cut),
    "oars": get_args(Oars),
    "engine": get_args(Engine),
    "armor": get_args(Plating),
}
_BOUNDS = {"length": (1, 10_000), "sets": (0, 12), "masts": (1, 12)}  # of what can be drawn
_SWITCHES = ("magic", "ram", "afloat")
# The emblem of a kind that has one of these words in its name.
_SUITED = {
    word: emblem
    for emblem, suited in {
        "hourglass": "event encounter",
        "cloud": "weather storm wind hazard",
        "book": "spell magic ritual scroll rule",
        "person": "officer captain crew hero character commander admiral pilot leader",
        "cog": "upgrade module system equipment gear refit",
        "key": "item treasure loot artifact cargo",
        "sword": "weapon attack tactic",
        "shield": "armor defense",
        "flag": "mission order objective quest faction",
        "skull": "curse critical",
        "flame": "damage",
        "potion": "potion",
        "tower": "place port location",
    }.items()
    for word in suited.split()
}
# So that the likeliest kinds differ from one another.
_SUITED_COLORS = {"hourglass": "#8a3220", "cloud": "#17566b", "book": COLORS[3], "person": COLORS[0], "cog": COLORS[2]}


def setting(name: str, value: Value) -> Any:
    """One part of a picture, or the colour, as a look takes it. None if it is blank. Raises FormulaError."""
    if value is None or value == "" or (value is False and name not in _SWITCHES):
        return None
    if name in _BOUNDS:
        least, most = _BOUNDS[name]
        return as_data(max(least, min(most, number(value) if name == "length" else whole(value))))
    if name == "color":
        try:
            return scalars.color(words(value))
        except scalars.Unreadable as error:
            raise FormulaError(error.message, error.hint) from None
    if name in _CHOICES and not match(words(value), _CHOICES[name]):
        raise FormulaError(f"{name} cannot be {quote(words(value))}", suggest(words(value), _CHOICES[name]))
    return is_true(value) if name in _SWITCHES else match(words(value), _CHOICES.get(name, ())) or words(value)


def unknown_words(card: CardRules) -> Iterator[Problem]:
    """Those that are written out, and so can be checked before any card is."""
    for name, formula in {**card.picture, "color": card.color}.items():
        try:
            if formula and hasattr(formula.tree, "value") and not formula.names:
                setting(name, formula.tree.value)
        except FormulaError as error:
            assert formula
            advice = f"{error.hint} To work it out, start with =."
            yield Problem(formula.location, error.message, advice)


def look_of(settings: Mapping[str, Any], kind: str, color: str | None, *, is_vessel: bool) -> tuple[Look, str]:
    """With the card's colour. A kind that chooses no emblem or colour gets them from its name."""
    said = {name: value for name, value in settings.items() if value is not None and name != "scenery"}
    seed = zlib.crc32(kind.encode())
    if "creature" in said or (not said and kind in ("monster", "creature")):
        return CreatureLook(said.get("creature", "dragon"), color), color or COLORS[2]
    if "emblem" in said or not (said or is_vessel):
        suited = next((_SUITED[word] for word in reversed(kind.split("-")) if word in _SUITED), "star")
        usual = _SUITED_COLORS.get(suited) or COLORS[seed % (len(COLORS) - 1)]  # the last is too dull for a backdrop
        return EmblemLook(said.get("emblem") or suited, color or usual), color or usual
    look = ShipLook(**(said or {"sets": 2}), color=color or COLORS[0])
    return look, look.color
