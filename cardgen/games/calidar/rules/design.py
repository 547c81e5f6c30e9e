"""Ships and monsters as their authors write them. schema.yaml has the ranges, defaults and help."""

from typing import Literal

from cardgen.core.record import Record
from cardgen.games.calidar.rules.elements import Element, Elements
from cardgen.games.calidar.rules.notation import Rate, Recharge
from cardgen.rules.facings import Sides
from cardgen.rules.kind import CardDesign
from cardgen.rules.links import Unit
from cardgen.rules.looks import Cut, Oars, Section
from cardgen.rules.spans import Reach

Propeller = Literal["paddle", "screw"]
Trajectory = Literal["line of sight", "parabolic"]
Size = Literal["small", "human", "horse", "large", "colossal"]
Flight = Literal["wings", "magic", "none"]


class Effects(Record):
    """What an ability does. Each number is added to the vessel's own."""

    sr: int = 0
    ar: int = 0
    mv: int = 0
    turn: int = 0
    to_hit: int = 0
    damage: int = 0
    initiative: int = 0  # taken off the roll, so more is better
    boarding: int = 0
    defense: int = 0  # percentage points on defense checks
    mends: int = 0  # SR regained in each round
    immune: Elements = Elements()  # no damage, and no fire
    resists: Elements = Elements()  # half damage, rounded up


class AbilityEntry(Record):
    name: str
    text: str = ""
    effects: Effects = Effects()


class Heroes(Record):
    epic: int = 0
    adventurers: int = 0


class Sails(Record):
    sets: int
    masts: int  # in one set
    cut: Cut
    stabilizers: int
    crew_per_mast: int | None = None


class Engine(Record):
    stokers: int | None = None
    type: Propeller | None = None


class WeaponEntry(Record):
    type: str
    at: Section
    side: Sides
    count: int
    damage: str | None = None
    range: Reach | None = None
    shots: Rate | None = None
    crew: int | None = None
    trajectory: Trajectory | None = None
    swivels: bool | None = None
    notes: str | None = None
    element: Element | None = None
    area: bool | None = None
    recharge: Recharge | None = None
    starfolk: bool | None = None


class ShipDesign(CardDesign):
    length: int | float
    hull: str
    realm: str
    magic: bool
    anchored: bool
    marines: bool | int
    carries: tuple[Unit, ...]
    experience: str
    commander: str
    weapons: tuple[WeaponEntry, ...]
    abilities: tuple[AbilityEntry, ...]
    heroes: Heroes
    crew_life: int | None = None
    armor: str | None = None
    element: Element | None = None  # of her dragon scales
    sails: Sails | None = None
    oars: Oars | None = None
    engine: Engine | bool = False


class Source(Record):
    """A monster's figures in another game."""

    system: str | None = None
    life_points: int | None = None
    life_range: int | None = None
    ac: int | None = None
    fly: int | float | None = None


class AttackEntry(Record):
    name: str
    count: int
    area: bool
    damage: str = ""
    range: Reach | None = None
    recharge: Recharge | None = None
    notes: str = ""
    element: Element | None = None


class MonsterDesign(CardDesign):
    size: Size
    flight: Flight
    source: Source
    flock: bool
    attacks: tuple[AttackEntry, ...]
    abilities: tuple[AbilityEntry, ...]
    rides_wind: bool
    body: str | None = None
    sr: int | None = None
    ar: int | None = None
    mv: int | None = None
    swarm: int | None = None
