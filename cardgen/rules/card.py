"""One definition, worked through its game's rules."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.cache import key_for
from cardgen.core.language import PLAIN_ENGLISH, Language
from cardgen.core.record import Record
from cardgen.read.art.picture import Art
from cardgen.read.schema.reader import Key
from cardgen.rules.condition import Condition, DamageTrack
from cardgen.rules.cost import Cost
from cardgen.rules.definition import Definition
from cardgen.rules.kind import Cover, Figures
from cardgen.rules.links import Unit
from cardgen.rules.livery import Battle, Livery, Posting
from cardgen.rules.outline import Body
from cardgen.rules.stat import Stat, value_text
from cardgen.rules.tables import TableKey, TypedTables

REFERENCE = "reference"  # the kind of a rule card


class Ability(Record):
    name: str
    text: str = ""
    effects: dict[str, Any] = {}  # as written, in a game whose abilities have any


class SmallPrint(Record):
    credit: str = ""
    # What on the card is not the rulebook's own.
    house_defaults: tuple[str, ...] = ()
    house_rules: tuple[str, ...] = ()


class Reference(Record):
    """The model of a rule card."""

    template: str
    tables: TypedTables
    quoted: tuple[str, ...] = ()  # the names of the tables that it may print
    values: dict[str, Any] = {}  # those tables as plain data, in a game that is written as data
    signed: tuple[TableKey, ...] = ()  # the cells that the game writes with a plus
    spellings: dict[str, str] = {}  # the initialisms in the game's labels, by their small letters
    units: dict[TableKey, str] = {}  # of the cells that have any


class Card(Definition, kw_only=True, dict=True):
    stats: dict[str, Any] = {}
    copies: int = 1
    weapons: list[Figures] = []
    attacks: list[Figures] = []
    effects: Figures = {}
    traits: Figures = {}
    workings: dict[str, Stat] = {}
    cover: Cover | None = None  # a reference card has none
    own_subtitle: str = ""  # as its definition gives it. The cover has the one that prints
    own_texts: tuple[str, ...] = ()  # the other words of its definition that are printed
    abilities: tuple[Ability, ...] = ()
    additions: Body = Body()  # the fields and stats that cardgen.yaml adds to its kind
    waived: tuple[str, ...] = ()  # a footnote for each check that it breaks with a reason
    is_vessel: bool = True  # it has a record sheet, a tile and a place on the map
    cost: Cost | None = None
    own_fields: dict[str, Any] = {}  # the values of those of its fields that are written as data
    art: Art | None = None
    small_print: SmallPrint
    folder: Path  # the deck's: no file outside it is loaded
    language: Language = PLAIN_ENGLISH  # in which it prints. Its name and its figures are the same in any
    aboard: tuple["Member", ...] = ()
    posting: Posting | None = None  # where it is printed as one of a fleet
    tracks: tuple[DamageTrack, ...] = ()  # what a vessel can lose
    condition: Condition = Condition()  # as one of a fleet. Of her figures, it can change `cost` alone

    def __repr__(self) -> str:
        return f"Card(name={self.name!r}, kind={self.kind!r}, game={self.game!r}, stats={self.stats!r})"

    @property
    def livery(self) -> Livery | None:
        return self.posting.livery if self.posting else None

    @property
    def battle(self) -> Battle | None:
        return self.posting.battle if self.posting else None

    @property
    def overrides(self) -> dict[str, Stat]:
        return {name: stat for name, stat in self.workings.items() if stat.why and stat.printed}

    def marked(self, name: str) -> str:
        """A stat as text, with a dagger if it is overridden."""
        stat = self.workings[name]
        return (stat.text or value_text(stat.value)) + ("†" if stat.why else "")

    @cached_property
    def digest(self) -> str:
        """Of all that a view can show of it, but for its number of copies. Only this version of cardgen can use it."""
        marks = [(name, stat.label, stat.why, stat.printed, stat.in_print) for name, stat in self.workings.items()]
        art = self.art and (self.art.identity, self.art.fit, self.art.focus, self.art.zoom)
        posting = self.posting and replace(self.posting, battle=None)
        shown = (
            self.stats,
            marks,
            self.cover,
            self.abilities,
            self.additions,
            self.waived,
            self.is_vessel,
            art,
            self.small_print,
            posting,
            self.condition,
            self.language.digest,
        )
        return key_for(self.name, self.kind, self.game, self.rulebook, self.model, shown)


class Member(Record):
    """One of a unit's cards."""

    card: Card
    name: str | None = None
    unit: int = 0  # its place among the units


def members(field: str, units: Sequence[Unit], linked: Mapping[Key, Definition]) -> tuple[Member, ...]:
    cards = [linked.get((field, index)) for index in range(len(units))]
    return tuple(
        Member(card, name, index)
        for index, (card, unit) in enumerate(zip(cards, units, strict=True))
        if isinstance(card, Card)
        for name in unit.vessels
    )
