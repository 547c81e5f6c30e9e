"""What is laid out apart must look as if it were laid out in place."""

import pytest
from PIL import ImageChops

from tests.support import page_image, read_pdf, ship

BALLISTAS = [{"type": "ballista", "at": "midship", "side": "both"}]


@pytest.mark.parametrize("element", ["html", "body"])
def test_a_themes_page_colour_hides_nothing_on_a_sheet(run, write, element):
    write("a.yaml", ship(weapons=BALLISTAS))
    for name, css in (("plain", ""), ("tinted", f"{element} {{ background: #f8f8ff }}")):
        write(f"{name}/themes/color.css", css)
        run("sheet", "a.yaml", "--templates", name, "-o", f"{name}.pdf")
    difference = ImageChops.difference(page_image("plain.pdf"), page_image("tinted.pdf"))
    assert 0 < difference.convert("L").getextrema()[1] < 20


def test_a_themes_page_colour_hides_nothing_on_a_front(run, write):
    write("a.yaml", ship(weapons=BALLISTAS))
    for name, css in (("plain", ""), ("tinted", "body { background: #f8f8ff }")):
        write(f"{name}/themes/color.css", css)
        run("build", "a.yaml", "--layout", "cards", "--templates", name, "-o", f"{name}.pdf")
    assert ImageChops.difference(page_image("plain.pdf"), page_image("tinted.pdf")).getbbox() is None


def test_lines_keep_their_alignment(run, write):
    write("a.yaml", ship())
    run("build", "a.yaml", "--layout", "cards")
    front, back = read_pdf("deck.pdf")
    figure, caption = front.find("108"), front.find("crew")
    assert figure[0] + figure[2] == pytest.approx(caption[0] + caption[2], abs=1.5)
    # Text stays 9 points inside the cut.
    assert back.find("Heron")[0] == pytest.approx(9, abs=1)
    assert back.find("Class B")[2] == pytest.approx(back.width - 9, abs=1)
