"""Creatures with no anatomy to speak of: the spirit, the elemental, the orb and the ooze."""

from cardgen.draw.canvas import ellipse, spread
from cardgen.draw.colors import WHITE, mix
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.parts import locks, sparks
from cardgen.draw.creature.shapes import Tube, thorn, tubes


def spirit(brush: Brush) -> None:
    tones = brush.tones
    locks(
        brush,
        "100,52,8 74,56,8 50,50,5 30,56,3 12,50,0 | 100,84,9 84,108,8 62,120,5 44,132,2 28,132,0",
        (tones.dark,),
    )
    with brush.at(122, 52, -14):
        _spectral_arm(brush.far)
    brush.solid(
        "104,36* 88,52 68,68 42,72 22,80 6,76* 20,87 46,86* 32,98 12,108* 34,107 58,98* 50,112 38,122* 60,115 78,104* "
        "76,116 68,130* 90,116 104,98* 104,110* 120,88 128,64 126,44* z",
        depth=4,
    )
    brush.wash(tubes("100,60,0 78,78,3 46,86,0 | 106,66,0 86,86,3.4 58,98,0 | 114,72,0 98,92,3 78,104,0"), tones.dark)
    brush.lines("100,58 78,76 46,86 | 106,66 86,84 58,98 | 114,72 98,90 78,104")
    with brush.at(106, 58, 22, 1.1):
        _spectral_arm(brush)
    brush.solid("92,10* 108,9 122,12 132,22 135,34* 131,48 120,58* 106,52 98,46* 102,34 101,20 z", depth=3)
    brush.flat("125,19* 132,30 129,44 121,53* 113,43 114,28 z", tones.ink)
    brush.flat("117,29 123,25 129,29 129.5,37 127,40* 126,46 121,46.5 119.5,40* 116.5,37 z", tones.horn)
    brush.flat(
        "118,31* 122.4,33.4* 120,36 z | 128.6,31* 124.6,33.4* 127,36 z | 123.5,36* 124.6,39* 122.4,39* z", tones.ink
    )
    brush.lines("120.5,42.4 126.4,42.4 | 122,41 122,44.4 | 123.5,41 123.5,44.6 | 125,41 125,44.4", 0.35)
    sparks(brush, "60,30,4 76,20,2.5 140,112,4 124,124,2.5", WHITE)


def _spectral_arm(brush: Brush) -> None:
    fingers = (
        "31,1,1 36,-5,0.9 41,-6,0 | 32,2,1.1 41,-1,0.9 48,2,0 | 32,3,1.1 41,3,0.9 47,8,0 | 32,4,1.1 39,7,0.9 42,13,0"
    )
    brush.flat(tubes(fingers), brush.tones.horn)
    brush.flat(tubes("22,3,1.6 29,3,1.5 34,2.6,2.6"), brush.tones.horn)
    brush.solid("-4,-8 10,-5 27,-2* 26,8 20,24* 17,16* 10,28* 8,17* 0,22* -1,12 -6,6")


def elemental(brush: Brush) -> None:
    """A whirlwind that thickens into a djinn's shoulders."""
    tones = brush.tones
    funnel = Tube("90,56,22 92,72,19 97,87,16 94,101,12 84,114,8 73,124,4.5 76,134,0")
    brush.solid(funnel.outline(), tones.dark)
    brush.solid("84,32* 70,38 64,48 66,59 73,71* 109,71* 115,59 116,48 110,38 96,32* z", depth=3)
    for _ in brush.both_sides(90, 0):
        brush.lines("0,46 0,64 | 0,54 9,58 19,54 | 5,43 16,41")
        brush.solid("17,39 27,37 34,43 41,46 46,52* 49,44 56,35* 62,38* 60,49 51,63* 37,60 27,53 20,52", depth=2.4)
        brush.lines("34,43 33,48 29,51 | 46,52 45,55")
        with brush.at(59, 36, 22):
            brush.solid("-3.6,0* -6,-5 -5,-11 1,-12 6,-10 6,-4 3.6,0* z", depth=1)
            brush.lines("-2.6,-11.6 -2.6,-7 | 0.4,-12 0.4,-7 | 3.4,-11.4 3.4,-7 | -5.6,-6.6 1,-6.4 1,-4 -2,-3.4")
            brush.solid("-4,-1* 4,-1* 5.4,7* -5,7* z", tones.gold, 1)
        brush.flat("66,24* 75,15* 71,14* 82,4* 78,12.6* 82,14* z", tones.eye)
    for number, stop in enumerate(spread(0.78, 0.12, 9)):
        centre = funnel.at(stop)
        reach = abs(funnel.at(stop, 1) - centre) + 4 + 4 * (number % 2)
        gust = (
            f"{5 - reach},-6,0 {-reach},-1,1.2 {-reach / 2},3.4,2.8 {reach / 3},3.4,3.2 {reach},-2,1.4 {reach - 3},-7,0"
        )
        with brush.at(centre.real, centre.imag, -9):
            brush.flat(tubes(gust), (tones.base, tones.pale, tones.light)[number % 3])
    locks(
        brush,
        "84,24,4 76,16,3.6 68,16,2 62,10,0 | 96,22,4 98,12,3 93,7,1.6 94,3,0 | 90,22,6 87,12,4.6 79,8,2.4 74,3,0",
        (tones.pale,),
    )
    brush.solid("90,16 98,19 100,29 96,38 92,44 86,50* 86,43 82,36 80,28 82,19 z", tones.light, 1.4)
    brush.flat("90,33.4* 95,34.6 99,41* 94,37 90,36* 86,37 81,41* 85,34.6 z", tones.pale)
    for _ in brush.both_sides(90, 0):
        brush.eye(-4.4, 27.5, 1.1, 8)
    gusts = (
        "52,74,0 40,83,1.1 52,94,1.8 76,97,0 | 120,98,0 141,91,1.8 149,80,1.1 138,74,0 | "
        "50,104,0 45,111,1.2 62,117,0 | 92,125,0 113,120,1.5 121,109,0"
    )
    brush.flat(tubes(gusts), tones.pale, 0.35)


def orb(brush: Brush) -> None:
    tones = brush.tones
    brush.glow(110, 70, 58, tones.base)
    locks(
        brush,
        "108,50,13 80,40,10 56,42,6 38,32,3 20,32,0 | 108,90,13 82,100,10 60,98,6 42,108,3 24,106,0 | "
        "104,62,18 72,58,12 48,64,7 26,56,3.6 5,62,0 | 104,80,15 74,82,10 52,78,5.4 34,86,2.6 16,82,0",
        (tones.base, tones.base, tones.light, tones.web),
    )
    with brush.at(110, 70):
        sphere(brush)
    sparks(brush, "152,24,9 166,98,6 140,122,5 62,18,5 58,122,4 170,48,3 14,44,3", tones.base)


def sphere(brush: Brush) -> None:
    """A ball of light, 33 points in radius, about the origin."""
    tones = brush.tones
    brush.flat(ellipse(0, 0, 33), tones.base, 0.9)
    for step in range(1, 7):
        brush.wash(ellipse(step * 0.7, -step * 0.7, 33 - step * 3.6), mix(tones.base, WHITE, step / 6))
    for turn in (0, 120, 240):
        with brush.at(0, 0, turn):
            brush.canvas.path(tubes("-27,10,0 -26,-9,1.6 -12,-22,2 5,-21,1.2 14,-11,0"), tones.pale)


def ooze(brush: Brush) -> None:
    tones = brush.tones
    brush.solid(
        "10,122 18,112 30,104 32,88 22,76 18,62 26,57 32,68 44,74 52,56 66,34 92,22 118,28 132,44 146,42 152,28 162,24 "
        "167,34 161,52 146,66 142,84 150,104 166,114 171,124 156,130 132,128 112,134 84,130 58,133 36,128 z",
        depth=6,
    )
    brush.wash("56,100 62,70 78,48 100,44 118,58 126,86 128,108 108,117 76,116 z", mix(tones.base, tones.dark, 0.4))
    bone = mix(tones.horn, tones.base, 0.4)
    with brush.at(98, 78, 18):
        brush.flat("-11,-3 -7,-12 4,-13 11,-6 10,4 6,7* 5,13* -5,13* -6,7* -10,4 z", bone, 0.6)
        brush.flat(ellipse(-4.6, 0, 3, 3.3) + ellipse(4.6, 0, 3, 3.3) + thorn(7j, 3j, 3), tones.dark)
        brush.lines("-2.5,10 -2.5,13 | 0,10 0,13 | 2.5,10 2.5,13")
    with brush.at(74, 102, 24):
        brush.flat(
            "-10,-1.4* 10,-1.4* 13,-4 15,-2 14,0* 15,2 13,4 10,1.4* -10,1.4* -13,4 -15,2 -14,0* -15,-2 -13,-4 z", bone
        )
    bubbles = (
        (66, 72, 5),
        (76, 56, 3),
        (122, 102, 5.5),
        (112, 48, 3.4),
        (44, 110, 3.6),
        (156, 42, 2.4),
        (140, 116, 2.6),
    )
    brush.flat("".join(ellipse(*bubble) for bubble in bubbles), tones.light, 0.35)
    brush.wash("".join(ellipse(x + r / 3, y - r / 3, r / 3) for x, y, r in bubbles), WHITE)
    brush.wash(
        tubes("60,54,0 70,39,2.2 86,30,2 98,29,0 | 154,34,0 158,28,1.3 163,29,0 | 22,118,0 29,111,1.4 36,106,0"),
        tones.pale,
    )
    brush.lines("44,74 46,86 42,98 | 132,44 135,52 134,62 | 58,124 72,121 86,124 | 120,122 134,120 146,124")
    brush.solid("165,58* 168,68 165,72 162,68 z | 17,82* 20,91 17,94 14,91 z", depth=1)
