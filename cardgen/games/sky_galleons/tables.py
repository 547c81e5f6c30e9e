"""The shape of tables.yaml, with any house rules laid over it. A list holds faces of the die."""

from cardgen.core.record import Record
from cardgen.rules.tables import TypedTables


class Construction(Record):
    tons_per_hull_size: int
    steam_factor: int
    galley_full_speed: int
    galley_excess_divisor: int
    marines_per_hull_size: int


class Die(Record):
    sides: int


class SprintRules(Record):
    uses: int
    die_divisor: int
    rest_divisor: int


class BoilerRules(Record):
    explodes_on: list[int]
    speed_change: list[int]


class DraftRules(Record):
    met_on: list[int]
    strong_down: list[int]
    down: list[int]
    up: list[int]
    strong_up: list[int]
    holds_up_to: int
    strong_holds_up_to: int
    kite_modifier: int
    levels: int


class FlyingParties(Record):
    rise_on: list[int]
    fall_on: list[int]
    live_on: list[int]


class PoleMine(Record):
    tons: int
    pounds: int
    uses: int


class SabotageRules(Record):
    parties: int
    damage_dice: int
    succeeds_on: list[int]
    crack_succeeds_on: list[int]


class MutinyRules(Record):
    per_boarding_party: int
    per_critical_hit: int
    outnumbered: int
    per_officer: int
    enemy_outnumbered: int
    on_fire: int
    stops_from: int
    revolts_from: int
    party_size: int
    casualty_dice: int
    ends_at_percent: int


class Deck(Record):
    facing: str
    fan: int


class Tables(TypedTables):
    construction: Construction
    ceilings: dict[str, int | float]
    crew_quality: dict[str, int]
    dice: Die
    sprint: SprintRules
    boiler: BoilerRules
    drafts: DraftRules
    flying_parties: FlyingParties
    pole_mine: PoleMine
    sabotage: SabotageRules
    mutiny: MutinyRules
    deck: Deck
