import logging
import os

import pytest
from PIL import Image

import cardgen
from cardgen.core import bundled
from cardgen.print.render.pango import require_pango
from tests.support import monster, page_image, pdf_text, read_pdf, ship

EXTENDS = '{% extends "common/card.html" %}\n'


@pytest.fixture
def build(run, write):
    write("deck/a.yaml", ship())

    def build(template, content, code=0):
        write(f"own/{template}", content)
        return run("build", "deck", "--templates", "own", "--layout", "cards", code=code)

    return build


def test_one_template_is_shadowed_and_the_rest_stay(build, write):
    write("deck/b.yaml", monster())
    build("calidar/ship.html", EXTENDS + "{% block back %}Crewed by {{ card.stats.crew }}{% endblock %}")
    assert "Crewed by 108" in pdf_text("deck.pdf")
    assert "Dive 1 level" in pdf_text("deck.pdf")


def test_a_theme_reaches_titles_figures_and_the_words_in_pictures(build):
    build("themes/color.css", "h1, .stat span, .label, .points td { text-transform: uppercase; letter-spacing: -.1pt }")
    text = pdf_text("deck.pdf")
    assert ["HERON" in text, "MV UNDER SAIL" in text, "MOD." in text] == [True] * 3


def test_a_region_can_be_moved(build):
    build("common/regions.yaml", "card:\n  badge: {left: 30, top: 100, width: 26, height: 26}")
    # The revision code, in small type, may have a B too.
    (letter,) = (letter for letter in read_pdf("deck.pdf")[0].letters if letter.text == "B" and letter.size > 8)
    # The face begins 9 points outside the cut.
    assert ((letter.left + letter.right) / 2, (letter.top + letter.bottom) / 2) == pytest.approx((34, 104), abs=1)


@pytest.mark.parametrize(
    ("region", "words"),
    [
        ("badge: {in: haed}", "Did you mean 'head'?"),
        ("head: {top: art}", "no region above it is named 'art'"),
        ("badge: {left: 150, right: 150}", "has no room"),
        ("badge: {wdith: 3}", "Did you mean 'width'?"),
        ("badge: {left: 3 inches}", "is not a number"),
    ],
)
def test_a_mistake_in_the_regions_names_file_and_line(build, region, words):
    error = build("common/regions.yaml", f"card:\n  {region}", code=1).stderr
    assert any(line.startswith("own/common/regions.yaml:2:") for line in error.splitlines())
    assert words in error


def test_a_template_cannot_reach_the_users_files(build):
    block = "{% block back %}{{ card._card.folder.iterdir()|list }}{% endblock %}"
    assert "unsafe" in build("calidar/ship.html", EXTENDS + block, code=1).stderr


def test_templates_can_be_read_without_scrolling_sideways():
    files = [path for path in bundled.TEMPLATES.rglob("*") if path.is_file()]
    assert [path.name for path in files if max(map(len, path.read_text().splitlines())) > 120] == []


def test_a_build_leaves_weasyprint_as_it_found_it(write, monkeypatch):
    require_pango()
    from weasyprint.css import ComputedStyle

    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    # Armenian needs a system font, which takes the longest way through WeasyPrint.
    cardgen.build(write("a.yaml", ship(name="Շող")))
    assert ComputedStyle.__missing__.__module__ == "weasyprint.css"
    assert "SOURCE_DATE_EPOCH" not in os.environ
    assert logging.getLogger("fontTools").handlers == []


def test_a_stylesheet_is_shadowed(build):
    build("themes/color.css", ".face { background: linear-gradient(#0f0, #0f0) }")
    assert page_image("deck.pdf", 1, scale=1).getpixel((3, 240)) == (0, 255, 0)
    assert "Heron" in pdf_text("deck.pdf")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("{{ card.nmae }}", "nmae"),
        ("{% if %}", "Expected an expression"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ draw.boxes.__globals__.keys() }}", "unsafe"),
        ("{% include '../deck/a.yaml' %}", "there is no template"),
    ],
)
def test_a_template_error_names_file_and_line(build, body, words):
    error = build("calidar/ship.html", EXTENDS + "{% block back %}\n" + body + "{% endblock %}", code=1).stderr
    assert "own/calidar/ship.html:3: error" in error
    assert words in error


@pytest.mark.logs
def test_a_stylesheet_error_names_file_and_line(build):
    assert "own/themes/color.css:2:" in build("themes/color.css", "h1 {\n  colr: red }", code=1).stderr


@pytest.mark.logs
@pytest.mark.parametrize("source", ["http://127.0.0.1:1/a.png", "file://HERE/outside.png", "/deck/%2e%2e/outside.png"])
def test_templates_load_nothing_from_outside(build, tmp_path, source):
    Image.new("RGB", (3, 2)).save("outside.png")
    image = f'<img src="{source.replace("HERE", str(tmp_path))}">'
    assert (
        "cannot load"
        in build("calidar/ship.html", EXTENDS + "{% block back %}" + image + "{% endblock %}", code=1).stderr
    )


def test_text_that_a_template_pushes_off_the_card_is_an_error(build):
    block = '{% block back %}<p style="white-space: nowrap">{{ "wide " * 60 }}</p>{% endblock %}'
    assert "does not fit" in build("calidar/ship.html", EXTENDS + block, code=1).stderr


@pytest.mark.parametrize("command", ["build", "sheet"])
def test_ink_saver_is_black_on_white_without_fills(run, command):
    layout = ["--layout", "cards"] if command == "build" else []
    run(command, bundled.DEFINITIONS[0] / "star-phoenix.yaml", "--theme", "ink-saver", "-o", "out.pdf", *layout)
    image = page_image("out.pdf", scale=4)
    assert image.convert("HSV").getchannel("S").getextrema() == (0, 0)
    # No square of 6 points is solid.
    assert image.convert("L").reduce(24).getextrema()[0] > 20
    assert sum(image.convert("L").histogram()[200:]) > 0.8 * image.width * image.height


def test_a_stylesheet_that_places_the_band_itself_does_not_hide_the_name(build):
    build("themes/color.css", ".head { position: absolute; left: 0; top: 0; width: 100% } .revision { height: 9pt }")
    front, *_ = read_pdf("deck.pdf")
    left, top, right, bottom = front.find("Heron")
    darkest, lightest = (
        page_image("deck.pdf").crop([2 * edge for edge in (left, top, right, bottom)]).convert("L").getextrema()
    )
    assert bottom < 40
    assert lightest - darkest > 150
