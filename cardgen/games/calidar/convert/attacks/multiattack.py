"""How often each attack is made, from the words of a Multiattack."""

import re

from cardgen.games.calidar.convert.common.model import AttackRow
from cardgen.games.calidar.convert.common.values import NUMBER_WORDS
from cardgen.read.spelling import quote

_NUMBERS = (
    NUMBER_WORDS | {"once": 1, "twice": 2, "both": 2, "pair of": 2, "thrice": 3} | {str(n): n for n in range(1, 21)}
)
_COUNT = rf"(?<![^\Wx])({'|'.join(_NUMBERS)})\b"
_TOTAL = re.compile(rf"{_COUNT} (melee |ranged )?(?:weapon )?attacks")
# The numbers in these phrases do not count attacks.
_BESIDE_THE_POINT = re.compile(
    r"\b(?:replac|forgo|swap|substitut|in place|instead)[^.]*|\bif [^.,]*|\bdc \d+|\([^()\d]*\d[^()]*\)|"
    r"\b\w+(?:[ -](?:f(?:oo|ee)?t|hit points|spells|cantrips|different|creatures|targets|hands)\b|[-–]\d)"
)


def set_counts(attacks: list[AttackRow], multiattack: str) -> list[str]:
    """Set how often each attack is made. Returns a warning if a number in the text fits no attack."""
    text = left = re.sub(rf"{_COUNT} \(\d+\)|\b(\d+) ?[x×](?= )", r"\1\2", multiattack.lower())
    weapons = [attack for attack in attacks if attack.is_rolled]
    stems = {id(attack): _stem(attack.name, text) for attack in attacks}
    others = "|".join(stems.values())
    either = rf"(?:(?:its )?(?:{others})(?:,? or|,) ){{0,4}}(?:with )?(?:its )?"
    for attack in attacks:
        name = stems[id(attack)]
        counted = re.compile(
            rf"{_COUNT} (?:more )?(?:(?:melee |ranged |weapon )*(?:attacks?|times),? )?(?:either )?"
            rf"(?:(?:with|using) (?:either )?(?:his |her |their |an? |the )?)?{either}{name}\b(?! attack with)"
            rf"|\b(?:uses?|with) (?:its )?{name} {_COUNT}(?: times|(?<=ce))|\b{name} (?:\(?[x×] ?|\((?=\d+\))){_COUNT}"
        )
        if found := counted.search(text):
            attack.count = attack.count if attack.count > 1 else _NUMBERS[found[1] or found[2] or found[3]]
            left = counted.sub("", left)
    if not any(re.search(rf"\b{stems[id(weapon)]}\b", text) for weapon in weapons):
        for number, reach in _TOTAL.findall(text):
            for weapon in weapons:
                if reach in weapon.comment.lower() and weapon.count == 1 and _NUMBERS[number] > 1:
                    weapon.count = _NUMBERS[number]
                    weapon.comment += " The count is a guess: Multiattack names no weapon."
        left = _TOTAL.sub("", left)
    if doubt := _unplaced(_BESIDE_THE_POINT.sub("", left), weapons):
        return [f"cannot tell which attacks its Multiattack means by {quote(doubt)}; check their counts"]
    return []


def _unplaced(text: str, weapons: list[AttackRow]) -> str:
    """The first count left in the text, apart from totals that some of the weapons add up to."""
    totals = {0}
    for weapon in weapons:
        totals |= {total + weapon.count for total in totals}
    text = re.sub(rf"{_TOTAL.pattern}(?! with)", lambda total: "" if _NUMBERS[total[1]] in totals else total[0], text)
    return next((found[0] for found in re.finditer(rf"{_COUNT}(?: \w+){{0,3}}", text) if _NUMBERS[found[1]] > 1), "")


def _stem(name: str, text: str) -> str:
    """A pattern for an attack's name, singular or plural. The text may call a Tail Stinger "its stinger"."""
    bare = re.sub(r" ?\(.*|^\+\d | \+\d$", "", name.lower()).removesuffix("s")
    last = bare.rpartition(" ")[2]
    bare = last if bare not in text and f"its {last}" in text else bare
    return re.sub(r"hoo(?:f|ve)$", "hoo(?:f|ve)", re.escape(bare)) + "(?:e?s)?"
