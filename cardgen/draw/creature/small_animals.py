"""The bat, the insect and the fish."""

from cardgen.draw.canvas import spread
from cardgen.draw.colors import WHITE, mix
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.parts import talons
from cardgen.draw.creature.shapes import Tube, thorn, tubes
from cardgen.draw.creature.wings import outstretched_wing, spread_wings


def bat(brush: Brush) -> None:
    tones = brush.tones
    with brush.at(90, 68, -7, (1, 1.1)):
        brush.flat("-27,6* -19,24 -17,39* -7,40 0,50* 7,40 17,39* 19,24 27,6* z", tones.web, 0.8)
        brush.lines("0,28 0,50", 0.9)
        spread_wings(brush, outstretched_wing, 0, -2, 10, 0.88)
        for _ in brush.both_sides(0, 0):
            brush.flat(tubes("5,20,4 14,28,2.4 17,39,1.4"), tones.base, 0.7)
            with brush.at(17, 39, 70, 0.65):
                talons(brush, tones.base)
        brush.solid(
            "0,-12 12,-7 15,3* 13,3* 14,12* 11,11* 10,22* 8,20* 0,33* -8,20* -10,22* -11,11* "
            "-14,12* -13,3* -15,3* -12,-7 z",
            depth=3,
        )
        brush.flat("-9,-3* -9,8* -6,5* -5,15* -2,11* 0,20* 2,11* 5,15* 6,5* 9,8* 9,-3*", tones.light, 0.35)
        with brush.at(0, -11, 0, 1.15):
            _bat_head(brush)


def _bat_head(brush: Brush) -> None:
    tones = brush.tones
    for _ in brush.both_sides(0, 0):
        brush.flat("2,-7* 6,-17 15,-25* 15,-13 9,-2* z", tones.base, 0.7)
        brush.flat("5,-7* 8,-14 13,-20* 12.4,-12 9,-5* z", mix(tones.web, "#d97b7b", 0.5), 0.3)
    brush.solid("0,-10 8,-7 11,0 13,3* 9,4* 10,7* 6,7.5 0,12 -6,7.5 -10,7* -9,4* -13,3* -11,0 -8,-7 z", depth=1.5)
    brush.flat("-5.5,4* 0,4 5.5,4* 3,8.6 0,9.8 -3,8.6 z", tones.mouth)
    brush.flat("0,-3.6* 2.8,1 2,3 0,2.4* -2,3 -2.8,1 z", mix(tones.web, "#d97b7b", 0.5))
    for _ in brush.both_sides(0, 0):
        brush.eye(-5, -2.4, 0.95, 12)
        brush.flat(thorn(3.3 + 4j, 2.6 + 9.4j, 2, -0.1), WHITE, 0.3)
        brush.lines("1,0.8 1.3,1.6", 0.7)


def insect(brush: Brush) -> None:
    tones = brush.tones
    with brush.at(110, 58, 30, 0.64):
        veined_wing(brush)
    _insect_legs(brush.far, 7, -3)
    abdomen = Tube("96,72,2.5 87,73,4 78,75,13 64,82,17 51,93,15 44,106,9 44,116,2")
    brush.flat(thorn(44 + 113j, 52 + 134j, 4, 0.15), tones.ink)
    brush.solid(abdomen.outline(), depth=4)
    with brush.canvas.clipped(abdomen.outline()):
        brush.streaks(abdomen.rungs(spread(0.36, 0.84, 4), -1.1, 1.1), tones.ink, 5)
    brush.lines(abdomen.rungs(spread(0.36, 0.84, 4)))
    brush.streaks("76,66 62,70 50,80", tones.pale, 1.4)
    brush.solid("93,70 98,58 112,53 125,58 129,70 121,81 105,82 z", tones.dark, 3)
    brush.lines("103,56 106,68 103,81 | 119,55 117,66 121,80")
    _insect_legs(brush, 0, 0)
    for turn, size in ((-24, 0.85), (-2, 1.08)):
        with brush.at(108, 59, turn, size):
            veined_wing(brush)
    brush.lines("141,57 146,42* 158,35 170,39 | 138,56 139,39* 149,28 162,27", 1.3)
    brush.flat(thorn(146 + 76j, 149 + 91j, 5, -0.4) + thorn(140 + 78j, 145 + 92j, 5, 0.4), tones.dark, 0.7)
    brush.solid("128,63 136,55 146,58 151,69 148,80 139,81 130,74 z")
    brush.solid("136,60 142,60 147,68 145,74 139,70 z", mix(tones.mouth, tones.ink, 0.3), 1.4)
    brush.streaks("139,62 141.5,63 143,66", WHITE, 0.9)


def veined_wing(brush: Brush) -> None:
    brush.flat("0,0* -18,-24 -48,-44 -70,-47 -70,-36 -50,-18 -22,-5 z", mix(brush.tones.pale, "#eaf6ff", 0.75), 0.7)
    brush.wash("-20,-21* -46,-40 -66,-44* -46,-35 z", WHITE)
    brush.lines(
        "0,0 -30,-26 -68,-43 | 0,0 -32,-19 -66,-32 | -10,-4 -34,-13 -54,-21 | -28,-32 -30,-26* -38,-22* -34,-13 | "
        "-46,-43 -48,-35* -54,-28* -48,-19",
        0.35,
    )


def _insect_legs(brush: Brush, x: float, y: float) -> None:
    for left, turn, size in ((102, 32, 1.15), (111, 2, 1), (120, -32, 0.85)):
        with brush.at(left + x, 78 + y, turn, size):
            brush.flat(
                tubes("1,32,1.1 4,38,0.9 9,42,0.2 | 7,16,1.3 4,25,1.8 1,33,1 | 0,0,2 4,8,2.6 7,17,1.4"),
                brush.tones.base,
                0.6,
            )


def fish(brush: Brush) -> None:
    tones = brush.tones
    body = (
        "175,64* 162,54 138,46 108,44 78,52 52,66 34,72* 22,54 6,36* 11,58 19,78* 14,92 12,106* 25,95 35,82* 56,83 "
        "84,89 116,92 144,86 162,76 z"
    )
    brush.far.solid("128,84* 128,100 120,114* 138,102 144,82* z")
    brush.solid("116,48* 104,28 84,14* 88,32 82,54* z | 60,64* 54,56 46,54* 48,70* z")
    brush.solid("76,85* 68,96 58,100* 61,91 60,81* z", tones.dark)
    brush.solid(body, depth=3)
    brush.wash("172,67* 150,68 124,74 90,76 60,77 37,80* 56,82.6 84,88.6 116,91.6 144,85.6 162,75.6 z", tones.pale)
    brush.wash("48,81* 84,85 116,87 146,82* 116,91.6 84,88.6 z", mix(tones.pale, tones.dark, 0.3))
    brush.streaks("106,50 103,55 103,60 | 96,52 93,57 93,62 | 86,55 83,60 83,64 | 76,59 74,63 74,66", tones.dark, 1.8)
    brush.lines(body, 0.85)
    brush.flat("164,71* 151,71 138,75* 146,81 156,80* 157,76 z", tones.mouth, 0.7)
    teeth = Tube("162,71,0 151,71,0 141,74,0").thorns(spread(0, 1, 7), 0, -4.4j, 3)
    brush.flat(teeth + Tube("155,80,0 149,81,0 143,79,0").thorns(spread(0, 1, 4), 0, 4j, 3), WHITE, 0.3)
    brush.lines("131,60 128,68 130,77 | 126,60 123,68 125,76 | 121,61 118,68 120,75 | 167,63 169,63.6", 0.6)
    brush.solid("120,80 112,100 98,116 82,124* 92,104 98,82")
    brush.eye(151, 61, 1.3)
