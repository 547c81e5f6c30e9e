"""Hulls seen from above, for the hex tile and the deck plan."""

from functools import lru_cache
from itertools import pairwise

from cardgen.draw.canvas import Canvas, Point, line, polygon, spread
from cardgen.draw.ship.kinds import kind_of
from cardgen.draw.ship.paint import ALLOY, DECK, GRASS, IRON, ROCK, SOOT, WOOD, darker, lighter, painted
from cardgen.rules.looks import ShipLook

# Half the breadth from stern (x = -1) to bow (x = 1), as a share of the greatest.
_FULL = ((-1, 0.56), (-0.7, 0.85), (-0.2, 1.02), (0.4, 1), (0.78, 0.72), (1, 0))
_FINE = ((-1, 0), (-1, 0.5), (-0.6, 0.9), (0, 1.02), (0.55, 0.82), (1, 0))
_DOUBLE_ENDED = ((-1, 0), (-0.7, 0.8), (0, 1.1), (0.7, 0.8), (1, 0))
_ROUND_STERN = ((-1, 0), (-1, 0.75), (-0.65, 1), (0.35, 1), (0.75, 0.8), (1, 0))
BREADTHS: dict[str, tuple[Point, ...]] = {
    "galleon": _FULL,
    "boat": _FULL,
    "warship": ((-1, 0.74), (-0.7, 0.96), (-0.2, 1), (0.5, 1), (0.88, 0.82), (1, 0)),
    "clipper": _FINE,
    "galley": ((-1, 0), (-0.88, 0.8), (-0.5, 0.95), (0.5, 0.95), (0.82, 0.75), (1, 0)),
    "longship": _DOUBLE_ENDED,
    "skiff": _DOUBLE_ENDED,
    "steamer": _ROUND_STERN,
    "ironclad": _ROUND_STERN,
    "martian": ((-1, 0.4), (-0.75, 0.75), (-0.4, 0.8), (0.2, 1.1), (0.7, 0.95), (0.85, 0.25), (1, 0)),
    "dirigible": ((-1, 0), (-0.7, 0.72), (0, 1.05), (0.65, 0.98), (1, 0.55), (1, 0)),
    "aerolith": (
        (-1, 0.2),
        (-0.9, 0.68),
        (-0.66, 0.78),
        (-0.5, 1),
        (-0.15, 0.92),
        (0.1, 1.04),
        (0.42, 0.9),
        (0.62, 0.94),
        (0.9, 0.56),
        (1, 0.1),
    ),
    "starship": ((-1, 0.7), (-0.92, 1), (-0.4, 1), (-0.3, 0.82), (0.4, 0.82), (0.82, 0.5), (1, 0.12)),
}
ANGULAR = ("aerolith", "starship")
# The colours of (deck, bulwark).
_SURFACES = {
    "ironclad": (lighter(IRON, 0.55), SOOT),
    "aerolith": (lighter(GRASS, 0.4), ROCK),
    "starship": (lighter(ALLOY, 0.3), IRON),
}


def half_breadth(kind: str, x: float) -> float:
    """Roughly how wide the hull is at x, both as shares of its half length and half beam."""
    for (aft, narrow), (fore, wide) in pairwise(BREADTHS[kind]):
        if aft <= x < fore:
            return narrow + (wide - narrow) * (x - aft) / (fore - aft)
    return 0


@lru_cache(maxsize=256)
def outline(kind: str, length: float, beam: float) -> str:
    """The hull about the origin, reaching `length` fore and aft and `beam` to each side."""
    port = [(x * length, -y * beam) for x, y in BREADTHS[kind]]
    starboard = [(x, -y) for x, y in reversed(port)]
    if kind == "aerolith":
        # No rock is symmetrical.
        starboard = [(-x, -y) for x, y in port]
    if kind in ANGULAR:
        return polygon(port + starboard)
    return f"M{_smooth(port)}L{_smooth(starboard)}Z"


def draw_deck(canvas: Canvas, look: ShipLook, length: float, beam: float, *, pale: float = 0) -> None:
    """The bare deck within its bulwarks."""
    kind = kind_of(look)
    deck, bulwark = _SURFACES.get(kind, (DECK, IRON if look.armor == "metal" else WOOD))
    deck, edge = lighter(deck, pale), outline(kind, length, beam)
    with painted(canvas, edge, deck, 0.7):
        if kind != "aerolith":
            planks = (line((-length, y), (length, y)) for y in spread(-beam * 0.75, beam * 0.75, 7))
            canvas.path("".join(planks), stroke=darker(deck, 0.13), width=0.3, shading=True)
        canvas.path(edge, stroke=bulwark, width=3.4, shading=True)


def _smooth(points: list[Point]) -> str:
    """A curve from the first point to the last, pulled towards those between."""
    bends = points[1:-1]
    ends = [((x + next_x) / 2, (y + next_y) / 2) for (x, y), (next_x, next_y) in pairwise(bends)] + points[-1:]
    curves = (f"Q{x:.1f} {y:.1f} {end_x:.1f} {end_y:.1f}" for (x, y), (end_x, end_y) in zip(bends, ends, strict=True))
    return f"{points[0][0]:.1f} {points[0][1]:.1f}{''.join(curves)}"
