"""A fleet: cards put on one side, each vessel with her own name and the fleet's colours."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, partial
from itertools import count
from typing import Any

from msgspec.structs import replace

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.core.problems import Problem, refusal
from cardgen.core.record import Record
from cardgen.language.messages import speaking
from cardgen.read.spelling import fold, quote
from cardgen.rules.arithmetic import exact
from cardgen.rules.campaign import FleetUnit, review_damage, serving
from cardgen.rules.card import Card, Member, members
from cardgen.rules.cost import Cost, units_of
from cardgen.rules.definition import Rulebook
from cardgen.rules.kind import AnyKind, Design, Kind
from cardgen.rules.links import MOST_VESSELS, review_units, unit_links
from cardgen.rules.livery import COLORS, EMBLEMS, Battle, Livery, Posting
from cardgen.rules.looks import CreatureLook
from cardgen.rules.worksheet import Worksheet

MOST_EXTRAS = 200


class FleetDesign(Design, kw_only=True):
    units: tuple[FleetUnit, ...]
    color: str | None = None
    emblem: str | None = None
    limit: int | float | None = None
    briefing: str = ""


FleetSheet = Worksheet[FleetDesign, Any, Record]


class Vessel(Record):
    card: Card  # with her own name, in the fleet's colours
    carrier: int | None = None  # the index, among the fleet's vessels, of the one that carries her
    unit: int | None = None  # its place among the fleet's units, unless she is carried


class Fleet(Record, dict=True):
    name: str
    enlisted: tuple[Member, ...]  # in the order of its units. At least one is a vessel, though she may be absent
    color: str | None = None
    emblem: str | None = None
    limit: int | float | None = None
    briefing: str = ""

    @classmethod
    def of(cls, name: str, enlisted: Sequence[Member]) -> "Fleet":
        """Raises CardgenError if none of them is a vessel."""
        if not any(own.card.is_vessel for own in enlisted):
            raise refusal("", *no_side(enlisted[0].card))
        return cls(name, tuple(enlisted))

    @cached_property
    def members(self) -> tuple[Member, ...]:
        """Its vessels that can fight. It has none if all are wrecked."""
        return tuple(own for own in self.enlisted if own.card.is_vessel and not own.card.condition.is_absent)

    @cached_property
    def extras(self) -> tuple[Member, ...]:
        """Its cards that are no vessels, such as events and officers."""
        return tuple(own for own in self.enlisted if not (own.card.is_vessel or own.card.condition.is_absent))

    @property
    def game(self) -> str:
        return self.enlisted[0].card.game

    @property
    def rulebook(self) -> Rulebook:
        return self.enlisted[0].card.rulebook

    @property
    def livery(self) -> Livery:
        return Livery(self.name, self.color or COLORS[0], self.emblem or EMBLEMS[0])

    @cached_property
    def cost(self) -> Cost | None:
        """None if none of its cards has a cost, or if their costs are in different units."""
        costs = [card.cost for card in self.paid_for if card.cost]
        if not costs or units_of(costs)[1:]:
            return None
        return next((own for own in costs if own.unit), costs[0]).of(sum(own.amount for own in costs))

    @property
    def points(self) -> int | float | None:
        """Its cost as a bare number."""
        return self.cost.number if self.cost else None

    @property
    def paid_for(self) -> list[Card]:
        return [card for member in (*self.members, *self.extras) for card in paid_for(member.card)]

    @property
    def names(self) -> set[str]:
        """The fleet's name, and the names of the cards that it uses."""
        return {self.name, *(own.card.posting.card for own in self.everyone if own.card.posting)}

    @property
    def size(self) -> int:
        return sum(1 + len(member.card.aboard) for member in self.members)

    @property
    def vessels(self) -> list[Vessel]:
        """Every vessel of the fleet, each followed by those that she carries."""
        return self._posted[: self.size]

    @property
    def absent(self) -> list[Vessel]:
        """Those that are wrecked, taken, or too damaged to fight. Whatever they carry is left out with them."""
        return [own for own in self.everyone if own.card.condition.is_absent]

    @property
    def cards(self) -> list[Card]:
        """Those of its vessels, and then its extras."""
        return [own.card for own in self._posted]

    def cards_in(self, battle: Battle) -> list[Card]:
        return [replace(card, posting=replace(card.posting, battle=battle)) for card in self.cards if card.posting]

    @cached_property
    def _posted(self) -> list[Vessel]:
        everyone, places, present = self.everyone, dict[int | None, int](), list[Vessel]()
        for number, own in enumerate(everyone):
            if not everyone[number if own.carrier is None else own.carrier].card.condition.is_absent:
                places[number] = len(present)
                present.append(replace(own, carrier=places.get(own.carrier)))
        return present

    @cached_property
    def everyone(self) -> list[Vessel]:
        """Its vessels and then its extras, with the absent too, so that none changes her number when another is lost.

        Here `carrier` is an index in this list.
        """
        listed: list[tuple[Member, int | None]] = []
        for member in sorted(self.enlisted, key=lambda own: not own.card.is_vessel):
            listed += [(member, None), *((own, len(listed)) for own in member.card.aboard)]
        names = _names([member for member, _ in listed])
        vessels = []
        for number, ((member, carrier), name) in enumerate(zip(listed, names, strict=True)):
            aboard = tuple(own for own, (_, on) in zip(names, listed, strict=True) if on == number)
            posting = Posting(self.livery, member.card.name, member.name is not None, aboard)
            vessels.append(
                Vessel(_posted(member.card, name, posting), carrier, member.unit if carrier is None else None)
            )
        return vessels


def paid_for(card: Card) -> list[Card]:
    """The card, and those that it carries unless its own cost includes theirs."""
    return [card] if card.cost and card.cost.covers_load else [card, *(own.card for own in card.aboard)]


def no_side(card: Card) -> tuple[str, str]:
    """The cause and the fix, where a card that is no vessel stands alone."""
    advice = f"Put it in a fleet that has a vessel. {_how_to_be_a_vessel(card)}"
    return f"{quote(card.name)} is no vessel, so it cannot be a side alone", advice


def _how_to_be_a_vessel(card: Card) -> str:
    return f"If each {card.kind} should have a sheet, a tile and a hex, give that kind vessel: true, under kinds."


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
    cover = replace(
        card.cover, color=color, look=look if isinstance(look, CreatureLook) else replace(look, color=color)
    )
    return replace(card, name=name, cover=cover, copies=1, posting=posting)


def unable_to_fight(fleet: Fleet) -> tuple[str, str]:
    """The cause and the fix, where a fleet with no vessel left is to be a side."""
    return f"{quote(fleet.name)} has no vessel left that can fight", "Repair one, or give it another."


def _review(sheet: FleetSheet) -> None:
    units, seen = sheet.design.units, set()
    review_units(sheet, "units", units)
    review_damage(sheet, units)
    for index, unit in enumerate(units):
        for place, name in enumerate(unit.names):
            if fold(name) in seen:
                sheet.error(("units", index, "names", place), f"two vessels are named {quote(name)}", "Rename one.")
            seen.add(fold(name))
    enlisted = members("units", units, sheet.linked)
    if not any(own.card.is_vessel for own in enlisted):
        advice = " ".join(["Add one.", *(_how_to_be_a_vessel(own.card) for own in enlisted[:1])])
        sheet.error(("units",), "this fleet has no vessel", advice)
    elif (fleet := Fleet("", tuple(own for own in enlisted if not units[own.unit].is_gone))).size > MOST_VESSELS:
        message = f"this fleet has {fleet.size:,} vessels, over the limit of {MOST_VESSELS}"
        sheet.error(("units",), message, "Those that are carried count too. Split it into several fleets.")
    elif len(fleet.extras) > MOST_EXTRAS:
        message = f"this fleet has {len(fleet.extras):,} cards that are no vessels, over the limit of {MOST_EXTRAS}"
        sheet.error(("units",), message, "Take some out.")


def _derive(kinds: Sequence[AnyKind], sheet: FleetSheet) -> Fleet:
    design = sheet.design
    enlisted = serving(sheet, design.units, kinds)
    fleet = Fleet(design.name, enlisted, design.color, design.emblem, design.limit, design.briefing)
    if fleet.limit is not None and fleet.members:
        with speaking(PLAIN_ENGLISH):  # its warnings quote costs
            _hold_limit(fleet, exact(fleet.limit), sheet)
    return fleet


def _hold_limit(fleet: Fleet, limit: Fraction, sheet: FleetSheet) -> None:
    cards = fleet.paid_for
    if (units := units_of(card.cost for card in cards if card.cost))[1:]:
        message = f"its cards' costs are in {' and '.join(units)}, which cannot be added, so the limit is not held"
        sheet.warn(("limit",), message, "Give every kind's cost the same unit.")
    elif not (cost := fleet.cost):
        advice = "Remove this line, or name a stat or a field as the cost of their kind, as in cost: price."
        sheet.warn(
            ("limit",), "this game has no points or other cost for these cards, so the limit is not held", advice
        )
    else:
        for name in dict.fromkeys(card.name for card in cards if card.is_vessel and not card.cost):
            sheet.warn(("limit",), f"{quote(name)} has no {cost.label}, so counts as 0", "Give her a cost.")
        if cost.amount > limit:
            over = f"{cost.of(cost.amount - limit).figure} over its limit of {cost.of(limit).figure}"
            facts = {"card": fleet.name, "stat": cost.name, "claimed": fleet.limit, "derived": cost.number}
            advice = f"{_working(cards)}. Take a {'card' if fleet.extras else 'vessel'} out, or raise the limit."
            message = f"{fleet.name} is {cost.in_full}, {over}"
            sheet.problems.append(Problem(sheet.place(("limit",)), message, advice, "warning", facts, fails_check=True))


def _working(cards: Iterable[Card]) -> str:
    costs = Counter((card.name, card.cost.figure) for card in cards if card.cost)
    return " + ".join(f"{f'{many} × ' * (many > 1)}{each} for {name}" for (name, each), many in costs.items())


def fleet_kind(kinds: Sequence[AnyKind]) -> AnyKind:
    """`kinds` are the game's own, which know what damage does to their vessels."""
    derive = partial(_derive, kinds)
    return Kind(
        "fleet", "fleets", FleetDesign, Record, _review, derive, links=lambda own: unit_links("units", own.units)
    )
