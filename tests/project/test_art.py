import random
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import cardgen
from tests.support import page_image, ship

MAGENTA = (255, 0, 255)


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20">{body}</svg>'


@pytest.mark.parametrize("name", ["my ship #1.png", "a.JPG", "a.svg", "linked.svg"])
def test_the_picture_is_on_the_front(run, write, name):
    for raster in ("my ship #1.png", "a.JPG"):
        Image.new("RGB", (300, 200), MAGENTA).save(raster)
    write("a.svg", svg('<rect width="30" height="20" fill="#f0f" opacity="0.999"/>'))
    write("linked.svg", svg('<image href="a.JPG" width="30" height="20"/>'))
    run("build", write("a.yaml", ship(art=name)), "--layout", "cards")
    assert page_image("deck.pdf", scale=1).getpixel((90, 95)) == pytest.approx(MAGENTA, abs=4)


def test_a_picture_is_stored_once_and_its_folder_leaves_no_trace(run, write):
    for folder in ("here", "there"):
        write(f"{folder}/a.yaml", ship(art="a.png") + "---\n" + ship(name="Egret", art="a.png"))
        Image.new("RGB", (300, 200), MAGENTA).save(f"{folder}/a.png")
        run("build", folder, "-o", f"{folder}.pdf", "--no-cache")
    assert Path("here.pdf").read_bytes() == Path("there.pdf").read_bytes()
    with pikepdf.open("here.pdf") as pdf:
        assert sum(isinstance(item, pikepdf.Stream) and item.get("/Subtype") == "/Image" for item in pdf.objects) == 1


@pytest.mark.parametrize(
    ("art", "content", "words"),
    [
        ("gone.png", "", "there is no picture"),
        ("a.png", "not a picture", "is damaged"),
        ("a.svg", "<svg", "not valid SVG"),
        ("../outside.png", "", "outside the deck's folder"),
        ("http://127.0.0.1:1/a.png", "", "cannot be fetched"),
        ("a.svg", svg('<image href="../outside.png"/>'), "outside the deck's folder"),
        ("a.svg", svg("<style>@import 'http://127.0.0.1:1/a.css';</style>"), "cannot be fetched"),
    ],
)
def test_check_refuses_art_that_cannot_be_drawn(write, art, content, words):
    Image.new("RGB", (3, 2)).save("outside.png")
    if content:
        write(f"deck/{art}", content)
    (problem,) = cardgen.check(write("deck/a.yaml", ship(art=art)))
    assert problem.location.line == 5
    assert words in problem.message


def test_a_grainy_photograph_prints(run, write):
    write("a.yaml", ship(art="a.png"))
    Image.frombytes("RGB", (1200, 800), random.Random(1).randbytes(3 * 1200 * 800)).save("a.png")
    run("build", "a.yaml", "--layout", "cards")
    grain = page_image("deck.pdf").crop((100, 120, 200, 200))
    assert len(grain.getcolors(8000)) > 4000
