"""One definition, worked through its game's rules."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.core.record import Record
from cardgen.read.art.picture import Art
from cardgen.read.schema.reader import Key
from cardgen.rules.definition import Definition
from cardgen.rules.kind import Cover, Figures
from cardgen.rules.links import Unit
from cardgen.rules.livery import Battle, Livery, Posting
from cardgen.rules.revision import Contents, revision_of
from cardgen.rules.stat import Stat, value_text
from cardgen.rules.tables import TypedTables

REFERENCE = "reference"  # the kind of a rule card


class Ability(Record):
    name: str
    text: str = ""


class SmallPrint(Record):
    credit: str = ""
    # What on the card is not the rulebook's own.
    house_defaults: tuple[str, ...] = ()
    house_rules: tuple[str, ...] = ()
    unrecorded: tuple[str, ...] = ()  # house defaults that are printed, but left out of the contents


class Reference(Record):
    """The model of a rule card."""

    template: str
    tables: TypedTables
    quoted: tuple[str, ...] = ()  # the names of the tables that it may print


class Card(Definition, kw_only=True, dict=True):
    """Only `name`, `kind`, `game`, `stats`, `weapons`, `attacks`, `copies` and `revision` are public."""

    stats: dict[str, Any] = {}
    copies: int = 1
    weapons: list[Figures] = []
    attacks: list[Figures] = []
    workings: dict[str, Stat] = {}
    cover: Cover | None = None  # a reference card has none
    abilities: tuple[Ability, ...] = ()
    art: Art | None = None
    small_print: SmallPrint
    details: Contents  # its game's share of the contents
    folder: Path  # the deck's: no file outside it is loaded
    aboard: tuple["Member", ...] = ()
    posting: Posting | None = None  # where it is printed as one of a fleet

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
        return value_text(self.stats[name]) + ("†" if self.workings[name].why else "")

    @cached_property
    def contents(self) -> Contents:
        """Everything that the card prints: see `revision.py` before changing it."""
        small = self.small_print
        contents: Contents = {
            "name": self.name,
            "kind": self.kind,
            "game": self.game,
            "stats": {name: value for name, value in self.stats.items() if self.workings[name].printed},
            "overrides": {name: stat.why for name, stat in self.overrides.items()},
            "house_defaults": [label for label in small.house_defaults if label not in small.unrecorded],
            "house_rules": list(small.house_rules),
            "art": self.art.identity if self.art else None,
        }
        if self.art and self.art.fit:
            contents["art_fit"] = self.art.fit
        if self.art and self.art.focus:
            contents["art_focus"] = " ".join(f"{100 * share:g}%" for share in self.art.focus)
        if self.art and self.art.zoom > 1:
            contents["art_zoom"] = f"{self.art.zoom:g}"
        if cover := self.cover:
            contents |= {"subtitle": cover.subtitle, "badge": self.marked(cover.badge), "color": cover.color}
        contents |= self.details
        if posting := self.posting:
            contents |= {"fleet": posting.livery.fleet, "emblem": posting.livery.emblem}
            contents |= {"card": posting.card if posting.has_own_name else None, "aboard": list(posting.aboard)}
        if cover:
            contents["abilities"] = [{"name": ability.name, "text": ability.text} for ability in self.abilities]
        return contents | {"credit": small.credit}

    @cached_property
    def revision(self) -> str:
        """A short code that changes whenever the contents do."""
        return revision_of(self.contents)


class Member(Record):
    """One vessel of a unit."""

    card: Card
    name: str | None = None


def members(field: str, units: Sequence[Unit], linked: Mapping[Key, Definition]) -> tuple[Member, ...]:
    cards = [linked.get((field, index)) for index in range(len(units))]
    pairs = zip(cards, units, strict=True)
    return tuple(Member(card, name) for card, unit in pairs if isinstance(card, Card) for name in unit.vessels)
