"""How often each attack is made, from the words of a Multiattack."""

import re

from cardgen.convert.model import Attack
from cardgen.convert.values import NUMBER_WORDS

_NUMBERS = NUMBER_WORDS | {"once": 1, "twice": 2, "thrice": 3} | {str(n): n for n in range(1, 21)}
_COUNT = rf"\b({'|'.join(_NUMBERS)})"


def set_counts(attacks: list[Attack], multiattack: str) -> None:
    """The Multiattack text stays on the card, for the choices it offers."""
    text = multiattack.lower()
    weapons = [attack for attack in attacks if attack.is_rolled]
    stems = {id(attack): _stem(attack.name) for attack in attacks}
    others = "|".join(stems.values())
    either = rf"(?:(?:its )?(?:{others})(?:,? or|,) ){{0,4}}(?:with )?(?:its )?"
    for attack in attacks:
        name = stems[id(attack)]
        found = re.search(
            rf"{_COUNT}(?: ?[x×])? (?:(?:melee |ranged |weapon )*(?:attacks?|times),? )?(?:either )?"
            rf"(?:(?:with|using) (?:either )?(?:his |her |their |an? |the )?)?{either}{name}\b(?! attack with)"
            rf"|\b(?:uses?|with) (?:its )?{name} {_COUNT}(?: times|(?<=ce))|\b{name} \(?[x×] ?{_COUNT}\b",
            text,
        )
        if found:
            attack.count = _NUMBERS[found[1] or found[2] or found[3]]
    if any(re.search(rf"\b{stems[id(weapon)]}\b", text) for weapon in weapons):
        return
    for number, reach in re.findall(rf"{_COUNT} (melee |ranged )?(?:weapon )?attacks", text):
        for weapon in weapons:
            if reach in weapon.comment.lower() and weapon.count == 1 and _NUMBERS[number] > 1:
                weapon.count = _NUMBERS[number]
                weapon.comment += " The count is a guess: Multiattack names no weapon."


def _stem(name: str) -> str:
    """A pattern for an attack's name, singular or plural."""
    bare = re.sub(r" ?\(.*|^\+\d | \+\d$", "", name.lower()).removesuffix("s")
    return re.sub(r"hoo(?:f|ve)$", "hoo(?:f|ve)", re.escape(bare)) + "(?:e?s)?"
