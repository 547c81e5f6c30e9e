"""What the formula for points reads of a vessel. profiles.py fills these in."""

from cardgen.core.record import Record
from cardgen.games.calidar.rules.design import Effects
from cardgen.rules.looks import Arc
from cardgen.rules.spans import Reach


class Gun(Record):
    """A mount, or a monster's attack."""

    damage: float  # the average of one hit
    fire: float  # the part of that which is fire
    shots: float  # in a round
    reach: Reach
    arcs: tuple[Arc, ...] = ()
    area: bool = False
    rounds: float = 1  # from one use to the next
    count: float = 1  # of weapons on a mount


class Profile(Record):
    """What a vessel's points are worked out from."""

    is_ship: bool
    guns: tuple[Gun, ...]
    to_hit: int
    sr: int  # how much SR it can lose and still fight
    chance_to_be_hit: float  # with criticals counted twice
    mv: float  # over all headings, in the wind that a battle starts with
    turn: int
    effects: Effects
    ram: float = 0
    crew: int = 0
    hardiness: float = 1  # the life points of each of her crew, as a multiple of the usual
    boarding: int = 0
    has_frail_rig: bool = False
    masts_to_unsettle: int = 0
    has_only_sails: bool = False
    is_airship: bool = False  # and so loses fewer crew to a hit
    is_anchored: bool = False

    @property
    def strength(self) -> float:
        """Her crew, as so many ordinary people."""
        return self.crew * self.hardiness
