"""The grammars of hit points, and of old-school hit dice."""

import re
from fractions import Fraction

from parsy import Parser, seq

from cardgen.core.record import Record
from cardgen.games.calidar.convert.figures.grammar import bracket, number, read_whole, token
from cardgen.rules.dice import SUM, Dice

_SIDES = 8


class HitPoints(Record):
    printed: int | None
    roll: Dice | None


class HitDice(Record):
    roll: Dice
    """Fixed hit points are a roll with no dice."""
    is_top_of_range: bool = False


def read_hit_points(text: str) -> HitPoints | None:
    """Such as "45 (6d10 + 12); fast healing 2", "6d10+12 (45 hp)", or either part alone."""
    if not (parts := read_whole(_hit_points, text)):
        return None
    (printed, roll), remarks = parts
    inside = (Dice.parse(part) for remark in remarks for part in re.split(r"[;,]", remark))
    return HitPoints(printed, roll or next((dice for dice in inside if dice and dice.terms), None))


def read_hit_dice(text: str) -> HitDice | None:
    """Such as "6+1*", "½", "9 to 11", "4 (18hp)" or "15 (+1d6 hit points)"."""
    if not (parts := read_whole(_hit_dice, text.replace("*", "").replace("½", "1/2").replace("¼", "1/4"))):
        return None
    amount, notes = parts
    roll = amount.roll
    for is_added, dice in filter(None, notes):
        if not is_added and roll.count > 1 and dice.count != roll.count:
            # Dice with no sign spell out the hit dice, and these do not.
            return None
        roll = roll + dice if is_added else dice
    return HitDice(roll, amount.is_top_of_range)


def _rolled(text: str) -> Dice:
    return Dice.parse(text) or Dice()


def _counted(count: int, extras: list[Dice]) -> HitDice:
    return HitDice(sum(extras, Dice(((count, _SIDES),))))


def _span(low: int, high: int) -> HitDice:
    """A range rises, so "2-1" is two dice less a point."""
    return HitDice(Dice(((high, _SIDES),)), True) if low < high else _counted(low, [Dice((), -high)])


def _bracketed(inside: Parser) -> Parser:
    return token(r"[(\[]") >> inside << token(r"[)\]]")


_hp = token(r"(?:hps?|hit points?|hits|points?)\b")
_dice = token(rf"(?=\d*d\d){SUM}").map(_rolled)
_whole = token(r"(\d{1,4})(?:[.,]00?(?!\d))?(?![\dd])", 1).map(int)
_printed = token("'?") >> number.map(int) << _hp.optional()
# Words after a comma or a semicolon tell of something else, such as regeneration.
_afterword = token(r"[,;] ?(?!or\b|plus\b)([a-z].*)|((?:fast healing|regeneration|each|(?:damage )?threshold)\b.*)")
_hit_points = seq(
    seq(_dice, (_bracketed(_printed) | token("[=,;/]") >> _printed).optional()).combine(
        lambda roll, printed: (printed, roll)
    )
    | seq(_printed, _dice.optional()),
    (token(r"(?![(\[] ?\+)") >> bracket).many() << _afterword.optional() << token(r"[.*]*"),
)

# Early editions write dice as a range, of which only the top counts here.
_flat = (token(r"\d{1,3} ?(?:-|to) ?").optional() >> _whole).map(lambda points: Dice((), points))
_extra = token(r"\+|plus") >> (_dice | _flat) << _hp.optional()
_step = seq(_whole, (token(r"\+") >> _whole).optional(0))
_steps = _step.sep_by(token(r"(?:, ?)?or\b|to\b|,|-(?= ?\d+ ?\+)"), min=2) << token("(?!hp|hit)")
_fraction = token(r"1/[248]\b|0?[.,](?:5|25)0?\b").map(lambda text: Fraction(text.replace(",", ".")))
_amount = (
    (_dice << _hp.optional() | _flat << _hp).map(HitDice)
    | _fraction.map(lambda part: HitDice(Dice(((1, int(_SIDES * part)),))))
    | seq(_whole << token("-"), _whole << token(r"(?!\+)")).combine(_span)
    | _steps.map(max).combine(lambda count, bonus: HitDice(_counted(count, [Dice((), bonus)]).roll, True))
    | seq(_whole, _extra.many()).combine(_counted)
)
_USUAL = r"\d+(?:(?: ?[-/,] ?| or | to )\d+)*"
# An attack bonus, the usual hit points and words without figures all leave the dice as they are.
_remark = token(rf"(?:ab ?)?\+\d+(?: ab| to hit)?|hp:? ?{_USUAL}|(?!plus|minus|less)[a-z][^\d()\[\]]*") | token(
    _USUAL
) << _hp << token("(?:each)?")
_note = (
    _bracketed(token(r"\+\d+(?= ?[)\]])").result(None) | _extra.map(lambda dice: (True, dice)))
    | _bracketed(_dice << _hp.optional()).map(lambda dice: (False, dice))
    | _bracketed(_remark | token(_USUAL)).result(None)
    | (token("[,;/]") >> (_remark | token(r"\d+ ?- ?\d+"))).result(None)
)
_hit_dice = seq(token("'?") >> _amount << token(r"(?:hd|hit dic?e)?"), _note.many() << token(r"\.?"))
