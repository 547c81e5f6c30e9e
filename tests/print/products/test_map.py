import math
import re

import pytest
from PIL import Image

from tests.support import page_image, read_pdf, scenario

OVERLAP = 72 / 2.54  # a centimetre


def numbers(page):
    """Each hex's number, and the middle of it."""
    found = {}
    for start in range(len(page.letters) - 3):
        letters = page.letters[start : start + 4]
        if (
            all(own.text.isdigit() and round(own.size, 1) == 7 for own in letters)
            and 0 < letters[3].left - letters[0].left < 14
        ):
            found["".join(own.text for own in letters)] = (
                complex(letters[0].left + letters[3].right, 2 * letters[0].bottom) / 2
            )
    return found


@pytest.mark.parametrize(("paper", "size", "across"), [("letter", "1.5", 108), ("a4", "25mm", 25 * 72 / 25.4)])
def test_the_pages_join_into_every_hex_at_its_size(run, paper, size, across):
    run("map", "--columns", 12, "--rows", 11, "--paper", paper, "--size", size)
    places = {}
    for page in read_pdf("map.pdf"):
        row, column = (int(own) - 1 for own in re.search(r"Row (\d+) of \d+, page (\d+)", page.text).groups())
        shift = complex(column * (page.width - 40 - OVERLAP), row * (page.height - 62 - OVERLAP))
        assert min(own.left for own in page.letters) >= 18
        for number, place in numbers(page).items():
            assert abs(places.setdefault(number, place + shift) - place - shift) < 0.05
    assert set(places) == {f"{column:02}{row:02}" for column in range(1, 13) for row in range(1, 12)}
    for number, place in places.items():
        column, row = int(number[:2]) - 1, int(number[2:]) - 1
        expected = complex(column * math.sqrt(3) / 2, row + column % 2 / 2) * across
        assert abs(place - places["0101"] - expected) < 1


def test_both_pages_have_the_same_joining_marks(run):
    run("map", "--columns", 9, "--rows", 5, "--theme", "ink-saver")
    left, right = (page_image("map.pdf", number, 4).convert("L") for number in (0, 1))

    def marks(image, x):
        """The heights at which a ring stands out to the right of the line, clear of its dashes."""
        dark = [y for y in range(4 * 42, 4 * 640) if image.getpixel((round(4 * (x + 2.5)), y)) < 100]
        return [y / 4 for y in dark if y - 1 not in dark]

    under, over = marks(left, 592 - OVERLAP / 2), marks(right, 20 + OVERLAP / 2)
    assert under == pytest.approx(over, abs=0.5)
    # Each of the two is a ring with a bar through it, which no line of the grid could pass for.
    assert sum(last - first < 7 for first, last in zip(under, under[2:], strict=False)) == 2


def test_a_picture_has_the_stated_grid_and_the_terrain_in_its_hex(run, write):
    write("a.yaml", scenario(map={"columns": 6, "rows": 5, "terrain": [{"type": "rock", "at": ["0203"]}]}))
    assert "548 × 550 pixels" in run("map", "Clash", "-o", "m.png", "--pixels", 100).stdout  # 5 × 86.6 + 115.5 wide
    with Image.open("m.png") as image:
        assert (image.size, image.getpixel((144, 293))) == ((548, 550), (0x86, 0xA8, 0x5C))  # its turf


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--columns", 61], "5<=x<=60"),
        (["--columns", 60, "--rows", 60, "--size", 3], "over the limit of 150"),
        (["--columns", 60, "--rows", 60, "-o", "m.png", "--pixels", 500], "give --pixels 142 or fewer"),
        (["--pixels", 100], "for a picture"),
        (["The Last Light", "--rows", 9], "sets the size of its own map"),
        (["--size", "0.2"], "the smallest is"),
    ],
)
def test_limits_are_refused(run, tmp_path, arguments, words):
    assert words in run("map", *arguments, code=2).stderr
    assert list(tmp_path.iterdir()) == []
