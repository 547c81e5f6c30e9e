"""A fleet: cards put on one side, each vessel with her own name and the fleet's colours."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import Problem
from cardgen.core.record import Record
from cardgen.read.spelling import fold, quote
from cardgen.rules.card import Card, Member, members
from cardgen.rules.definition import Rulebook
from cardgen.rules.kind import Design, Kind
from cardgen.rules.links import MOST_VESSELS, Unit, review_units, unit_links
from cardgen.rules.livery import COLORS, EMBLEMS, Battle, Livery, Posting
from cardgen.rules.looks import ShipLook
from cardgen.rules.worksheet import Worksheet


class FleetDesign(Design, kw_only=True):
    units: tuple[Unit, ...]
    color: str | None = None
    emblem: str | None = None
    limit: int | None = None
    briefing: str = ""


FleetSheet = Worksheet[FleetDesign, Any, Record]


class Vessel(Record):
    card: Card  # with her own name, in the fleet's colours
    carrier: int | None = None  # the index, among the fleet's vessels, of the one that carries her


class Fleet(Record, dict=True):
    name: str
    members: tuple[Member, ...]
    color: str | None = None
    emblem: str | None = None
    limit: int | None = None
    briefing: str = ""

    @classmethod
    def of(cls, card: Card) -> "Fleet":
        return cls(card.name, (Member(card),))

    @property
    def game(self) -> str:
        return self.members[0].card.game

    @property
    def rulebook(self) -> Rulebook:
        return self.members[0].card.rulebook

    @property
    def livery(self) -> Livery:
        return Livery(self.name, self.color or COLORS[0], self.emblem or EMBLEMS[0])

    @property
    def points(self) -> int | None:
        """None in a game without points. A carrier's points include those of all that she carries."""
        each = [member.card.stats.get("points") for member in self.members]
        return None if None in each else sum(filter(None, each))

    @property
    def names(self) -> set[str]:
        """The fleet's name, and the names of the cards that it uses."""
        return {self.name, *(own.card.posting.card for own in self.vessels if own.card.posting)}

    @property
    def size(self) -> int:
        return sum(1 + len(member.card.aboard) for member in self.members)

    @cached_property
    def vessels(self) -> list[Vessel]:
        """Every vessel of the fleet, each followed by those that she carries."""
        listed: list[tuple[Member, int | None]] = []
        for member in self.members:
            listed += [(member, None), *((own, len(listed)) for own in member.card.aboard)]
        names = _names([member for member, _ in listed])
        vessels = []
        for number, ((member, carrier), name) in enumerate(zip(listed, names, strict=True)):
            aboard = tuple(own for own, (_, on) in zip(names, listed, strict=True) if on == number)
            posting = Posting(self.livery, member.card.name, member.name is not None, aboard)
            vessels.append(Vessel(_posted(member.card, name, posting), carrier))
        return vessels

    def cards_in(self, battle: Battle) -> list[Card]:
        cards = [vessel.card for vessel in self.vessels]
        return [replace(card, posting=replace(card.posting, battle=battle)) for card in cards if card.posting]


def _names(listed: Sequence[Member]) -> list[str]:
    """Vessels that would share a name are numbered, skipping any number that is already in another's name."""
    wanted = [member.name or member.card.name for member in listed]
    uses = Counter(map(fold, wanted))

    def numbered(name: str) -> Iterator[str]:
        return (own for number in count(1) if fold(own := f"{name} {number}") not in uses)

    numbers = {fold(name): numbered(name) for name in wanted}
    return [next(numbers[fold(name)]) if uses[fold(name)] > 1 else name for name in wanted]


def _posted(card: Card, name: str, posting: Posting) -> Card:
    """A ship's picture takes the fleet's colour. A monster's picture keeps its own, and only the card changes."""
    assert card.cover
    color, look = posting.livery.color, card.cover.look
    cover = replace(card.cover, color=color, look=replace(look, color=color) if isinstance(look, ShipLook) else look)
    return replace(card, name=name, cover=cover, copies=1, posting=posting)


def _review(sheet: FleetSheet) -> None:
    units, seen = sheet.design.units, set()
    review_units(sheet, "units", units)
    for index, unit in enumerate(units):
        for place, name in enumerate(unit.names):
            if fold(name) in seen:
                sheet.error(("units", index, "names", place), f"two vessels are named {quote(name)}", "Rename one.")
            seen.add(fold(name))
    if (size := _fleet(sheet).size) > MOST_VESSELS:
        message = f"this fleet has {size:,} vessels, over the limit of {MOST_VESSELS}"
        sheet.error(("units",), message, "Those that are carried count too. Split it into several fleets.")


def _derive(sheet: FleetSheet) -> Fleet:
    fleet = _fleet(sheet)
    if fleet.limit is not None and fleet.points is None:
        sheet.warn(("limit",), "this game has no points, so the limit is not held", "Remove this line.")
    elif fleet.limit is not None and fleet.points and fleet.points > fleet.limit:
        costs = Counter((member.card.name, member.card.stats["points"]) for member in fleet.members)
        working = " + ".join(f"{f'{many} × ' * (many > 1)}{each} for {name}" for (name, each), many in costs.items())
        message = f"{fleet.name} is {fleet.points:,} points, {fleet.points - fleet.limit:,} over its limit"
        facts = {"card": fleet.name, "stat": "points", "claimed": fleet.limit, "derived": fleet.points}
        advice = f"{working}. Take a vessel out, or raise the limit."
        place, message = sheet.place(("limit",)), f"{message} of {fleet.limit:,}"
        sheet.problems.append(Problem(place, message, advice, "warning", facts, fails_check=True))
    return fleet


def _fleet(sheet: FleetSheet) -> Fleet:
    design = sheet.design
    enlisted = members("units", design.units, sheet.linked)
    return Fleet(design.name, enlisted, design.color, design.emblem, design.limit, design.briefing)


FLEET = Kind(
    "fleet", "fleets", FleetDesign, Record, _review, _derive, links=lambda design: unit_links("units", design.units)
)
