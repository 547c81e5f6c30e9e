"""How damage, range and rate of fire are written."""

import re

from cardgen.core.record import Notation
from cardgen.read.schema import scalars
from cardgen.read.schema.scalars import Unreadable
from cardgen.read.spelling import fold, quote
from cardgen.rules.spans import CONTACT, ends_of

RATINGS = {name.lower(): name for name in ("VL", "Lo", "M", "Hi", "VH")}
RATED_SIDES = (1, 2, 3, 4, 6, 8, 10, 12, 20)
# A number after a sign is a modifier, unless dice or a rating follow it: 1d8+2d6 is two terms.
_MODIFIERS = r"(?P<modifiers>(?: ?[-+−–] ?\d{1,4}\b)*)"
DICE_TERM = re.compile(r"\b(?P<count>\d{0,3})d(?P<sides>\d{1,4})\b" + _MODIFIERS, re.IGNORECASE)
RATING_TERM = re.compile(
    r"(?:^|(?<=\+)|(?<=\+ )|(?<=plus )|(?<=\bor ))(?P<count>\d{0,4})(?P<rating>VL|Lo|M|Hi|VH)\b" + _MODIFIERS,
    re.IGNORECASE,
)
RATING_ANYWHERE = re.compile(r"\b\d{0,4}(?P<rating>VL|Lo|M|Hi|VH)\b" + _MODIFIERS)
# Dice, a rating, or a plain number that is added.
FIGURE = re.compile(r"(?:\b\d*(?:[dD]\d+|VL|Lo|M|Hi|VH)|(?:(?<=[pP]lus )|(?<=\+ )|(?<=\+))[1-9]\d*)\b" + _MODIFIERS)
FLAT = re.compile(r"\d{1,4}(?=$|[ ,;+])(?! ?d ?\d| (?:VL|Lo|M|Hi|VH)\b)", re.IGNORECASE)
# Books print the average first: 15 (2d10 + 4).
_AVERAGE = re.compile(r"\b\d+ ?\((\d*d\d+[^()]*)\)", re.IGNORECASE)
DAMAGE_ADVICE = "Write dice such as 2d6+3, or a rating (VL, Lo, M, Hi, VH) such as 2M+3. Words may follow."
# Dice that count something other than damage: for 2d4 turns, pushed 1d6 × 10 feet, stuck on a d6 roll of 1.
_MEASURES = (
    "rounds?|rds?|rnds?|turns?|phases?|segments?|seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|months?|years?"
    "|feet|foot|ft|yards?|yds?|met(?:er|re)s?|m|miles?|hex(?:es)?|squares?|levels?|times|charges|uses|rolls?|checks?"
    "|saves?|targets?|creatures?|victims?|crew|crewmen|sailors?|men|people|masts?|attacks?|hit dice|HD|AC|AR|MV|speed"
    "|str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?"
)
_MEASURED = re.compile(
    rf"\)? ?[*×x] ?\d|\)? ?[%'’′]|\)?[ -](?:(?:more|further|extra|full|combat|melee|points? of) )?(?:{_MEASURES})\b",
    re.IGNORECASE,
)
_COUNTING = re.compile(r"\b(?:rolls?|rolling|after|within|every|lasts|lasting|DC|an?|on|\d in) \(?$", re.IGNORECASE)
_CALLED_DAMAGE = re.compile(r"(?: [^\W\d]+){0,2} damage\b", re.IGNORECASE)
_MOST_TROOPS = 10_000


class Rate(Notation):
    """Shots a round: 2, or 1/2 for one in every other round, or a dash for none."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        shots, _, rounds = text.partition("/")
        self.shots = int(shots) if shots.isdigit() else 0
        self.reload_rounds = int(rounds or 1) - 1  # spent between volleys


class Recharge(Notation):
    """When an attack can be made again: 3 is every third round, and 5–6 on that roll of a d6 in each later round."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        least, is_rolled, _ = text.partition("–")
        self.least_roll = int(least) if is_rolled else None
        self.rounds = 6 / (7 - int(least)) if is_rolled else int(least)  # on average


def damage(text: str) -> str:
    """Check damage and tidy its spelling. Dice stay dice, since house rules may change their ratings."""
    text = _AVERAGE.sub(r"\1", text)
    first = DICE_TERM.match(text) or RATING_TERM.match(text) or FLAT.match(text)
    if not first or re.match(r"[.,]\d| ?[-+−–]$| ?[*×x/] ?\d", text[first.end() :]):
        raise Unreadable(f"{quote(text)} is not damage", DAMAGE_ADVICE)
    for term in DICE_TERM.finditer(text):
        if is_damage(term) and int(term["sides"]) not in RATED_SIDES:
            raise Unreadable(f"a d{term['sides']} has no damage rating", "Use d2, d3, d4, d6, d8, d10, d12 or d20.")
    return RATING_TERM.sub(lambda term: spelt(int(term["count"] or 1), RATINGS[term["rating"].lower()], term), text)


def is_damage(term: re.Match[str]) -> bool:
    """Dice that open the text are always damage. Later dice may be a duration, a distance or some other roll."""
    text, start, end = term.string, term.start(), term.end()
    if start == 0:
        return True
    if _MEASURED.match(text, end):
        return False
    return bool(_CALLED_DAMAGE.match(text, end)) or not _COUNTING.search(text, 0, start)


def rating(text: str) -> str:
    term = RATING_TERM.fullmatch(text)
    if not term or term["modifiers"]:
        raise Unreadable(f"{quote(text)} is not a plain rating", "Write it as in 2Hi.")
    return damage(text)


def reach(text: str) -> str:
    """A range of hexes. A lone number is the far end."""
    if fold(text) == CONTACT:
        return CONTACT
    if not (ends := ends_of(re.sub(r"(?i) hex(?:es)?$", "", text))):
        raise Unreadable(f"{quote(text)} is not a range", "Write the near end, then the far end, as in 2-6.")
    return "–".join(str(int(end or 0)) for end in ends)


def rolls(text: str) -> str:
    """One face of a die, or a range of them."""
    return text if re.fullmatch(r"\d{1,3}", text) else reach(text)


def recharge(text: str) -> str:
    ends = ends_of(re.sub(r"(?i) rounds?$", "", text))
    if ends and not ends[0] and 1 <= int(ends[1]) <= 99:
        return str(int(ends[1]))
    if ends and ends[0] and int(ends[0]) >= 1 and int(ends[1]) == 6:
        return f"{int(ends[0])}–6"
    advice = "Write 3 for every third round, or 5-6 for that roll of a d6 (6-6 for a six alone)."
    raise Unreadable(f"{quote(text)} is not a recharge", advice)


def troops(text: str) -> bool | int:
    """Whether she has the usual share of marines, or how many."""
    if not re.search(r"\d", text):
        try:
            return scalars.boolean(text)
        except Unreadable:
            raise Unreadable(f"{quote(text)} is neither true nor false", "Write true, false or how many.") from None
    if not 0 <= (count := scalars.integer(text)) <= _MOST_TROOPS:
        raise Unreadable(f"{count:,} is outside 0 to {_MOST_TROOPS:,}", "Write true, false or how many.")
    return count


def percent(text: str) -> int:
    """Cards print it as +10%, so it may be written so."""
    return scalars.integer(text.removesuffix("%").rstrip() or text)


def shots(text: str) -> str:
    rate = {"½": "1/2", "0.5": "1/2", "0,5": "1/2", ".5": "1/2", "-": "–", "0": "–"}.get(text, text.replace(" ", ""))
    if not re.fullmatch(r"–|[1-9]\d?|1/[2-9]", rate):
        raise Unreadable(f"{quote(text)} is not a rate of fire", "Write shots a round, or 1/2 for every other round.")
    return rate


def spelt(count: int, name: str, found: re.Match[str]) -> str:
    """A rating, with the modifiers of the term that was found."""
    modifiers = re.sub("[-–]", "−", found["modifiers"].replace(" ", ""))
    return f"{'' if count == 1 else count}{name}{modifiers}"
