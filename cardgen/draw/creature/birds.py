"""The bird of prey from the side, and the head and legs that it lends the griffon."""

from cardgen.draw.canvas import spread
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.parts import fan, talons
from cardgen.draw.creature.shapes import Tube, bow, xy
from cardgen.draw.creature.wings import feathered_wing


def bird(brush: Brush) -> None:
    tones = brush.tones
    with brush.at(106, 71, 6, (-0.92, 0.96)):
        feathered_wing(brush.far)
    with brush.at(72, 99, 160):
        fan(brush, (-24, 22), 7, 50, 4.8, tones.pale)
        fan(brush, (-22, 22), 5, 27, 4.4, tones.dark)
    with brush.at(99, 96, -14):
        eagle_leg(brush.far)
    brush.solid("116,66 98,68 82,80 70,94 60,107* 69,105* 68,110* 80,107 98,104 115,94 123,79 z", depth=3.5)
    brush.lines(_plumage(), 0.4)
    with brush.at(89, 99, 10):
        eagle_leg(brush)
    with brush.at(91, 79, -10, (1.08, 1.06)):
        feathered_wing(brush)
    with brush.at(126, 68, 22, 0.92):
        eagle_head(brush)


def eagle_head(brush: Brush) -> None:
    tones = brush.tones
    brush.solid(
        "13,-5* 7,-9 -2,-10 -10,-7.5 -18,-7* -13,-3* -17,0 -22,2* -16,4.5* -20,9 -25,12* -17,12* -19,17 -22,22* "
        "-13,18* -13,23 -14,28* -7,21* -5,25 -5,30* 1,21* 3,24 3,27* 7,18 8,11 9,6 13,3* z",
        tones.pale,
        2.4,
    )
    brush.lines("-5,-3 -8,0 -12,1 | -4,5 -7,9 -11,11 | 2,9 0,14 -3,17 | -7,13 -10,16 | -3,-7 -8,-5", 0.35)
    brush.flat("7,2* 18,1* 16,6* z", tones.mouth)
    brush.flat("6,2* 13,4 19,6.5* 13,7.3 8,5.5 z", tones.gold, 0.6)
    brush.solid("11.5,-6* 18,-5.2 23,-1 22.5,7* 19.5,2.2 13,1.2 5,2.2* 10,-1.5 z", tones.gold, 1)
    brush.lines("13.6,-3 15,-2.6", 0.7)
    brush.eye(5.5, -3.8, 1.2)


def eagle_leg(brush: Brush) -> None:
    shank = Tube("8,10,2.6 15,14,2.1 23,17,2.3")
    brush.flat(shank.outline(), brush.tones.gold, 0.7)
    brush.lines(shank.rungs(spread(0.3, 0.85, 5)), 0.3)
    with brush.at(23, 17, 14, 1.05):
        talons(brush, brush.tones.gold)
    brush.solid("-8,-5 -8,4 -5,11 -3,16* 1,13* 4,18* 6,14* 12,16* 10,12* 14,11* 10,5 6,-5")


def _plumage() -> str:
    starts = [complex(107 - 6.5 * row + 3.4 * step, 80 + 3 * row + 4.4 * step) for row in range(5) for step in range(3)]
    return "".join(f"M{xy(start)}{bow(start, start + 2.4 + 3.2j, 0.9)}" for start in starts)
