"""The grammar of a speed: "30 ft., fly 60 ft. (hover)", "120' (40') / 360' (120') flying", "9, Fl 24 (C)"."""

import re
from fractions import Fraction

from msgspec.structs import replace
from parsy import eof, peek, seq

from cardgen.core.record import Record
from cardgen.games.calidar.convert.figures.grammar import bracket, number, read_whole, token, unit

FLY = r"(?<![a-z])(?:fly|flying|flies|flight|flown|fl|f(?=\d)|glide|gliding)(?![a-z])"
ALOFT = r"\b(?:air(?:borne)?|aerial|aloft|hover(?:ing)?|soar(?:ing)?|sky|wings?)\b"
OTHER_MODES = r"walk|run|land|ground|base|normal|unarmou?red|sw|water|cl|b[ru]|j[pu]|leap|crawl|w[be]|teleport"


class MoveRate(Record):
    figure: Fraction
    unit: str
    mode: str = ""
    brackets: tuple[str, ...] = ()
    condition: str = ""
    """Such as "while sailing into the wind"."""
    is_mode_last: bool = False

    @property
    def flies(self) -> bool:
        way = self.mode or re.sub(r"^(?:in|on|while|when|with) (?:the )?(\w+)$|.*", r"\1", self.condition)
        return bool(re.search(rf"{FLY}|^f$|{ALOFT}", way, re.I))


def read_rates(text: str) -> list[MoveRate] | None:
    """Every rate in the text, or None if any figure in it has no place."""
    clauses = read_whole(_speed, text)
    return None if clauses is None else [rate for clause in clauses for rate in clause]


_CONDITION = r"(?:in|into|while|when|with|without|as|if|only|under|on|at|by|for|against|per|it)\b"
_unit = (
    token(r"(?:mph|miles? (?:per|an) hour|miles?/h(?:ou)?r?)\b\.?").result("mph")
    | token(r"(?:knots?|kn)\b\.?").result("knots")
    | token(r"km/?h\b|kph\b").result("km/h")
    | token(r"(?:squares?|sq)\b\.?").result("squares")
    | token(r"hex(?:es)?\b").result("hexes")
    | token("\"|''").result('"')
    | unit
) << token(r"(?:(?:/ ?|per |a )r(?:ou)?n?d\b\.?)?")
# Other units would pass for ways of moving, and so would the letter that ends a badly scanned "6O".
_word = token(
    rf"(?!{_CONDITION}|(?:or|and|plus|x|to|km|mi|miles?|spaces?|tiles?|leagues?|paces?|cm|inch(?:es)?|zones?)\b)"
    r"(?:f(?=\d)|[a-z]{2,}(?![a-z])\.?)"
)
_mode_in_brackets = token(rf"\(((?:when )?{FLY}|air|water|sea|land|\w+ing|swim|climb|burrow|walk)\)", 1)
_rate = seq(
    number << token(r"(?![OoIl]+\d*(?:\b|ft))"),
    _unit.optional(""),
    (_mode_in_brackets.should_fail("a mode") >> bracket).many().map(tuple) << token(r"\**"),
).combine(lambda figure, unit, brackets: MoveRate(figure, unit, brackets=brackets))
_mode = token("(?:can |max(?:imum|\\.)? )?") >> (_word | _mode_in_brackets) << token(r"(?:speed\b ?)?(?:of\b|at\b)?")
_mode_first = seq(_mode << bracket.optional() << token(r"[:=×]?|x\b"), _rate).combine(
    lambda mode, rate: replace(rate, mode=mode)
)
# The comma of "Fly, 50'" parts nothing, unless that rate has a mode of its own.
_mode_apart = seq(token(rf"({FLY}) ?[,;]", 1), _rate).combine(lambda mode, rate: replace(rate, mode=mode))
_mode_last = seq(_rate << token("(?:when |in )?"), _mode, bracket.many()).combine(
    lambda rate, mode, more: replace(rate, mode=mode, brackets=(*rate.brackets, *more), is_mode_last=True)
)
# Otherwise any word after "30' Fly 60'" would make the first rate the flight.
_is_known = peek(_rate >> token(rf"\(?(?:{FLY}|{OTHER_MODES})"))
_joint = token(r"(?:[,;/|&]+|\.(?= [a-z])|-(?= |$)|or\b|and\b)(?: ?(?:or|and)\b)?")
_end = peek(_joint | token(r"[-.' ]*") >> eof)
_condition = token(rf"{_CONDITION}(?:(?!{FLY})(?:[^,;()]|\([^()]*\)))*").optional("") << _end
_clause = (
    seq(_rate.at_most(1) + _mode_first.many(), _condition)
    | seq(_mode_last.times(1) + (_is_known >> _mode_last).many(), _condition)
    | seq(_mode_apart.times(1), _condition)
).combine(lambda rates, condition: [*rates[:-1], *(replace(rate, condition=condition) for rate in rates[-1:])])
# Words with no figure, such as "hover" or "see below".
_remark = token(rf"(?:(?!{FLY})[^\d,;/])+").result([]) << _end
_speed = token(r"(?:-(?= )|')?") >> (_clause | _remark).sep_by(_joint) << token(r"[-.' ]*")
