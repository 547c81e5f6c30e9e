"""The types of the tables that stand in for Heard's missing ones, and of the table for points."""

from typing import Literal

from msgspec import field

from cardgen.core.record import Record
from cardgen.games.calidar.rules.elements import Element
from cardgen.games.calidar.rules.notation import Recharge
from cardgen.rules.spans import Faces, Reach

Outcome = Literal["retreat", "shift right", "locked", "shift left", "surrender"]


class Setup(Record):
    columns: int
    rows: int
    apart: int
    wind: str


class Victory(Record):
    rounds: int
    quiet_rounds: int
    swarm_flees: bool


class Weather(Record):
    die: int
    backs_on: Faces
    veers_on: Faces
    drops_on: Faces
    rises_on: Faces
    gale_mast_on: Faces


class Turning(Record):
    modifier: int
    emergency_sides: int
    crippled_hexes: int


class Altitude(Record):
    range_per_level: int


class Contact(Record):
    collides_on: Faces
    collision: str
    grapples_on: Faces
    ram_run: int
    ram_recoil_percent: int


class Targets(Record):
    ship_feet: list[int]
    ships: list[int]
    monsters: dict[str, int]


class LeastDamage(Record):
    mast: int
    weapon: int


class HitEffects(Record):
    die: int
    # In each column, the rolls that strike the crew, a mast and a weapon.
    masted: dict[str, Faces]
    airship: dict[str, Faces]
    other: dict[str, Faces]
    least_casualties: int
    least_damage: LeastDamage
    rolls_over_on: Faces
    bounces_on: Faces


class MeleeResult(Record):
    outcome: Outcome
    least: list[int] | None = field(default=None, name="from")
    boarders: str | None = None  # how heavy their casualties are
    defenders: str | None = None


class Melee(Record):
    die: int
    odds: list[str]
    results: dict[str, MeleeResult]


class MonsterAttacks(Record):
    range: Reach
    area_range: Reach
    area_recharge: Recharge
    checked_percent: int
    scales_resist: Element


class Terrain(Record):
    cloud_to_hit: int
    lightning_on: Faces
    lightning: str


class Launching(Record):
    per_round: int


class Anchoring(Record):
    points_share: float


class Points(Record):
    printed: bool
    ship_scale: float
    ship_firepower_power: float
    ship_staying_power: float
    monster_scale: float
    monster_firepower_power: float
    monster_staying_power: float
    speed_power: float
    turn_power: float
    per_hex: float
    per_shot: float
    off_side_share: float
    area_share: float
    per_to_hit: float
    ram_share: float
    per_boarder: float
    crew_power: float
    per_boarding_bonus: float
    spare_sr: float
    frail_rig_share: float
    airship_share: float
    ship_armor_power: float
    monster_armor_power: float
    monster_extra_sr: float
    monster_reach_share: float
    weapon_count_power: float
    fire_share: float
    dismasting_share: float
    defenders_power: float
    only_sails_share: float
    mending_rounds: float
    per_initiative: float
    per_defense: float
    fire_ward: float
    other_ward: float
    steepness: float  # how quickly the odds of a duel rise with the ratio of the two vessels' points
