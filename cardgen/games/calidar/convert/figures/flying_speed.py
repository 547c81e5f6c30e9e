"""The flying speed, read from a stat block's words."""

import re
from fractions import Fraction
from itertools import zip_longest

from cardgen.games.calidar.convert.common.markup import ascii_marks
from cardgen.games.calidar.convert.common.model import CannotConvert, StatBlock
from cardgen.games.calidar.convert.common.values import FEET_PER, IN_WORDS, SHADOWDARK_FEET
from cardgen.games.calidar.convert.figures.life_and_armor import NOTHING, UNARMORED, ExplainedNumber
from cardgen.games.calidar.convert.figures.speed_grammar import ALOFT, FLY, OTHER_MODES, MoveRate, read_rates
from cardgen.read.spelling import quote
from cardgen.rules.arithmetic import nearest

# A bracket after a speed is a speed in B/X, but a turning distance in Basic Fantasy. Those seldom reach this.
_WIDEST_TURN = 30
# No creature flies faster than this in the editions that count in tens of feet.
_MOST_TENS = 48
# No game moves less than one square, so a smaller number is a mark or another unit.
_LEAST_FEET = 5

_AS_IN_BOOKS = 'Give it in feet, such as "30 ft., fly 60 ft."'
_FLAGS = ("1", "1.0", "true", "yes", "y", "x", "✓", "✔")


def flying_speed(block: StatBlock) -> ExplainedNumber | None:
    """Feet a round (for OSRIC, as printed), or None for a creature that does not fly."""
    column = ascii_marks(block.fly).removeprefix("'")
    if column.lower() in NOTHING:
        column = ""
    text = re.sub(r"(?i)(?:cannot|can't|does not|no) (?:fly|flight)", "grounded", ascii_marks(block.speed))
    if column.lower() in _FLAGS:
        column, text = "", _flagged(block, text)
    if column[:1].isdigit():
        text = f"fly {column}"
    elif figure := _in_words(block, f"{column} fly" if column else text):
        return figure
    if not (rate := _flight(block, text)):
        for label, aside in block.asides:
            if re.search("speed|move", label, re.I) and re.search(r"\bfly\D{1,20}[1-9]", aside, re.I):
                raise _bad_speed(f"{label}: {aside}")
        if column:
            raise _bad_speed(column)
    if not rate or not rate.figure:
        return None
    feet, note = _in_feet(block, rate, text)
    if feet < _LEAST_FEET and not rate.unit and not block.old_school:
        raise _bad_speed(text)
    return ExplainedNumber(max(1, nearest(feet)), f"from {block.fly if column else block.speed}{note}")


def _flight(block: StatBlock, text: str) -> MoveRate | None:
    rates = read_rates(text)
    if rates is None:
        if re.search(rf"{FLY}|\d.*/ ?\d", text, re.I):
            raise _bad_speed(text)
        if re.search(r"\d", text):
            block.warnings.append(f"cannot read its speed, {quote(text)}, which does not say that it flies")
        return None
    # A bracket may hold more rates, as in "12 (Fly 24)".
    inner = (read_rates(inside) or [] for rate in rates for inside in rate.brackets)
    rates += [rate for more in inner for rate in more if rate.flies]
    # Gliding counts only where it has no other flight.
    for rate, after in sorted(zip_longest(rates, rates[1:]), key=lambda pair: "glid" in pair[0].mode.lower()):
        if rate.flies and rate.is_mode_last and after and not after.mode and not rate.mode.lower().endswith("ing"):
            # In "20' Fly, 110'" the comma may be misplaced. Books give the walk first, and flight is the faster.
            if after.figure <= rate.figure or rate is not rates[0]:
                raise CannotConvert(f"cannot tell which of {quote(text)} is its flying speed", _AS_IN_BOOKS)
            block.warnings.append(f"its speed, {quote(text)}, can be read two ways; a guess takes the second as flying")
            return after
        if rate.flies:
            return rate
    if re.search(FLY, text, re.I):
        raise _bad_speed(text)
    if block.old_school and '"' in text:
        # The first edition marks flight with one slash, and swimming with two.
        slashed = re.search(r'(?<!/)/ ?(\d{1,3})"', text)
        return MoveRate(Fraction(slashed[1]), '"') if slashed else None
    if len(rates) == 2 and not block.tells_speed and "/" in text and not any(rate.mode for rate in rates):
        block.warnings.append(f"the second speed of {quote(text)} has no label; a guess takes it as flying")
        return rates[1]
    unknown = [rate.mode for rate in rates if not re.match(f"$|{OTHER_MODES}", rate.mode, re.I)]
    if odd := next(iter(unknown or re.findall(ALOFT, text, re.I)), ""):
        block.warnings.append(f"{quote(odd)} in its speed is taken to mean something other than flying")
    return None


def _flagged(block: StatBlock, speed: str) -> str:
    """A Fly column that only says yes leaves the figure to the Speed column."""
    if re.search(FLY, speed, re.I):
        return speed
    if [rate.mode for rate in read_rates(speed) or []] != [""]:
        raise _bad_speed(block.fly)
    block.warnings.append(f"Fly is only marked {quote(block.fly)}; a guess takes its speed, {speed}, as flying")
    return f"fly {speed}"


def _in_words(block: StatBlock, speed: str) -> ExplainedNumber | None:
    """Shadowdark's "double near (fly)"."""
    if re.search(r"\d", speed) or not (fly := re.search(FLY, speed, re.I)):
        return None
    distances = list(IN_WORDS.finditer(speed))
    before = [found for found in distances if found.start() < fly.start()]
    after = [found for found in distances if found.start() == fly.end() + 1]
    if not (chosen := after or before[-1:] or distances):
        return None
    return ExplainedNumber(SHADOWDARK_FEET[chosen[0][0].lower()], f"from {block.fly or block.speed}; near is 30 ft")


def _bad_speed(text: str) -> CannotConvert:
    return CannotConvert(f"cannot read a flying speed from {quote(text)}", _AS_IN_BOOKS)


def _in_feet(block: StatBlock, flight: MoveRate, text: str) -> tuple[Fraction, str]:
    rate, unit, note = flight.figure, flight.unit, ""
    if unit not in ("", "ft", "m", "yd") and not (unit == '"' and block.old_school):
        raise _bad_speed(text)
    inside = re.match(r"(\d{1,4}) ?(?:'|\"|ft\.?|feet|m)?(?:,|$)", "".join(flight.brackets[:1]))
    bracket = Fraction(inside[1] if inside else 0)
    if block.system == "osr" and bracket:
        # B/X gives a descending armor class, alone or with its ascending twin.
        first, *twin = map(int, re.findall(r"^-?\d+|(?<=\[)-?\d+", ascii_marks(block.armor)) or ["0"])
        ascending_only = first > UNARMORED and first + sum(twin[:1]) not in ((19, 20) if twin else ())
        is_third, is_wide = bracket * 3 == rate, bracket >= _WIDEST_TURN
        if not block.basic_fantasy and ((is_third and is_wide) if ascending_only else (is_third or is_wide)):
            rate, note = bracket, "; the bracket is the speed in a round"
        else:
            note = "; a guess takes the bracket for the room that it needs to turn"
    if unit == "m":
        return rate * FEET_PER["m"], f"{note}, at 5 ft to 1.5 m"
    if unit == "yd":
        return rate * FEET_PER["y"], f"{note}, at 3 ft a yard"
    if block.old_school and not bracket and (unit == '"' or (not unit and _counts_tens(text))):
        # Early editions count tens of feet, and B/X moves a third of that in a round.
        return rate * 10 / (3 if block.system == "osr" else 1), "; a guess: the stat block counts in tens of feet"
    if block.system == "osr" and not bracket:
        note = "; taken as feet a round" if block.basic_fantasy else "; a guess: taken as feet a round"
    return rate, note


def _counts_tens(speed: str) -> bool:
    """Speeds in feet are multiples of five. Those in tens may be too, but are written "15 (Fly 30)" or "Fl 30"."""
    rates = [int(number) for number in re.findall(r"\d{1,6}", speed)]
    is_early_form = re.search(r"\d ?\(fl|\bfl \d", speed, re.I) and max(rates) <= _MOST_TENS
    return bool(is_early_form) or any(rate % 5 for rate in rates)
