"""What a picture needs to know about its subject. Each game fills these in from its own stats."""

from dataclasses import dataclass

from cardgen.drawing.colors import NAVY


@dataclass(frozen=True)
class ShipLook:
    # standard, clipper, warship, ironclad, longship, dirigible, aerolith, martian or starship
    hull: str = "standard"
    length: float = 100  # feet
    sets: int = 0  # rings of masts along the hull
    masts: int = 1  # in each ring: 1 is upright only
    stabilizers: int = 0
    cut: str = "square"  # or triangular
    oars: str | None = None  # light or war
    engine: str | None = None  # paddle, screw or crank (a screw with no boiler)
    magic: bool = False
    armor: str | None = None  # scales or metal
    ram: bool = False
    afloat: bool = False  # a sea ship, seen from the waterline up
    color: str = NAVY


@dataclass(frozen=True)
class CreatureLook:
    body: str = "dragon"
    color: str | None = None  # each body has a natural one
    swarm: int = 1


@dataclass(frozen=True)
class Mount:
    """Weapons of one kind at one place on deck."""

    number: int
    at: str  # fore, midship or aft
    side: str  # port, center or starboard
    count: int
    # Each arc is (bearing, span) in degrees, clockwise from the bow.
    arcs: tuple[tuple[float, float], ...]
