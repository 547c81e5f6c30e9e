"""The calibration sheet goes through a make-believe printer, and is read against the light as a person would."""

import re
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops

from tests.support import page_image, read_pdf, ship

SCALE = 4  # pixels in a point
MM = 72 / 25.4 * SCALE
FLIPS = {"duplex": Image.Transpose.FLIP_LEFT_RIGHT, "duplex-short": Image.Transpose.FLIP_TOP_BOTTOM}


def printed(path, layout, drift):
    """Both sides' ink as seen from the back, which the printer has put `drift` millimetres right and down."""
    front, back = (ImageChops.invert(page_image(path, number, SCALE).convert("L")) for number in (0, 1))
    return front.transpose(FLIPS[layout]), ImageChops.offset(back, *(round(distance * MM) for distance in drift))


def middle(ink, x, y, across, down, darker_than=200):
    """The middle of the ink around a point."""
    box = [round(edge) for edge in (x - across, y - down, x + across, y + down)]
    left, top, right, bottom = ink.crop(box).point(lambda value: 255 * (value > darker_than)).getbbox()
    return box[0] + (left + right) / 2, box[1] + (top + bottom) / 2


def figures(page, drift):
    """Each number on the back's scales, and where the printer has put it."""
    groups = []
    for letter in page.letters:
        if letter.top > page.height / 2 and re.fullmatch(r"[\d−]", letter.text):
            last = groups[-1][-1] if groups else None
            if last and -1 < letter.left - last.right < 2 and abs(letter.top - last.top) < 4:
                groups[-1].append(letter)
            else:
                groups.append([letter])
    for group in groups:
        x, y = (group[0].left + group[-1].right) / 2, (group[-1].top + group[-1].bottom) / 2
        value = int("".join(letter.text for letter in group).replace("−", "-"))
        yield value, x * SCALE + drift[0] * MM, y * SCALE + drift[1] * MM


def read_off(layout, drift):
    """For each box, the number of the dash that lies nearest the line showing through."""
    front, back = printed("calibrate.pdf", layout, drift)
    numbers = sorted(figures(read_pdf("calibrate.pdf")[1], drift), key=lambda figure: figure[2])
    assert len(numbers) == 42
    misses_x, misses_y = {}, {}
    for value, x, y in numbers[:21]:  # box Y: each dash is above its number
        dash, line = (middle(ink, x, y - 14.5 * MM, 2, 11 * MM)[1] for ink in (back, front))
        misses_y[value] = abs(dash - line)
    for value, x, y in numbers[21:]:  # box X: to the left of it
        dash, line = (middle(ink, x - 15.5 * MM, y, 12 * MM, 2)[0] for ink in (back, front))
        misses_x[value] = abs(dash - line)
    assert max(min(misses_x.values()), min(misses_y.values())) < 0.2 * MM
    return min(misses_x, key=misses_x.get), min(misses_y, key=misses_y.get)


def dot_from_ring(layout, drift):
    """In millimetres."""
    front, back = printed("calibrate.pdf", layout, drift)
    words = "long edge" if layout == "duplex" else "short edge"
    page = read_pdf("calibrate.pdf")[1]
    left, top, right, _ = page._replace(letters=[letter for letter in page.letters if letter.top > 250]).find(words)
    x, y = (left + right) / 2 * SCALE + drift[0] * MM, top * SCALE + drift[1] * MM - 6 * MM
    ring, dot = middle(back, x, y, 5 * MM, 5 * MM), middle(front, x, y, 10 * MM, 10 * MM)
    return [(seen - wanted) / MM for seen, wanted in zip(dot, ring, strict=True)]


@pytest.mark.parametrize("layout", FLIPS)
@pytest.mark.parametrize(("paper", "drift"), [("letter", (2, -3)), ("a4", (-4, 1))])
def test_the_reading_cures_the_drift(run, write, layout, paper, drift):
    options = ["--layout", layout, "--paper", paper]
    run("calibrate", *options)
    reading = read_off(layout, drift)
    assert reading == (-drift[0], -drift[1])
    assert dot_from_ring(layout, drift) == pytest.approx(reading, abs=0.2)

    options += ["--back-offset", "{},{}".format(*reading)]
    run("calibrate", *options)
    assert dot_from_ring(layout, drift) == pytest.approx((0, 0), abs=0.2)
    assert read_off(layout, drift) == reading

    # A back's colour runs equally far past each cut, so a lone card's two faces share a middle.
    run("build", write("one.yaml", ship()), *options, "--size", "tarot")
    front, back = printed("deck.pdf", layout, drift)
    x, y = middle(back, back.width / 2, back.height / 2, back.width / 2 - 20, back.height / 2 - 20, 3)
    assert middle(front, x, y, 101 * SCALE, 20, 3)[0] == pytest.approx(x, abs=0.2 * MM)
    assert middle(front, x, y, 20, 172.5 * SCALE, 3)[1] == pytest.approx(y, abs=0.2 * MM)


@pytest.mark.parametrize(
    ("settings", "width", "edge"),
    [("{}", 612, "Long"), ("{paper: a4, layout: duplex-short}", 595.3, "Short"), ("{layout: fold}", 612, "Long")],
)
def test_the_sheet_follows_the_project(run, write, settings, width, edge):
    write("cardgen.yaml", f"print: {settings}")
    assert f"{edge.lower()} edge" in run("calibrate").stdout
    front, back = read_pdf("calibrate.pdf")
    assert front.width == back.width == pytest.approx(width, abs=0.1)
    assert f"flipping on the {edge.lower()} edge" in front.text
    assert "6 in" in front.text
    with pikepdf.open("calibrate.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == f"/DuplexFlip{edge}Edge"
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


@pytest.mark.parametrize("options", [["--layout", "fold"], ["--back-offset", "12,0"], ["-o", "ship.yaml"]])
def test_a_wrong_call_writes_nothing(run, options):
    run("calibrate", *options, code=2)
    assert not list(Path().iterdir())
