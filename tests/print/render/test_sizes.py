"""Faces at the smallest size, and words and numbers that must stay whole."""

from itertools import product

import pytest

from cardgen.core import bundled
from tests.support import pdf_text, read_pdf, ship

ONE_OF_EACH = ["Star Phoenix", "Red Dragon", "Frigate", "Basalt Decree", "HMS Assiduous", "Iron Concordat"]


def test_the_smallest_card_keeps_whole_words_in_readable_type_inside_the_margin(run):
    run("build", *bundled.DEFINITIONS, *(f"--only={name}" for name in ONE_OF_EACH), "--size=44x63mm", "--layout=cards")
    for page in read_pdf("deck.pdf"):
        for letter in page.letters:
            assert letter.size > 5.99
            assert min(letter.left, letter.top, page.width - letter.right, page.height - letter.bottom) > 8, page.text
    words = set(pdf_text("deck.pdf").split())
    assert {"Damage", "Shots", "Broad", "Gale", "Downwind", "maneuverability", "threshold", "explodes"} <= words


def test_a_card_that_cannot_be_read_at_a_size_is_refused(run, write):
    write("a.yaml", ship(name="W" * 80, subtitle="M" * 100))
    output = run("build", "a.yaml", "--size", "mini", code=1).output
    assert "a.yaml:2:7: error:" in output
    assert "a larger --size" in output


def test_a_long_number_is_not_broken(run, write):
    weapon = {"type": "W" * 60, "at": "fore", "damage": "999d12+999", "range": "10-99", "shots": "1/9", "crew": 1000}
    run("build", write("a.yaml", ship(weapons=[weapon])), "--layout", "cards")
    assert {"999VH+999", "10–99", "1000"} <= set(pdf_text("deck.pdf").split())


def test_hundreds_of_weapons_leave_no_page_with_only_a_heading(run, write):
    places = product(["scorpion", "ballista", "cannon"], ["fore", "midship", "aft"], ["both", "center"])
    weapons = [{"type": kind, "at": at, "side": side, "count": 50} for kind, at, side in places]
    run("sheet", write("a.yaml", ship(length=2000, weapons=weapons)), "-o", "sheet.pdf")
    (page,) = read_pdf("sheet.pdf")
    assert page.text.count("of 450") >= 2


@pytest.mark.parametrize("subtitle", ["ספינת אוויר", "ספינת אוויר 12"])
def test_a_hebrew_subtitle_leaves_the_length_with_its_unit(run, write, subtitle):
    run("build", write("a.yaml", ship(length=90, subtitle=subtitle)), "--layout", "cards")
    front = read_pdf("deck.pdf")[0]
    hebrew = [letter for letter in front.letters if letter.text in subtitle and letter.text.isalpha()]
    line = [letter for letter in front.letters if abs(letter.bottom - hebrew[0].bottom) < 4]
    after = sorted((own for own in line if own.left > max(letter.left for letter in hebrew)), key=lambda own: own.left)
    assert "".join(letter.text for letter in after).startswith("·90ft")


def test_a_wide_card_keeps_a_monsters_track_above_the_band(run):
    run("build", *bundled.DEFINITIONS, "--only=Red Dragon", "--size=5x3in", "--layout=cards")
    front = read_pdf("deck.pdf")[0]
    totals = [letter for letter in front.letters if letter.size < 7 and letter.text.isdigit()]
    last = totals["".join(letter.text for letter in totals).index("255054") + 5]
    assert last.bottom < front.height - 40  # the band's height


def test_the_aid_keeps_columns_of_one_width(run):
    run("aid", "-o", "aid.pdf")
    page = read_pdf("aid.pdf")[0]
    first, second, third = (page.find(heading)[0] for heading in ("WIND (2)", "TURNING (3.3)", "A SHOT (4.2"))
    assert second - first == pytest.approx(third - second, abs=8)
    assert second > page.width / 3
