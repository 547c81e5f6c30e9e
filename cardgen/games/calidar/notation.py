"""How damage, range and rate of fire are written, and how dice become damage ratings (4.3.2)."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.definitions.scalars import Unreadable
from cardgen.definitions.spelling import fold, quote

_RATINGS = {name.lower(): name for name in ("VL", "Lo", "M", "Hi", "VH")}
RATED_SIDES = (1, 2, 3, 4, 6, 8, 10, 12, 20)
# A number after a sign is a modifier, unless dice or a rating follow it: 1d8+2d6 is two terms.
_MODIFIERS = r"(?P<modifiers>(?: ?[-+−–] ?\d{1,4}\b)*)"
_DICE_TERM = re.compile(r"\b(?P<count>\d{0,3})d(?P<sides>\d{1,4})\b" + _MODIFIERS, re.IGNORECASE)
_RATING_TERM = re.compile(
    r"(?:^|(?<=\+)|(?<=\+ )|(?<=plus )|(?<=\bor ))(?P<count>\d{0,4})(?P<rating>VL|Lo|M|Hi|VH)\b" + _MODIFIERS,
    re.IGNORECASE,
)
_FLAT = re.compile(r"\d{1,4}(?=$|[ ,;+])(?! ?d ?\d| (?:VL|Lo|M|Hi|VH)\b)", re.IGNORECASE)
# Books print the average first: 15 (2d10 + 4).
_AVERAGE = re.compile(r"\b\d+ ?\((\d*d\d+[^()]*)\)", re.IGNORECASE)
DAMAGE_ADVICE = "Write dice such as 2d6+3, or a rating (VL, Lo, M, Hi, VH) such as 2M+3. Words may follow."


def damage(text: str) -> str:
    """Check damage and tidy its spelling. Dice stay dice, since house rules may change their ratings."""
    text = _AVERAGE.sub(r"\1", text)
    first = _DICE_TERM.match(text) or _RATING_TERM.match(text) or _FLAT.match(text)
    if not first or re.match(r"[.,]\d| ?[-+−–]$| ?[*×x/] ?\d", text[first.end() :]):
        raise Unreadable(f"{quote(text)} is not damage", DAMAGE_ADVICE)
    for term in _DICE_TERM.finditer(text):
        if int(term["sides"]) not in RATED_SIDES:
            raise Unreadable(f"a d{term['sides']} has no damage rating", "Use d2, d3, d4, d6, d8, d10, d12 or d20.")
    return _RATING_TERM.sub(lambda term: _term(int(term["count"] or 1), _RATINGS[term["rating"].lower()], term), text)


def rating(text: str) -> str:
    term = _RATING_TERM.fullmatch(text)
    if not term or term["modifiers"]:
        raise Unreadable(f"{quote(text)} is not a plain rating", "Write it as in 2Hi.")
    return damage(text)


def reach(text: str) -> str:
    """A range of hexes. A lone number is the far end."""
    if fold(text) == "contact":
        return "contact"
    found = re.fullmatch(r"(?:(\d{1,3}) ?(?:[-–—−]|to|, ) ?)?(\d{1,3})(?: hex(?:es)?)?", text, re.IGNORECASE)
    if not found or int(found[1] or 0) > int(found[2]):
        raise Unreadable(f"{quote(text)} is not a range", "Write the near end, then the far end, as in 2-6.")
    near, far = int(found[1] or 0), int(found[2])
    return f"{near}–{far}"


def rolls(text: str) -> str:
    """One face of a die, or a range of them."""
    return text if re.fullmatch(r"\d{1,3}", text) else reach(text)


def shots(text: str) -> str:
    rate = {"½": "1/2", "0.5": "1/2", "0,5": "1/2", ".5": "1/2", "-": "–", "0": "–"}.get(text, text.replace(" ", ""))
    if not re.fullmatch(r"–|[1-9]\d?|1/[2-9]", rate):
        raise Unreadable(f"{quote(text)} is not a rate of fire", "Write shots a round, or 1/2 for every other round.")
    return rate


def reload_rounds(rate: str) -> int:
    """Rounds spent between shots: 1 for a rate of 1/2."""
    return int(rate[2:]) - 1 if "/" in rate else 0


def as_ratings(text: str, tables: Mapping[str, Any]) -> str:
    """Die for die: 2d10+8 is 2Hi+8. Words and riders stay as they are."""
    by_sides = sorted((sides, name) for name, sides in tables["ratings"].items())

    def convert(term: re.Match[str]) -> str:
        count, sides = int(term["count"] or 1), int(term["sides"])
        if sides == 20 and sides not in tables["ratings"].values():
            each = _RATING_TERM.match(tables["conversion"]["d20"])
            assert each
            return _term(count * int(each["count"] or 1), each["rating"], term)
        fitting = [name for rating_sides, name in by_sides if rating_sides <= sides]
        return _term(count, fitting[-1] if fitting else by_sides[0][1], term)

    if flat := _FLAT.match(text):
        text = by_sides[0][1] + text[flat.end() :]
    return _DICE_TERM.sub(convert, text)


def doubt(text: str, tables: Mapping[str, Any]) -> str | None:
    """A warning, where flat damage is more than the rating that it becomes can roll."""
    name, sides = min(tables["ratings"].items(), key=lambda rating: rating[1])
    if (flat := _FLAT.match(text)) and int(flat[0]) > sides:
        return f"a flat {flat[0]} damage prints as {name}, which is a d{sides}"
    return None


def as_dice(ratings: str, tables: Mapping[str, Any]) -> str:
    """2M+3 is 2d8+3."""
    return _RATING_TERM.sub(
        lambda term: f"{term['count'] or 1}d{tables['ratings'][_RATINGS[term['rating'].lower()]]}{term['modifiers']}",
        ratings,
    )


def split_rider(ratings: str) -> tuple[str, str]:
    """The first rating, or the whole of a plain sum such as M+Lo, and whatever follows it."""
    if not _RATING_TERM.sub("", ratings).strip("+ "):
        return ratings.replace(" ", ""), ""
    first = _RATING_TERM.match(ratings)
    end = first.end() if first else 0
    return ratings[:end], ratings[end:].lstrip(" ,;")


def _term(count: int, name: str, found: re.Match[str]) -> str:
    modifiers = re.sub("[-–]", "−", found["modifiers"].replace(" ", ""))
    return f"{'' if count == 1 else count}{name}{modifiers}"
