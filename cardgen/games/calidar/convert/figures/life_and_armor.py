"""Life points and armor class, read from a stat block's words."""

import re
from collections.abc import Mapping

from cardgen.core.record import Record
from cardgen.games.calidar.convert.common.markup import ascii_marks
from cardgen.games.calidar.convert.common.model import CannotConvert, StatBlock
from cardgen.games.calidar.convert.common.values import whole_number
from cardgen.games.calidar.convert.figures.grammar import NUMBER
from cardgen.games.calidar.convert.figures.hit_dice_grammar import HitPoints, read_hit_dice, read_hit_points
from cardgen.read.spelling import quote
from cardgen.rules.dice import Dice

DIE_BY_SIZE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}
# The worst descending armor class, below the worst ascending one.
UNARMORED = 9

NOTHING = ("", "-", "--", "0", "no", "n", "none", "false", "n/a", "na", "nan", "null", "nil")


class ExplainedNumber(Record):
    value: int
    working: str
    """How the value was reached, for the comment beside it."""


def life_points(block: StatBlock) -> tuple[ExplainedNumber, Dice | None]:
    """The most that the hit dice can roll, and those dice, if the source tells."""
    dice, points = (
        "" if text.lower() in NOTHING else text for text in (ascii_marks(block.hit_dice), ascii_marks(block.hit_points))
    )
    if not dice and not points:
        raise CannotConvert("it gives neither hit dice nor hit points", 'Add its hit dice, such as "7d10 + 21".')
    figure, roll = _old_school_life(dice) if block.old_school and dice else _modern_life(block, dice, points)
    if figure.value < 1:
        raise _bad_life(dice or points)
    return figure, roll


def _bad_life(text: str) -> CannotConvert:
    return CannotConvert(
        f"cannot read hit dice or hit points from {quote(text)}",
        'Give one creature\'s hit dice, such as "7d10 + 21" or "6+1", or a number of hit points.',
    )


def _shared_block(figure: str) -> CannotConvert:
    fix = "Copy the block, and leave one creature's figures in each copy."
    return CannotConvert(f"several creatures seem to share one block, with {figure}", fix)


def _fixed(points: int) -> ExplainedNumber:
    return ExplainedNumber(points, "the source's fixed hit points: it gives no hit dice to take a maximum from")


def _modern_life(block: StatBlock, dice: str, points: str) -> tuple[ExplainedNumber, Dice | None]:
    given = read_hit_points(points) if points else HitPoints(None, None)
    if not given:
        raise _bad_life(points)
    printed, roll = given.printed, (read_hit_points(dice) or given).roll or given.roll
    sides = DIE_BY_SIZE.get(block.size.lower())
    if not roll and printed and sides and (count := whole_number(dice)):
        # Only the number of dice is given. It counts if the size's die and Constitution give the printed average.
        completed = _with_constitution(block, Dice(((count, sides),)), printed)
        roll = completed if completed.average == printed else None
    if not roll:
        if printed is None:
            raise _bad_life(points or dice)
        if whole_number(dice) != printed and (dice or re.search(r"\d ?d ?[\dlI]", points)):
            block.warnings.append(f"cannot use the hit dice {quote(dice or points)}, so its {printed} hit points count")
        return _fixed(printed), None
    completed = _with_constitution(block, roll, printed)
    if printed and printed > completed.maximum:
        block.warnings.append(f"its hit dice, {roll}, cannot reach its {printed} hit points, so those count instead")
        return ExplainedNumber(printed, "the printed hit points"), None
    if printed and abs(printed - completed.average) > 1:
        block.warnings.append(
            f"its hit dice, {roll}, average {roll.average}, not the printed {printed}; the dice count"
        )
    working = f"the maximum of {completed}"
    if completed != roll:
        working += f"; the source has {roll}, and the bonus is a guess from Constitution and the printed average"
    return ExplainedNumber(completed.maximum, working), completed


def _with_constitution(block: StatBlock, roll: Dice, printed: int | None) -> Dice:
    """Many files leave the Constitution bonus out of the hit dice."""
    if roll.bonus:
        return roll
    score = whole_number(block.constitution.partition("(")[0])
    missing = None if printed is None else printed - roll.average
    if score is not None:
        bonus = (score - 10) // 2 * roll.count
        return Dice(roll.terms, bonus) if missing is None or abs(missing - bonus) < abs(missing) else roll
    return Dice(roll.terms, missing) if missing and missing % roll.count == 0 else roll


def _old_school_life(text: str) -> tuple[ExplainedNumber, Dice]:
    if not (dice := read_hit_dice(text)):
        if re.fullmatch(r"\d[\d+-]{0,5}(?:(?: | ?/ ?)\d[\d+-]{0,5})+", text):
            raise _shared_block(f"hit dice {quote(text)}")
        raise _bad_life(text)
    roll, note = dice.roll, "; a guess: the top of the range" if dice.is_top_of_range else ""
    if not roll.terms:
        return _fixed(roll.bonus), Dice()
    return ExplainedNumber(roll.maximum, f"the maximum of {roll} (hit dice {text}){note}"), roll


def armor_class(block: StatBlock, descending_bases: Mapping[str, int]) -> ExplainedNumber:
    """The ascending armor class."""
    # Dashes on both sides are a table's ruling, and no minus sign.
    text = re.sub(r"^-+ ?(\d.*?) ?-+$", r"\1", ascii_marks(block.armor))
    found = re.match(
        rf"(?:AC ?|')?([-+]?{NUMBER})(?![-/:.,]?\d| \d|[de]\d| ?\+| plus)(?: ?[\[(/] ?(-?\d{{1,2}})\b)?", text
    )
    first = whole_number(found[1]) if found else None
    if block.old_school and re.fullmatch(r"-?\d+(?: ?\[-?\d+\])?(?: -?\d+(?: ?\[-?\d+\])?)+", text):
        raise _shared_block(f"armor class {quote(block.armor)}")
    if not found or first is None:
        cause = f"cannot read an armor class from {quote(block.armor)}" if text else "it gives no armor class"
        raise CannotConvert(cause, 'Give its armor class as a number, such as "15" or "4 [15]".')
    working = "" if text == str(first) else f"from {block.armor}"
    if not block.old_school:
        if first < 0:
            raise CannotConvert(
                f"its armor class, {quote(block.armor)}, is below 0, as none in {block.system} is",
                "Remove the dash, or give its hit dice if it is from an old-school game.",
                option="You can also use --system osr.",
            )
        return ExplainedNumber(first, working)
    if found[2] and (first <= UNARMORED) != (int(found[2]) <= UNARMORED):
        return ExplainedNumber(max(first, int(found[2])), f"the ascending one of {block.armor}")
    if first <= UNARMORED and not block.basic_fantasy:
        base = descending_bases[block.system]
        return ExplainedNumber(
            base - first,
            f"a guess: in {block.armor}, lower is better, so this is {base} − {first}".replace("− -", "+ "),
        )
    return ExplainedNumber(first, f"a guess: {block.armor} is taken as it is, with higher being better")
