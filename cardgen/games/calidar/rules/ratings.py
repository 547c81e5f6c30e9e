"""Damage as it is written, to ratings and dice (4.3.2)."""

import re

from cardgen.games.calidar.rules.model import Damage, Sheet
from cardgen.games.calidar.rules.notation import DAMAGE_ADVICE, DICE_TERM, FLAT, RATING_TERM, RATINGS, is_damage, spelt
from cardgen.games.calidar.rules.tables import Tables
from cardgen.read.schema.reader import Key
from cardgen.rules.dice import Dice


def damage_of(text: str, tables: Tables) -> Damage:
    ratings = as_ratings(text, tables)
    if not RATING_TERM.sub("", ratings).strip("+ "):  # a plain sum, such as M+Lo
        return Damage(ratings.replace(" ", ""), _dice(ratings, tables))
    first = RATING_TERM.match(ratings)
    end = first.end() if first else 0
    # What follows an "or" is a choice, not an addition.
    added = re.split(r"\bor\b", ratings[end:])[0]
    counted, fire = ratings[:end] + added, Dice()
    terms = list(RATING_TERM.finditer(counted))
    for term, following in zip(terms, [*terms[1:], None], strict=False):
        if re.search(r"(?i)\bfire\b", counted[term.end() : following.start() if following else None]):
            fire += _dice(term[0], tables)
    rating, rider = ratings[:end], ratings[end:].lstrip(" ,;")
    return Damage(rating, _dice(rating, tables), rider, _dice(added, tables), fire)


def as_ratings(text: str, tables: Tables) -> str:
    """Die for die: 2d10+8 is 2Hi+8. Words, and dice that are not damage, stay as they are."""
    by_sides = sorted((sides, name) for name, sides in tables.ratings.items())

    def convert(term: re.Match[str]) -> str:
        if not is_damage(term):
            return term[0]
        count, sides = int(term["count"] or 1), int(term["sides"])
        if sides == 20 and sides not in tables.ratings.values():
            each = RATING_TERM.match(tables.conversion.d20)
            assert each
            return spelt(count * int(each["count"] or 1), each["rating"], term)
        fitting = [name for rating_sides, name in by_sides if rating_sides <= sides]
        return spelt(count, fitting[-1] if fitting else by_sides[0][1], term)

    if flat := FLAT.match(text):
        text = by_sides[0][1] + text[flat.end() :]
    return DICE_TERM.sub(convert, text)


def review(sheet: Sheet, key: Key, text: str) -> None:
    """Warn where flat damage is more than the rating that it becomes can roll."""
    name, sides = min(sheet.tables.ratings.items(), key=lambda rating: rating[1])
    if (flat := FLAT.match(text)) and int(flat[0]) > sides:
        sheet.warn(key, f"a flat {flat[0]} damage prints as {name}, which is a d{sides}", DAMAGE_ADVICE)


def _dice(ratings: str, tables: Tables) -> Dice:
    """2M+3 is 2d8+3."""
    dice = Dice()
    for term in RATING_TERM.finditer(ratings):
        modifiers = re.findall(r"([-+−–]) ?(\d+)", term["modifiers"])
        bonus = sum(int(size) if sign == "+" else -int(size) for sign, size in modifiers)
        dice += Dice(((int(term["count"] or 1), tables.ratings[RATINGS[term["rating"].lower()]]),), bonus)
    return dice
