"""The shape of tables.yaml, with any house rules laid over it."""

from typing import Literal

from msgspec import field

from cardgen.core.record import Record
from cardgen.games.calidar.rules import battle_tables as battle
from cardgen.games.calidar.rules.design import Trajectory
from cardgen.games.calidar.rules.elements import Element
from cardgen.games.calidar.rules.notation import Rate, Recharge
from cardgen.rules.battlefield import Ground
from cardgen.rules.looks import Hull, Oars
from cardgen.rules.spans import Faces, Reach
from cardgen.rules.tables import Limits, TypedTables

MvTable = dict[str, list[int]]  # for each wind, MV at each point of sail


class Structure(Record):
    length_step: int
    round_again: bool
    hit_score_base: int


class HullType(Record):
    sr_factor: int | float
    ar: int
    picture: Hull | None = None
    wooden: bool = True
    airship: bool = False
    grade: str | None = field(default=None, name="class")
    sailing_class: str | None = None
    sail_bonus: int = 0
    crew_per_mast: int | None = None
    oars: Oars | None = None
    all_fight: bool = False


class Classes(Record):
    airship_with_engine: str
    airship_with_sails: str
    oars: str
    engine: str
    engine_length_up_to: dict[str, int]
    masts_up_to: dict[str, int]
    more_masts: str
    magic_length_up_to: dict[str, int]
    longer_magic: str
    magic_monster: str
    monster_sizes: dict[str, str]


class Crew(Record):
    per_mast: dict[str, int]
    per_mast_limits: Limits
    stokers: int
    stokers_limits: Limits
    feet_per_stoker_gang: int
    deckhands_percent: int
    feet_per_deckhand: int
    rowers: dict[str, int]
    feet_per_rower_bench: int
    part_bench_counts: bool
    marines_percent: int
    marines_step: int
    officers: int
    marine_officers: int
    crew_per_officer: int
    officers_rounding: Literal["nearest", "up", "down"]
    leaders: int
    crew_per_leaders: int


class Realm(Record):
    marines: str
    title: str | None = None
    color: str | None = None
    warship_class: str | None = None


class Innate(Record):
    oars: int
    engine: dict[str, int]
    magic: dict[str, int]


class Wind(Record):
    push: dict[str, int]
    points_percent: list[int]
    drives_percent: dict[str, int]
    headings: list[int]


class Handling(Record):
    turn: dict[str, int]
    turn_cost: int
    tight_turn_cost: int
    tight_turn_mv: int
    climb: dict[str, int]
    winged_climb: dict[str, int]
    winged_climb_cost: int
    descend: int
    dive_per_hex: int
    dive_factor: int


class WeaponType(Record):
    damage: str
    range: Reach
    shots: Rate
    crew: int
    trajectory: Trajectory | None = None
    swivels: bool | None = None
    ram: bool | None = None
    notes: str | None = None
    element: Element | None = None
    area: bool | None = None
    recharge: Recharge | None = None
    starfolk: bool | None = None


class Deck(Record):
    hit_on: dict[str, Faces]
    arc: int
    swivel_arc: int
    feet_per_weapon: int


class BuildLimits(Record):
    feet_per_mast: int
    most_feet_per_mast: int
    crew_per_foot: int
    carried_length_percent: int
    swarm: int


class DamageRules(Record):
    crippled_percent: int
    crippled_sinks: int
    masts_percent: int
    loose_cargo: str
    crew_lost_percent: list[int]
    crew_to_hit: list[int]
    crew_initiative: list[int]
    slow_sails_percent: int
    disabled: int
    disabled_of: int


class Boarding(Record):
    per_ten_percent: int
    epic_hero: int
    adventurers: int
    crew_life: int
    casualties_percent: dict[str, int]
    commander_falls_most: int


class Monsters(Record):
    sr_scale: int
    sr_least: int
    round_up: bool
    round_up_step: int


class Swarms(Record):
    hit_percent: int
    damage: int
    breaks_percent: int
    classes: list[str]


class System(Record):
    life_range: int
    ar_factor: int | float
    feet_per_mv: int
    ar_step: int = 1
    mv_most: int | None = None


class Conversion(Record):
    unarmored_ac: int
    ar_most: int
    mv_least: int
    d20: str
    descending_ac_base: dict[str, int]
    large_hit_dice: int


class Scale(Record):
    hex_feet: int
    round_seconds: int
    hero_actions: int


class Initiative(Record):
    die: int
    emergency: int


class Hitting(Record):
    always_hits: int
    always_fails: int
    picks_section: int
    picks_spot: int
    full_damage: int

    def percent(self, needed: int) -> int:
        """The chance of a hit that needs this roll, given the natural rolls that always hit or fail."""
        return 101 - max(min(needed, self.always_hits), self.always_fails + 1)


class Fire(Record):
    catches_on: Faces
    put_out_on: Faces


class Defense(Record):
    check_percent: int
    dragon_scales: int
    per_commander: int

    def needed(self, commander: int = 0, bonus: int = 0) -> int:
        """The least d100 that passes a check, given a commander's bonus and any from abilities."""
        return 101 - self.check_percent - self.per_commander * commander - bonus


class Options(Record):
    proportional_damage: bool
    critical_fires: bool
    plus_is_percent: bool
    plus_percent: int


class Tables(TypedTables):
    structure: Structure
    hulls: dict[str, HullType]
    armor: dict[str, int]
    classes: Classes
    crew: Crew
    realms: dict[str, Realm]
    sailing: dict[str, MvTable]
    innate: Innate
    wind: Wind
    handling: Handling
    ratings: dict[str, int]
    weapons: dict[str, WeaponType]
    deck: Deck
    limits: BuildLimits
    damage: DamageRules
    experience: dict[str, int]
    commanders: dict[str, int]
    boarding: Boarding
    monsters: Monsters
    swarms: Swarms
    systems: dict[str, System]
    conversion: Conversion
    scale: Scale
    initiative: Initiative
    hitting: Hitting
    fire: Fire
    defense: Defense
    options: Options
    setup: battle.Setup
    victory: battle.Victory
    weather: battle.Weather
    turning: battle.Turning
    altitude: battle.Altitude
    drift: dict[str, int]
    contact: battle.Contact
    targets: battle.Targets
    hit_effects: battle.HitEffects
    melee: battle.Melee
    monster_attacks: battle.MonsterAttacks
    terrain: battle.Terrain
    launching: battle.Launching
    anchoring: battle.Anchoring
    points: battle.Points

    @property
    def ground(self) -> Ground:
        return Ground(self.setup.columns, self.setup.rows, self.setup.apart, self.setup.wind)
