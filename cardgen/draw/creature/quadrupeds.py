"""The griffon, the winged lion, the winged horse and the wingless beast, from the side."""

from collections.abc import Callable

from cardgen.draw.canvas import spread
from cardgen.draw.colors import mix
from cardgen.draw.creature.birds import eagle_head, eagle_leg
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.parts import locks
from cardgen.draw.creature.shapes import Tube, thorn, tubes
from cardgen.draw.creature.wings import far_wing, feathered_wing

Limb = Callable[[Brush], None]

_CAT_TORSO = "122,58 108,68 92,75 74,76 60,80 55,91 63,101 77,97 90,97 108,101 126,96 135,80 134,62 z"


def griffon(brush: Brush) -> None:
    far_wing(brush, feathered_wing, 105, 76, 0.92)
    _lion_tail(brush)
    _leaping(brush, _CAT_TORSO, eagle_leg, _hind_paw)
    _near_wing(brush)
    with brush.at(138, 54, 4, 1):
        brush.flat("-1,-8* -6,-15 -15,-20* -12,-12 -8,-6* z", brush.tones.base, 0.7)
        eagle_head(brush)


def winged_lion(brush: Brush) -> None:
    far_wing(brush, feathered_wing, 105, 76, 0.92)
    _lion_tail(brush)
    _leaping(brush, _CAT_TORSO, _fore_paw, _hind_paw)
    _near_wing(brush)
    with brush.at(140, 51, -4, 1.12):
        _lion_head(brush)


def beast(brush: Brush) -> None:
    """Between wolf and big cat, since it stands in for anything on four legs."""
    with brush.at(-2, -15, 0, 1.04):
        brush.solid(
            "62,81 48,76 36,66 22,60 7,50* 10,62 15,69* 11,69* 18,77 25,80* 22,82* 33,86 40,86* 39,89* 48,88 58,90",
            brush.tones.dark,
        )
        hackles = Tube("130,58,0 112,68,0 94,77,0 68,79,0")
        brush.flat(hackles.thorns(spread(0, 1, 12), 0, 11 + 13j, 12), brush.tones.dark)
        _leaping(brush, _CAT_TORSO, _fore_paw, _hind_paw)
        with brush.at(136, 57, -4, 1.08):
            _wolf_head(brush)


def winged_horse(brush: Brush) -> None:
    tones = brush.tones
    hair = (mix(tones.dark, tones.gold, 0.35), mix(tones.light, tones.gold, 0.5))
    far_wing(brush, feathered_wing, 101, 76, 0.92)
    locks(
        brush,
        "62,82,2 48,84,4 36,96,4.5 22,104,3 10,102,0 | 62,81,2 46,76,4 32,80,4.5 18,80,3 7,72,0 | "
        "62,81,2 47,79,4 34,88,5 20,92,3.4 5,88,0",
        (hair[0], hair[0], hair[1]),
    )
    for number, (x, y) in enumerate(((119, 63), (122, 55), (125, 47), (130, 41), (136, 35), (143, 33))):
        with brush.at(x, y, number * 7 - 8):
            brush.flat(tubes("2,1,3 -6,-2,4.6 -14,0,3.2 -24,-4,0"), hair[number % 2], 0.55)
    brush.flat("144,32* 146,26 150,22* 150,28 148,34* z", tones.dark, 0.7)
    _leaping(
        brush,
        "143,31 151,34 158,44 165,53 165,58 160,60 155,55.5 147,52 142,48* 138,55 138,67 138,80 131,92 116,97 100,98 "
        "85,96 72,100 59,94 57,83 66,75 82,75 98,73 111,66 119,50 129,36 z",
        _fore_hoof,
        _hind_hoof,
    )
    brush.flat("139,35* 138.5,28 141,22* 144.5,28 144,35*", tones.base, 0.7)
    brush.flat(tubes("144,31,1.6 150,32,2.4 154,36,1.5 158,37,0"), hair[1])
    brush.lines("142,48 141,44 143,40 | 147,52 150,49 150,46 | 162,59.4 158.5,55 | 134,48 131,59 131,68")
    brush.lines("161.5,52 163,53.5 162.5,55", 0.8)
    brush.flat("147.5,39.4* 151,39.6 152.8,42.4* 149.5,42 z", "#ffffff")
    brush.lines("150.4,40.6 150.6,41", 1.9)
    brush.lines("146.6,38.6 150.6,39 153.2,42", 0.7)
    _near_wing(brush)


def _leaping(brush: Brush, torso: str, foreleg: Limb, hind_leg: Limb) -> None:
    with brush.at(130, 82, -18):
        foreleg(brush.far)
    with brush.at(75, 88, -17, 0.95):
        hind_leg(brush.far)
    brush.solid(torso, depth=4)
    brush.lines("97,85 96,89 97,93 | 103,85 102,90 103,95 | 91,85 90,88 91,91", 0.35)
    with brush.at(67, 86, 10):
        hind_leg(brush)
    with brush.at(120, 86, 12):
        foreleg(brush)


def _near_wing(brush: Brush) -> None:
    with brush.at(101, 77, -5, (1.04, 1)):
        feathered_wing(brush)


def _lion_tail(brush: Brush) -> None:
    brush.solid(tubes("61,84,2.6 46,86,2.1 32,94,1.9 18,92,1.7 13,81,1.6 18,72,1.5"), depth=1)
    brush.solid("17,75* 13,69 16,61* 18,65* 22,58 21,52* 27,60 26,67* 29,66* 24,73 z", brush.tones.dark, 1.4)


def _hind_paw(brush: Brush) -> None:
    brush.solid(
        "-11,-3 -12,5 -12,12 -17,16 -24,18* -26,24 -30,30 -35,33 -36,38 -30,39.5 -24,34 -18,25.5* "
        "-8,23 3,18 10,9 11,-2",
        depth=2.4,
    )
    brush.lines("-35.6,38 -32,35 | -32,39.5 -29.5,36.5 | -20,21 -12,18 -6,13")


def _fore_paw(brush: Brush) -> None:
    claws = "".join(thorn(root, root + 5 + 3.5j, 2.2, -0.3) for root in (33 + 9j, 34 + 12.5j, 31 + 15.5j))
    brush.flat(claws, brush.tones.horn)
    brush.solid("-8,-7 -9,2 -5,11 0,17 11,16 23,14 28,17 33,16.5 35,11 30,7 22,7 9,6* 8,0 5,-8")
    brush.lines("30,10 33,11 35,12.5 | 28.5,13 31,14 33,16.4")


def _fore_hoof(brush: Brush) -> None:
    brush.flat("16.5,24.5* 21,27.5* 17,33* 12,27* z", brush.tones.gold, 0.7)
    brush.solid(
        "-8,-6 -7,5 1,10 12,8.5 21.5,7* 21,14 18.5,21 16,24.5* 21,28* 24,23 25,14 27.5,5 25,1 14,-0.5 7,-3 4,-9",
        depth=1.5,
    )


def _hind_hoof(brush: Brush) -> None:
    brush.flat("-30,37.5* -26,41.5* -30,46* -35.5,40* z", brush.tones.gold, 0.7)
    brush.solid(
        "-10,-4 -10,4 -9,12 -13,18 -21,22* -22,27 -26,34 -30.5,37.5* -26,42* -22.5,37.5 -15,27.5 -5,23 6,16 11,5 10,-4"
    )


def _snarl(brush: Brush) -> None:
    brush.flat("6,3* 19,3* 15,8 16,13* 7,11 z", brush.tones.mouth)
    fangs = thorn(17.5 + 4j, 17 + 9.6j, 2.4, -0.1) + thorn(14.4 + 12.5j, 15 + 8j, 2) + thorn(12 + 4j, 12 + 7.6j, 1.8)
    brush.flat(fangs, "#ffffff", 0.3)


def _lion_head(brush: Brush) -> None:
    tones = brush.tones
    mane = mix(tones.dark, "#5a2a12", 0.4)
    brush.solid(
        "10,-8* 8,-15 0,-20* 1,-17* -7,-19 -16,-17* -11,-14* -18,-11 -23,-4* -18,-5* -22,2 -24,11* -19,7* -20,15 "
        "-19,24* -15,18* -13,25 -8,32* -7,25* -3,29 1,35* 3,27* 7,28* 9,20 9,11* z",
        mane,
        2.6,
    )
    brush.streaks(
        "3,-13 -4,-15 -9,-14 | -9,-8 -14,-4 -16,1 | -10,2 -14,8 -15,14 | -6,11 -9,17 -9,22 | 1,16 0,22 1,27",
        tones.base,
        0.8,
    )
    _snarl(brush)
    brush.solid(
        "-4,-9 3,-11 10,-8.5 13,-5.5 20,-2.5* 21.3,2 19,5.3 13,4.6 8,6.5* 11,11 17,12* 16,16 10,15.5 2,12* -2,13* "
        "-3,8* -8,7* -6,2* -9,-1* z",
        depth=1.6,
    )
    brush.flat("17,-3.4* 21,-2.3* 20.5,1* z", tones.ink)
    brush.flat("-4,-6 -7,-11 -4,-14 0,-12 1,-8", tones.base, 0.7)
    brush.lines("-3,-8 -3.6,-11 | 12,-3 14,-1 | 14,-4 15.6,-2.2 | 12,0 9,2 6,6 | 14,2 17,1.6 | 4,0 1,3 2,8")
    brush.eye(7.5, -4.4, 1.05)


def _wolf_head(brush: Brush) -> None:
    tones = brush.tones
    brush.flat("1,-9* 1,-15 -1,-21* 7,-14 8,-7* z", tones.dark, 0.7)
    with brush.at(5, -1):
        _snarl(brush)
    brush.solid(
        "-16,-3* -8,-8 2,-10.5 10,-8.5 14,-5 26,-2* 26.5,2 23,4 16,3.5 10,5* 15,10 23,11.5* 21,14.5 13,14 6,12* 5,19* "
        "2,16* -1,25* -4,18* -9,23* -9,15* -16,17* -14,10* -20,9* -15,4* -21,1* z"
    )
    brush.flat("23.5,-2.7* 27,-2* 26.5,1* z", tones.ink)
    brush.flat("-7,-6* -9,-13 -10,-20* -2,-15 2,-8*", tones.base, 0.7)
    brush.lines("-4,-8 -7,-15 | 15,-3 16.5,-1 | 17.5,-3 19,-1 | 3,0 -1,3 -6,4 | 2,6 -2,10 -6,11 | -7,-2 -11,1")
    brush.eye(9, -4, 1.05)
