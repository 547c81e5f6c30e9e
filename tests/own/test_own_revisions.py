"""The cache, `diff` and reprints with own games and fields."""

import shutil

import pytest

from tests.support import pdf_text, ship

ONE = ("--jobs", 1)


def test_diff_names_own_fields_and_stats(additions, run, write):
    run("build", *ONE)
    assert run("diff", "deck.pdf", ".").stdout == "No card differs.\n"
    write("ships/heron.yaml", "{name: Heron, like: Star Phoenix, cargo: 40}")
    write("events/squall.yaml", "{kind: event, name: Squall, text: The wind veers., points: 6}")
    lines = run("diff", "deck.pdf", ".", code=1).stdout.splitlines()
    assert {"  cargo: 35 → 40", "  upkeep: 235 → 240", "  points: 5 → 6"} <= set(lines)


def test_a_changed_game_gives_no_stale_card(pirates, run, write, change):
    run("build", *ONE)
    change(pirates, "price: 0.029", "price: 0.5")
    assert "price: 8.029 → 8.5" in run("diff", "deck.pdf", ".", code=1).stdout
    run("build", "--changed-since", "deck.pdf", *ONE)
    text = pdf_text("reprint.pdf")
    assert ("8.5" in text, "Gull" in text, "Bosun" in text) == (True, False, False)
    for words in ("First words", "Other words"):
        write(
            "games/pirates/officer.html", f'{{% extends "common/card.html" %}}{{% block back %}}{words}{{% endblock %}}'
        )
        run("build", "--only", "Bosun", *ONE)
        assert words in pdf_text("deck.pdf")


def test_changed_additions_give_no_stale_card(additions, run, write, change):
    write("ships/heron.yaml", ship())
    for old, new, printed in (
        ("gp", "gp", "200"),
        ("sailor: 2", "sailor: 7", "700"),
        ("unit: gp", "unit: doubloons", "doubloons"),
    ):
        change(additions, old, new)
        run("build", "ships", *ONE)
        assert printed in pdf_text("deck.pdf")


def test_a_rule_that_nothing_prints_is_no_difference_in_a_project_with_own_tables(additions, pirates, run, write):
    own = additions.read_text() + "rules:\n  wages: {sailor: 3}\n  pirates: {guns: {laser: {price: 1/4}}}\n"
    write("cardgen.yaml", own)
    run("build", *ONE)
    write("cardgen.yaml", own + "  fire: {put_out_on: 1-4}\n")
    assert "sheet changed: Heron\n" in run("diff", "deck.pdf", ".", code=1).stdout
    write("cardgen.yaml", own.replace("1/4", "1/5") + "  boarding: {}\n  terrain: {}\n")
    assert run("diff", "deck.pdf", ".").stdout == "No card differs.\n"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[2.1, 36]", "[2.1, 37]", "sheet changed: Gull\n  weeks: 36 → 37\n"),
        ("    card: {", "    sheet: {logs: [Heading]}\n    card: {", "2 record sheets differ"),
        ("title: Pirates", "title: Corsairs", "2 record sheets differ"),
    ],
)
def test_what_is_only_on_a_sheet_is_a_difference(pirates, run, change, old, new, words):
    run("build", *ONE)
    change(pirates, old, new)
    assert words in run("diff", "deck.pdf", ".", code=1).stdout
    run("sheet", "--changed-since", "deck.pdf", *ONE)
    assert "Gull" in pdf_text("sheets-reprint.pdf")


def test_a_moved_project_is_no_difference(pirates, run):
    run("build", *ONE)
    shutil.copytree(".", "copy", ignore=shutil.ignore_patterns("copy"))
    assert run("diff", "deck.pdf", "copy").stdout == "No card differs.\n"


def test_what_an_own_template_leaves_off_the_card_may_still_be_on_the_sheet(run, write):
    write("cardgen.yaml", "templates: mine")
    write("mine/calidar/ship.html", '{% extends "common/card.html" %}')
    write("ships/a.yaml", ship(credit="By Ann"))
    run("build", *ONE)
    assert run("diff", "deck.pdf", ".").stdout == "No card differs.\n"
    write("ships/a.yaml", ship(credit="By Bea"))
    assert run("diff", "deck.pdf", ".", code=1).stdout.startswith("sheet changed: Heron")
