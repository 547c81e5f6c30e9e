"""Quantity columns, a 1 that could be a tick, and the errors that formulas leave in a CSV file."""

import json
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest

import cardgen
from tests.support import as_yaml, ship

ORDER = "Name,Length,Magic,Qty\nHeron,90,yes,2\nEgret,90,yes,0\nTern,90,yes,\n"
ERRORS = [
    *("#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!", "########", "Err:502"),
    *(
        "#NV",
        "#BEZUG!",
        "#ÜBERLAUF!",
        "#N/D",
        "#¡REF!",
        "#¿NOMBRE?",
        "#N/B",
        "#DEEL/0!",
        "#Н/Д",
        "#ЗНАЧ!",
        "Fehler:522",
    ),
]


def text_of(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return " ".join(page.get_textpage().get_text_bounded() for page in pdf).lower()


@pytest.mark.parametrize("heading", ["Qty", "QTY.", "Quantity", "Amount", "No. of copies", "How many?", "Copies"])
def test_a_quantity_is_copies(write, heading):
    path = write("a.csv", f"name,length,magic,weapons,{heading}\nHeron,90,yes,ballista bow,3\n")
    assert (cardgen.check(path), cardgen.load(path)[0].copies) == ([], 3)


def test_a_quantity_after_one_weapon_could_count_either(write, told):
    (problem,) = told(write("a.csv", "name,length,magic,weapon,Qty\nHeron,90,yes,ballista bow,3\n"))
    assert "column E: error: 'Qty' is ambiguous\n  Head it copies for the number of cards, or weapons.count" in problem


@pytest.mark.parametrize("command", ["build", "sheet", "tokens"])
def test_a_card_of_no_copies_is_not_printed(write, run, command):
    run(command, write("a.csv", ORDER), "-o", "a.pdf")
    assert [name in text_of("a.pdf") for name in ("heron", "egret", "tern")] == [True, False, True]
    assert "every card has 0 copies" in run(command, "a.csv", "--only", "Egret", code=1).output


def test_a_card_of_no_copies_is_no_image_and_no_change(write, run):
    run("export", "tts", write("a.csv", ORDER))
    (deck,) = json.loads(Path("tts/deck.json").read_text("utf-8"))["ObjectStates"]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Heron", "Heron", "Tern"]
    run("build", "a.csv")
    assert "Egret" not in run("diff", "deck.pdf", "a.csv").output


def test_a_card_of_no_copies_serves_its_variants_and_fleets_and_is_exported(write, run):
    fleet = as_yaml(kind="fleet", name="Reds", units=[{"card": "Heron", "names": ["Ajax"]}])
    write("ships/a.yaml", "---\n".join([ship(copies=0), as_yaml(name="Egret", like="Heron"), fleet]))
    run("export", "csv")
    assert [(card.name, card.copies) for card in cardgen.load("cards.csv")] == [("Heron", 0), ("Egret", 1)]
    run("kit", "Reds", "Heron", "--only", "cards")
    assert [name in text_of("kit.pdf") for name in ("ajax", "heron")] == [True, True]


@pytest.mark.parametrize("one", ["1", "1.0"])
def test_a_1_where_a_tick_and_a_number_would_both_do(write, told, one):
    (problem,) = told(write("a.csv", f"name,length,sets,masts,marines\nHeron,120,3,3,{one}\n"))
    assert problem.startswith(f"a.csv, row 2, column E: error: marines: '{one}' is ambiguous: it could mean yes, or")


@pytest.mark.parametrize(
    ("cell", "meant"), [("exactly 1", 1), ("x", True), ("TRUE", True), ("2", 2), ("0", 0), ("no", False)]
)
def test_the_other_ways_to_give_marines(write, same, cell, meant):
    same(write("a.csv", f"name,length,sets,masts,marines\nHeron,120,3,3,{cell}\n"), ship(marines=meant))


@pytest.mark.parametrize("style", ["csv", "xlsx"])
def test_one_marine_and_text_like_an_error_read_back(write, run, same, style):
    ships = [ship(name=name, marines=1) for name in ("#N/A", "Err:502")]
    run("export", style, write("a.yaml", "---\n".join(ships)))
    same(f"cards.{style}", *ships)


def test_an_error_is_named_by_its_cell(write, told):
    rows = "".join(f"Ship {number},90,yes,{error},#N/A\n" for number, error in enumerate(ERRORS))
    assert [
        problem.split("\n")[0] for problem in told(write("a.csv", "name,length,magic,subtitle,notes\n" + rows))
    ] == [
        f"a.csv, row {row}, column D: error: subtitle: this cell shows the error {error}"
        for row, error in enumerate(ERRORS, 2)
    ]


def test_an_error_as_a_name_or_a_heading(write, told):
    assert "row 2, column A: error: name: this cell shows" in told(write("a.csv", "name,length,magic\n#N/A,90,x"))[0]
    assert "row 1, column D: error: this cell shows" in told(write("b.csv", "name,length,magic,#REF!\nA,90,x,3"))[0]


@pytest.mark.parametrize("text", ["#1 FAN!", "#Winning!", "#FACADE", "Hull:502"])
def test_other_text_with_a_hash_is_text(write, same, text):
    same(write("a.csv", f"name,length,sets,masts,subtitle\nHeron,120,3,3,{text}\n"), ship(subtitle=text))
