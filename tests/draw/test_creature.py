import zlib
from collections.abc import Callable
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from cardgen.draw.canvas import Canvas
from cardgen.draw.creature import side_view, top_view
from cardgen.rules.looks import BODIES, CreatureLook
from tests.draw.support import BORDER, photograph

View = Callable[[CreatureLook], Canvas]

each_view = pytest.mark.parametrize("view", [side_view, top_view])
each_body = pytest.mark.parametrize("body", BODIES)


def mean_color(picture: Image.Image) -> list[float]:
    return ImageStat.Stat(picture.convert("RGB"), picture.getchannel("A")).mean


def difference(one: Image.Image, other: Image.Image) -> float:
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]


@each_view
@each_body
@pytest.mark.parametrize("swarm", [1, 2, 3, 1000])
def test_fills_its_box_without_spilling(view: View, body: str, swarm: int) -> None:
    canvas = view(CreatureLook(body, swarm=swarm))
    left, top, right, bottom = (edge - BORDER for edge in photograph(canvas).getbbox())
    assert min(left, top, canvas.width - right, canvas.height - bottom) >= 0
    assert max((right - left) / canvas.width, (bottom - top) / canvas.height) > 0.75


@each_view
def test_bodies_differ_even_in_one_colour(view: View) -> None:
    pictures = {body: photograph(view(CreatureLook(body, "#c0c0c0"))) for body in BODIES}
    assert [pair for pair in combinations(BODIES, 2) if difference(*map(pictures.get, pair)) < 2] == []


@each_view
@each_body
def test_colour_is_followed(view: View, body: str) -> None:
    red, blue, white, black = (
        mean_color(photograph(view(CreatureLook(body, color))))
        for color in ("#ff0000", "#0000ff", "#ffffff", "#000000")
    )
    assert red[0] > red[2]
    assert blue[2] > blue[0]
    assert sum(white) > sum(black) + 100


@pytest.mark.parametrize(("view", "sizes"), [(side_view, (1, 2, 3, 6, 12, 1000)), (top_view, (2, 3, 6, 7))])
def test_a_larger_swarm_draws_more(view: View, sizes: tuple[int, ...]) -> None:
    lengths = [len(view(CreatureLook("bat", swarm=size)).operators(line_art=True)) for size in sizes]
    assert lengths == sorted(set(lengths))


@each_body
def test_line_art_is_mostly_bare_paper(body: str) -> None:
    red, green, blue = mean_color(photograph(side_view(CreatureLook(body)), line_art=True))
    assert red == green == blue > 128


@each_body
def test_a_portrait_is_small(body: str) -> None:
    assert len(zlib.compress(side_view(CreatureLook(body)).operators())) < 6500


def test_a_swarm_is_the_same_every_time() -> None:
    look = CreatureLook("insect", swarm=500)
    assert side_view(look).operators() == side_view(look).operators()
