"""A flyer as it is written, and as the rules make it."""

from typing import Literal

from cardgen.core.record import Record
from cardgen.games.sky_galleons.tables import DraftRules, FlyingParties, MutinyRules, PoleMine, Tables
from cardgen.rules.dice import Roll
from cardgen.rules.facings import Emplacement, Placed
from cardgen.rules.kind import CardDesign
from cardgen.rules.worksheet import Worksheet

Drive = Literal["steam", "screw galley", "kite"]
NOUNS: dict[Drive, str] = {"steam": "steam flyer", "screw galley": "screw galley", "kite": "kite"}


class GunEntry(Placed):
    type: str
    tons: int | float | None = None
    penetration: str | None = None
    damage: Roll | None = None
    rate: str | None = None
    range: str | None = None
    crew: int | None = None
    notes: str | None = None


class ShipDesign(CardDesign):
    hull_size: int
    tons: int | float
    armor: int
    guns: tuple[GunEntry, ...]
    crew: dict[str, int]
    crew_quality: str
    high_martian: bool
    pole_mine: bool
    drive: Drive | None = None
    engine_size: int | float | None = None
    turncranks: int | None = None
    speed: int | None = None
    hull_hits: int | None = None
    marines: int | None = None


class Stats(Record):
    hull_size: int
    tons: int | float
    armor: int
    lift: int | float
    ceiling: str
    speed: int
    turncranks: int
    marines: int
    officers: int
    crew: int


Sheet = Worksheet[ShipDesign, Tables, Stats]


class Gun(Record):
    """The game's gun tables are not included, so its figures are whatever the author wrote, such as 1/2 or (3)."""

    type: str
    penetration: str | None
    damage: Roll | None
    rate: str | None
    range: str | None
    crew: int | None
    tons: int | float | None
    notes: str | None


class Result(Record):
    faces: list[int]
    outcome: int | str  # a speed, or words


class Sprint(Record):
    uses: int
    rolls: list[Result]
    rest: int  # her speed in the next turn


class Boiler(Record):
    sides: int
    rolls: list[Result]


class Drafts(Record):
    rules: DraftRules
    holds_on: list[int]
    strong_holds_on: list[int]
    modifier: int


class Sabotage(Record):
    parties: int
    damage_dice: int
    succeeds_on: list[int]


class Mutiny(Record):
    rules: MutinyRules
    for_officers: int
    parties: int
    left_over: int
    ends_at: int


class Variants(Record):
    """Those that do not apply to the ship are None."""

    sprint: Sprint | None
    boiler: Boiler | None
    drafts: Drafts
    flying_parties: FlyingParties | None
    conveyers: FlyingParties | None  # on her sheet alone
    pole_mine: PoleMine | None
    sabotage: Sabotage | None
    mutiny: Mutiny | None


class Ship(Record):
    design: ShipDesign
    stats: Stats
    drive: Drive
    altitudes: dict[str, bool]  # each level from the lowest up, and whether she can reach it
    posts: dict[str, int]
    quality: int
    guns: tuple[Emplacement[Gun], ...]
    sides: int  # of the die
    variants: Variants
