"""A ship as it is written, the shape of tables.yaml, and a ship as the rules make it."""

from cardgen.core.record import Record
from cardgen.rules.facings import Sides
from cardgen.rules.kind import CardDesign
from cardgen.rules.looks import Mount, Section
from cardgen.rules.tables import Limits, TypedTables
from cardgen.rules.worksheet import Worksheet


class Weapon(Record, kw_only=True):
    """The preview gives few of these, so any may be unknown."""

    crew: int | None = None
    damage_step: int | None = None
    short_range: int | None = None
    long_range: int | None = None
    shots: int | None = None
    cost: int | None = None
    weight: int | None = None


class Spell(Record):
    name: str = "Spell"
    effect: int | None = None
    range: int | None = None


class BatteryEntry(Weapon):
    count: int
    at: Section
    side: Sides
    name: str = ""
    weapon: str = ""
    attack_step: int | None = None
    size: int | None = None
    challenge_rating: int | None = None
    spell: Spell | None = None
    circle: int | None = None
    notes: str | None = None


class Unit(Record):
    """A battery's crew, or boarders."""

    name: str
    attack_step: int
    size: int
    challenge_rating: int
    notes: str = ""


class Squad(Record):
    name: str
    size: int
    step: int | None = None
    notes: str = ""


class EliteTeam(Record):
    name: str
    adepts: int
    leader: str = ""
    notes: str = ""


class ShipDesign(CardDesign):
    speed: int
    maneuverability: int
    rating: int
    rating_step: int
    hull: str
    batteries: tuple[BatteryEntry, ...]
    weapons: tuple[BatteryEntry, ...]
    boarding_units: tuple[Unit, ...]
    squads: tuple[Squad, ...]
    elite_teams: tuple[EliteTeam, ...]
    captain: str = ""


class Defense(Record):
    base: int


class Maneuvers(Record):
    turn_minutes: int
    core: list[str]
    ranks_per_officer_maneuver: int


class Units(Record):
    size: Limits


class Squads(Record):
    size: Limits
    step_bonus: int


class EliteTeams(Record):
    adepts: Limits


class WeaponType(Weapon):
    spell_range_factor: int | None = None
    weaving_rounds: int | None = None
    alone: bool | None = None


class Tables(TypedTables):
    defense: Defense
    maneuvers: Maneuvers
    units: Units
    squads: Squads
    elite_teams: EliteTeams
    weapons: dict[str, WeaponType]


class Stats(Record):
    speed: int
    maneuverability: int
    rating: int
    rating_step: int
    physical_defense: int
    officer_maneuvers: int
    speed_step: int
    maneuverability_step: int
    battery_ratings: list[int]
    boarding_ratings: list[int]
    squad_bonuses: list[int]


Sheet = Worksheet[ShipDesign, Tables, Stats]


class Casting(Record):
    """How an arcane focus comes by its damage and range."""

    spell: Spell
    circle: int | None
    range_factor: int
    weaving_rounds: int | None

    def __str__(self) -> str:
        effect, circle, reach = (
            name if value is None else f"{name} {value}"
            for name, value in (("effect", self.spell.effect), ("circle", self.circle), ("range", self.spell.range))
        )
        return f"{self.spell.name}: {effect} + {circle}, reaching {self.range_factor} × its {reach}"


class Battery(Record):
    name: str
    mount: Mount
    unit: Unit | None  # an adept's figures may be unknown until play
    rating: int | None
    weapon_name: str  # empty where the battery is named after it
    weapon: Weapon
    casting: Casting | None
    notes: str | None


class Boarders(Record):
    unit: Unit
    rating: int


class DrilledSquad(Record):
    squad: Squad
    bonus: int

    @property
    def total(self) -> int | None:
        return None if self.squad.step is None else self.squad.step + self.bonus


class Ship(Record):
    design: ShipDesign
    stats: Stats
    core_maneuvers: list[str]
    turn_minutes: int
    batteries: tuple[Battery, ...]
    boarders: tuple[Boarders, ...]
    squads: tuple[DrilledSquad, ...]
    bonus_by_size: tuple[int, ...]  # from one person up to her largest squad
