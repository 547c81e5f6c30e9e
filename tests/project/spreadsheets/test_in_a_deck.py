"""Spreadsheets among a project's files, and what is said of their faults."""

import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cardgen
from cardgen.core import bundled
from cardgen.core.problems import Cell
from cardgen.project.settings import Projects
from cardgen.read import limits
from tests.support import pdf_text, ship

HEAD = "name,length,sets,masts"
TABLE = f"{HEAD}\nHeron,120,3,3\n"


def names(*paths):
    return [card.name for card in cardgen.load(paths)]


def test_one_is_read_only_when_named_or_listed(write, run):
    write("ships/a.yaml", ship(name="Gull"))
    write("ships/fleet.csv", TABLE)
    assert names("ships") == names(".") == ["Gull"]
    assert names("ships/fleet.csv") == ["Heron"]
    write("cardgen.yaml", "spreadsheets: [ships/fleet.csv]")
    assert names(".") == names(".", "ships/fleet.csv") == ["Gull", "Heron"]
    assert "Checked 2 cards" in run("check").stdout


@pytest.mark.parametrize("paths", [(), (".",)])
def test_a_listed_one_that_is_missing(write, run, paths):
    write("fleet.csv", TABLE)
    write("cardgen.yaml", "title: Ours\nspreadsheets: [flete.csv, notes.txt]")
    said = run("check", *paths, code=1).stdout
    assert "cardgen.yaml:2:16: error: there is no spreadsheet 'flete.csv'\n  Did you mean 'fleet.csv'?" in said
    assert "cardgen.yaml:2:27: error: 'notes.txt' is not a spreadsheet" in said


def test_the_commands_take_one(write, run):
    write("fleet.csv", TABLE + "Egret,90,2,3\n")
    write("cardgen.yaml", "spreadsheets: fleet.csv")
    assert "Egret" in run("stats").stdout
    assert "(fleet.csv)" in run("explain", "fleet.csv").stdout
    assert json.loads(run("simulate", "Heron", "Egret", "--battles", 2, "--format", "json").stdout)["battles"] == 2
    run("build", "-o", "a.pdf")
    assert "Egret" in pdf_text("a.pdf")
    write("fleet.csv", TABLE + "Egret,100,2,3\n")
    assert "Egret" in run("diff", "a.pdf", "fleet.csv", code=1).stdout


def test_a_new_card_like_a_row(write, run):
    write("fleet.csv", f"{HEAD},weapons,expect.class\nHeron,120,3,3,2 scorpion aft,B\n")
    run("new", "ship", "Egret", "--like", "fleet.csv", "-o", "egret.yaml")
    (heron,), (egret,) = cardgen.load("fleet.csv"), cardgen.load("egret.yaml")
    assert (egret.name, egret.stats, egret.weapons) == ("Egret", heron.stats, heron.weapons)


def test_variants_take_the_game_and_kind_of_their_base(write, same):
    table = """
        name,like,length,weapons,masts,marines,carries
        Long Petrel,Petrel,90,none,,,
        Hen,Long Petrel,200,,4,120,2 Petrel
        Privateer,Frigate,,mangonel port,2,,
    """
    same(
        write("a.csv", table),
        "{name: Long Petrel, like: Petrel, length: 90, weapons: []}\n",
        "{name: Hen, like: Long Petrel, length: 200, sails: {masts: 4}, marines: 120,"
        " carries: [{card: Petrel, count: 2}]}\n",
        "{name: Privateer, like: Frigate, weapons: [{type: mangonel, facing: port}], sails: 2}\n",
    )


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (f"{HEAD}\nHeron,long,3,3", "row 2, column B: error: length: 'long' is not a length"),
        (f"{HEAD}\nHeron,,3,3", "row 2: error: this definition has no 'length'"),
        (f"{HEAD}\n,120,3,3", "row 2: error: this definition has no 'name'"),
        (f"{HEAD},weapons\nHeron,120,3,3,ballista", "row 2, column E: error: weapons[1] has no 'at'"),
        (f"{HEAD},weapons\nHeron,120,3,3,ram fore,ballista aft", "row 2, column F: error: this row has 6 cells"),
        (f'{HEAD}\n"Heron,120,3,3\nEgret,90,2,3', "row 2: error: a quote in this row is not closed"),
        (f"{HEAD},wepons\nHeron,120,3,3,x\nEgret,90,2,3,x", "row 1, column E: error: unknown column 'wepons'"),
        (f"{HEAD},Armour type\nHeron,120,3,3,scales", "row 1, column E: error: unknown column 'Armour type'"),
        (f"{HEAD},SR\nHeron,120,3,3,500", "row 1, column E: error: the rules work out 'SR' for a ship"),
        (f"{HEAD},stokers\nHeron,120,3,3,5", "row 1, column E: error: the rules work out 'stokers'"),
        (f"{HEAD},Weapons,Count\nHeron,120,3,3,ram fore,5", "row 1, column F: error: unknown column 'Count'"),
        (f"{HEAD},thrust\nHeron,120,3,3,5", "row 1, column E: error: a Calidar ship has no 'thrust'"),
        (f"{HEAD},Painter\nHeron,120,3,3,Ann", "row 1, column E: warning: the column 'Painter' is no field"),
        (f"{HEAD},,hull\nHeron,120,3,3,Ann,", "row 1, column E: warning: this column has no heading"),
        (f"{HEAD},length\nHeron,120,3,3,90", "row 2, column E: error: length: this is given twice"),
        (f"{HEAD},kind\nHeron,120,3,3,fleet", "row 2, column E: error: a fleet is no card"),
        (f"{HEAD},game\nHeron,120,3,3,chess", "row 2, column E: error: game cannot be 'chess'"),
        (f"{TABLE}Egret,,,", "row 3: warning: this row holds only 'Egret'"),
        (f"{HEAD}\nHeron,=B1*2,3,3", "row 2, column B: error: length: this formula has not been worked out"),
        ("name,length (yd),magic\nHeron,40,yes", "row 2, column B: error: length: '40 yd' is not a length"),
        ("name;length;magic\nHeron;1.200;yes", "row 2, column B: error: length: '1.200' is ambiguous"),
        ("name,game,hull size,weight (kg),engine\nA,sky-galleons,4,385,4", "row 2, column D: error: tons: this cannot"),
        (f"{HEAD},weapons,range\nHeron,120,3,3,ram fore; ram aft,2-6", "row 2, column F: error: weapons.range: this"),
    ],
)
def test_a_fault_is_told_once_with_its_cell(write, told, table, said):
    (problem,) = told(write("a.csv", table))
    assert problem.startswith(f"a.csv, {said}")


def test_programs_are_told_the_sheet_and_cell(workbook, write, run):
    rows = [HEAD.split(","), ["Heron", "long", 3, 3]]
    workbook({"Red": rows, "Blue": rows})
    problems = json.loads(run("check", "fleet.xlsx", "--format", "json", code=1).stdout)
    place = {"file": "fleet.xlsx", "line": 2, "column": 2, "row": 2, "cell": "B2"}
    assert [{key: problem[key] for key in (*place, "sheet")} for problem in problems] == [
        place | {"sheet": sheet} for sheet in ("Red", "Blue")
    ]
    write("a.csv", f'{HEAD},abilities\nGull,90,1,3,"A\nB"\nHeron,long,3,3,')
    said = run("check", "a.csv", "--format", "github", code=1).stdout
    assert said.startswith("::error file=a.csv,line=4,col=2::a.csv, row 3, column B: length:")


def test_a_cell_is_still_a_location_in_another_process():
    sheet = Cell("a.xlsx", sheet="Red", order=1)
    cell = pickle.loads(pickle.dumps(sheet.at(row=7, column=28)))
    assert (cell.file, cell.line, cell.column, str(cell)) == ("a.xlsx", 7, 28, "a.xlsx, sheet 'Red', row 7, column AB")


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.xls", "", ".xls files are not supported\n  Open it, and use Save As"),
        ("a.xlsb", "", ".xlsb files are not supported"),
        ("a.numbers", "", "In Numbers, choose File, Export To, Excel."),
        ("a.xlsx", b"\xd0\xcf\x11\xe0", "has a password"),
        ("a.xlsx", b"PK\x03\x04 and no more", "this workbook is damaged"),
        ("a.csv", "", "no cards in this spreadsheet"),
        ("a.csv", "Heron,120,3,3", "Cards need a row of headings"),
        ("a.csv", HEAD + "\nHeron,120,3,3" * (limits.DEFINITIONS + 1), "over the limit of 5,000 definitions"),
        ("a.csv", "x\n" * (limits.SPREADSHEET_ROWS + 1), "over the limit of 10,000 rows"),
        ("a.csv", HEAD + "," * limits.SPREADSHEET_COLUMNS + "x", "over the limit of 256 columns"),
        ("a.csv", TABLE + "x" * (limits.CELL_CHARACTERS + 1), "over the limit of 32,767 characters"),
        ("a.csv", b" " * (limits.SPREADSHEET_BYTES + 1), "over the limit of 10 MB"),
    ],
    ids=lambda _: "",
)
def test_a_file_that_cannot_be_read(write, told, name, content, said):
    (problem,) = told(write(name, content))
    assert said in problem


def test_a_csv_file_needs_no_workbook_library(write):
    path = write("a.csv", TABLE).resolve()
    script = f"import sys, cardgen; cardgen.load({str(path)!r}); sys.exit('openpyxl' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=bundled.PACKAGE.parent, check=True)


def test_the_manuals_examples(write):
    page = (bundled.PACKAGE.parent / "docs/guide/spreadsheets.md").read_text()
    assert names(write("a.csv", page.split("```csv\n")[1].split("```")[0])) == ["Sun Heron", "Sun Heron II"]
    cells = re.findall(r"(?m)^\| `(\w+)` \| `([^`]+)`", page.split("## Lists in one cell")[1])
    assert len(cells) == 9
    for field, text in cells:
        cell = text.replace('"', '""')
        write("a.csv", f'name,like,{field}\nOurs,{"Roc" if field == "attacks" else "Cloudholm"},"{cell}"')
        assert cardgen.check("a.csv") == [], text


def test_settings_that_are_not_saved_yet(write):
    fleet = write("fleet.csv", TABLE)
    project = Projects(unsaved={Path("cardgen.yaml"): "spreadsheets: fleet.csv"}).of(Path("ships"))
    assert project.spreadsheets == (fleet.resolve(),)
