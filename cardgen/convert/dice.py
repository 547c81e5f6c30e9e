"""Sums of dice and numbers, such as 2d10 + 8."""

import re
from dataclasses import dataclass

from cardgen.convert.markup import typed

# The dice that have a damage rating.
RATED_SIDES = (2, 3, 4, 6, 8, 10, 12, 20)

_TERM = r"(?:\d{0,4}[dD]\d{1,3}|\d{1,6})(?!\d)"
SUM = rf"{_TERM}(?: ?[-+] ?-?{_TERM}){{0,6}}"


@dataclass(frozen=True)
class Roll:
    dice: tuple[tuple[int, int], ...]
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Roll | None":
        text = re.sub(r" ?([-+]) ?", r"\1", " ".join(typed(text).lower().split()))
        text = text.replace("+-", "-").replace("++", "+").replace("--", "+")
        if not re.fullmatch(rf"[-+]?{SUM}", text):
            return None
        dice, bonus = [], 0
        for term in re.findall(r"[-+]?[\dd]+", text):
            count, is_die, sides = term.lstrip("+").partition("d")
            if not is_die:
                bonus += int(term)
            elif count.startswith("-") or not int(sides) or not int(count or 1):
                return None
            else:
                dice.append((int(count or 1), int(sides)))
        return cls(tuple(dice), bonus)

    @classmethod
    def spanning(cls, low: int, high: int) -> "Roll | None":
        """The dice behind an early edition's range: 2-8 is 2d4, and 2-7 is 1d6+1."""
        for count in (low, *range(1, low)):
            if count and (high - low) % count == 0 and (sides := (high - low) // count + 1) in RATED_SIDES:
                return cls(((count, sides),), low - count)
        return None

    @property
    def count(self) -> int:
        return sum(count for count, _ in self.dice)

    @property
    def maximum(self) -> int:
        return sum(count * sides for count, sides in self.dice) + self.bonus

    @property
    def average(self) -> int:
        return (self.maximum + self.count + self.bonus) // 2

    def as_damage(self, kind: str = "") -> str:
        """As a definition's `damage` spells it, or nothing if a die has no rating."""
        if self.maximum < 1 or any(sides not in RATED_SIDES for _, sides in self.dice):
            return ""
        terms = [Roll(self.dice[:1], self.bonus), *(Roll((die,)) for die in self.dice[1:])]
        return " plus ".join(f"{term} {kind}".strip() for term in terms)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for count, sides in self.dice)
        if not dice:
            return str(self.bonus)
        return f"{dice}{self.bonus:+}" if self.bonus else dice
