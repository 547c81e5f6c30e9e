"""A ship as it is written, the shape of tables.yaml, and a ship as the rules make it."""

from typing import Literal

from cardgen.core.record import Record
from cardgen.rules.dice import Roll
from cardgen.rules.facings import Emplacement, Placed
from cardgen.rules.kind import CardDesign
from cardgen.rules.tables import TypedTables
from cardgen.rules.worksheet import Worksheet


class WeaponEntry(Placed):
    type: str
    damage: Roll | None = None
    range: int | None = None
    ram: bool | None = None
    arcing: bool | None = None
    notes: str | None = None


class ShipDesign(CardDesign):
    hd: int
    armor: int
    sails: int
    player: bool
    upgrades: tuple[str, ...]
    weapons: tuple[WeaponEntry, ...]
    characters: int | None = None


class Movement(Record):
    speed_per_sail: int
    hex_cost: int
    turn_cost: int


class Wind(Record):
    die: int
    shift: int
    downwind_factor: int | float
    upwind_factor: int | float
    upwind_slows: Literal["sails", "speed"]
    least_speed: int
    rounding: str


class Crew(Record):
    hd_per_crew: int


class Limits(Record):
    upgrades: int
    hd_per_player_upgrade: int
    rams: int


class Combat(Record):
    defense_die: int
    hd_lost: int
    boarding_die: int
    crew_lost: int


class Actions(Record):
    come_about_steps: int
    repair_hd: int
    temporary_hd_held: int
    ram_back_percent: int
    crack_shot_turns: int


class Effects(Record):
    speed: int | None = None
    sails: int | None = None  # for full sail alone, and whatever the wind
    crew: int | None = None
    free_armor: int | None = None
    night_dice: int | None = None
    weapons: int | None = None
    notes: str | None = None


class WeaponType(Record):
    facing: str | None = None
    damage: Roll | None = None
    range: int | None = None
    ram: bool | None = None
    ram_bonus: int | None = None
    arcing: bool | None = None
    notes: str | None = None


class Deck(Record):
    facing: str
    fan: int
    weapons_per_hd: int


class Tables(TypedTables):
    movement: Movement
    wind: Wind
    crew: Crew
    limits: Limits
    combat: Combat
    actions: Actions
    upgrades: dict[str, Effects]
    weapons: dict[str, WeaponType]
    deck: Deck


class Stats(Record):
    hd: int
    armor: int
    sails: int
    speed: int
    speed_downwind: int
    speed_upwind: int
    crew: int


Sheet = Worksheet[ShipDesign, Tables, Stats]


class Upgrade(Record):
    name: str
    effects: Effects
    count: int = 1


class Weapon(Record):
    type: str
    damage: Roll | None
    range: int | None
    ram: bool | None
    ram_bonus: int | None
    arcing: bool
    notes: str | None


class Shift(Record):
    """How the wind turns each round."""

    die: int
    shift: int


class Play(Record):
    """The figures that every ship quotes."""

    movement: Movement
    wind: Shift
    combat: Combat
    actions: Actions


class Ship(Record):
    design: ShipDesign
    stats: Stats
    upgrades: tuple[Upgrade, ...]
    weapons: tuple[Emplacement[Weapon], ...]
    play: Play
    spells_out_actions: bool  # only a ship with little else to say has room for that on her card

    @property
    def oar_hexes(self) -> int:
        """What full sail gains, whatever the wind."""
        return sum((upgrade.effects.sails or 0) * upgrade.count for upgrade in self.upgrades)

    @property
    def crew_stands_in(self) -> bool:
        """A player's ship that does not say how many play."""
        return self.design.player and self.design.characters is None

    @property
    def ram_bonus(self) -> int | None:
        """None if she has no ram."""
        return max((weapon.figures.ram_bonus or 0 for weapon in self.weapons if weapon.figures.ram), default=None)

    @property
    def speeds(self) -> list[int]:
        """On each heading, from upwind to downwind."""
        across = max(self.stats.speed, 0)
        return [self.stats.speed_upwind, across, across, self.stats.speed_downwind]
