import math
import re
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import ImageChops

from cardgen.core import bundled
from cardgen.rules.registry import GAMES
from tests.support import bundled_cards, monster, page_image, pdf_text, read_pdf, ship

LONG_NAME = "The Most Serene and Illustrious Flagship of Her Imperial Majesty the Empress Ann"


@pytest.fixture
def tokens(run, write):
    def tokens(*options, code=0, **fields):
        return run("tokens", write("fleet.yaml", ship(**fields)), *options, code=code)

    return tokens


def first_tile():
    """Its ink, at four pixels to the point, and its bounds in points. It is the first thing below the ruler."""
    ink = ImageChops.invert(page_image("tokens.pdf", scale=4).convert("L")).point(lambda value: 255 * (value > 8))
    rows = [row for row in range(4 * 40, ink.height) if ink.crop((0, row, ink.width, row + 1)).getbbox()]
    bottom = next((row for row, after in pairwise(rows) if after > row + 1), rows[-1]) + 1
    left, _, right, _ = ink.crop((0, rows[0], ink.width, bottom)).getbbox()
    box = (left, rows[0], right, bottom)
    return ink.crop(box), [edge / 4 for edge in box]


@pytest.mark.parametrize(
    ("options", "inches"),
    [
        ([], 1.5),
        (["--size", "1.5in", "--paper", "a4"], 1.5),
        (["--theme", "ink-saver"], 1.5),
        (["--size", "1"], 1),
        (["--hex-size", "38mm"], 38 / 25.4),
        (["--size", "5,08 cm"], 2),
        (["--size", "19mm"], 19 / 25.4),
        (["--size", "6.7", "--paper", "a4"], 6.7),
    ],
)
def test_a_tile_is_a_hexagon_of_the_size_asked_with_a_side_on_top(tokens, options, inches):
    tokens(*options)
    ink, (left, top, right, bottom) = first_tile()
    side = 72 * inches / math.sqrt(3)
    assert (right - left, bottom - top) == pytest.approx((2 * side, 72 * inches), abs=1)
    start, _, end, _ = ink.crop((0, 0, ink.width, 2)).getbbox()
    assert (end - start) / 4 == pytest.approx(side, abs=1.5)


def test_the_bow_is_marked_at_the_middle_of_the_top_side_alone(tokens):
    tokens()
    _, (left, top, right, bottom) = first_tile()
    image = page_image("tokens.pdf", scale=4)
    red, green, blue = image.getpixel((2 * (left + right), 4 * (top + 3)))
    assert min(red, green) > 190 > 100 > blue
    assert max(image.getpixel((2 * (left + right), 4 * (bottom - 3)))) < 150


def test_the_kit_has_counters_for_every_tile_a_compass_and_a_ruler(tokens):
    assert "13 tiles" in tokens(copies=13).stdout
    text = pdf_text("tokens.pdf")
    assert text.count("Heron") == 13
    assert sorted(map(int, re.findall(r"#(\d+)", text))) == list(range(1, 14))
    for counter in ("MOVED", "ATTACKED", "FIRE", "ALTITUDE"):
        assert text.count(counter) >= 13
    assert sorted(map(int, re.findall(r"(\d+)°", text))) == list(range(0, 360, 30))
    for page in read_pdf("tokens.pdf"):
        assert "4 in" in page.text


@pytest.mark.parametrize(("games", "clocks"), [(["arrrr"], 0), (["sky-galleons"], 0), (["arrrr", "calidar"], 1)])
def test_a_game_played_by_hex_sides_has_a_compass_of_six_points(run, games, clocks):
    samples = {"arrrr": "arrrr/caravel", "sky-galleons": "sky-galleons/kraag-reaver", "calidar": "star-phoenix"}
    run("tokens", *(bundled.DEFINITIONS[0] / f"{samples[game]}.yaml" for game in games))
    text = " ".join(pdf_text("tokens.pdf").split())
    assert re.findall(r"(\d) (\d+) o’clock", text) == [(str(side), str(2 * side)) for side in range(1, 7)]
    assert (text.count("°"), text.upper().count("WIND COMPASS")) == (12 * clocks, 1 + clocks)


def test_the_ruler_is_true(tokens):
    tokens()
    ink = ImageChops.invert(page_image("tokens.pdf", scale=4).convert("L"))
    # Along its line, which passes between the figures.
    left, _, right, _ = ink.crop((0, 4 * 27 - 1, 4 * 350, 4 * 27 + 1)).getbbox()
    assert (right - left) / 4 == pytest.approx(4 * 72, abs=0.8)


def test_a_lone_copy_has_its_class_and_no_number(run, write):
    run("tokens", write("fleet.yaml", f"{ship()}---\n{monster()}"), "--only", "shrike")
    text = pdf_text("tokens.pdf")
    assert re.search(r"\bB\b", text)
    assert "Shrike" in text
    assert "Heron" not in text
    assert "#" not in text


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("size", ["0.75", "1.5", "4"])
def test_nothing_lies_where_a_printer_cannot_reach(tokens, paper, size):
    tokens("--paper", paper, "--size", size, copies=30)
    for number, page in enumerate(read_pdf("tokens.pdf")):
        left, top, right, bottom = ImageChops.invert(page_image("tokens.pdf", number, scale=1)).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) > 16.5
    assert pdf_text("tokens.pdf").count("Heron") == 30


@pytest.mark.parametrize("name", [LONG_NAME, "W" * 80, "x" * 80, '<b>Tom & "Jerry"</b> {{ 7 }}', "Kragdûras Ironclad"])
def test_a_name_prints_whole_within_its_tile_at_6_pt_or_more(tokens, name):
    tokens(name=name)
    (page,), (_, (left, top, right, bottom)) = read_pdf("tokens.pdf"), first_tile()
    inside = [letter for letter in page.letters if top < letter.top < bottom]
    assert "".join(name.split()) in "".join(letter.text for letter in inside)
    assert min(letter.size for letter in page.letters) >= 5.99
    for letter in inside:
        taper = abs(letter.bottom - (top + bottom) / 2) * math.tan(math.radians(30))
        assert left + taper < letter.left < letter.right < right - taper


def test_a_name_too_long_for_its_tile_is_refused_with_a_size_that_works(tokens):
    said = tokens("--size", "0.75", name=LONG_NAME, code=1).stderr
    assert re.search(r"fleet.yaml:2:7: error: 'The Most.*does not fit a tile of 0.75 in", said)
    assert not Path("tokens.pdf").exists()
    tokens("--size", re.search(r"such as ([\d.]+)\.", said)[1], name=LONG_NAME)


@pytest.mark.parametrize(
    ("size", "reason"),
    [
        ("0.5", "the smallest is 0.75 in"),
        ("0", "the smallest is 0.75 in"),
        ("7in", "does not fit Letter paper: the largest is 6.9 in"),
        ("38", "write 38mm"),
        ("poker", "not a length"),
        ("-1", "not a length"),
        ("1.2.3", "not a number"),
    ],
)
def test_a_size_that_cannot_work_is_refused(tokens, size, reason):
    assert reason in tokens("--size", size, code=2).stderr
    assert not Path("tokens.pdf").exists()


def test_ink_saver_has_no_colour_and_little_ink(tokens):
    tokens("--theme", "ink-saver")
    image = page_image("tokens.pdf")
    assert image.convert("HSV").getchannel("S").getextrema() == (0, 0)
    assert sum(image.convert("L").histogram()[:128]) < 0.05 * image.width * image.height


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_tiles(run, game):
    card = bundled_cards(game)[0]
    run("tokens", "--game", game, "--only", card.name)
    assert read_pdf("tokens.pdf")[0].find(card.name)
