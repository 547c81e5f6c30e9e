"""Small one-colour signs for drives and counters."""

from cardgen.draw.canvas import Canvas, ellipse, line, polygon, toward
from cardgen.draw.colors import INK

SIZE = 16
CENTRE = (8.0, 8.0)

_COG = polygon(
    toward(CENTRE, 45 * tooth + offset, radius)
    for tooth in range(8)
    for offset, radius in ((-14, 5.3), (-8, 7.4), (8, 7.4), (14, 5.3))
)
# Each sign is (solid shapes, lines). A shape that runs the other way round is a hole.
_SIGNS = {
    "oars": (
        "M6.6 9.4Q6.4 12.6 3.2 15.2L.8 12.8Q3.4 9.6 6.6 9.4ZM9.4 9.4Q12.6 9.6 15.2 12.8L12.8 15.2Q9.6 12.6 9.4 9.4Z",
        "M14 2L5 11M2 2L11 11",
    ),
    "engine": (_COG + "M5.6 8A2.4 2.4 0 0 0 10.4 8A2.4 2.4 0 0 0 5.6 8Z", ""),
    "magic": (
        "M7 2Q7.8 8.2 13.4 9Q7.8 9.8 7 15.4Q6.2 9.8 .6 9Q6.2 8.2 7 2Z"
        "M12.6 .6Q13 3 15.4 3.4Q13 3.8 12.6 6.2Q12.2 3.8 9.8 3.4Q12.2 3 12.6 .6Z",
        "",
    ),
    "wings": (
        "M8 7Q10 6.6 11 2.6Q14.6 4.6 15.5 10Q13.6 8.4 12.4 10.8Q10.4 9.2 9.4 11.4L8 14L6.6 11.4Q5.6 9.2 3.6 10.8"
        "Q2.4 8.4 .5 10Q1.4 4.6 5 2.6Q6 6.6 8 7Z" + ellipse(8, 6.2, 1.2, 1.7),
        "",
    ),
    "none": (
        "M8 7.6C10.4 7.6 12.8 11 12.4 13C12 15.2 9.6 14 8 14C6.4 14 4 15.2 3.6 13C3.2 11 5.6 7.6 8 7.6Z"
        + "".join(ellipse(x, y, 1.6, 2.2) for x, y in ((2.3, 7.2), (5.9, 3.8), (10.1, 3.8), (13.7, 7.2))),
        "",
    ),
    "moved": ("M1 6H8V2L15.2 8L8 14V10H1Z", ""),
    "attacked": (
        "M1 1L4 1.6L11.6 10L10 11.6L1.6 4ZM15 1L14.4 4L6 11.6L4.4 10L12 1.6Z",
        "M9 13L13 9M11 11L14.2 14.2M7 13L3 9M5 11L1.8 14.2",
    ),
    "fire": (
        "M7.4 .6C11 2.6 10.6 5.6 10.8 7Q12 6.2 12.2 4.8C15 9 13.6 14.4 9.4 15.3C11.4 13 9.2 11.4 8.2 9"
        "C6.4 11 4.8 13 6.6 15.3C2 14.4 1.6 9.6 3.8 6.6C5.4 4.4 7.6 3.6 7.4 .6Z",
        "",
    ),
    "boarding": (
        "M3.4 5.4L6.4 7L3.8 8.2ZM10.6 12.6L7.8 12.2L9 9.6Z",
        ellipse(3.4, 12.6, 1.3)
        + "M4.4 11.6L13 3M12 4Q8.6 -.4 4.4 3Q3.4 4.4 4.4 6.6M12 4Q16.4 7.4 13 11.6Q11.6 12.6 9.4 11.6",
    ),
    "crew": (ellipse(8, 4.2, 3.2) + "M1.8 15.2Q1.8 8.4 8 8.4Q14.2 8.4 14.2 15.2Z", ""),
    "crisis": ("M7.2 5.8H8.8L8.5 10.4H7.5Z" + ellipse(8, 12.1, 0.8), "M8 1.6L15 14.4H1Z"),
    "altitude": ("M8 .6L12.6 6H9.2V10H12.6L8 15.4L3.4 10H6.8V6H3.4Z", "M1.4 8H4M12 8H14.6"),
}


def icon(name: str, masts: int = 0) -> Canvas:
    """A 16 by 16 sign. "sails" is the rig seen from ahead, with a spoke for each of the `masts` in a set."""
    canvas = Canvas(SIZE, SIZE)
    solid, lines = _rig(max(masts, 1)) if name == "sails" else _SIGNS[name]
    canvas.path(lines, stroke=INK, width=1.3 if masts < 7 else 0.9)
    canvas.path(solid, INK, INK, 0.5)
    return canvas


def _rig(masts: int) -> tuple[str, str]:
    first, length = (45, 8.5) if masts == 4 else (0, 7)  # four stand two above and two below
    spokes = (line(CENTRE, toward(CENTRE, first + 360 * mast / masts, length)) for mast in range(masts))
    return ellipse(*CENTRE, 2.3), "".join(spokes)
