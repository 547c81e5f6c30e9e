import pytest
from PIL import Image

from cardgen import bundled
from tests.support import monster, page_image, pdf_text, ship

EXTENDS = '{% extends "common/card.html" %}\n'


@pytest.fixture
def build(run, write):
    write("deck/a.yaml", ship() + "---\n" + monster())

    def build(template, content, code=0):
        write(f"own/{template}", content)
        return run("build", "deck", "--templates", "own", "--layout", "cards", code=code)

    return build


def test_one_template_is_shadowed_and_the_rest_stay(build):
    build("calidar/ship.html", EXTENDS + "{% block back %}Crewed by {{ card.stats.crew }}{% endblock %}")
    assert "Crewed by 108" in pdf_text("deck.pdf")
    assert "Dive 1 level" in pdf_text("deck.pdf")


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
        ("{{ draw.icon.__globals__.keys() }}", "unsafe"),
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
