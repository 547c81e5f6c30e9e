import zlib

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from cardgen.draw.icons import icon
from cardgen.draw.scenery import SKIES, backdrop
from cardgen.draw.ship import side_view, top_view
from cardgen.draw.ship.kinds import NAMED_HULLS
from cardgen.rules.looks import ShipLook
from tests.draw.support import BORDER, photograph

GALLEON = ShipLook(length=120, sets=3, masts=3)
DRIVES = [
    {"length": 5, "magic": True},
    {"sets": 3, "masts": 3, "stabilizers": 2},
    {"length": 2000, "sets": 12, "masts": 12, "cut": "triangular", "armor": "scales"},
    {"oars": "war", "ram": True, "engine": "crank"},
    {"engine": "paddle", "sets": 2, "afloat": True},
]


def assert_fills_its_box(canvas, share):
    left, top, right, bottom = (edge - BORDER for edge in photograph(canvas).getchannel("A").getbbox())
    assert min(left, top, canvas.width - right, canvas.height - bottom) >= 0
    assert max((right - left) / canvas.width, (bottom - top) / canvas.height) >= share


@pytest.mark.parametrize("view", [side_view, top_view])
@pytest.mark.parametrize("hull", ["standard", *NAMED_HULLS])
def test_any_hull_with_any_drive_fills_its_box(view, hull):
    for drives in DRIVES:
        assert_fills_its_box(view(ShipLook(hull, **drives)), 0.85)


@pytest.mark.parametrize(
    "change",
    [
        {"hull": "warship"},
        {"length": 300},
        {"sets": 4},
        {"masts": 4},
        {"stabilizers": 1},
        {"cut": "triangular"},
        {"oars": "light"},
        {"engine": "screw"},
        {"magic": True},
        {"armor": "scales"},
        {"armor": "metal"},
        {"ram": True},
        {"afloat": True},
        {"color": "#6e1f1a"},
    ],
    ids=str,
)
def test_the_portrait_follows_each_stat(change):
    before, after = (photograph(side_view(look)).convert("RGB") for look in (GALLEON, replace(GALLEON, **change)))
    assert ImageChops.difference(before, after).getbbox()


def test_line_art_has_no_colour():
    red, green, blue, _ = photograph(side_view(GALLEON), line_art=True).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_portraits_are_small_enough_for_a_big_deck():
    sizes = [len(zlib.compress(side_view(replace(GALLEON, hull=hull)).operators())) for hull in NAMED_HULLS]
    assert sum(sizes) / len(sizes) < 4000


@pytest.mark.parametrize("setting", SKIES)
def test_a_backdrop_covers_its_box_and_vanishes_from_line_art(setting):
    canvas = backdrop(198, 150, setting, seed=5)
    assert_fills_its_box(canvas, 1)
    inside = photograph(canvas).getchannel("A").crop((BORDER, BORDER, BORDER + 198, BORDER + 150))
    assert inside.getextrema() == (255, 255)
    assert photograph(canvas, line_art=True).getchannel("A").getbbox() is None
    assert canvas.operators() == backdrop(198, 150, setting, seed=1).operators()


@pytest.mark.parametrize(
    "name", ["sails", "oars", "engine", "magic", "wings", "none", "moved", "attacked", "fire", "altitude"]
)
def test_an_icon_fills_its_box(name):
    assert_fills_its_box(icon(name, masts=4), 0.8)
