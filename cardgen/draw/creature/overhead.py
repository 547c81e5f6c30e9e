"""Every body from above, for hex tiles. Each is centred on the origin and heads right."""

from cardgen.draw.canvas import ellipse, spread
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.formless import sphere
from cardgen.draw.creature.parts import barbed_tip, fan, locks, sparks
from cardgen.draw.creature.shapes import Tube, thorn, tubes
from cardgen.draw.creature.small_animals import veined_wing
from cardgen.draw.creature.wings import Wing, feathered_wing, raised_wing

_ACROSS = (1, -1)


def dragon(brush: Brush) -> None:
    _limbs(brush, "12,4,3 15,11,2.2 23,11,1.8 27,12,0 | -11,3,4 -11,11,3 -20,13,2 -26,16,0")
    _wings(brush, raised_wing, 11, 0.55)
    trunk = Tube("32,0,3.2 20,0,3.8 8,0,7 -8,0,6 -22,1,3.4 -32,-3,2.2 -39,0,1")
    _ridged(brush, trunk)
    barbed_tip(brush, trunk, 0.65)
    _reptile_head(brush, horn=12)


def wyvern(brush: Brush) -> None:
    _limbs(brush, "-2,3,3.5 -7,9,2.4 -16,9,1.6 -21,11,0")
    _wings(brush, raised_wing, 12, 0.52, 20)
    brush.flat(thorn(-33 + 20j, -21 + 25j, 5, 0.3), brush.tones.horn, 0.7)
    _ridged(brush, Tube("32,0,2.6 21,0,3 10,0,6 -4,0,4.6 -20,-2,3 -35,0,2.4 -40,11,2 -33,20,2.6"))
    _reptile_head(brush, horn=7)


def serpent(brush: Brush) -> None:
    _wings(brush, feathered_wing, 16, 0.46)
    _ridged(brush, Tube("32,0,3.4 18,0,4.2 4,2,4.6 -7,-5,4.6 -17,-3,4.2 -22,8,3.8 -32,9,3 -38,-2,2 -47,-4,0"))
    with brush.at(33, 0):
        fan(brush, (110, 250), 6, 13, 3, brush.tones.gold)
    _reptile_head(brush, horn=0)


def bird(brush: Brush) -> None:
    with brush.at(-10, 0):
        fan(brush, (154, 206), 5, 30, 5, brush.tones.pale)
    _wings(brush, feathered_wing, 10, 0.52, 20)
    brush.solid(tubes("24,0,4 10,0,8 -6,0,6.5 -20,0,1"))
    _eagle_head(brush)


def griffon(brush: Brush) -> None:
    _four_legged(brush, winged=True)
    _eagle_head(brush)


def winged_lion(brush: Brush) -> None:
    _four_legged(brush, winged=True)
    brush.solid(
        "36,0 34,-10 24,-15* 25,-12* 14,-13* 17,-9* 8,-7* 13,-4* 5,0* 13,4* 8,7* 17,9* 14,13* 25,12* 24,15* 34,10 z",
        brush.tones.dark,
    )
    brush.solid("24,0 27,-6 34,-6 41,-3 41,3 34,6 27,6 z", depth=1)
    brush.flat("39,-2* 42,0* 39,2* z", brush.tones.ink)
    _eyes(brush, 34, 3.2)


def beast(brush: Brush) -> None:
    with brush.at(0, 0, 0, (1, 1.35)):
        _four_legged(brush, winged=False)
    brush.flat(Tube("20,0,0 -16,0,0").thorns(spread(0, 1, 6), 0, 9, 7), brush.tones.dark)
    _limbs(brush, "29,4,3 25,9,2.4 20,12,0")
    brush.solid("22,0 26,-7 34,-6.5 39,-3.4 46,-2 46,2 39,3.4 34,6.5 26,7 z", depth=1)
    brush.flat(ellipse(45.5, 0, 1.5, 2), brush.tones.ink)
    _eyes(brush, 35, 3.4)


def winged_horse(brush: Brush) -> None:
    tones = brush.tones
    locks(brush, "-20,0,2 -32,3,4 -46,5,0 | -20,0,2 -33,-2,4 -47,-4,0", (tones.dark, tones.gold))
    _limbs(brush, "12,4,2.8 19,10,1.8 27,12,1.6 | -16,4,3.6 -26,9,1.9 -36,11,1.6 | 35,1,1.4 33,5,1.6 30,8,0")
    _wings(brush, feathered_wing, 6, 0.54, 8)
    brush.solid(tubes("-22,0,3 -15,0,7.6 -4,0,6.6 8,0,7.4 18,0,4.8 28,0,3.4 36,0,4.4 42,0,3 46,0,2.6") + "Z")
    locks(brush, "37,0,0 29,0.6,2 20,-1,2.2 9,1,0", (tones.gold,))
    _eyes(brush, 39, 2.6, 0.5)


def bat(brush: Brush) -> None:
    brush.flat("-4,-13* -22,-10* -21,-4 -28,0* -21,4 -22,10* -4,13* z", brush.tones.web, 0.8)
    _wings(brush, raised_wing, 6, 0.47, 32)
    brush.solid(ellipse(0, 0, 16, 8))
    _limbs(brush, "18,3,3 25,7,3.4 33,10,0")
    brush.solid("11,0 15,-6.5 22,-5.4 28,0 22,5.4 15,6.5 z", depth=1)
    _eyes(brush, 22, 2.8)


def insect(brush: Brush) -> None:
    tones = brush.tones
    for _ in brush.both_sides(0, 0, _ACROSS):
        brush.lines("14,5 22,15* 32,18 | 10,6 12,20* 20,28 | 4,5 -12,16* -28,20 | 30,2 38,6* 45,13", 1.5)
    abdomen = Tube("4,0,2 -5,0,7 -16,0,10 -28,0,7.5 -37,0,1.6 -47,0,0")
    brush.solid(abdomen.outline())
    brush.lines(abdomen.rungs(spread(0.22, 0.64, 4), -0.85, 0.85), 3)
    _wings(brush, veined_wing, 12, 0.55, 28)
    brush.solid(ellipse(11, 0, 10, 8), tones.dark)
    brush.solid(ellipse(26, 0, 6, 7), depth=1)
    brush.flat(ellipse(27, -4.6, 3.6, 2.6) + ellipse(27, 4.6, 3.6, 2.6), tones.mouth)


def winged_humanoid(brush: Brush) -> None:
    _wings(brush, feathered_wing, 10, 0.54, 8)
    _flying_figure(brush, brush.tones.skin, brush.tones.gold)
    with brush.at(2, 0):
        fan(brush, (160, 200), 4, 22, 4, brush.tones.light)
    brush.solid("32,0 29,-5 22,-5.4 13,-4* 17,-1* 11,1* 17,3* 15,6* 23,5.4 29,5 z", brush.tones.dark, 1)


def fiend(brush: Brush) -> None:
    _wings(brush, raised_wing, 12, 0.55, 10)
    _flying_figure(brush, brush.tones.base, brush.tones.base)
    tail = Tube("-4,0,2 -18,-1,1.7 -30,2,1.4 -40,0,1")
    brush.flat(tail.outline(), brush.tones.dark)
    barbed_tip(brush, tail, 0.6)
    _limbs(brush, "27,3,2.2 31,8,2 37,8,1.3 41,4,0", brush.tones.horn)
    brush.solid(ellipse(26, 0, 6, 5.2), depth=1)


def humanoid(brush: Brush) -> None:
    tones = brush.tones
    brush.solid("4,-21* -14,-27 -34,-24* -31,-14* -41,-7* -35,2* -40,12* -30,16* -31,26* -12,27 4,21* z", depth=3)
    brush.lines("-6,-12 -31,-14 | -8,0 -35,2 | -6,12 -30,16")
    _limbs(brush, "2,18,5 11,22,4 21,18,3", tones.dark)
    brush.flat("22,16* 42,9* 47,9* 43,12.6* 23,20* z | 19,12* 22,11* 26,24* 23,25* z", tones.steel, 0.7)
    brush.solid("12,-36* 24,-26 29,-14 28,-2* 20,-16 z", tones.gold)
    brush.solid(ellipse(2, 0, 10, 20))
    brush.solid(ellipse(2, -17, 7.4, 6.4) + ellipse(2, 17, 7.4, 6.4) + ellipse(5, 0, 10.5, 9), tones.steel)
    locks(brush, "14,0,0 4,0,3 -8,0,3 -18,2,0", (tones.dark,))


def spirit(brush: Brush) -> None:
    _limbs(
        brush, "27,21,1.4 35,24,1 41,22,0 | 27,20,1.6 36,19,1.1 43,17,0 | 27,20,1.4 33,15,1 38,13,0", brush.tones.horn
    )
    _limbs(brush, "10,8,7 17,19,6 29,21,4")
    brush.solid(
        "22,0 16,-15 0,-19 -18,-18 -37,-24* -27,-12 -16,-8* -32,-6 -48,0* -32,3 -18,6* -28,12 "
        "-40,21* -20,18 0,19 16,15 z"
    )
    brush.lines("6,-9 -16,-8 | 4,7 -18,6")
    brush.solid("2,0* 14,-8 26,-10 35,0* 26,10 14,8 z", brush.tones.light)
    brush.flat("26,-7* 34,0* 26,7* 24,0 z", brush.tones.ink)
    _eyes(brush, 28, 2.6)


def elemental(brush: Brush) -> None:
    tones = brush.tones
    brush.flat(ellipse(0, 0, 28), tones.dark)
    for number in range(9):
        with brush.at(0, 0, number * 40):
            gust = tubes("4,0,0.5 9,10,3 2,23,5 -17,30,4.4 -39,25,0")
            brush.flat(gust, (tones.base, tones.light, tones.web)[number % 3], 0.7)
    brush.flat(ellipse(0, 0, 6), tones.ink)
    _eyes(brush, 22, 7, 1.7)


def orb(brush: Brush) -> None:
    tones = brush.tones
    brush.glow(8, 0, 38, tones.base)
    _limbs(brush, "6,13,10 -14,18,7 -28,15,3.4 -42,20,0", tones.base)
    locks(brush, "0,0,16 -20,2,9 -34,-2,4 -48,1,0", (tones.light,))
    with brush.at(8, 0, 0, 0.75):
        sphere(brush)
    sparks(brush, "32,-27,6 28,31,4", tones.base)


def fish(brush: Brush) -> None:
    tones = brush.tones
    _limbs(brush, "17,6,7 8,20,5 -6,32,0 | -14,3,3.4 -20,10,2.2 -26,13,0 | -34,0,2.4 -40,7,2.8 -46,14,0")
    brush.solid("47,0 40,-7.6 24,-12 4,-11.6 -18,-6 -38,-1.6 -38,1.6 -18,6 4,11.6 24,12 40,7.6 z", depth=3)
    brush.flat("14,0* 2,-2.6 -12,0* 2,2.6 z", tones.dark)
    for _ in brush.both_sides(0, 0, _ACROSS):
        brush.lines("26,6 24,11 | 23,6 21,11 | 20,6 18,11", 0.6)
    _eyes(brush, 36, 5.6)


def ooze(brush: Brush) -> None:
    brush.solid(
        "46,-4 40,5 29,9 32,22 27,31 15,27 5,38 -8,39 -14,27 -31,27 -38,18 -31,6 -42,-5 -38,-15 "
        "-25,-18 -21,-33 -10,-36 "
        "1,-27 17,-35 26,-29 25,-16 38,-13 z",
        depth=4,
    )
    brush.wash("20,-2 10,14 -8,16 -20,2 -12,-15 6,-16 z", brush.tones.dark)
    brush.flat(
        ellipse(8, -4, 6) + ellipse(-9, 6, 4) + ellipse(-12, -23, 3) + ellipse(20, 19, 3), brush.tones.light, 0.6
    )


def _wings(brush: Brush, wing: Wing, x: float, size: float, turn: float = 10) -> None:
    for _ in brush.both_sides(x, 0, _ACROSS):
        with brush.at(0, -3, turn, size):
            wing(brush)


def _limbs(brush: Brush, joints: str, color: str | None = None) -> None:
    for _ in brush.both_sides(0, 0, _ACROSS):
        brush.flat(tubes(joints), color or brush.tones.base, 0.7)


def _eyes(brush: Brush, x: float, apart: float, size: float = 0.7) -> None:
    for _ in brush.both_sides(x, 0, _ACROSS):
        brush.eye(0, -apart, size, 15)


def _ridged(brush: Brush, trunk: Tube) -> None:
    brush.solid(trunk.outline(), depth=1.5)
    brush.flat(trunk.thorns(spread(0.08, 0.85, 11), 0, 5, 3.4), brush.tones.pale, 0.3)


def _reptile_head(brush: Brush, horn: float) -> None:
    if horn:
        _limbs(brush, f"35,3,1.8 {34 - horn / 2},6.4,1.4 {34 - horn},8,0", brush.tones.horn)
    brush.solid("29,0 32,-5 37,-5 42,-3 48,-1.8 48,1.8 42,3 37,5 32,5 z", depth=1)
    _eyes(brush, 38, 2.8)


def _eagle_head(brush: Brush) -> None:
    brush.flat("34,-3.2* 40,-2 45,0* 40,2 34,3.2* z", brush.tones.gold, 0.7)
    brush.solid("37,0 33,-5 24,-6.4 15,-8* 18,-4* 12,-3* 16,0* 12,3* 18,4* 15,8* 24,6.4 33,5 z", brush.tones.pale, 1)
    _eyes(brush, 32, 3.2)


def _four_legged(brush: Brush, *, winged: bool) -> None:
    _limbs(brush, "12,5,3.6 21,11,2.6 31,12,2.8 | -16,4,4.6 -20,11,3.2 -32,13,2.6")
    locks(brush, "-20,0,1.8 -32,-2,1.3 -40,1,1.1 | -38,0,1 -43,2,3 -48,1,0", (brush.tones.base, brush.tones.dark))
    if winged:
        _wings(brush, feathered_wing, 6, 0.53)
    brush.solid("26,0 20,-7 8,-8.4 -6,-6 -17,-7.4 -24,0 -17,7.4 -6,6 8,8.4 20,7 z")


def _flying_figure(brush: Brush, skin: str, chest: str) -> None:
    brush.flat("-8,14.2* 36,14.2* 37,12* 46,15* 37,18* 36,15.8* -8,15.8* z", brush.tones.steel)
    _limbs(brush, "16,7,3 20,14,2.2 30,15,1.8 | -2,3,4 -17,5.4,2.8 -24,6,2.8 -34,7,1.4 -39,8,1", skin)
    brush.solid("21,0 18,-10 10,-8 2,-5 -6,-6 -6,6 2,5 10,8 18,10 z", chest, 1.5)
