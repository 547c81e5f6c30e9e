"""The neutral stat block that every reader yields."""

from collections.abc import Callable
from dataclasses import dataclass, field

TRAIT = "Trait"
ACTION = "Action"


class Unreadable(Exception):
    """A file or a record that cannot be converted, and what its owner can do about it."""

    def __init__(self, cause: str, fix: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.fix = fix
        self.line = line


@dataclass
class Paragraph:
    """A named paragraph: a trait, an action, or one of a section such as "Reaction"."""

    name: str
    text: str
    section: str = TRAIT


@dataclass
class Attack:
    """A row of the card's attack table. The comment goes to the file only."""

    name: str
    damage: str = ""
    count: int = 1
    notes: str = ""
    comment: str = ""


@dataclass
class StatBlock:
    """A creature in its source's own words. Figures stay text, so that one parser reads them for every format."""

    name: str = ""
    system: str = ""
    system_is_guess: bool = False
    basic_fantasy: bool = False
    size: str = ""
    creature_type: str = ""
    armor: str = ""
    hit_dice: str = ""
    hit_points: str = ""
    constitution: str = ""
    speed: str = ""
    fly: str = ""
    tells_speed: bool = False
    """Whether the source has a place for a flying speed, so that an empty one means that it does not fly."""
    routine: str = ""
    """An old-school attack line, such as "2 claws, 1 bite"; `damage` runs parallel to it."""
    damage: str = ""
    credit: str = ""
    attacks: list[Attack] = field(default_factory=list)
    paragraphs: list[Paragraph] = field(default_factory=list)
    asides: list[tuple[str, str]] = field(default_factory=list)
    """Labelled source material that has no place on a card, kept in comments."""
    remarks: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """Doubts that the user should hear of without opening the file."""

    @property
    def old_school(self) -> bool:
        return self.system in ("osr", "osric")


@dataclass(frozen=True)
class Record:
    """One creature of a file. Reading is put off, so that a bad record cannot stop the others."""

    name: str
    read: Callable[[], StatBlock]
    line: int | None = None
    place: str = ""
    """Where a line number is no help: "record 12", or a sheet and row."""
    is_copy: bool = False
    """Whether it builds on another record, and so can only be read once all files are."""
