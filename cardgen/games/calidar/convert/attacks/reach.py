"""How far an attack reaches, whether it fills an area, and how soon it can be made again."""

import re

from cardgen.games.calidar.convert.common.markup import ascii_marks
from cardgen.games.calidar.convert.common.model import AttackRow
from cardgen.games.calidar.convert.common.values import FEET_PER, SHADOWDARK_FEET, joined
from cardgen.rules.dice import Dice

BREATH = re.compile(r"(?<!hold )\bbreath\b", re.I)
RANGE = re.compile(
    r"\brange:? (?:of )?(\d{1,4}(?:,\d{3})?)(?: ?(?:ft\.?|m)?/\d+(?:,\d{3})?)? ?(ft\b|feet\b|'|m\b)?\.?", re.I
)

# An attack that reaches no further than this is a close one.
CLOSE_FEET = 20

_DISTANCE = re.compile(
    r"(?<![\w/,])(\d{1,4})[- ]?(f(?:oo|ee)?t\b|'|m\b|met(?:er|re)|yard)(?!\.?[- ](?:wide|high|tall))"
)
_IN_WORDS = re.compile(r"\b((?:double |triple )?near|far)(?:-sized|[- ]length| line| cube| cone)\b", re.I)
_AREA = re.compile(
    r"\b(?:cone|cube|sphere|radius|cylinder|emanation|burst|(?:f(?:oo|ee)?t\.?|wide|long|straight|a) line|line of)\b|"
    r"\b(?:each|every|all) (?:other |hostile |living )?(?:creature|foe|enem|target|within|in\b)|\beveryone\b",
    re.I,
)
_ON_A_ROLL = re.compile(
    r"(?:\brecharges?:? (?:on (?:an? )?)?|^(?=\d-6))([1-6])(?: ?(?:-|to|or) ?6|\+)?(?![\w-]| rounds?)", re.I
)
_AFTER_A_WAIT = re.compile(r"(?:again for|(?P<every>every)|recharge:?) (?P<wait>\d?d\d{1,2}|\d) rounds", re.I)
_RATIONED = re.compile(r"\d ?/ ?(?:\w+ )?(?:day|rest|hour|minute)|recharge|\b(?:per|a) day\b", re.I)


def is_area(name: str, text: str) -> bool:
    return bool(BREATH.search(name) or _AREA.search(text))


def range_in(text: str) -> int:
    """The normal range in feet of a shot: "range 80/320 ft.", "180' range", or Shadowdark's "far"."""
    text = ascii_marks(text)
    if found := RANGE.search(text) or re.search(r"(\d{1,4}) ?('|ft|feet)\.? range", text):
        return round(int(found[1].replace(",", "")) * (FEET_PER["m"] if found[2] == "m" else 1))
    if found := re.search(r"(?<![\w/,])(\d{1,4})/\d[\d,]* ?(?:'|ft\b|feet\b)", text):
        return int(found[1])
    return SHADOWDARK_FEET.get(text.lower(), 0) if text.lower() != "close" else 0


def extent_in(text: str) -> int:
    """The longest distance in feet that the text names."""
    distances = (int(found[1]) * FEET_PER.get(found[2][0], 1) for found in _DISTANCE.finditer(ascii_marks(text)))
    in_words = (SHADOWDARK_FEET[found.lower()] for found in _IN_WORDS.findall(text))
    return round(max((*distances, *in_words), default=0))


def set_recharge(attack: AttackRow, limit: str, text: str, is_at_will: bool = False) -> str:
    """Set the attack's recharge from its limit or its text. Returns the rest of the limit, such as "3/Day"."""
    both = ascii_marks(f"{limit}. {text}")
    if rolled := _ON_A_ROLL.search(both if limit else both[:40]):
        attack.recharge = f"{rolled[1]}-6"
        return joined(
            "; ", *(part for part in re.split(r"[;,] ", limit) if not _ON_A_ROLL.fullmatch(ascii_marks(part)))
        )
    if (waits := _AFTER_A_WAIT.search(both)) and (wait := Dice.parse(waits["wait"])):
        attack.recharge = str(max(1, wait.average + (1 if wait.terms or not waits["every"] else 0)))
        attack.recharge_comment = f"a guess from a wait of {waits['wait']} rounds"
    elif _RATIONED.search(both):
        attack.comment = joined(" ", attack.comment, "Simulated battles do not count its uses.")
    elif attack.area and is_at_will:
        attack.recharge, attack.recharge_comment = "1", "the source sets no limit"
    return limit
