"""Reading parsed JSON and YAML, whichever of several shapes a value has, and a few figures that readers share."""

import math
import re
from fractions import Fraction
from typing import Any

from cardgen.games.calidar.convert.common.markup import ascii_marks
from cardgen.rules.dice import Dice

Data = dict[str, Any]

# By a unit's first letter. A metre goes at the games' own rate: a 5-foot square is 1.5 m.
FEET_PER = {"m": Fraction(10, 3), "y": Fraction(3)}
NUMBER_WORDS = {word: n for n, word in enumerate("one two three four five six seven eight nine ten".split(), 1)}  # noqa: SIM905
# Shadowdark gives "far" no distance, so 120 ft is cardgen's own figure.
SHADOWDARK_FEET = {"close": 5, "near": 30, "double near": 60, "triple near": 90, "far": 120}
IN_WORDS = re.compile(rf"(?:{'|'.join(SHADOWDARK_FEET)})\b", re.I)


def dig(value: Any, *paths: str) -> Any:
    """The first of the dotted paths that holds something."""
    for path in paths:
        found = value
        for key in path.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        if not is_empty(found):
            return found
    return None


def is_empty(value: Any) -> bool:
    return value is None or value in ("", "null", [], {})


def listed(value: Any) -> list[Any]:
    """The value as a list: an empty value has no items, and a single one has one."""
    if is_empty(value):
        return []
    return value if isinstance(value, list) else [value]


def words(value: Any) -> str:
    """Any value as text. Of a reference, such as {key, name, url}, only the name is of use."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return ", ".join(filter(None, map(words, value)))
    if isinstance(value, dict):
        if "name" in value and not value.keys() - {"name", "key", "index", "url"}:
            return words(value["name"])
        return ", ".join(f"{key} {text}" for key, item in value.items() if (text := words(item)))
    if isinstance(value, float) and math.isfinite(value) and value == int(value):
        return str(int(value))
    return "" if value is None or value is False else str(value)


def text_at(value: Any, *paths: str) -> str:
    return words(dig(value, *paths))


def whole_number(value: Any) -> int | None:
    """A whole number, however a spreadsheet wrote it: 80, "+80", "80.0", "80,00", "1,200"."""
    text = ascii_marks(words(value)).removeprefix("'")
    if re.fullmatch(r"[1-9]\d?[,. ]\d{3}", text):
        return int(re.sub(r"\D", "", text))
    found = re.fullmatch(r"([-+]?\d{1,6})(?:[.,]0{1,2})?", text)
    return int(found[1]) if found else None


def mentions(patterns: list[str], text: str) -> bool:
    return bool(re.search(rf"\b(?:{'|'.join(patterns)})s?\b", text, re.I))


def bracketed(text: str, note: str) -> str:
    return f"{text} ({note})" if text and note else text


def joined(separator: str, *parts: str) -> str:
    return separator.join(filter(None, parts))


def recharge(lowest: str) -> str:
    """As books print a recharge on this roll of a d6 or more."""
    return "Recharge 6" if lowest == "6" else f"Recharge {lowest}–6"


def modifier(score: Any) -> int:
    """What a d20 game's ability score adds to a roll. A missing score adds nothing."""
    number = whole_number(score)
    return 0 if number is None else (number - 10) // 2


def proficiency(challenge: str) -> int:
    """The fifth edition's bonus at a challenge rating."""
    rating = int(Fraction(challenge)) if re.fullmatch(r"\d{1,2}(?:\.\d{1,3}|/[1-9])?", challenge) else 1
    return (max(1, rating) + 7) // 4


def roll_text(roll: Dice) -> str:
    """As books print it, with the average first."""
    return f"{max(1, roll.average)} ({roll})" if roll.terms else str(roll)
