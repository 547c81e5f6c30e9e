"""A kind of definition, as a game registers it."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from cardgen.core.record import Record
from cardgen.rules.links import Link, Unit
from cardgen.rules.looks import Look
from cardgen.rules.worksheet import DesignT, StatsT, TablesT, Worksheet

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


class Projection(Record, Generic[ModelT]):
    """How a model leaves its game: on the front of a card, and as plain numbers for programs."""

    cover: Callable[[ModelT], Cover]
    weapons: Callable[[ModelT], Sequence[Figures]] = lambda _: ()
    attacks: Callable[[ModelT], Sequence[Figures]] = lambda _: ()
    carries: Callable[[ModelT], Sequence[Unit]] = lambda _: ()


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


AnyKind = Kind[Any, Any, Any, Any]
