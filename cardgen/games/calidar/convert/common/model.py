"""The neutral stat block that every reader yields."""

import re
from collections.abc import Callable

from cardgen.core.record import Mutable, Record

TRAIT = "Trait"
ACTION = "Action"
BONUS_ACTION = "Bonus action"
MULTIATTACK = r"M(?i:ulti[- ]?attacks?)"

Pairs = list[tuple[str, str]]  # labels with their values


class CannotConvert(Exception):
    """A file or a record that cannot be converted, and what its owner can do about it."""

    def __init__(self, cause: str, fix: str, line: int | None = None, *, option: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.fix = fix
        self.line = line
        self.option = option
        """Further advice, for a user of the command line."""


class Unrecognised(CannotConvert):
    """A file that may be sound, but holds no stat blocks."""


class NotASkyship(CannotConvert):
    """A vehicle that was read, but cannot be a skyship."""


class Paragraph(Mutable):
    """A named paragraph: a trait, an action, or one of a section such as "Reaction"."""

    name: str
    text: str
    section: str = TRAIT
    count: int = 1
    """How often a round it is used, where the source keeps that as a figure."""

    @property
    def is_multiattack(self) -> bool:
        return bool(re.match(MULTIATTACK, self.name, re.I))


class AttackRow(Mutable):
    """A row of the card's attack table. The comment goes to the file only."""

    name: str
    damage: str = ""
    count: int = 1
    notes: str = ""
    comment: str = ""
    is_rolled: bool = False
    """Whether the source gives it a roll to hit."""
    area: bool = False
    feet: int = 0
    """How far it carries. 0 is a blow at close quarters."""
    range_comment: str = ""
    recharge: str = ""
    recharge_comment: str = ""


class ShipWeapon(Mutable):
    """A vehicle's weapon, with the text of its attack."""

    name: str
    count: int = 1
    text: str = ""
    is_clear: bool = True
    """False for words of a list that do not say just what the ship carries, such as "up to 4 ballistae"."""


class Vehicle(Mutable):
    """What a vehicle's stat block has beside a creature's."""

    length: str = ""
    terrain: str = ""
    """Where it travels: any words for land, water, air or space."""
    drives: list[str] = []
    """Whatever names how it moves, such as "Sails" or "Helm"."""
    weapons: list[ShipWeapon] = []
    material: str = ""
    pace: str = ""
    """Its speed on a journey, or its rating in AD&D, which count where it has no speed in a round."""
    tons: str = ""


class StatBlock(Mutable):
    """A creature or a vehicle in its source's words. Figures stay text, so that one parser reads every format's."""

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
    ranged: str = ""
    """A second such line, of attacks that are shot or thrown."""
    credit: str = ""
    vehicle: Vehicle | None = None
    attacks: list[AttackRow] = []
    paragraphs: list[Paragraph] = []
    asides: Pairs = []
    """Labelled source material that has no place on a card, kept in comments."""
    remarks: list[str] = []
    warnings: list[str] = []
    """Doubts that the user should hear of without opening the file."""

    @property
    def old_school(self) -> bool:
        return self.system in ("osr", "osric")


class PendingBlock(Record):
    """A creature or ship that was found in a file. It is read later, so that a bad one cannot stop the others."""

    name: str
    read: Callable[[], StatBlock]
    line: int | None = None
    place: str = ""
    """Where a line number is no help: "record 12", or a sheet and row."""
    builds_on_others: bool = False
    """Whether it takes from other records, and so can only be read once all files are."""
