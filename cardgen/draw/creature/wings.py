"""Wings. Each is drawn from its shoulder at the origin, reaching up and to the left, about 75 points long."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise

from cardgen.draw.canvas import spread
from cardgen.draw.colors import mix
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.shapes import Tube, bow, leaf, smooth, thorn, tubes, xy

Wing = Callable[[Brush], None]

_FINGER_BEND = 0.17


class Membrane:
    """A bat's or a dragon's wing: skin from the wrist to each point of `hem`, the last of which is on the flank."""

    def __init__(self, arm: str, wrist: complex, thumb: complex, hem: tuple[complex, ...]) -> None:
        self._arm = tubes(arm)
        self._thumb = thorn(wrist, wrist + thumb, 4, -0.3)
        self._web = f"M4 0{bow(4, wrist, -0.08)}{bow(wrist, hem[0], _FINGER_BEND)}"
        self._folds = self._veins = self._fingers = ""
        for tip, following in pairwise(hem):
            gap = following - tip
            self._web += bow(tip, following, -0.33)
            # Both points lie on the scallop just drawn.
            fold, vein = tip + gap * (0.3 - 0.139j), tip + gap * (0.66 - 0.148j)
            finger = bow(wrist, tip, _FINGER_BEND)
            self._folds += f"M{xy(wrist)}{finger}{bow(tip, fold, -0.1)}{bow(fold, wrist, -0.15)}Z"
            self._veins += f"M{xy(vein)}{bow(vein, vein + (wrist - vein) * (0.5 - 0.06j), -0.06)}"
            self._fingers += thorn(wrist, tip, 3.6, _FINGER_BEND)
        self._web += "Z"

    def __call__(self, brush: Brush) -> None:
        tones = brush.tones
        brush.flat(self._web, tones.web)
        brush.wash(self._folds, mix(tones.web, tones.base, 0.6))
        brush.streaks(self._veins, mix(tones.web, tones.dark, 0.6), 0.4)
        brush.lines(self._web, 0.8)
        brush.flat(self._fingers, tones.base)
        brush.flat(self._thumb, tones.horn)
        brush.solid(self._arm, depth=1.2)


raised_wing = Membrane(
    "3,6,6 -4,-8,4.6 -12,-20,2.8 -9,-31,2.7 -4,-42,1.9 -2,-47,2.9 -2,-49,1.4",
    wrist=-2 - 47j,
    thumb=9 - 8j,
    hem=(-66 - 70j, -80 - 41j, -66 - 16j, -43 - 5j, -18 + 11j),
)
outstretched_wing = Membrane(
    "5,3,5 -7,-2,3.8 -19,-8,2.5 -23,-20,2.4 -26,-33,1.7 -28,-39,2.7 -28,-41,1.3",
    wrist=-28 - 39j,
    thumb=6 - 10j,
    hem=(-84 - 33j, -80 + 3j, -60 + 20j, -34 + 22j, 6 + 22j),
)

_QUILL_ROOTS = Tube("-1,2,0 1,-10,0 3,-22,0 4,-32,0 1,-39,0 -4,-44,0")
_QUILL_TIPS = Tube("-27,7,0 -42,-4,0 -53,-19,0 -64,-37,0 -68,-56,0 -58,-74,0")
_FLIGHT_FEATHERS = 13


def feathered_wing(brush: Brush) -> None:
    tones = brush.tones
    for number, feather in enumerate(_feathers(_FLIGHT_FEATHERS, 1, 5.1)):
        brush.flat(feather, mix(tones.base, tones.dark, 0.75 if number % 2 else 0.45), 0.6)
    brush.streaks(_shafts(), tones.light, 0.35)
    for feather in _feathers(11, 0.64, 4.6):
        brush.flat(feather, tones.base)
    for feather in _feathers(10, 0.41, 4):
        brush.flat(feather, mix(tones.light, tones.pale, 0.45))
    brush.solid(_wing_arm(), depth=1.2)


def far_wing(brush: Brush, wing: Wing, x: float, y: float, size: float = 1) -> None:
    """The wing beyond a body seen from the side: foreshortened, and tilted forward to show past the near one."""
    with brush.at(x, y, 24, (0.74 * size, 0.9 * size)):
        wing(brush.far)


def spread_wings(brush: Brush, wing: Wing, x: float, y: float, turn: float, size: float = 1) -> None:
    """Both wings of a body seen from the front."""
    for _ in brush.both_sides(x, y):
        with brush.at(-8, 0, turn, size):
            wing(brush)


def _quills(count: int, reach: float) -> list[tuple[complex, complex]]:
    ends = [(_QUILL_ROOTS.at(stop), _QUILL_TIPS.at(stop)) for stop in spread(0, 1, count)]
    return [(root, root + (tip - root) * reach) for root, tip in ends]


@cache
def _feathers(count: int, reach: float, width: float) -> list[str]:
    return [leaf(root, tip, width, -0.07) for root, tip in _quills(count, reach)]


@cache
def _shafts() -> str:
    return "".join(
        f"M{xy(root + (tip - root) * (0.55 - 0.03j))}L{xy(root + (tip - root) * (0.9 - 0.025j))}"
        for root, tip in _quills(_FLIGHT_FEATHERS, 1)
    )


@cache
def _wing_arm() -> str:
    """The leading edge, scalloped behind by the smallest feathers."""
    scallops = [tip for _, tip in reversed(_quills(11, 0.13))]
    edge = smooth([9 + 6j, 6 - 7j, 8.5 - 23j, 8.5 - 35j, 1 - 45j, -14 - 53j])
    return edge + "".join(bow(start, end, 0.75) for start, end in pairwise([-14 - 53j, *scallops[1:], -3 + 8j]))
