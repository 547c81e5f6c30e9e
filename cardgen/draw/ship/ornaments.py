"""Carvings, lamps and flags. Each is drawn about its point of attachment."""

from cardgen.draw.canvas import Canvas, ellipse
from cardgen.draw.colors import INK, WHITE
from cardgen.draw.ship.paint import CLOTH, GILT, LAMP, SPAR, WOOD, darker, lighter, painted, part, rod, shaded, tint


def pennant(canvas: Canvas, color: str) -> None:
    streamer = "M0 0C5 -2 8 2 12 .8Q15 0 18 .6Q15 1.2 13 2.6Q15 2.6 16.5 3.6C10 6 6 2 0 4Z"
    shaded(canvas, streamer, color, "M6 -3L10 -3L9 7L5 7Z", 0.35)


def ensign(canvas: Canvas, color: str) -> None:
    with painted(canvas, "M-3 -15C-8 -17 -11 -12 -18 -14L-14.5 -10L-17 -5.5C-10 -4 -7 -9 -1.5 -7Z", color, 0.4):
        tint(canvas, "M-12 -18L-8 -18L-7 -3L-11 -3Z", darker(color))
        canvas.path("M-2 -11C-7 -13 -10 -8.5 -16 -10", stroke=GILT, width=1.3, shading=True)
    canvas.path("M.5 3L-3.2 -16", stroke=SPAR, width=0.8)


def lantern(canvas: Canvas) -> None:
    canvas.path("M2 3Q-2.5 3 -2.5 0", stroke=INK, width=0.6)
    part(canvas, "M-3.6 0L-4.5 -3.6L-.5 -3.6L-1.4 0Z", LAMP, 0.35)
    part(canvas, "M-5 -3.6Q-3 -4.6 -2.5 -6.4Q-2 -4.6 0 -3.6Z", GILT, 0.35)


def gallery(canvas: Canvas, color: str) -> None:
    """The captain's bay window, hung on the quarter."""
    shaded(canvas, "M-8 3.5L8 3.5Q5 7 1.5 7.2L0 9.5L-1.5 7.2Q-6 7 -8 3.5Z", GILT, "M-9 5.8L9 5.8L0 12Z", 0.4)
    part(canvas, "M-8 -3.5L8 -3.5L7.6 3.5L-7.6 3.5Z", darker(color), 0.4)
    panes = (f"M{x} 2.2L{x} -1.2Q{x + 1.2} -3.4 {x + 2.4} -1.2L{x + 2.4} 2.2Z" for x in (-6.6, -3, 0.6, 4.2))
    canvas.path("".join(panes), LAMP)
    part(canvas, "M-9 -3.2L-9 -4.4Q-3 -4.4 0 -7Q3 -4.4 9 -4.4L9 -3.2ZM-9 2.8L9 2.8L9 4.1L-9 4.1Z", GILT, 0.35)


def figurehead(canvas: Canvas) -> None:
    """A gilded bird with its wings swept back."""
    body = "M-9 10Q-3 4 -.5 -1Q.5 -5 3.6 -4.6Q5.4 -4.2 7.6 -2.2L4.6 -2.2Q3.6 -1 3.8 1.5Q2.5 8 -9 10Z"
    shaded(canvas, body, GILT, "M-9 10Q1 6 5 -1L6 10Z", 0.4)
    part(canvas, "M1 2.5Q-1 -3.5 -12 -3.6Q-10.5 -1.4 -8 -.8L-10.5 0Q-9 2 -6 2L-8 3.2Q-3 6 1 2.5Z", lighter(GILT), 0.4)
    canvas.path(ellipse(3.3, -3.3, 0.45), INK)


def dragon_head(canvas: Canvas, color: str) -> None:
    crest = "M-3 -2L-8 -5L-4 -7L-9 -11L-4 -12L-8 -17L-3 -17L-5 -23L0 -21L0 -27L4 -22L2 -4Z"
    part(canvas, crest, color, 0.4)
    part(canvas, "M9 -16.5Q14 -17 17 -14.5Q13 -15.5 9 -15Z", "#c8402e", 0.3)
    head = (
        "M-5 4C-1 -4 -5 -12 -2 -18Q1 -24 7 -22L13 -21Q15.5 -23 16 -20L15.5 -18L14 -18L13.4 -16.8L12.6 -18"
        "L7 -17L13 -13.6Q12 -12 9.5 -13L4.5 -14.4C1.5 -12 5.5 -4 1.5 6Z"
    )
    with painted(canvas, head, GILT, 0.5):
        tint(canvas, "M-1 6C3 -3 -2 -13 4 -16L14 -12L5 8Z", darker(GILT, 0.2))
        canvas.path("M-3 -1Q0 2 4 0M-3 -5Q0 -2 4 -4M-4 -9Q0 -6 3 -8M-4 -13Q-1 -10 3 -12", stroke=SPAR, width=0.3)
    part(canvas, "M4 -20.4Q6 -21.4 7.4 -19.6Q5.4 -18.6 4 -20.4Z", "#c8402e", 0.3)


def scroll(canvas: Canvas) -> None:
    """A stem post curled back on itself."""
    curl = (
        "M-4.5 5C0 -2 1.5 -8 -1 -11.5C-3 -14 -6 -12 -5 -10.4Q-4.2 -9.6 -3.2 -10.6C-2 -7 -8 -6 -8.4 -11"
        "C-8.4 -17 1 -18 3 -10Q4.5 -3 .5 7Z"
    )
    shaded(canvas, curl, GILT, "M-1 7Q4 -6 1 -15L8 -12L6 8Z", 0.45)


def plume(canvas: Canvas, color: str) -> None:
    """The fan of timbers that arches over a galley's stern."""
    part(canvas, "M1 -11Q1 -22 9 -26Q7 -22 7 -20Q11 -24 16 -22Q12 -20 11 -17Q15 -18 18 -14Q9 -15 4 -9Z", color, 0.4)
    shaded(canvas, "M0 6C-5 -4 -3 -13 4 -18L7 -14C2 -10 2 -3 7 3Z", GILT, "M3 6C-2 -3 0 -12 7 -16L9 4Z", 0.45)


def eye(canvas: Canvas) -> None:
    part(canvas, "M-4.5 .6Q0 -4 4.5 -.6Q0 3.2 -4.5 .6Z", WHITE, 0.5)
    canvas.path(ellipse(0.6, -0.3, 1.3), INK)


def shield(canvas: Canvas, color: str) -> None:
    part(canvas, ellipse(0, 0, 3.3), color)
    tint(canvas, "M0 0L3 0Q2.8 2.8 0 3ZM0 0L-3 0Q-2.8 -2.8 0 -3Z", CLOTH)
    part(canvas, ellipse(0, 0, 0.9), GILT, 0.3)


def pavilion(canvas: Canvas, color: str) -> None:
    """An open tent with drawn curtains."""
    canvas.path("M-10 4L-10 -13M10 4L10 -13M0 4L0 -13", stroke=SPAR, width=0.8)
    part(canvas, "M-10 -13L-4 -13Q-5 -7 -9 -5L-7.5 3L-10.5 3ZM10 -13L4 -13Q5 -7 9 -5L7.5 3L10.5 3Z", CLOTH, 0.35)
    with painted(canvas, "M-12.5 -13Q-3 -16 0 -23Q3 -16 12.5 -13Z", color, 0.45):
        tint(canvas, "M0 -23L-8 -12L-4 -12ZM0 -23L8 -12L4 -12Z", CLOTH)
    valance = "".join(f"Q{x + 2.5} -9 {x + 5} -12.4" for x in (-12.5, -7.5, -2.5, 2.5, 7.5))
    part(canvas, f"M-12.5 -13.4L-12.5 -12.4{valance}L12.5 -13.4Z{ellipse(0, -23.4, 1)}", GILT, 0.35)


def tail_fin(canvas: Canvas, color: str) -> None:
    """A skyship steers with a ribbed fan in place of a rudder."""
    fan = "M4 -4L-20 -8Q-16 -3 -22 2Q-16 4 -19 11Q-13 10 -12 17L6 4Z"
    with painted(canvas, fan, color, 0.5):
        tint(canvas, "M4 0L-22 2L-22 -3ZM4 0L-19 11L-22 5ZM4 0L-12 17L-18 14Z", darker(color))
        canvas.path("M4 0L-20 -8M4 0L-22 2M4 0L-19 11M4 0L-12 17", stroke=GILT, width=0.6)


def ram(canvas: Canvas) -> None:
    shaded(canvas, "M-9 -5Q2 -2.5 10 -2.4L21 .4L10 3Q2 3.5 -9 6Q-6 0 -9 -5Z", "#d9a441", "M-9 .6L22 .4L22 8L-9 8Z")
    canvas.path("M-3 -3.6Q-1 0 -3 4.6M3 -2.8Q4.6 0 3 3.4M9 -2.4Q10.4 0 9 3", stroke=INK, width=0.4)


def bowsprit(canvas: Canvas) -> None:
    rod(canvas, "M-8 3.4L26 -11", WOOD, 0.9)
