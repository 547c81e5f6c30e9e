"""Other games' dice, as far as they have a damage rating."""

from cardgen.games.calidar.notation import RATED_SIDES
from cardgen.rules.dice import Dice


def spanning(low: int, high: int) -> Dice | None:
    """The dice behind an early edition's range: 2-8 is 2d4, and 2-7 is 1d6+1."""
    for count in (low, *range(1, low)):
        if count and (high - low) % count == 0 and (sides := (high - low) // count + 1) in RATED_SIDES:
            return Dice(((count, sides),), low - count)
    return None


def as_damage(dice: Dice, kind: str = "") -> str:
    """As a definition's `damage` spells it, or nothing if a die has no rating."""
    if dice.maximum < 1 or any(sides not in RATED_SIDES for _, sides in dice.terms):
        return ""
    parts = [Dice(dice.terms[:1], dice.bonus), *(Dice((term,)) for term in dice.terms[1:])]
    return " plus ".join(f"{part} {kind}".strip() for part in parts)
