"""How the user's picture lies on cards, tiles and sheets."""

import random
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen.draw.framing import framed
from cardgen.read.art.picture import Art
from cardgen.rules.looks import Box, Frame
from tests.support import page_image, ship

RED, GREEN, BLUE, MAGENTA = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<rect width="9" height="9"/>\n</svg>\n'


def stripes():
    """Three times as tall as it is wide, so that a card has room for less than one stripe."""
    image = Image.new("RGB", (100, 300), RED)
    image.paste(GREEN, (0, 70, 100, 200))
    image.paste(BLUE, (0, 200, 100, 300))
    return image


def front(run, write, **fields):
    run("build", write("a.yaml", ship(art="a.png", **fields)), "--layout", "cards")
    return page_image("deck.pdf", scale=1).convert("RGB")


def card(write, **fields):
    (only,) = cardgen.load(write("a.yaml", ship(**fields)))
    return only


@pytest.mark.parametrize(
    ("fields", "color"),
    [({}, GREEN), ({"art_focus": "top"}, RED), ({"art_focus": "Bottom-Left"}, BLUE), ({"art_focus": "9% 80%"}, BLUE)],
)
def test_the_focus_chooses_the_crop_which_reaches_both_sides(run, write, fields, color):
    stripes().save("a.png")
    page = front(run, write, **fields)
    for x in (0, 90, 179):
        assert page.getpixel((x, 95)) == pytest.approx(color, abs=4)


def test_a_zoom_enlarges_the_picture_about_its_focus(run, write):
    picture = Image.new("RGB", (400, 400), GREEN)
    picture.paste(RED, (200, 0, 400, 200))
    picture.save("a.png")
    for zoom, color in ((1, GREEN), (2.5, RED)):
        page = front(run, write, art_focus="75% 25%", art_zoom=zoom)
        assert page.getpixel((10, 95)) == pytest.approx(color, abs=4)
    assert card(write, art="a.png", art_zoom=1).revision == card(write, art="a.png").revision
    assert card(write, art="a.png", art_zoom=2).revision != card(write, art="a.png").revision
    (problem,) = cardgen.check(write("a.yaml", ship(art="a.png", art_zoom=2, art_fit="contain")))
    assert (problem.severity, "shown whole" in problem.message) == ("warning", True)


def test_a_whole_picture_has_its_own_colours_beside_it(run, write):
    stripes().save("a.png")
    page = front(run, write, art_fit="contain")
    assert [page.getpixel((90, y)) for y in (52, 95, 140)] == [pytest.approx(c, abs=4) for c in (RED, GREEN, BLUE)]
    red, green, blue = page.getpixel((2, 95))
    assert green > 100 > red + blue


def test_a_transparent_picture_stands_against_the_sky(run, write):
    figure = Image.new("RGBA", (100, 100))
    figure.paste((*MAGENTA, 255), (30, 0, 70, 100))
    figure.save("a.png")
    page = front(run, write)
    assert [page.getpixel((90, y)) for y in (52, 140)] == [pytest.approx(MAGENTA, abs=4)] * 2
    run("build", write("a.yaml", ship()), "--layout", "cards")
    assert page.getpixel((1, 60)) == page_image("deck.pdf", scale=1).convert("RGB").getpixel((1, 60))


def test_nothing_is_cropped_for_the_bleed():
    picture = Image.new("RGB", (200, 100), GREEN)
    picture.paste(RED, (0, 0, 5, 100))
    inside = Box(10, 0, 100, 50)
    image = framed(picture, Art((), "", ""), Frame(Box(0, 0, 120, 50), inside, inside)).image
    assert [image.getpixel((int(x / 120 * image.width), 9)) for x in (0, 9, 11, 119.9)] == [GREEN, RED, RED, GREEN]


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (900, 1)])
@pytest.mark.parametrize("fit", ["cover", "contain"])
def test_a_picture_of_any_shape_fills_its_frame(size, fit):
    box = Box(0, 0, 60, 40)
    image = framed(Image.new("RGB", size, RED), Art((), "", "", fit=fit, focus=(1, 1)), Frame(box, box, box)).image
    assert [color for _, color in image.getcolors()] == [RED]


@pytest.mark.parametrize(
    ("command", "definition"),
    [("tokens", ship(art="a.png")), ("sheet", ship(art="a.png")), ("sheet", "like: Griffon\nname: Pet\nart: a.png\n")],
    ids=["tile", "sheet", "monster's track"],
)
def test_tiles_and_sheets_show_it(run, write, command, definition):
    Image.new("RGB", (30, 20), MAGENTA).save("a.png")
    run(command, write("a.yaml", definition), "-o", "a.pdf")
    page = page_image("a.pdf", scale=1).convert("RGB")
    assert sum(count for count, color in page.getcolors(10**6) if color == MAGENTA) > 2000


def test_a_large_photograph_takes_little_room(run, write):
    noise = Image.frombytes("RGB", (300, 200), random.Random(1).randbytes(180_000))
    noise.resize((2400, 1600)).save("a.png", compress_level=1)
    front(run, write)
    assert Path("deck.pdf").stat().st_size < Path("a.png").stat().st_size / 8


def test_the_crop_counts_in_the_revision_only_where_it_is_given(write):
    stripes().save("a.png")
    plain, top = card(write, art="a.png"), card(write, art="a.png", art_focus="top")
    assert card(write, art="a.png", art_focus="50 %, 0 %").revision == top.revision != plain.revision
    assert card(write, art="a.png", art_fit="contain").revision != plain.revision


@pytest.mark.parametrize("focus", ["top bottom", "120% 5%", "30%", "0.3 0.2", "face"])
def test_a_focus_that_is_no_place_is_refused(write, focus):
    stripes().save("a.png")
    (problem,) = cardgen.check(write("a.yaml", ship(art="a.png", art_focus=focus)))
    assert (problem.severity, problem.location.line, "30% 20%" in problem.hint) == ("error", 6, True)


def test_a_crop_of_no_picture_is_a_warning(write):
    (problem,) = cardgen.check(write("a.yaml", ship(art_fit="cover")))
    assert (problem.severity, problem.message) == ("warning", "art_fit needs art")


def test_line_endings_do_not_change_an_svg(write):
    codes = []
    for text in (SVG, SVG.replace("\n", "\r\n"), SVG.replace("9", "8")):
        write("a.svg", text.encode())
        codes.append(card(write, art="a.svg").revision)
    assert codes[0] == codes[1] != codes[2]
