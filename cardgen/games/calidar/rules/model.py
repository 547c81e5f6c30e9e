"""Ships and monsters as the rules make them: what cards are printed from and battles are fought with."""

from collections.abc import Sequence
from typing import Self

from msgspec import field

from cardgen.core.record import Record
from cardgen.games.calidar.rules.battle_tables import HitEffects, Melee, MonsterAttacks, Turning, Weather
from cardgen.games.calidar.rules.design import Effects, Engine, MonsterDesign, Sails, ShipDesign, Source
from cardgen.games.calidar.rules.elements import Element, Elements
from cardgen.games.calidar.rules.notation import Rate, Recharge
from cardgen.games.calidar.rules.point_figures import Profile
from cardgen.games.calidar.rules.tables import (
    Boarding,
    DamageRules,
    Defense,
    Fire,
    Handling,
    Hitting,
    HullType,
    Initiative,
    MvTable,
    Options,
    Realm,
    Tables,
)
from cardgen.rules.battlefield import Aim
from cardgen.rules.dice import Dice
from cardgen.rules.looks import Mount, Oars
from cardgen.rules.spans import Faces, Reach
from cardgen.rules.worksheet import Worksheet


class Stats(Record):
    sr: int
    ar: int
    hit_score: int
    grade: str = field(name="class")
    mv: int
    mv_table: MvTable
    turn: int
    climb: int
    points: int


class ShipStats(Stats):
    topfolk: int
    stokers: int
    deckhands: int
    airmen: int
    rowers: int
    artillerists: int
    marines: int
    crew: int
    officers: int


class MonsterStats(Stats):
    # Only a swarm has these stats.
    hit_bonus: int = 0
    damage_bonus: int = 0


ShipSheet = Worksheet[ShipDesign, Tables, ShipStats]
MonsterSheet = Worksheet[MonsterDesign, Tables, MonsterStats]
Sheet = ShipSheet | MonsterSheet


class Damage(Record):
    rating: str  # such as 2Hi+8
    dice: Dice  # the dice that the rating stands for
    rider: str = ""  # whatever follows it, such as "plus 2Lo fire"
    added: Dice = Dice()  # the dice that the rider adds to every hit
    parts: tuple[tuple[Element | None, Dice], ...] = ()  # the total, with one part for each element
    rider_pieces: tuple[tuple[str, Dice | None], ...] = ()  # the rider, cut after each rating, with that rating's dice

    @property
    def total(self) -> Dice:
        return self.dice + self.added

    @property
    def fire(self) -> Dice:
        return dict(self.parts).get("fire", Dice())

    @property
    def elements(self) -> tuple[Element, ...]:
        return tuple(element for element, _ in self.parts if element)

    def __str__(self) -> str:
        return f"{self.rating} {self.rider}".strip()


class Weapon(Record):
    """All of a ship's weapons that have the same figures. They share a number on the deck plan."""

    number: int
    type: str
    damage: Damage
    reach: Reach
    rate: Rate
    crew: int  # for each
    parabolic: bool
    swivels: bool
    ram: bool
    notes: str
    mounts: tuple[Mount, ...]
    area: bool = False
    recharge: Recharge | None = None  # in place of reloading
    starfolk: bool = False  # it cannot pinpoint

    @property
    def shoots(self) -> bool:
        return bool(self.rate.shots) and not self.ram

    @property
    def count(self) -> int:
        return sum(mount.count for mount in self.mounts)


class Attack(Record):
    name: str
    count: int
    damage: Damage | None
    reach: Reach
    area: bool
    recharge: Recharge | None
    notes: str

    @property
    def is_plain(self) -> bool:
        """Whether the attack is made in the target's hex, and can be made in every round."""
        return self.reach.is_contact and not (self.area or self.recharge)


class Drives(Record):
    sails: Sails | None
    oars: Oars | None
    engine: Engine | None
    magic: bool

    @property
    def masts(self) -> int:
        """The number of masts in all sets together."""
        return self.sails.sets * self.sails.masts if self.sails else 0

    @property
    def innate(self) -> list[str]:
        """The names of the drives that need no wind."""
        return [name for name, has in (("oars", self.oars), ("engine", self.engine), ("magic", self.magic)) if has]


class Movement(Record):
    drive: str  # the main one
    innate: dict[str, int]  # the MV of each drive but sails
    by_drive: dict[str, MvTable]
    handling: Handling
    headings: list[int]  # the point of sail of each heading, counting from 1
    descend: int
    dive: int | None = None  # levels straight down, with wings
    drifts: bool = False


class Quality(Record):
    to_hit: int
    boarding_for_crew: int  # with heroes and effects
    boarding_for_commander: int

    @property
    def boarding(self) -> int:
        return self.boarding_for_crew + self.boarding_for_commander


class CrewLoss(Record):
    """The penalties for having lost this many of the crew."""

    lost: int
    to_hit: int
    initiative: int


UNHARMED = CrewLoss(0, 0, 0)


class Thresholds(Record):
    crippled_at: int  # SR left
    sinks: int
    crew: tuple[CrewLoss, ...]
    slow_sails_at: int  # crew lost
    half_mv_at: int | None  # masts lost
    loose_cargo: Damage
    rolls_over_on: Faces  # with one row of masts left
    casualties: dict[str, int]  # of a boarding at full crew, by how heavy they are

    def crew_loss(self, lost: int) -> CrewLoss:
        """The worst stage that losing this many has reached."""
        reached = (stage for stage in self.crew if lost >= stage.lost > 0)
        return max(reached, key=lambda stage: stage.lost, default=UNHARMED)


class Quoted(Record):
    """The rules of play that any record sheet repeats."""

    initiative: Initiative
    hitting: Hitting
    hit_effects: HitEffects
    defense: Defense
    monster_attacks: MonsterAttacks
    options: Options

    @classmethod
    def of(cls, tables: Tables) -> Self:
        return cls(*(getattr(tables, name) for name in cls.__struct_fields__))


class ShipQuoted(Quoted):
    damage: DamageRules
    boarding: Boarding
    melee: Melee
    fire: Fire
    weather: Weather
    turning: Turning


class PriorDamage(Record):
    """What a vessel has lost before a battle starts."""

    sr: int = 0
    crew: int = 0
    masts: tuple[int, ...] = ()  # in each row
    weapons: tuple[tuple[Mount, int], ...] = ()
    has_lost_commander: bool = False
    points: int = 0  # what she is worth now

    def lost_at(self, mount: Mount | None) -> int:
        return sum(lost for own, lost in self.weapons if own == mount)


class Carried(Record):
    """One unit that a ship has aboard."""

    card: str
    names: tuple[str | None, ...]  # one for each vessel
    model: "Ship | Monster"


class Ship(Record):
    design: ShipDesign
    stats: ShipStats
    hull: HullType
    realm: Realm
    drives: Drives
    movement: Movement
    weapons: tuple[Weapon, ...]
    hit_on: dict[str, Faces]
    natural_hit: int | None  # the roll that always hits, where it is below what is needed
    quality: Quality
    thresholds: Thresholds
    quoted: ShipQuoted
    size_modifier: int  # to each roll to hit her
    profile: Profile
    effects: Effects
    scales: Element | None  # what her dragon scales guard against
    crew_life: int
    carried: tuple[Carried, ...] = ()
    launches: int = 0  # in a round, if she carries any
    prior: PriorDamage | None = None  # as one of a fleet

    @property
    def needed_to_hit(self) -> int:
        return self.stats.hit_score - self.size_modifier

    def why_never(self, aim: Aim) -> str:
        return "is anchored, and so can never escape" if aim == "escape" and self.design.anchored else ""

    @property
    def rig(self) -> Sails | None:
        """The sails that count in battle. At anchor none do."""
        return None if self.design.anchored else self.drives.sails

    def steers_with(self, standing: Sequence[int]) -> bool:
        """`standing` is the masts left in each row."""
        return all(standing) or bool(self.drives.innate)

    def is_unstable_with(self, standing: Sequence[int]) -> bool:
        """With only one of several rows of masts left, she drops sail and cannot aim."""
        return len(standing) > 1 >= sum(map(bool, standing))

    def speeds_with(self, standing: Sequence[int], wind: str) -> list[int]:
        """Her MV at each point of sail, in a wind of this strength."""
        whole, lost = self.stats.mv_table[wind], self.drives.masts - sum(standing)
        if not (standing and lost):
            return whole
        if not (is_unstable := self.is_unstable_with(standing)) and lost < (self.thresholds.half_mv_at or 1):
            return whole
        return self.reduced_speeds(wind, has_sail=any(standing) and not is_unstable)

    def reduced_speeds(self, wind: str, *, has_sail: bool) -> list[int]:
        """Her MV at each point of sail, once her sails give only half, or nothing."""
        by_drive = {drive: table[wind] for drive, table in self.movement.by_drive.items()}
        # An overridden MV table names no drives, so all of it is taken to come from the sails.
        by_drive["sails"] = [mv // 2 if has_sail else 0 for mv in by_drive.get("sails", self.stats.mv_table[wind])]
        return [max(point) for point in zip(*by_drive.values(), strict=True)]

    @property
    def armor(self) -> str | None:
        return self.design.armor if self.hull.wooden else None

    @property
    def mounts(self) -> list[Mount]:
        # The plan runs from stern to bow, and a ram stands foremost.
        return [mount for weapon in sorted(self.weapons, key=lambda weapon: weapon.ram) for mount in weapon.mounts]


class Swarm(Record):
    count: int
    breaks_at: int  # SR left
    breaks_after: int  # SR lost
    flees: bool  # or else it halves its bonuses


class Monster(Record):
    design: MonsterDesign
    stats: MonsterStats
    movement: Movement | None  # None if it cannot fly
    attacks: tuple[Attack, ...]
    natural_hit: int | None
    swarm: Swarm | None
    source: Source | None  # the figures that its stats really came from
    size_modifier: int
    profile: Profile
    effects: Effects
    breath_elements: Elements  # a dragon always passes its check against these
    quoted: Quoted
    prior: PriorDamage | None = None  # as one of a fleet

    @property
    def needed_to_hit(self) -> int:
        return self.stats.hit_score - self.size_modifier

    def why_never(self, aim: Aim) -> str:
        return "is a monster, and so can never be captured" if aim == "capture" else ""
