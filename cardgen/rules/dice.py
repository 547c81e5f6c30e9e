"""Sums of dice and numbers, such as 2d10 + 8."""

import re

from cardgen.core.record import Notation, Record

_TERM = r"(?:\d{0,4}[dD]\d{1,3}|\d{1,6})(?!\d)"
SUM = rf"{_TERM}(?: ?[-+] ?-?{_TERM}){{0,6}}"
_SIGNS = str.maketrans("−–—‒＋", "----+")


class Dice(Record):
    terms: tuple[tuple[int, int], ...] = ()  # each a count and its sides
    bonus: int = 0
    times: int = 1  # multiplies what is rolled, as in 2d6×10

    @classmethod
    def parse(cls, text: str) -> "Dice | None":
        text = re.sub(r" ?([-+]) ?", r"\1", " ".join(text.translate(_SIGNS).lower().split()))
        text = text.replace("+-", "-").replace("++", "+").replace("--", "+")
        if not re.fullmatch(rf"[-+]?{SUM}", text):
            return None
        terms, bonus = [], 0
        for term in re.findall(r"[-+]?[\dd]+", text):
            count, is_die, sides = term.lstrip("+").partition("d")
            if not is_die:
                bonus += int(term)
            elif count.startswith("-") or not int(sides) or not int(count or 1):
                return None
            else:
                terms.append((int(count or 1), int(sides)))
        return cls(tuple(terms), bonus)

    @property
    def count(self) -> int:
        return sum(count for count, _ in self.terms)

    @property
    def maximum(self) -> int:
        return (sum(count * sides for count, sides in self.terms) + self.bonus) * self.times

    @property
    def minimum(self) -> int:
        return (self.count + self.bonus) * self.times

    @property
    def mean(self) -> float:
        return (self.maximum + self.minimum) / 2

    @property
    def average(self) -> int:
        """As books print it: the mean, rounded down."""
        return int(self.mean // 1)

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.terms + other.terms, self.bonus + other.bonus)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for count, sides in self.terms)
        if not dice:
            return str(self.bonus)
        whole = f"{dice}{self.bonus:+}" if self.bonus else dice
        if self.times == 1:
            return whole
        return f"({whole})×{self.times}" if self.bonus or self.terms[1:] else f"{whole}×{self.times}"


class Roll(Notation):
    """Damage that a card prints as its author wrote it: dice, a flat figure, or in some games any text."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.dice = Dice.parse(text)
