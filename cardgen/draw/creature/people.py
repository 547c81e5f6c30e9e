"""The winged humanoid, the fiend and the cloaked warrior. They face the viewer, centred on x = 0."""

from cardgen.draw.canvas import ellipse
from cardgen.draw.colors import mix
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.parts import barbed_tip, locks, talons
from cardgen.draw.creature.shapes import Tube, thorn, tubes
from cardgen.draw.creature.wings import feathered_wing, outstretched_wing, spread_wings

_TORSO = "-3,39* -4,44 -12,47 -14,53 -10,62 -7,72 -9,81* 9,81* 7,72 10,62 14,53 12,47 4,44 3,39*"
_RAISED_ARM = "-10,50,4 -16,50,4.4 -22,52,3.4 -27,51,2.8 -29,45,2.9 -30,37,1.8"
_LOWERED_ARM = "10,48,3.6 15,53,4.4 18,60,3.4 20,65,2.7 24,70,2.9 29,76,1.8"


def winged_humanoid(brush: Brush) -> None:
    tones = brush.tones
    hair = mix(tones.dark, tones.ink, 0.55)
    spread_wings(brush, feathered_wing, 90, 62, -14, 0.93)
    with brush.at(94, 0, 3):
        locks(
            brush,
            "0,32,5 -8,40,5 -16,42,3 -24,38,0 | 0,28,4 -8,31,4.5 -15,30,2.6 -21,24,0 | 3,30,4 6,39,3.5 9,46,0",
            (hair,),
        )
        _robe_and_leg(brush)
        _arms(brush, tones.skin)
        brush.solid(_TORSO, tones.skin, 1.4)
        brush.flat("-8,72* 8,72* 10,81* 0,85* -10,81* z", tones.leather)
        _breastplate(brush, tones.gold)
        brush.solid("-5.5,29 0,25.5 6,29 6,35 4,40 1,42 -3,39.5 -5.5,35 z", tones.skin, 0.9)
        brush.flat("1.5,28* -2,31 -5,33 -6,39* -8,31 -5,24.5 1,23 6.5,26 7.5,33* 5,30 z", hair)
        brush.lines("-3,32.6 -0.4,33.6 | 2.4,33.6 5,32.6 | -2,34.4 -1,34.5 | 3,34.5 4,34.4", 0.7)
        brush.lines("1.4,34.5 1.8,36.8* 0.8,37.1 | -0.4,39 1,38.8 2.4,39", 0.35)
        _polearm(brush, "-2,0* 3,-3.4* 19,0* 3,3.4* z", tones.skin)


def fiend(brush: Brush) -> None:
    tones = brush.tones
    spread_wings(brush.far, outstretched_wing, 90, 54, 10, 0.88)
    with brush.at(92, 0):
        tail = Tube("-3,80,3 -18,92,2.5 -28,110,2.1 -43,118,1.7 -54,110,1.3 -55,103,1")
        brush.solid(tail.outline(), depth=1)
        barbed_tip(brush, tail, 0.8)
        for x, turn, facing in ((-3, 14, -1), (3, -6, 1)):
            with brush.at(x, 80, turn, (facing, 1)):
                brush.solid("-4,-3 -4,8 3,17 6,20* 2,27 -2,33* 2,36 4,44* 8.5,43* 6,33* 11,27 16,20 14,11 6,-3")
                with brush.at(6.2, 43, 62, 0.75):
                    talons(brush, tones.base)
        _arms(brush, tones.base)
        brush.solid(_TORSO)
        brush.lines("-11,56 -6,59.5 0,57.5* 6,59.5 11,56 | 0,49 0,73 | -4,64 0,63* 4,64 | -3.6,69 0,68* 3.6,69")
        brush.lines("-9,48 -2,48.6 | 9,48 2,48.6")
        brush.solid("-9,78* 9,78* 6,88 4,101* 1,96* -2,104* -4,95* -7,98* -7,88 z", tones.ink, 1)
        brush.flat("-9,75* 0,77 9,75* 9.6,79* 0,81.5 -9.6,79* z", tones.gold)
        _fiend_head(brush)
        _polearm(
            brush,
            "0,-1* 2,-6 8,-7.5 16,-6* 8,-5.4 4.4,-4 4,-1* 12,-1* 11,-2.6* 20,0* 11,2.6* 12,1* 4,1* 4.4,4 8,5.4 16,6* "
            "8,7.5 2,6 0,1* z",
            tones.base,
        )


def humanoid(brush: Brush) -> None:
    tones = brush.tones
    with brush.at(96, -8, 0, 1.04):
        brush.solid(
            "-10,45* -26,62 -48,72 -70,74* -62,84* -68,96* -54,99* -54,113* -38,110 -24,119* 0,110 18,112* 12,46*"
        )
        brush.streaks("-16,62 -36,80 -60,86 | -14,72 -30,94 -50,104 | -12,86 -22,110", tones.dark, 1.6)
        for x, turn, facing in ((-4, 8, -1), (4, -2, 1)):
            with brush.at(x, 81, turn, (facing, 1)):
                brush.solid(tubes("0,0,5.6 5,12,5.2 9,25,3.8"), tones.leather)
                brush.solid("5,25* 5,35 8,47 7.5,54* 20,54* 18,51 13,47 13.5,35 13.5,24* z", tones.steel, 1.4)
                brush.solid(ellipse(9.5, 24, 4.4, 3.8), tones.steel, 1)
        brush.solid("-8,73* 8,73* 12,82 15,93* 0,96 -15,93* -12,82 z", tones.steel)
        brush.lines("-11,80 0,83 11,80 | -13,86.5 0,89.5 13,86.5")
        brush.solid("-5.5,74* 5.5,74* 5,92 3,106* -2,111* -8,105* -6,90 z", depth=1.4)
        _arms(brush, tones.steel)
        brush.solid(_TORSO, tones.dark)
        _breastplate(brush, tones.steel)
        locks(brush, "0,25,1.5 -2,19,3.4 -10,18,3.8 -17,24,2.4 -24,25,0", (tones.base,))
        brush.solid("0,23* 6,27 7,35 6,42* 1,45* -6,42* -7,35 -6,27 z", tones.steel, 1.4)
        brush.flat("-5,32* 6,32* 5.6,34.2* 1.8,35* 1.6,42* 0,42* -0.4,35* -4.6,34.2* z", tones.ink)
        with brush.at(-30, 35, -62):
            brush.flat("-2.2,-4* -2,-44* 0,-51* 2,-44* 2.2,-4* z", tones.steel, 0.7)
            brush.lines("0,-5 0,-42", 0.3)
            brush.flat("-7,-6* 7,-6* 6,-3.4* 1.2,-3.4* 1.6,7* -1.6,7* -1.2,-3.4* -6,-3.4* z", tones.gold)
            brush.solid(ellipse(0, 0, 3), tones.steel, 0.8)
        with brush.at(25, 72, -8):
            shield = "0,-19* 7,-16 15,-16* 14,2 9,14 0,23* -9,14 -14,2 -15,-16* -7,-16 z"
            brush.flat(shield, tones.gold, 0.8)
            with brush.at(0, 0, 0, 0.84):
                brush.solid(shield, depth=3)
            brush.flat("0,-11* 2.4,-2.4* 9,0* 2.4,2.4* 0,13* -2.4,2.4* -9,0* -2.4,-2.4* z", tones.gold)


def _robe_and_leg(brush: Brush) -> None:
    tones = brush.tones
    brush.solid(
        "0,80 3,92 11,101* 6,106 3,113 -1,119 -2.4,122* -0.6,126 0.4,131 3.4,135* 4.4,130 3.6,123* "
        "9,115 17,105 19,99 14,87 9,78",
        tones.skin,
        1.2,
    )
    brush.flat("10.4,101.6* 17,105* 9,115 3.6,122* -0.8,119* 3,113 6,106 z", tones.gold, 0.7)
    brush.solid(
        "-9,78* -13,92 -21,106 -34,116 -50,118* -41,123 -30,122* -34,128 -41,132* -27,132 -16,125* -17,131 -20,135* "
        "-7,124 3,106 8,94 14,89* 10,78* z",
        tones.pale,
        2.4,
    )
    brush.wash(tubes("-6,86,0 -15,108,2 -30,122,0 | 1,87,0 -5,108,2.2 -16,125,0"), mix(tones.pale, tones.dark, 0.4))
    brush.lines("-6,86 -16,107 -30,122 | 1,87 -6,107 -16,125 | 6,85 4,93 1,99")


def _arms(brush: Brush, color: str) -> None:
    for joints in (_RAISED_ARM, _LOWERED_ARM):
        arm = Tube(joints)
        brush.solid(arm.outline(), color, 1.2)
        brush.lines(arm.rungs((0.84, 0.93)))


def _breastplate(brush: Brush, metal: str) -> None:
    brush.solid("-5,46* 0,50 5,46* 11,49* 11,58 8,66 7.4,74* 0,77* -7.4,74* -8,66 -11,58 -11,49* z", metal)
    brush.lines("-10,58 -5,61 0,58* 5,61 10,58 | 0,50 0,70 | -7.4,69 0,72* 7.4,69")
    for _ in brush.both_sides(0, 0):
        brush.solid("7,45* 13,44 18,47 20,53* 14,53 9,50 z", metal, 1)


def _polearm(brush: Brush, blade: str, hands: str) -> None:
    """A shaft through both fists, thrusting down to the right."""
    with brush.at(-30, 35, 35.3):
        brush.flat("-20,-0.9* 98,-0.9* 98,0.9* -20,0.9* z", brush.tones.leather)
        for x in (0, 73.4):
            with brush.at(x, 0):
                brush.solid("-3,-2 0,-3 3,-2 3,2 0,3 -3,2 z", hands, 0.7)
                brush.lines("-1.4,-2.6 -1.4,0.6 | 0,-3 0,0.6 | 1.4,-2.6 1.4,0.6", 0.3)
        with brush.at(97, 0):
            brush.solid(blade, brush.tones.steel, 0.8)


def _fiend_head(brush: Brush) -> None:
    tones = brush.tones
    for _ in brush.both_sides(0, 0):
        brush.solid(tubes("3,29,2.6 9,25,2.6 12,18,1.9 8,9,0"), mix(tones.horn, tones.dark, 0.15), 1)
        brush.flat(thorn(5 + 35j, 13 + 29j, 4.4, 0.1), tones.base, 0.6)
    brush.solid("0,25.5 6,28 7,35* 4.6,41 0,48* -4.6,41 -7,35* -6,28 z", depth=1.2)
    brush.flat("-4,38* 0,39.2 4,38* 2,42 -2,42 z", tones.ink)
    for _ in brush.both_sides(0, 0):
        brush.eye(-3.1, 33, 0.75, 10)
        brush.wash(thorn(2.2 + 38.8j, 1.8 + 42j, 1.5), "#ffffff")
        brush.lines("0,37.2 1.3,36.4")
