"""A kind of definition, as a game registers it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from cardgen.core.problems import Problem
from cardgen.core.record import Record
from cardgen.rules.condition import Condition, DamageTrack
from cardgen.rules.cost import Cost
from cardgen.rules.links import Link, Unit
from cardgen.rules.looks import Look
from cardgen.rules.outline import Body, Outline
from cardgen.rules.tables import Tables
from cardgen.rules.worksheet import AnySheet, DesignT, StatsT, TablesT, Worksheet

ModelT = TypeVar("ModelT")
Figures = dict[str, Any]  # a weapon or an attack as `stats --format json` gives it


class Design(Record, kw_only=True):
    """A definition as its author wrote it. Each kind adds the fields of its schema."""

    name: str


class CardDesign(Design, kw_only=True):
    subtitle: str | None = None
    color: str | None = None


class Cover(Record):
    """What any game's card, tile or sheet shows of its subject at a glance."""

    subtitle: str
    badge: str  # the name of the stat in the hexagon
    color: str
    look: Look


class Damaged(Record, Generic[ModelT]):
    """What a game makes of a vessel's losses."""

    model: ModelT  # its stats are those of the whole vessel
    stat: str  # the cost that her losses lower
    cost: int
    unfit: str = ""  # why she cannot fight, if she cannot


class Projection(Record, Generic[ModelT]):
    """How a model leaves its game: on the front of a card, and as plain numbers for programs."""

    cover: Callable[[ModelT], Cover]
    weapons: Callable[[ModelT], Sequence[Figures]] = lambda _: ()
    attacks: Callable[[ModelT], Sequence[Figures]] = lambda _: ()
    effects: Callable[[ModelT], Figures] = lambda _: {}  # the sum of its abilities'
    traits: Callable[[ModelT], Figures] = lambda _: {}  # whatever else counts in battle, and is no stat
    carries: Callable[[ModelT], Sequence[Unit]] = lambda _: ()
    texts: Callable[[ModelT], Iterable[str]] = lambda _: ()  # its author's own words, which print through `card_text`
    # "weapons" or "attacks", with the keys of their figures, for users' formulas to name.
    columns: Mapping[str, tuple[str, ...]] = {}
    tracks: Callable[[ModelT], Sequence[DamageTrack]] = lambda _: ()  # what she can lose
    damaged: Callable[[ModelT, Condition, Any], Damaged[ModelT]] | None = None  # it also takes the typed tables


class DataModel(Record):
    """The model of a kind that is written as data."""

    values: dict[str, Any]  # every field, stat and line of working, as plain data
    outline: Outline
    cover: Cover
    weapons: list[Figures]
    tracks: tuple[DamageTrack, ...] = ()


class Worked(Record):
    model: DataModel | None  # None for a kind that is written in Python
    additions: Body  # the fields and stats that cardgen.yaml adds
    waived: tuple[str, ...]  # a footnote for each check that it breaks with a reason
    cost: Cost | None = None
    texts: tuple[str, ...] = ()  # its author's own words, which print through `card_text`


class OwnRules(Protocol):
    """The part of a kind's rules that is written as data, which may be all of them."""

    @property
    def fields(self) -> Sequence[str]: ...

    def work_out(
        self, sheet: AnySheet, fields: Mapping[str, Any], tables: Tables, lists: Mapping[str, Any]
    ) -> Worked | None:
        """Runs after the kind's own `derive`. None if there are errors, which go on the sheet.

        What prints is worded in the language that is being spoken. Nothing else depends on that.
        """

    def problems_with(self, tables: Tables) -> list[Problem]:
        """Unknown names in the formulas that house rules have put in the tables."""


class Kind(Record, Generic[DesignT, TablesT, StatsT, ModelT], eq=False):
    name: str
    folder: str  # where a project keeps them
    design: type[DesignT]
    stats: type[StatsT]
    # Reports designs that break the rules. `derive` runs only if it finds no error.
    review: Callable[[Worksheet[DesignT, TablesT, StatsT]], None]
    derive: Callable[[Worksheet[DesignT, TablesT, StatsT]], ModelT]
    projection: Projection[ModelT] | None = None  # None for a definition that is no card
    sample: str = ""  # the name of the one that a new project starts with, if it has one
    # The definitions that it names. The deck finds them, and puts them in the worksheet's `linked`.
    links: Callable[[DesignT], Sequence[Link]] = lambda _: ()
    own: OwnRules | None = None
    cost: str = ""  # the stat or field that a fleet's limit is held against
    is_vessel: bool = True  # it has a record sheet, a tile and a place on the map


AnyKind = Kind[Any, Any, Any, Any]
