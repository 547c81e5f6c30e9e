"""Damage as it is written, to ratings and dice (4.3.2)."""

import re
from collections.abc import Iterator

from cardgen.games.calidar.rules import elements
from cardgen.games.calidar.rules.elements import Element
from cardgen.games.calidar.rules.model import Damage, Sheet
from cardgen.games.calidar.rules.notation import (
    DAMAGE_ADVICE,
    DICE_TERM,
    FIGURE,
    FLAT,
    RATING_ANYWHERE,
    RATING_TERM,
    RATINGS,
    is_damage,
    spelt,
)
from cardgen.games.calidar.rules.tables import Tables
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import quote
from cardgen.rules.dice import Dice


def damage_of(text: str, tables: Tables, element: Element | None = None, bonus: int = 0) -> Damage:
    """`element` is that of any dice which name none, and `bonus` is added to the first of them all."""
    ratings = _with_bonus(as_ratings(text, tables), bonus)
    if element:
        ratings = _with_element(ratings, element)
    parts: dict[Element | None, Dice] = {}
    for term in _counted(ratings):
        word = elements.after_dice(ratings, term.end())
        own = elements.named(word[1] or word[2]) if word else None
        parts[own] = parts.get(own, Dice()) + _dice(term[0], tables)
    if not RATING_TERM.sub("", ratings).strip("+ "):  # a plain sum, such as M+Lo
        return Damage(ratings.replace(" ", ""), _dice(ratings, tables), parts=tuple(parts.items()))
    first, *others = _counted(ratings)
    added = sum((_dice(term[0], tables) for term in others), Dice())
    rider = ratings[first.end() :].lstrip(" ,;")
    pieces = tuple(_pieces(rider, text, tables))
    return Damage(first[0], _dice(first[0], tables), rider, added, tuple(parts.items()), pieces)


def _pieces(rider: str, written: str, tables: Tables) -> Iterator[tuple[str, Dice | None]]:
    start = 0
    for term in RATING_ANYWHERE.finditer(rider):
        # An M that the author wrote where no rating is due may be metres.
        is_doubtful = term["rating"] == "M" and re.search(rf"\b{re.escape(term[0])}\b", written)
        if not is_doubtful or RATING_TERM.match(rider, term.start()):
            yield rider[start : term.end()], _dice(term[0], tables)
            start = term.end()
    if rest := rider[start:]:
        yield rest, None


def _counted(ratings: str) -> list[re.Match[str]]:
    """The ratings that every hit rolls."""
    return list(RATING_TERM.finditer(_first_choice(ratings)))


def _first_choice(text: str) -> str:
    """What follows an "or" is a choice, not an addition."""
    return re.split(r"(?i)\bor\b", text)[0]


def _with_bonus(ratings: str, bonus: int) -> str:
    if not bonus:
        return ratings
    first = _counted(ratings)[0]
    total = _bonus(first) + bonus
    modifier = f"{total:+}".replace("-", "−") if total else ""
    return ratings[: first.start("modifiers")] + modifier + ratings[first.end() :]


def _with_element(ratings: str, element: Element) -> str:
    for term in reversed(_counted(ratings)):
        if not elements.after_dice(ratings, term.end()):
            rest = re.sub(r"^ ?\+ ?", " plus ", ratings[term.end() :])
            ratings = f"{ratings[: term.end()]} {element}{rest}"
    return ratings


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


def review(sheet: Sheet, entry: Key, text: str, element: Element | None) -> None:
    """Warn where a weapon's or an attack's damage will not be fought as it reads."""
    key = (*entry, "damage")
    name, sides = min(sheet.tables.ratings.items(), key=lambda rating: rating[1])
    if (flat := FLAT.match(text)) and int(flat[0]) > sides:
        sheet.warn(key, f"a flat {flat[0]} damage prints as {name}, which is a d{sides}", DAMAGE_ADVICE)
    ratings = as_ratings(text, sheet.tables)
    words = [elements.after_dice(ratings, term.end()) for term in _counted(ratings)]
    if element and all(words) and element not in {elements.named(word[1] or word[2]) for word in words if word}:
        cause = "all of the damage names another element" if text else "there is no damage"
        sheet.warn((*entry, "element"), f"element: {element} does nothing, since {cause}", "Remove it.")
    if unrolled := _unrolled(text, sheet.tables):
        message = f"{quote(unrolled)} in this damage is printed, but is not simulated or counted in points"
        advice = "Join dice with plus, and put a bonus straight after its dice, as in 2d6+3 fire plus 1d6 poison."
        sheet.warn(key, message, f"{advice} If not every hit does it, move it to notes.")
        return  # mending that often mends its element too
    dealt = damage_of(text, sheet.tables, element).elements if text else ()
    for word in dict.fromkeys(re.findall(r"[^\W\d]+", text)):
        if elements.named(word) not in (None, *dealt):
            message = f"{quote(word)} in this damage does not count as an element"
            advice = "An element counts straight after dice that every hit rolls, as in 2d6 fire plus 1d6 cold."
            sheet.warn(key, message, f"{advice} If it is only a remark, move it to notes.")


def _unrolled(text: str, tables: Tables) -> str:
    """The first figure that reads as more damage, but that no hit rolls: the 1d6 of "2d6 and 1d6 poison"."""
    text = _first_choice(text)
    for term in FIGURE.finditer(text):
        if not is_damage(term) or re.fullmatch(r"\d+M", term[0]):  # which may be metres
            continue
        before, through = (_dice(as_ratings(text[:end], tables), tables) for end in term.span())
        if before == through:
            return term[0]
    return ""


def _dice(ratings: str, tables: Tables) -> Dice:
    """2M+3 is 2d8+3."""
    dice = Dice()
    for term in RATING_TERM.finditer(ratings):
        dice += Dice(((int(term["count"] or 1), tables.ratings[RATINGS[term["rating"].lower()]]),), _bonus(term))
    return dice


def _bonus(term: re.Match[str]) -> int:
    modifiers = re.findall(r"([-+−–]) ?(\d+)", term["modifiers"])
    return sum(int(size) if sign == "+" else -int(size) for sign, size in modifiers)
