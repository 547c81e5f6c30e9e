"""The three source figures, read from a stat block's words: life points, armor class and flying speed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from cardgen.convert.markup import typed
from cardgen.convert.model import StatBlock, Unreadable
from cardgen.convert.values import whole
from cardgen.definitions.spelling import quote
from cardgen.rules.arithmetic import nearest
from cardgen.rules.dice import SUM, Dice

_OLD_SCHOOL_DIE = 8
_DIE_BY_SIZE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}
# The worst descending armor class, below the worst ascending one.
_UNARMORED = 9
# Basic Fantasy's turning distances, which share the brackets with B/X speeds, seldom reach this.
_WIDEST_TURN = 30
# The fastest flier of the editions that count in tens of feet.
_MOST_TENS = 48
# The games' own rate: a 5-foot square is 1.5 m.
_FEET_PER_METER = Fraction(10, 3)

_NUMBER = r"\d{1,6}(?:[.,]\d{1,3})?(?!\d)"
_HP = r"(?:hp|hit points?)"
_UNIT = r"""(?:'|"|ft\b\.?|feet\b|foot\b|m\b\.?|met(?:er|re)s?\b)"""
_RATE = rf"(?P<rate>{_NUMBER}) ?(?P<unit>{_UNIT})?(?: ?\((?P<bracket>\d{{1,4}}) ?{_UNIT}?[),])?"
_FLY = r"(?<![a-z])(?:fly|flying|flies|flight|fl|f(?=\d)|glide|gliding)(?![a-z])"
_FLY_FIRST = re.compile(rf"{_FLY}\.?(?: speed)?(?: of)? ?[:=(]? ?(?>{_RATE})(?! ?(?:swimm|burrow|climb)ing)", re.I)
_FLY_LAST = re.compile(rf"(?<![-\d.,]){_RATE} ?\(?(?:when )?{_FLY}", re.I)
_INCHES = re.compile(r'(?<!/)/ ?(?P<rate>\d{1,3})(?P<unit>")(?P<bracket>)')
_SECOND_RATE = re.compile(rf"^{_NUMBER} ?{_UNIT}? ?(?:\(\d{{1,4}} ?{_UNIT}?\))? ?/ ?{_RATE}\.?$", re.I)
# What shows that a number is not a whole speed in feet. A scan may give "6O" or "1 20".
_NOT_A_RATE = re.compile(r"[-/:., ]\d|[de]\d|[OoIl]+\d*(?:\b|ft)| ?(?:mph|km|mi|miles|squares|hexes)\b")
_NO = ("", "-", "--", "0", "no", "n", "none", "false", "n/a", "na", "nan", "null", "nil")


@dataclass(frozen=True)
class Figure:
    value: int
    working: str
    """How the value was reached, for the comment beside it."""


def life_points(block: StatBlock) -> tuple[Figure, int | None]:
    """The most that the hit dice can roll, and how many dice those are, if the source tells."""
    dice, points = ("" if text.lower() in _NO else text for text in (typed(block.hit_dice), typed(block.hit_points)))
    if not dice and not points:
        raise Unreadable("it gives neither hit dice nor hit points", 'Add its hit dice, such as "7d10 + 21".')
    figure, count = _old_school_life(dice) if block.old_school and dice else _modern_life(block, dice, points)
    if figure.value < 1:
        raise _bad_life(dice or points)
    return figure, count


def _bad_life(text: str) -> Unreadable:
    return Unreadable(
        f"cannot read hit dice or hit points from {quote(text)}",
        'Give one creature\'s hit dice, such as "7d10 + 21" or "6+1", or a number of hit points.',
    )


def _fixed(points: int) -> Figure:
    return Figure(points, "the source's fixed hit points: it gives no hit dice to take a maximum from")


def _modern_life(block: StatBlock, dice: str, points: str) -> tuple[Figure, int | None]:
    first = re.match(rf"'?({_NUMBER})(?! ?[-+/:]| ?\d|[a-gi-z.,])", points, re.I)
    printed = whole(first[1]) if first else None
    roll = _find_roll(dice) or _find_roll(points)
    sides = _DIE_BY_SIZE.get(block.size.lower())
    if not roll and printed and sides and (count := whole(dice)):
        # Only the number of dice is given. It counts if the size's die and Constitution give the printed average.
        completed = _with_constitution(block, Dice(((count, sides),)), printed)
        roll = completed if completed.average == printed else None
    if not roll:
        if printed is None:
            raise _bad_life(points or dice)
        if whole(dice) != printed and (dice or re.search(r"\d ?d ?[\dlI]", points)):
            block.warnings.append(f"cannot use the hit dice {quote(dice or points)}, so its {printed} hit points count")
        return _fixed(printed), None
    completed = _with_constitution(block, roll, printed)
    if printed and printed > completed.maximum:
        block.warnings.append(f"its hit dice, {roll}, cannot reach its {printed} hit points, so those count instead")
        return Figure(printed, "the printed hit points"), None
    if printed and abs(printed - completed.average) > 1:
        block.warnings.append(
            f"its hit dice, {roll}, average {roll.average}, not the printed {printed}; the dice count"
        )
    working = f"the maximum of {completed}"
    if completed != roll:
        working += f"; the source has {roll}, and the bonus is a guess from Constitution and the printed average"
    return Figure(completed.maximum, working), roll.count


def _find_roll(text: str) -> Dice | None:
    """Dice that stand alone or fill a bracket. A part of a longer formula would give a wrong maximum."""
    rolls = (Dice.parse(part) for part in re.split(r"[()\[\];]", text))
    return next((roll for roll in rolls if roll and roll.terms), None)


def _with_constitution(block: StatBlock, roll: Dice, printed: int | None) -> Dice:
    """Many files leave the Constitution bonus out of the hit dice."""
    if roll.bonus:
        return roll
    score = whole(block.constitution.partition("(")[0])
    missing = None if printed is None else printed - roll.average
    if score is not None:
        bonus = (score - 10) // 2 * roll.count
        return Dice(roll.terms, bonus) if missing is None or abs(missing - bonus) < abs(missing) else roll
    return Dice(roll.terms, missing) if missing and missing % roll.count == 0 else roll


def _old_school_life(written: str) -> tuple[Figure, int]:
    text = written.lower().replace("*", "").replace("½", "1/2").replace("¼", "1/4")
    text = re.sub(r" ?hd\b", "", re.split(r"[(\[,;] ?(?=[-+a-z]|\d+ ?[a-z/)-])", text)[0]).strip(" .")
    if rolled := re.search(rf"(?<![\dd])(?=\d*d)({SUM}) ?{_HP}", written.lower()):
        text = rolled[1]
    roll, note = None, ""
    if fixed := re.fullmatch(rf"(?:\d+ ?- ?)?(\d{{1,4}}) ?{_HP}", text):
        return _fixed(int(fixed[1])), 0
    if re.fullmatch(r"1/[248]|0[.,](?:5|25)0?", text):
        roll = Dice(((1, int(_OLD_SCHOOL_DIE * Fraction(text.replace(",", ".")))),))
    elif (span := re.fullmatch(r"(\d{1,3}) ?(?:to|or|-) ?(\d{1,3})", text)) and int(span[1]) < int(span[2]):
        roll, note = Dice(((int(span[2]), _OLD_SCHOOL_DIE),)), "; a guess: the top of the range"
    elif (count := whole(text)) is not None:
        roll = Dice(((count, _OLD_SCHOOL_DIE),))
    else:
        roll = Dice.parse(re.sub(r"^(\d{1,3})(?= ?[-+][^-]*$)", rf"\1d{_OLD_SCHOOL_DIE}", text))
    if not roll or not roll.terms:
        if re.fullmatch(r"[\d+-]{1,6}( [\d+-]{1,6})+", text):
            raise Unreadable(
                f"several creatures seem to share one block, with hit dice {quote(written)}",
                "Copy the block, and leave one creature's figures in each copy.",
            )
        raise _bad_life(written)
    return Figure(roll.maximum, f"the maximum of {roll} (hit dice {written}){note}"), roll.count


def armor_class(block: StatBlock, descending_bases: Mapping[str, int]) -> Figure:
    """The ascending armor class."""
    text = typed(block.armor)
    found = re.match(
        rf"(?:AC ?|')?([-+]?{_NUMBER})(?![-/:.,]?\d| \d|[de]\d| ?\+| plus)(?: ?[\[(/] ?(-?\d{{1,2}})\b)?", text
    )
    first = whole(found[1]) if found else None
    if not found or first is None:
        cause = f"cannot read an armor class from {quote(block.armor)}" if text else "it gives no armor class"
        raise Unreadable(cause, 'Give its armor class as a number, such as "15" or "4 [15]".')
    working = "" if text == str(first) else f"from {block.armor}"
    if not block.old_school:
        return Figure(first, working)
    if found[2] and (first <= _UNARMORED) != (int(found[2]) <= _UNARMORED):
        return Figure(max(first, int(found[2])), f"the ascending one of {block.armor}")
    if first <= _UNARMORED and not block.basic_fantasy:
        base = descending_bases[block.system]
        return Figure(base - first, f"a guess: {block.armor} is descending, so {base} − {first}".replace("− -", "+ "))
    return Figure(first, f"a guess: {block.armor} is ascending")


def flying_speed(block: StatBlock) -> Figure | None:
    """Feet a round (for OSRIC, as printed), or None for a creature that does not fly."""
    column = typed(block.fly).removeprefix("'")
    if column.lower() in _NO:
        column = ""
    text = typed(block.speed)
    if column[:1].isdigit():
        text = f"fly {column}"
    found = _FLY_FIRST.search(text) or _FLY_LAST.search(text) or (_INCHES.search(text) if block.old_school else None)
    if not found:
        if column or re.search(_FLY, text, re.I):
            raise _bad_speed(column or text)
        if block.tells_speed or not (found := _SECOND_RATE.match(text)):
            return None
        block.warnings.append(f"the second speed of {quote(block.speed)} has no label; a guess takes it as flying")
    if _NOT_A_RATE.match(text, found.end("rate")):
        raise _bad_speed(text)
    rate = Fraction(whole(found["rate"]) or found["rate"].replace(",", "."))
    if not rate:
        return None
    feet, note = _in_feet(block, found, rate)
    return Figure(max(1, nearest(feet)), f"from {block.fly if column else block.speed}{note}")


def _bad_speed(text: str) -> Unreadable:
    return Unreadable(f"cannot read a flying speed from {quote(text)}", 'Give it in feet, such as "fly 60 ft."')


def _in_feet(block: StatBlock, found: re.Match[str], rate: Fraction) -> tuple[Fraction, str]:
    unit, bracket, note = (found["unit"] or "").lower(), Fraction(found["bracket"] or 0), ""
    if block.system == "osr" and bracket:
        ascending_only = (whole(block.armor.split(" ")[0]) or 0) > _UNARMORED and "[" not in block.armor
        is_third, is_wide = bracket * 3 == rate, bracket >= _WIDEST_TURN
        if not block.basic_fantasy and ((is_third and is_wide) if ascending_only else (is_third or is_wide)):
            rate, note = bracket, "; the bracket is the speed in a round"
        else:
            note = "; a guess: the bracket is a turning distance"
    if unit.startswith("m"):
        return rate * _FEET_PER_METER, f"{note}, at 5 ft to 1.5 m"
    if block.old_school and not bracket and (unit == '"' or (not unit and _counts_tens(found.string))):
        # Early editions count tens of feet, and B/X moves a third of that in a round.
        return rate * 10 / (3 if block.system == "osr" else 1), "; a guess: the source counts in tens of feet"
    if block.system == "osr" and not bracket:
        note = "; taken as feet a round" if block.basic_fantasy else "; a guess: taken as feet a round"
    return rate, note


def _counts_tens(speed: str) -> bool:
    """Speeds in feet are multiples of five. Those in tens may be too, but are written "15 (Fly 30)" or "Fl 30"."""
    rates = [int(number) for number in re.findall(r"\d{1,6}", speed)]
    is_early_form = re.search(r"\d ?\(fl|\bfl \d", speed, re.I) and max(rates) <= _MOST_TENS
    return bool(is_early_form) or any(rate % 5 for rate in rates)
