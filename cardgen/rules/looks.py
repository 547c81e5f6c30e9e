"""What a picture needs to know about its subject. Each game fills these in from its own model."""

from collections.abc import Iterable
from typing import Literal

from cardgen.core.record import Record
from cardgen.rules.livery import EMBLEMS

Section = Literal["fore", "midship", "aft"]
Side = Literal["port", "center", "starboard"]
Hull = Literal["standard", "clipper", "warship", "ironclad", "longship", "dirigible", "aerolith", "martian", "starship"]
Cut = Literal["square", "triangular"]
Oars = Literal["light", "war"]
Engine = Literal["paddle", "screw", "crank"]  # a crank turns a screw with no boiler
Plating = Literal["scales", "metal"]

BODIES = (
    *("dragon", "wyvern", "bird", "griffon", "winged horse", "bat", "insect", "serpent", "winged humanoid"),
    *("fiend", "spirit", "elemental", "winged lion", "orb", "beast", "humanoid", "fish", "ooze"),
)
SCENERIES = ("day", "dawn", "dusk", "storm", "night", "sea", "mars", "space")
# A card may have any of a fleet's emblems, and these, which are too fine for a tile.
CARD_EMBLEMS = (
    *EMBLEMS,
    *("flame", "cloud", "snowflake", "book", "potion", "eye", "skull"),
    *("sword", "shield", "person", "cog", "key", "flag", "hourglass"),
)


class ShipLook(Record):
    hull: Hull = "standard"
    length: int | float = 100  # feet
    sets: int = 0  # rings of masts along the hull
    masts: int = 1  # in each ring: 1 is upright only
    stabilizers: int = 0
    cut: Cut = "square"
    oars: Oars | None = None
    engine: Engine | None = None
    magic: bool = False
    armor: Plating | None = None
    ram: bool = False
    afloat: bool = False  # a sea ship, seen from the waterline up
    color: str = "#1f4468"
    role: str = ""  # a starship's class, in the user's words
    garrison: int | None = None  # how many man an aerolith


class CreatureLook(Record):
    body: str = "dragon"
    color: str | None = None  # each body has a natural one
    swarm: int = 1


class EmblemLook(Record):
    """For a card that is no vessel, such as an event."""

    emblem: str
    color: str


Look = ShipLook | CreatureLook | EmblemLook


class Box(Record):
    left: float
    top: float
    width: float
    height: float


class Frame(Record):
    """The place for the user's own picture."""

    painted: Box  # all that an opaque picture must hide, bleed included
    cover: Box  # what a cropped picture fills
    whole: Box  # what an uncropped one stands within
    is_filled: bool = True  # beside an opaque picture that is shown whole
    is_trimmed: bool = False  # of its transparent margins, where room is short


class Arc(Record):
    """In degrees, clockwise from the bow."""

    bearing: int
    span: int

    def covers(self, bearing: float) -> bool:
        """Its edges count."""
        return abs((bearing - self.bearing + 180) % 360 - 180) <= self.span / 2 + 1e-6


class Mount(Record):
    """Weapons of one kind at one place on deck."""

    number: int
    at: Section
    side: Side
    count: int
    arcs: tuple[Arc, ...] = ()


def every_arc(mounts: Iterable[Mount]) -> tuple[Arc, ...]:
    """Each arc once, however many of the mounts have it."""
    return tuple(dict.fromkeys(arc for mount in mounts for arc in mount.arcs))


class Quarter(Record):
    """One of the four sides of a starship."""

    armor: int | None  # None in a game without armor by arc
    weapons: tuple[int, ...]  # the numbers of the weapons that can fire from this side
