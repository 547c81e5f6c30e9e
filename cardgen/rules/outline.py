"""What the card and sheet of a kind that is written as data show, as they print, before any of it is laid out."""

from typing import Any

from cardgen.core.record import Record
from cardgen.language.messages import gettext
from cardgen.rules.looks import Mount, Quarter


class Entry(Record):
    """One figure or a few words, with a label."""

    name: str
    label: str
    value: str  # with a dagger if it is overridden. Empty for a switch that is on
    unit: str = ""
    is_words: bool = False

    @property
    def caption(self) -> str:
        """For where the value stands alone, as in a band or a column."""
        return self.label if self.unit.casefold() in ("", self.label.casefold()) else f"{self.label} ({self.unit})"


class Paragraph(Record):
    label: str  # empty for a card's main text
    text: str


class Row(Record):
    name: str
    cells: tuple[str, ...]  # one for each of the list's heads. Empty where the item has no value
    count: int = 1
    number: int | None = None  # a weapon's, as on the diagram
    remark: str = ""
    weapons: int = 0  # how many it stands for, which is twice its count if it faces both sides
    parts: tuple["Row", ...] = ()  # the items of its own lists, such as a turret's guns. Their figures are remarks
    is_paired: bool = False  # its count is for each side
    item: int = 0  # its place in the list of weapons, from 1

    @property
    def tally(self) -> str:
        """What follows its name."""
        if self.is_paired:
            # Translators: Follows a weapon's name, where she has that many to port and as many to starboard.
            return gettext("×%(count)s each side", count=self.count)
        return f"×{self.count}" if self.count > 1 else ""


class Listing(Record):
    title: str
    heads: tuple[str, ...]
    rows: tuple[Row, ...]

    @property
    def is_weapons(self) -> bool:
        return any(own.weapons for row in self.rows for own in (row, *row.parts))


class Body(Record):
    """The running text of a card's back or of a sheet."""

    entries: tuple[Entry, ...] = ()
    paragraphs: tuple[Paragraph, ...] = ()
    listings: tuple[Listing, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.entries or self.paragraphs or self.listings)


class Track(Record):
    """Boxes to cross off."""

    label: str
    boxes: int
    marks: tuple[int, ...] = ()
    remark: str = ""
    rows: tuple[int, ...] = ()  # the boxes in each, where the game says
    # Where a unit's damage holds its losses: the key of a `DamageTrack`, and the `item` of its part, if it is one.
    key: str = ""
    item: int = 0


class Weapon(Record):
    """One entry in the list of weapons, or several that are alike."""

    number: int
    name: str
    count: int
    facings: dict[str, int]  # how many face each way
    mounts: tuple[Mount, ...]
    item: dict[str, Any]  # its fields and stats


class Diagram(Record):
    """What is drawn under the picture."""

    kind: str = "nothing"  # or plan, arcs, fans, armor, wind or track
    is_small: bool = False
    quarters: dict[str, Quarter] = {}  # for arcs, fans and armor
    speeds: tuple[int, ...] = ()  # for wind: from dead into it to dead before it
    track: Track | None = None


class Outline(Record):
    label: str  # of its kind
    badge: str  # empty if it has none
    corner: str
    details: str  # follow the subtitle
    scenery: str
    figures: tuple[Entry, ...]
    cost: Entry | None  # of a vessel, unless it is among the figures
    diagram: Diagram
    weapons: tuple[Weapon, ...]
    card: Body
    sheet: Body
    tracks: tuple[Track, ...]
    logs: tuple[str, ...]  # what the sheet notes round by round
    counters: dict[str, int] | None  # None for the usual ones
    compass: int  # its points, or 0 for a game without wind
