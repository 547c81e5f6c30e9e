"""What a card or a fleet costs, in whatever its game counts."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from msgspec.structs import replace

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.core.record import Record
from cardgen.language import formats
from cardgen.language.messages import deferred, gettext, ngettext, speaking, translated
from cardgen.read.spelling import match, sentence
from cardgen.rules.arithmetic import Number, exact
from cardgen.rules.formulas.values import words

Amount = int | Fraction
# Translators: What a vessel or a fleet costs.
_POINTS = deferred("points")


class Cost(Record):
    name: str  # of the stat or field
    label: str
    unit: str = ""
    ratio: tuple[int, int] = (0, 1)  # the amount, exactly, in a form that the cache can keep
    covers_load: bool = False  # a carrier's includes the cost of those that she carries

    def of(self, amount: Number) -> "Cost":
        """Another amount of the same thing."""
        return replace(self, ratio=exact(amount).as_integer_ratio())

    @property
    def amount(self) -> Amount:
        return self.ratio[0] if self.ratio[1] == 1 else Fraction(*self.ratio)

    @property
    def number(self) -> int | float:
        """For JSON."""
        return self.ratio[0] if self.ratio[1] == 1 else float(self.amount)

    @property
    def figure(self) -> str:
        if isinstance(self.amount, int):
            return formats.number(self.amount)
        with speaking(PLAIN_ENGLISH):
            digits = words(abs(self.amount), "plain")
        return "−" * (self.amount < 0) + formats.number(Decimal(digits))

    @property
    def measure(self) -> str:
        """What follows a figure, as in 300 points, 34.5 MCr or 12 in value."""
        if self.unit or self.label.endswith("s"):
            return translated(self.unit or self.label)
        # Translators: It follows a fleet's total cost, as in "12 in value".
        return gettext("in %(label)s", label=translated(self.label))

    @property
    def is_points(self) -> bool:
        return (self.unit or self.label) == _POINTS

    @property
    def heading(self) -> str:
        return sentence(translated(self.label)) + (f" ({translated(self.unit)})" if self._has_other_unit else "")

    @property
    def brief(self) -> str:
        if self.is_points:
            # Translators: What a vessel or a fleet costs.
            return ngettext("%(num)s point", "%(num)s points", self.number, num=self.figure)
        return f"{self.figure} {self.measure}"

    @property
    def in_full(self) -> str:
        return self.brief + (f" in {self.label}" if self._has_other_unit else "")

    @property
    def _has_other_unit(self) -> bool:
        return bool(self.unit) and not match(self.unit, [self.label])


def units_of(costs: Iterable[Cost]) -> list[str]:
    """Costs can be added only if this gives one unit or none. Beside one with a unit, any other goes by its label."""
    listed, units = list(costs), list[str]()
    known = [word for cost in listed if cost.unit for word in (cost.label, cost.unit)]
    for cost in listed if known else ():
        unit = cost.unit or ("" if match(cost.label, known) else cost.label)
        units += [unit] if unit and not match(unit, units) else []
    return units
