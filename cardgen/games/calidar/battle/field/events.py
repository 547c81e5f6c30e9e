"""What happens in a battle, for its log and its replay. Vessels are given by number, counting from 0."""

from typing import Literal

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field.helm import Helm, Step
from cardgen.games.calidar.battle.field.hexes import Hex
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.rules.battle_tables import Outcome
from cardgen.rules.odds import Way

Fate = Literal["wrecked", "killed", "surrendered", "struck", "fled", "crewless", "lost aboard", "escaped"]
Part = Literal["hull", "crew", "mast", "weapon"]
Pick = Literal["nothing", "section", "spot"]  # what an attacker may choose of where her hit lands
# How a blow's damage comes about: each step, with the damage after it.
Working = tuple[tuple[Literal["rolled", "doubled", "warded", "checked", "glancing"], int], ...]
Roll = tuple[int, int]  # a die's sides, and what it showed


class VesselState(Record):
    """One vessel, between rounds."""

    place: Hex
    heading: int
    sr: int
    crew: int
    fires: int
    is_out: bool
    is_aboard: bool = False


class SetUp(Record):
    wind: Wind
    vessels: tuple[VesselState, ...]


class RoundBegan(Record):
    number: int
    wind: Wind
    has_shifted: bool


class PhaseBegan(Record):
    letter: Literal["C", "D", "F"]


class RoundEnded(Record):
    vessels: tuple[VesselState, ...]


class Recharged(Record):
    who: int
    station: int
    is_ready: bool


class GaleWeathered(Record):
    who: int
    row: int | None  # of the mast that is lost, if one is


class Lightning(Record):
    who: int
    damage: int | None  # None if it misses her
    sr_left: int
    working: Working = ()


class Mended(Record):
    who: int
    amount: int
    sr_left: int


class Launched(Record):
    who: int
    carrier: int
    place: Hex


class Initiative(Record):
    who: int
    total: int
    for_commander: int = 0
    for_losses: int = 0
    for_emergency: int = 0


class TieBroken(Record):
    order: tuple[int, ...]


class Moved(Record):
    who: int
    mv: int
    steps: tuple[Step, ...]
    path: tuple[Hex, ...]  # from the hex that it left
    heading: int
    helm: Helm


class Carried(Record):
    """A vessel is moved by the wind, or along with the enemy that it follows."""

    who: int
    path: tuple[Hex, ...]
    leader: int | None = None


class Collided(Record):
    who: int
    other: int
    damage: int | None  # None for a near miss


class Grappled(Record):
    who: int
    other: int
    holds: bool


class Shot(Record):
    who: int
    target: int
    station: int | None  # None for a ram
    distance: int
    roll: int
    modifier: int
    needed: int
    damage: int | None  # None for a miss
    sr_left: int
    is_critical: bool = False
    is_stray: bool = False  # it missed a swarm, and may hit the ship beneath
    has_bounced: bool = False
    working: Working = ()
    for_losses: int = 0  # these two are parts of the modifier
    for_cloud: int = 0
    bonus: int = 0  # a swarm's, to its damage


class AreaAttack(Record):
    who: int
    target: int
    station: int
    distance: int
    is_checked: bool
    damage: int
    sr_left: int
    needed: int | None = None  # to pass the check, or None if it passes without a roll
    working: Working = ()
    bonus: int = 0


class Recoiled(Record):
    """A ship is damaged by her own ram."""

    who: int
    damage: int


class HitEffect(Record):
    who: int
    section: str
    picked: Pick
    part: Part
    amount: int = 0  # the crew lost, the mast's row or the weapon's station
    withstands: bool = False  # the hit did too little damage to harm that part


class Silenced(Record):
    """A ship has one row of masts left, and can no longer aim."""

    who: int
    damage: int | None  # from loose cargo, or None if she does not roll over
    sr_left: int


class Broke(Record):
    """A swarm has broken, and fights on at half its bonuses."""

    who: int


class Kindled(Record):
    """The roll for whether fire damage sets a ship alight."""

    who: int
    damage: int | None  # None if it does not catch
    is_critical: bool = False  # a critical on the hull has started it, with no roll


class Burned(Record):
    who: int
    is_fought: bool
    damage: int | None  # None if it is put out
    sr_left: int
    is_locked: bool = False  # her crew is in melee, and cannot fight it


class MeleeBegan(Record):
    boarders: int
    defenders: int
    crews: tuple[int, int]
    odds: str
    modifiers: tuple[int, int]


class Withdrew(Record):
    who: int
    other: int


class MeleeRolled(Record):
    boarders: int
    defenders: int
    odds: str
    modifier: int
    total: int
    outcome: Outcome


class MeleeLosses(Record):
    who: int
    lost: int
    has_lost_commander: bool


class CounterBoarded(Record):
    who: int
    other: int


class Out(Record):
    who: int
    fate: Fate


class Held(Record):
    """A round has ended with an objective's hexes held, or has broken a run of such rounds."""

    objective: int
    rounds: int  # in a row


class Ended(Record):
    winner: int | None  # a side
    rounds: int
    way: Way | None = None
    met: tuple[int, ...] = ()  # objectives, by their places among the scenario's
    points: tuple[int, ...] = ()  # what each side has left, where that was counted


Event = (
    SetUp
    | RoundBegan
    | PhaseBegan
    | RoundEnded
    | Recharged
    | GaleWeathered
    | Lightning
    | Mended
    | Launched
    | Initiative
    | TieBroken
    | Moved
    | Carried
    | Collided
    | Grappled
    | Shot
    | AreaAttack
    | Recoiled
    | HitEffect
    | Silenced
    | Broke
    | Kindled
    | Burned
    | MeleeBegan
    | Withdrew
    | MeleeRolled
    | MeleeLosses
    | CounterBoarded
    | Out
    | Held
    | Ended
)
# Each event comes with the dice rolled since the one before, so that the log shows every roll.
Log = list[tuple[Event, tuple[Roll, ...]]]
