"""The flying speed, read from a stat block's words."""

import re
from fractions import Fraction

from cardgen.convert.figures import NOTHING, NUMBER, UNARMORED, Figure
from cardgen.convert.markup import typed
from cardgen.convert.model import StatBlock, Unreadable
from cardgen.convert.values import FEET_PER, SHADOWDARK_FEET, whole
from cardgen.definitions.spelling import quote
from cardgen.rules.arithmetic import nearest

# Basic Fantasy's turning distances, which share the brackets with B/X speeds, seldom reach this.
_WIDEST_TURN = 30
# The fastest flier of the editions that count in tens of feet.
_MOST_TENS = 48
# No game moves less than one square, so a smaller number is a mark or another unit.
_LEAST_FEET = 5

_UNIT = r"""(?:'|"|ft\b\.?|feet\b|foot\b|m\b\.?|met(?:er|re)s?\b|y(?:ar)?ds?\b\.?)"""
_RATE = rf"(?P<rate>{NUMBER}) ?(?P<unit>{_UNIT})?(?: ?\((?P<bracket>\d{{1,4}}) ?{_UNIT}?[),])?"
_FLY = r"(?<![a-z])(?:fly|flying|flies|flight|fl|f(?=\d)|glide|gliding)(?![a-z])"
_FLY_FIRST = re.compile(rf"{_FLY}\.?(?: speed)?(?: of| at)? ?[:=(]? ?(?>{_RATE})(?! ?(?:swimm|burrow|climb)ing)", re.I)
_FLY_LAST = re.compile(rf"(?<![-\d.,]){_RATE} ?\(?(?:when )?{_FLY}", re.I)
_FLY_APART = re.compile(rf"{_FLY}(?: ?[,;]| \(\w+\)) ?(?>{_RATE})(?! ?\(?(?:swim|burrow|climb|walk))", re.I)
_INCHES = re.compile(r'(?<!/)/ ?(?P<rate>\d{1,3})(?P<unit>")(?P<bracket>)')
_SECOND_RATE = re.compile(rf"^{NUMBER} ?{_UNIT}? ?(?:\(\d{{1,4}} ?{_UNIT}?\))? ?/ ?{_RATE}\.?$", re.I)
# What shows that a number is not a whole speed in feet. A scan may give "6O" or "1 20".
_NOT_A_RATE = re.compile(
    r"[-/:., ]\d|[de]\d|[OoIl]+\d*(?:\b|ft)|(?: ?ft\.?)? ?[+*x×] ?[\d@]| - \d|"
    r"(?i: ?(?:mph|km\w*|kph|mi|miles?|sq|squares?|hex(?:es)?|spaces?|tiles?|knots?|kn|leagues?|paces?|cm|"
    r"inch(?:es)?|zones?|m/s)\b(?! [a-z]+ form))"
)
_FLAGS = ("1", "1.0", "true", "yes", "y", "x", "✓", "✔")
_IN_WORDS = re.compile(r"(?:(?:double|triple) )?near|close|far", re.I)


def flying_speed(block: StatBlock) -> Figure | None:
    """Feet a round (for OSRIC, as printed), or None for a creature that does not fly."""
    column = typed(block.fly).removeprefix("'")
    if column.lower() in NOTHING:
        column = ""
    text = typed(block.speed)
    if column.lower() in _FLAGS:
        column, text = "", _flagged(block, text)
    if column[:1].isdigit():
        text = f"fly {column}"
    elif figure := _in_words(block, f"{column} fly" if column else text):
        return figure
    found = _FLY_FIRST.search(text) or _FLY_LAST.search(text) or _FLY_APART.search(text)
    found = found or (_INCHES.search(text) if block.old_school else None)
    if not found:
        if column or re.search(_FLY, text, re.I):
            raise _bad_speed(column or text)
        for label, aside in block.asides:
            if re.search("speed|move", label, re.I) and re.search(r"\bfly\D{1,20}[1-9]", aside, re.I):
                raise _bad_speed(f"{label}: {aside}")
        if block.tells_speed or not (found := _SECOND_RATE.match(text)):
            return None
        block.warnings.append(f"the second speed of {quote(block.speed)} has no label; a guess takes it as flying")
    if _NOT_A_RATE.match(text, found.end("rate")):
        raise _bad_speed(text)
    rate = Fraction(whole(found["rate"]) or found["rate"].replace(",", "."))
    if not rate:
        return None
    feet, note = _in_feet(block, found, rate)
    if feet < _LEAST_FEET and not found["unit"] and not block.old_school:
        raise _bad_speed(text)
    return Figure(max(1, nearest(feet)), f"from {block.fly if column else block.speed}{note}")


def _flagged(block: StatBlock, speed: str) -> str:
    """A Fly column that only says yes leaves the figure to the Speed column."""
    if re.search(_FLY, speed, re.I):
        return speed
    if not re.fullmatch(_RATE, speed, re.I):
        raise _bad_speed(block.fly)
    block.warnings.append(f"Fly is only marked {quote(block.fly)}; a guess takes its speed, {speed}, as flying")
    return f"fly {speed}"


def _in_words(block: StatBlock, speed: str) -> Figure | None:
    """Shadowdark's "double near (fly)"."""
    if re.search(r"\d", speed) or not (fly := re.search(_FLY, speed, re.I)):
        return None
    distances = list(_IN_WORDS.finditer(speed))
    before = [found for found in distances if found.start() < fly.start()]
    after = [found for found in distances if found.start() == fly.end() + 1]
    if not (chosen := after or before[-1:] or distances):
        return None
    return Figure(SHADOWDARK_FEET[chosen[0][0].lower()], f"from {block.fly or block.speed}; near is 30 ft")


def _bad_speed(text: str) -> Unreadable:
    return Unreadable(f"cannot read a flying speed from {quote(text)}", 'Give it in feet, such as "fly 60 ft."')


def _in_feet(block: StatBlock, found: re.Match[str], rate: Fraction) -> tuple[Fraction, str]:
    unit, bracket, note = (found["unit"] or "").lower(), Fraction(found["bracket"] or 0), ""
    if block.system == "osr" and bracket:
        ascending_only = (whole(block.armor.split(" ")[0]) or 0) > UNARMORED and "[" not in block.armor
        is_third, is_wide = bracket * 3 == rate, bracket >= _WIDEST_TURN
        if not block.basic_fantasy and ((is_third and is_wide) if ascending_only else (is_third or is_wide)):
            rate, note = bracket, "; the bracket is the speed in a round"
        else:
            note = "; a guess: the bracket is a turning distance"
    if unit.startswith("m"):
        return rate * FEET_PER["m"], f"{note}, at 5 ft to 1.5 m"
    if unit.startswith("y"):
        return rate * FEET_PER["y"], f"{note}, at 3 ft a yard"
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
