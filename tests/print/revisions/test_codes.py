"""A card's code changes when a word, figure or picture that it prints does, and at no other time."""

import re
from pathlib import Path

import pytest
from PIL import Image

from tests.support import only_card, pdf_text, ship

OWN = '{%% extends "common/card.html" %%}{%% block back %%}%s{%% endblock %%}'


@pytest.fixture
def code(write):
    def code(settings="title: Ours", **fields):
        write("cardgen.yaml", settings)
        return only_card(write("ships/a.yaml", ship(**fields))).revision

    return code


@pytest.fixture
def own_code(write, code):
    """With this on the back of the card."""

    def own_code(back, **fields):
        write("own/calidar/ship.html", OWN % back)
        return code("templates: own", **fields)

    return own_code


def printed_codes(pdf="deck.pdf"):
    return set(re.findall(r"rev (\w{5})", pdf_text(pdf)))


@pytest.mark.parametrize(
    "fields",
    [
        {"length": 130},
        {"subtitle": "Flagship"},
        {"color": "teal"},
        {"abilities": [{"name": "Swift"}]},
        {"credit": "From our table."},
        {"weapons": [{"type": "ballista", "at": "aft"}]},
    ],
)
def test_it_follows_the_definition(code, fields):
    armed = {"weapons": [{"type": "ballista", "at": "fore"}]}
    assert code(**armed | fields) != code(**armed)


def test_it_follows_only_the_house_rules_that_the_card_uses(code):
    armed = {"weapons": [{"type": "ballista", "at": "fore"}]}
    plain = code(**armed)
    assert code("rules: {weapons: {scorpion: {damage: 9d6}}, fire: {put_out_on: 1-4}}", **armed) == plain
    assert code("rules: {weapons: {ballista: {damage: 9d6}}}", **armed) != plain
    assert code(copies=3, expect={"sr": 120}, **armed) == plain


def test_it_follows_the_underlining_of_a_speed_that_is_not_by_sail(code):
    """Her engine gives MV 4 in a light wind, so the figure stays 4 whether her sails give 2, 3 or 4."""
    by_2, by_3, by_4 = (
        code(f"rules: {{sailing: {{D: {{light: [0, {mv}, 1, 1, 1]}}}}}}", engine=True) for mv in (2, 3, 4)
    )
    assert by_2 == by_3 != by_4


def test_it_is_the_same_in_any_theme_size_and_style(run, write, code):
    usual = code()
    write("own/themes/color.css", "h2 { color: teal; font-family: Card Title }")
    write("own/common/regions.yaml", "card:\n  panel: {left: 18, right: 18, bottom: foot, height: 70}")
    for options in (["--theme", "ink-saver", "--size", "mini"], ["--size", "tarot", "--templates", "own"]):
        run("build", *options)
        assert printed_codes() == {usual}
        assert run("diff", "deck.pdf", ".").stdout == "No card differs.\n"


def test_a_word_in_the_users_own_template_is_reprinted(run, own_code):
    before = own_code("<p>House rule: ram for 2d6.</p>")
    run("build")
    assert printed_codes() == {before}
    after = own_code("<p>House rule: ram for 4d6.</p>")
    assert run("diff", "deck.pdf", ".", code=1).stdout.splitlines()[:2] == [
        f"changed: Heron (rev {before} → {after})",
        '  text: "House rule: ram for 2d6." → "House rule: ram for 4d6."',
    ]
    run("build", "--changed-since", "deck.pdf")
    assert (printed_codes("reprint.pdf"), "4d6" in pdf_text("reprint.pdf")) == ({after}, True)
    run("sheet")
    assert printed_codes("sheets.pdf") == {after}


def test_diff_takes_the_templates_that_build_was_given(run, write, code):
    code()
    write("own/calidar/ship.html", OWN % "<p>Ours.</p>")
    run("build", "--templates", "own")
    assert '"Ours." →' in run("diff", "deck.pdf", ".", code=1).stdout
    assert run("diff", "deck.pdf", ".", "--templates", "own").stdout == "No card differs.\n"


def test_markup_and_what_a_template_leaves_out_do_not_count(own_code):
    plain = own_code("<p>Ram for 2d6.</p>")
    assert own_code('{# Ours. #}<div class="big">\n  Ram <b>for</b></div><!-- 4d6 --><p>2d6.</p>') == plain
    assert own_code("<p>Ram for 2d6.</p>", abilities=[{"name": "Unprinted"}]) == plain


@pytest.mark.parametrize(("url", "file"), [("seal.png", "own/seal.png"), ("/deck/seal.png", "seal.png")])
def test_a_picture_that_a_template_loads_counts(own_code, url, file):
    Path("own").mkdir()
    codes = set()
    for color in ("red", "blue"):
        Image.new("RGB", (4, 4), color).save(file)
        codes.add(own_code(f'<img src="{url}">'))
    assert len(codes) == 2


def test_a_drawing_in_a_template_counts(own_code):
    assert own_code("{{ draw.boxes(3, 100, 9)|picture }}") != own_code("{{ draw.boxes(4, 100, 9)|picture }}")
    assert own_code('<svg><circle r="3"/></svg>') != own_code('<svg><circle r="4"/></svg>')


def test_a_sheets_own_template_is_followed_from_a_pdf_of_sheets(run, write, code):
    Path("own").mkdir()
    code("templates: own")
    run("sheet")
    write("own/calidar/ship-sheet.html", '{% extends "common/sheet.html" %}{% block body %}Ours.{% endblock %}')
    assert run("diff", "sheets.pdf", ".", code=1).stdout.startswith("sheet changed: Heron\n")
    run("sheet", "--changed-since", "sheets.pdf")
    assert "Ours." in pdf_text("sheets-reprint.pdf")
