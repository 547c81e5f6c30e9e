"""A PDF records its language, and what follows on from it keeps to that."""

from pathlib import Path

import pytest

import cardgen
from tests.support import pdf_text, ship

QUICK = ("--jobs", 1)
BUILD = ("build", "--layout", "cards", *QUICK)
SPANISH = 'msgid "rev %(code)s"\nmsgstr "versión %(code)s"\n'
ONLY_ON_SHEETS = "Altitude"


@pytest.fixture(autouse=True)
def _deck(write):
    write("cardgen.yaml", "title: A\n")
    write("locale/es.po", SPANISH)
    write("ships/heron.yaml", ship(subtitle="Pride of the fleet"))
    write("ships/egret.yaml", ship(name="Egret"))


def changed(run, *arguments):
    lines = run("diff", *arguments, code=1).stdout.splitlines()
    return [line.partition(" (")[0] for line in lines if line.startswith(("changed", "sheet"))]


def test_each_language_has_its_own_codes_and_faces(write):
    choices = [{}, {"language": "es"}, {"units": "metric"}]
    codes = [cardgen.load("ships/heron.yaml", **own)[0].revision for own in choices]
    assert len(set(codes)) == 3
    for own, code in [*zip(choices, codes, strict=True)] * 2:
        text = pdf_text(cardgen.build("ships/heron.yaml", layout="cards", **own))
        assert f"{'versión' if 'language' in own else 'rev'} {code}" in text
        assert ("37 m" if "units" in own else "120 ft") in text


def test_a_reprint_follows_its_pdf(run, write):
    run(*BUILD, "--language", "es", "--units", "metric")
    assert run("diff", "deck.pdf", ".").stdout == "No card differs.\n"
    assert "No sheet needs" in run("sheet", "--changed-since", "deck.pdf").stdout
    write("ships/egret.yaml", ship(name="Egret", length=100))
    run(*BUILD, "--changed-since", "deck.pdf")
    text = pdf_text("reprint.pdf")
    assert [own in text for own in ("Egret", "versión", "30 m", "Heron")] == [True, True, True, False]
    run("diff", "reprint.pdf", ".")


def test_an_option_or_a_setting_wins_over_the_pdf(run, write):
    run(*BUILD, "--language", "es")
    said = run("diff", "deck.pdf", ".", "--language", "en", code=1)
    assert "2 cards differ" in said.stdout
    assert said.stderr == (
        "deck.pdf is in Spanish with imperial units, but . is in English with imperial units, "
        "so only their figures are listed.\n"
    )
    write("cardgen.yaml", "units: metric\n")
    assert "but . is in Spanish with metric units." in run("diff", "deck.pdf", ".", code=1).stderr
    Path("locale/es.po").unlink()
    assert "deck.pdf: error: there is no language 'es'" in run("diff", "deck.pdf", ".", code=1).stderr


def test_between_two_languages_only_the_figures_are_listed(run, write):
    run(*BUILD)
    assert "text: " in run("diff", "deck.pdf", ".", "--units", "metric", code=1).stdout
    write("ships/egret.yaml", ship(name="Egret", length=100))
    said = run("diff", "deck.pdf", ".", "--language", "fr", code=1).stdout
    assert all(own in said for own in ("changed: Heron", "sr: 120 → 100"))
    assert not any(own in said for own in ("text: ", "picture"))


def test_a_kit_follows_its_pdf(run):
    parts = ("--only", "cards,sheets", *QUICK)
    run("kit", "Heron", "Egret", *parts, "--language", "es", "--units", "metric")
    assert "Nothing needs" in run("kit", "--changed-since", "kit.pdf", *parts).stdout
    assert "Nothing needs" in run("kit", "Heron", "Egret", "--changed-since", "kit.pdf", *parts).stdout


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Pride", ["changed: Heron"]),
        (ONLY_ON_SHEETS, ["sheet changed: Egret", "sheet changed: Heron"]),
    ],
)
@pytest.mark.parametrize("is_undone", [False, True])
def test_words_renew_only_what_they_touch(run, write, words, expected, is_undone):
    before, after = ["title: A\n", f"words: {{{words}: Other}}\n"][:: -1 if is_undone else 1]
    write("cardgen.yaml", before)
    run(*BUILD)
    write("cardgen.yaml", after)
    assert changed(run, "deck.pdf", ".") == expected


@pytest.mark.parametrize("code", ["es", "de"])
def test_a_catalog_renews_only_what_it_touches(run, write, code):
    """The project has no catalog for German at first."""
    run(*BUILD, "--language", code)
    start = SPANISH if code == "es" else ""
    write(f"locale/{code}.po", f"{start}# Only a comment\n")
    run("diff", "deck.pdf", ".")
    write(f"locale/{code}.po", f'{start}msgctxt "card"\nmsgid "Pride of the fleet"\nmsgstr "Otro"\n')
    assert changed(run, "deck.pdf", ".") == ["changed: Heron"]
    write(f"locale/{code}.po", f'{start}msgid "{ONLY_ON_SHEETS}"\nmsgstr "Otro"\n')
    assert changed(run, "deck.pdf", ".") == ["sheet changed: Egret", "sheet changed: Heron"]
    run("sheet", "--changed-since", "deck.pdf", *QUICK)
    assert "otro" in pdf_text("sheets-reprint.pdf").lower()
