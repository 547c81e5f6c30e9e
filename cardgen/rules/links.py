"""How one definition names others: a fleet its units, a scenario its sides, and a ship what she carries."""

from collections.abc import Iterable, Sequence

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.read.schema.reader import Key
from cardgen.rules.worksheet import AnySheet

QUALITIES = ("experience", "commander")  # what a unit may change of its card, where the card has it
MOST_VESSELS = 50  # on a side, with those that are carried


class Link(Record):
    """A name that the deck must look up before the rules can run."""

    key: Key  # where it is written
    name: str
    takes_fleets: bool = False  # as well as cards
    changes: tuple[tuple[str, str], ...] = ()  # fields to replace
    is_carried: bool = False


class Unit(Record):
    """One card, and how many of it."""

    card: str
    count: int | None = None
    names: tuple[str, ...] = ()
    experience: str | None = None
    commander: str | None = None

    @property
    def vessels(self) -> list[str | None]:
        """Each vessel's own name, or None for one that has none."""
        return [*self.names, *[None] * ((self.count or len(self.names) or 1) - len(self.names))]


def unit_links(field: str, units: Iterable[Unit], *, is_carried: bool = False) -> list[Link]:
    return [
        Link(
            (field, index),
            unit.card,
            changes=tuple((name, value) for name in QUALITIES if (value := getattr(unit, name))),
            is_carried=is_carried,
        )
        for index, unit in enumerate(units)
    ]


def review_units(sheet: AnySheet, field: str, units: Sequence[Unit]) -> None:
    for index, unit in enumerate(units):
        if unit.count and len(unit.names) > unit.count:
            message = f"{len(unit.names)} names are given for {counted(unit.count, 'vessel')}"
            sheet.error((field, index, "names"), message, "Raise the count, or leave it out.")
