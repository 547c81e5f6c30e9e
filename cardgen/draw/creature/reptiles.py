"""The dragon, the wyvern and the feathered serpent, from the side."""

from cardgen.draw.canvas import spread
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.parts import barbed_tip, locks, scaly_trunk, talons
from cardgen.draw.creature.shapes import Tube, thorn, tubes
from cardgen.draw.creature.wings import far_wing, feathered_wing, outstretched_wing, raised_wing

_UPPER_TEETH = Tube("25,0.5,0 18,0.5,0 9,1.5,0").thorns(spread(0, 0.95, 6), 0, 0.3 - 4j, 2.2)
_LOWER_TEETH = Tube("22.5,11,0 16,9,0 10,5.8,0").thorns(spread(0, 0.9, 4), 0, 3.8j, 2.1)
_SCARLET = "#c8432f"
_CREST = (
    "8,-5,2 3,-15,3 -3,-23,2.2 -4,-32,0 | 5,-4,2 -3,-13,3.2 -11,-19,2.4 -16,-28,0 | "
    "2,-3,2 -8,-9,3.2 -17,-12,2.4 -26,-19,0 | 0,-1,2 -9,-3,3 -17,-3,2.2 -25,-7,0 | "
    "0,2,2 -7,4,2.8 -13,7,2 -21,6,0 | 2,4,2 -3,9,2.4 -6,14,1.6 -12,17,0"
)
_TAIL_PLUMES = (
    "25,117,1 26,106,3.2 22,96,2.4 25,85,0 | 25,118,1 16,114,3 10,106,2 3,104,0 | "
    "26,118,1.6 19,107,3.4 14,96,2.4 7,88,0"
)


def dragon(brush: Brush) -> None:
    trunk = Tube(
        "148,43,5.5 137,48,6.6 134,61,7.4 130,75,10 116,87,14 97,92,12.5 78,96,9.5 57,99,6.8 37,93,5.2 18,96,4.2 "
        "11,111,3.3 22,125,2.5 39,125,1.8 49,122,1.1"
    )
    far_wing(brush, raised_wing, 100, 79, 0.96)
    with brush.at(124, 82, -28):
        _foreleg(brush.far)
    with brush.at(90, 97, -8, 0.88):
        _hind_leg(brush.far)
    _spined_trunk(brush, trunk)
    barbed_tip(brush, trunk)
    with brush.at(78, 96, 10, 0.92):
        _hind_leg(brush)
    with brush.at(115, 91, 6):
        _foreleg(brush)
    with brush.at(101, 80, -5, 1.03):
        raised_wing(brush)
    with brush.at(145, 43, 10, 1.08):
        _horns(brush)
        _jaws(brush)


def wyvern(brush: Brush) -> None:
    """Stooping talons first, so that its two legs and its sting set it apart from the dragon."""
    trunk = Tube(
        "143,67,4.5 133,61,5 122,62,6 111,70,8.5 98,81,12.5 83,92,10.5 66,103,7 47,115,5 28,118,4 13,109,3.3 "
        "9,94,2.7 16,83,2.2"
    )
    with brush.at(108, 63, -20, (-0.76, 0.8)):
        outstretched_wing(brush.far)
    with brush.at(96, 92, -52, 0.95):
        _hind_leg(brush.far)
    _spined_trunk(brush, trunk)
    brush.flat(thorn(24 + 79j, 39 + 87j, 5, -0.3), brush.tones.horn, 0.7)
    brush.solid(tubes("14,85,2.2 18,81,4.6 23,79,4.2 27,79,2"), brush.tones.dark, 1)
    with brush.at(84, 94, -28, 1.02):
        _hind_leg(brush)
    with brush.at(94, 76, -2, 1.02):
        raised_wing(brush)
    with brush.at(143, 68, 24, 1.04):
        brush.flat(thorn(2 - 5j, -17 - 16j, 5, -0.15) + thorn(-2 - 2j, -15 - 7j, 4, -0.15), brush.tones.horn, 0.6)
        _jaws(brush)


def serpent(brush: Brush) -> None:
    tones = brush.tones
    trunk = Tube(
        "144,38,5 130,39,6 122,52,7 126,70,7.6 134,89,8 129,110,8 111,120,7.8 92,112,7.4 79,97,6.8 62,92,6.2 "
        "49,103,5.4 43,118,4.4 32,123,3.2 24,116,1.8"
    )
    far_wing(brush, feathered_wing, 106, 70, 0.84)
    locks(brush, _TAIL_PLUMES, (tones.gold, tones.gold, _SCARLET))
    brush.flat(trunk.thorns(spread(0.08, 0.9, 18), 0.8, 7 + 7j, 8), tones.gold)
    scaly_trunk(brush, trunk)
    with brush.at(118, 70, -20, (1.04, 0.95)):
        feathered_wing(brush)
    with brush.at(144, 37, 6):
        locks(brush, _CREST, (_SCARLET, tones.gold))
        brush.flat("6,2* 20,0* 16,6 18,12* 6,7 z", tones.mouth)
        brush.flat("9,4* 18,6 24,5 30,6* 26,6.6* 29,10* 23,7 17,7.5 z", "#d8544f")
        brush.flat(thorn(20 + 0j, 19 + 8j, 2.4, -0.2) + thorn(17 + 12j, 18 + 7.5j, 1.8), tones.horn)
        brush.solid("-3,2 6,3* 12,9 20,12* 17,14.5 8,12 0,8 z", tones.pale, 1)
        brush.solid("-5,-4 2,-8 11,-8 19,-5.5 24,-2 22,1.2 14,1 6,4* 0,7 -5,4", depth=1.4)
        brush.lines("20,-3 21,-2.4 | -1,-4 -2.5,-1 -1,2 | 3,-3 1.5,0 3,2")
        brush.eye(11, -3.8)


def _spined_trunk(brush: Brush, trunk: Tube) -> None:
    brush.flat(trunk.thorns(spread(0.04, 0.92, 22), 0.85, 4.5 + 8.5j, 7), brush.tones.dark)
    scaly_trunk(brush, trunk)


def _hind_leg(brush: Brush) -> None:
    brush.solid("-9,-5 -10,3 -5,10 -1,13* -7,17 -15,19* -11,24 -8,32* -3,30* -5.5,23* 3,21 12,17 13,8 7,-4")
    brush.lines("2,2 6,8 6,14")
    with brush.at(-5.5, 30, 58, 0.9):
        talons(brush, brush.tones.base)


def _foreleg(brush: Brush) -> None:
    brush.solid("-6,-4 -7,4 -5,12 -6,21* 1,19 9,18 18,16* 17,11.5* 9,11.5 3.5,11* 6,3 5,-4", depth=1.6)
    with brush.at(18, 13.6, 0, 0.9):
        talons(brush, brush.tones.base)


def _horns(brush: Brush) -> None:
    brush.flat(tubes("7,-6,2.2 2,-13,1.8 -4,-18,1.1 -7,-25,0"), brush.far.tones.horn, 0.6)
    horn = Tube("3,-4,3 -5,-10,2.6 -13,-13,1.7 -21,-20,0")
    brush.solid(horn.outline(), brush.tones.horn, 1)
    brush.lines(horn.rungs(spread(0.25, 0.7, 5)), 0.3)


def _jaws(brush: Brush) -> None:
    tones = brush.tones
    brush.flat("0,-4* -14,-4* -9,0* -15,5* -7,5.5* -10,13* -2,9* -1,16* 5,9* z", tones.web, 0.6)
    brush.lines("-4,0 -15,5 | -2,4 -10,13")
    brush.flat("5,1* 22,0* 17,5 20,11* 8,8 z", tones.mouth)
    brush.flat("8,4* 15,6 21,5.2 28,7.5* 21,7 15,8 z", "#d8544f", 0.35)
    brush.flat(_UPPER_TEETH + _LOWER_TEETH, "#ffffff", 0.3)
    brush.solid("0,1* 7,3.5 14,8 21,10.5 25,9.5* 24,13.5 20,14* 16,17* 15,13* 9,11 1,9.5 -4,5 z", depth=1.2)
    brush.flat(thorn(23.5 - 3j, 24 - 10j, 3.4, 0.2), tones.horn)
    brush.solid(
        "-6,-3 -2,-7 4,-8.5* 3,-11* 9,-8.8 13,-6.5 16,-4.6 21,-4 25,-5 28.5,-2.5 29,3* 26,0.8* 18,1 11,1.3 6,3.5* "
        "1,7 -5,5",
        depth=1.4,
    )
    brush.lines("23.5,-2 25,-2.7 26,-1.6 | 14,-2.4 17,-1.6 20,-1.8 | 3,-2 -1,0 -2,3.5 | 6,3.5 4.5,2 5,0.5")
    brush.eye(9, -4.2, 1.1)
