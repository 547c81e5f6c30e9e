from itertools import combinations
from typing import get_args

import pytest
from PIL import ImageChops, ImageStat

from cardgen.draw.ship import side_view, top_view
from cardgen.draw.ship.aerolith import is_tower
from cardgen.draw.ship.starship_roles import Role, role_of
from cardgen.rules.looks import ShipLook
from tests.draw.support import photograph


def unlikeness(*drawings):
    """The share of their outlines that they do not have in common."""
    one, other = (photograph(drawing).getchannel("A") for drawing in drawings)
    apart, either = ImageChops.difference(one, other), ImageChops.lighter(one, other)
    return ImageStat.Stat(apart).sum[0] / ImageStat.Stat(either).sum[0]


@pytest.mark.parametrize(
    ("words", "feet", "role"),
    [
        ("Fleet tender", 600, "freighter"),
        ("Escort Carrier", 100, "carrier"),
        ("Fighters (wing)", 100, "fighter"),
        ("", 24, "fighter"),
        ("Kestrel class", 72, "corvette"),
        ("", 6000, "dreadnought"),
    ],
)
def test_a_starship_is_shaped_by_its_class_or_else_its_size(words, feet, role):
    assert role_of(ShipLook("starship", feet, role=words)) == role


@pytest.mark.parametrize("view", [side_view, top_view])
def test_each_role_has_an_outline_of_its_own_and_shows_its_size(view):
    drawings = {role: view(ShipLook("starship", 600, role=role)) for role in get_args(Role)}
    assert [pair for pair in combinations(drawings, 2) if unlikeness(*map(drawings.get, pair)) < 0.15] == []
    for role, large in drawings.items():
        assert view(ShipLook("starship", 12, role=role)).operators() != large.operators()


@pytest.mark.parametrize(("feet", "garrison", "tower"), [(100, 80, True), (240, 20, True), (240, 110, False)])
def test_a_small_or_lightly_manned_aerolith_is_a_tower(feet, garrison, tower):
    assert is_tower(ShipLook("aerolith", feet, garrison=garrison)) == tower


@pytest.mark.parametrize("view", [side_view, top_view])
def test_a_tower_does_not_look_like_a_fortress(view):
    tower, fortress = (photograph(view(ShipLook("aerolith", 240, garrison=hands))) for hands in (10, 200))
    assert ImageStat.Stat(ImageChops.difference(tower, fortress).convert("L")).mean[0] > 3
