"""A starship as it is written, the shape of tables.yaml, and a starship as the rules make it."""

from typing import Literal

from msgspec import field

from cardgen.core.record import Record
from cardgen.rules.card import Ability
from cardgen.rules.dice import Roll
from cardgen.rules.kind import CardDesign
from cardgen.rules.looks import Quarter
from cardgen.rules.spans import Reach
from cardgen.rules.tables import TypedTables
from cardgen.rules.worksheet import Worksheet

ARCS = ("fore", "port", "starboard", "aft")


class Weapon(Record):
    name: str
    accuracy: int
    damage: Roll
    range: Reach
    arcs: tuple[str, ...]  # a definition may also say `sides` and `all`
    count: int
    effect_modifier: int
    notes: str = ""


class ShipDesign(CardDesign):
    hull: int
    threshold: int
    thrust: int
    turning_cost: int
    target_number: int
    armor: dict[str, int]
    effect_modifier: int
    weapons: tuple[Weapon, ...]
    systems: tuple[Ability, ...]
    role: str | None = field(default=None, name="class")
    faction: str | None = None


class EffectRoll(Record):
    die: int
    off_table: Literal["nearest row", "no effect"]


class Effect(Record):
    no_move: bool | None = None
    no_attacks: bool | None = None
    accuracy: int | None = None
    turning_cost: int | None = None
    thrust: int | None = None
    no_thrust: bool | None = None
    destroys: bool | None = None
    extra_damage: int | None = None
    text: str | None = None
    lasts: Literal["next round", "the battle"] | None = None


class Tables(TypedTables):
    effect_roll: EffectRoll
    effects: dict[str, Effect]


class Stats(Record):
    hull: int
    threshold: int
    thrust: int
    turning_cost: int
    target_number: int
    armor: dict[str, int]
    effect_modifier: int


Sheet = Worksheet[ShipDesign, Tables, Stats]


class Outcome(Record):
    """A row of an effects table."""

    first: int
    last: int
    effect: Effect


class Ship(Record):
    design: ShipDesign
    stats: Stats
    weapons: tuple[Weapon, ...]  # numbered from 1
    arcs: dict[str, Quarter]
    effect_die: int
    outcomes: tuple[Outcome, ...]  # by the face of the die, with her modifier counted in
