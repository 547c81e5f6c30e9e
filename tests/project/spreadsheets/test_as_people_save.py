"""A table gives the same cards as YAML, however it was laid out and saved."""

import io
import zipfile
from datetime import date, time

import pytest

import cardgen
from cardgen.read import limits
from tests.support import monster, ship

WEAPONS = [{"type": "ballista", "at": "midship", "side": "both"}, {"type": "scorpion", "at": "aft", "count": 2}]
HERON = ship(name="Héron", weapons=WEAPONS)
HEAD = "name,length,sets,masts,weapons\n"
CLEAN = HEAD + "Héron,120,3,3,ballista midship both; 2 scorpion aft\n"
SEMICOLONS = "name;length;sets;masts;weapons\nHéron;120;3;3;ballista midship both, 2 scorpion aft\n"
HEADINGS = ["name", "length", "sets", "masts"]


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " | "),
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS,
        "sep=~\n" + CLEAN.replace(",", "~"),
        "Our fleet, 3rd draft; do not edit\n\n" + CLEAN + "\n,,,,\n",
        ",,,\n"
        + "".join(f",{line},,\n" for line in CLEAN.replace(",sets", ",,sets").replace("0,3", "0,,3").split("\n")),
        CLEAN.replace(HEAD, "Ship,Length (ft),Sails: sets,sails_masts,WEAPONS\n"),
        CLEAN.replace("length", "Length (m)").replace("120", "36.5"),
        SEMICOLONS.replace("length", "Length in metres").replace("120", "36,5"),
        CLEAN.replace("length", "length_m").replace("120", "120 ft"),
        CLEAN.replace("120,3,3", '120.0,3.00,="3"'),
        HEAD + 'Héron,120,3,3,"ballista midship both\n2 scorpion aft"\n',
        HEAD + '"Héron" , 120 , 3 , 3 , "Ballista, midship, both sides; 2x scorpions at stern"\n',
        "name,length,sails,Weapon 1,Weapon 2\nHéron,120,3 sets; 3 masts,ballista midship both,scorpion aft x2\n",
        "name,length,sets,masts,weapon,at,side,weapon,at,count\nHéron,120,3,3,ballista,midship,both,scorpion,aft,2\n",
        CLEAN.replace("Héron,120", ",(m)\nHéron,3.65E+01"),
        CLEAN.replace("Héron", ",-,-,-,\nHéron"),
        ",,Sails,,\n" + CLEAN,
        "Name,Length,Sails,,Weapons\n,,Sets,Masts,\n" + CLEAN.removeprefix(HEAD),
        CLEAN.replace("ons\n", "ons,Notes,# cost,armor,magic\n").replace("aft\n", "aft,paint her,12,-,FALSE\n"),
        CLEAN.replace("name", "Type,name").replace("Hé", "Ship,Hé"),
        CLEAN.replace("Hé", "# Red side,,\nHé") + "Total,120,3,3,\n" + HEAD,
    ],
    ids=lambda _: "",
)
def test_a_csv_file(write, same, saved):
    same(write("fleet.CSV", saved), HERON)


def test_ships_and_monsters_in_one_table_or_two(write, same):
    shrike = "Shrike,horse,5e,91,12,80\n"
    same(write("a.csv", CLEAN + "\nMonsters\nname,size,system,life points,AC,fly\n" + shrike), HERON, monster())
    both = "name,size,system,life points,AC,fly,length,sets,masts\n" + shrike + "Heron,,,,,,120,3,3\n"
    same(write("b.csv", both), monster(), ship())


def test_a_heading_over_columns_names_their_group(write):
    table = ",,,,,,Expect\nname,size,system,life points,ac,fly,sr\nShrike,horse,5e,91,12,80,999\n"
    (problem,) = cardgen.check(write("a.csv", table))
    assert (problem.location.column, problem.facts["stat"]) == (7, "sr")


def test_a_comment_may_be_in_any_encoding(write):
    assert cardgen.check(write("a.yaml", ("# Чайка\n" + ship()).encode("cp1251"))) == []


def test_a_workbook(workbook, same):
    def change(book):
        ships = book["Ships"]
        ships.merge_cells("A1:F1")
        ships.merge_cells("E4:E5")
        ships.row_dimensions[5].hidden = True
        ships["B5"].number_format = '0.0 "m"'

    sheets = {
        "Read me": [["Fill in a row a ship."], ["Name", "Notes"], ["Heron", "needs paint"]],
        "Ships": [
            ["Our fleet"],
            [],
            [*HEADINGS, "realm", "marines"],
            ["Heron", 120.00000000000001, 3.0, "3", "alorea", True],
            [1805, 36.5, 3, 3, None, False],
        ],
        "Beasts": [["Name", "Size", "System", "Life points", "AC", "Fly"], ["Shrike", "horse", "5e", 91, 12, 80]],
        "# Old": [HEADINGS, ["Wreck", "long"]],
    }
    same(workbook(sheets, change), ship(realm="alorea", marines=True), ship(name="1805", realm="alorea"), monster())


def test_a_table_without_a_header_is_not_taken_for_notes(workbook, told):
    cards = [HEADINGS, ["Heron", 120, 3, 3]]
    sheets = {"A": cards, "B": [row[1:] for row in cards], "C": [["Nom", "Longueur", "Mâts"], ["Aigrette", 90, 3]]}
    assert [problem.split("\n")[0] for problem in told(workbook(sheets))] == [
        "fleet.xlsx, sheet 'B', row 1: error: this table has no column headed name",
        "fleet.xlsx, sheet 'C': warning: no cards were found on this sheet",
    ]


def test_a_header_of_two_merged_rows(workbook, same):
    def change(book):
        for area in ("A1:A2", "B1:B2", "C1:D1"):
            book.active.merge_cells(area)

    same(workbook([["Name", "Length", "Sails"], [None, None, "Sets", "Masts"], ["Heron", 120, 3, 3]], change), ship())


def edited(path, *changes):
    """With its XML changed as openpyxl cannot change it."""
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            content = old.read(name)
            for before, after in changes:
                content = content.replace(before, after)
            new.writestr(name, content)
    return path


def test_a_formula_gives_its_saved_value_or_is_explained(workbook, same, told):
    def saved(value):
        path = workbook([HEADINGS, ["Heron", "=60*2", 3, 3]])
        return edited(path, *((empty, b"<v>" + value + b"</v>") for empty in (b"<v></v>", b"<v/>", b"<v />")))

    same(saved(b"120"), ship())
    for value in (b"", b"0"):
        (problem,) = told(saved(value))
        assert "row 2, column B: error: length: this formula has no saved value" in problem


@pytest.mark.parametrize(
    ("value", "style", "cause"),
    [
        (date(2026, 2, 6), "d-mmm", "made this a date, 6 February 2026\n  It does that to text such as 2-6."),
        (date(2026, 6, 2), "d-mmm", "made this a date, 2 June 2026\n  It does that to text such as 2-6."),
        (time(2, 6), "h:mm", "made this a time"),
        (46059, "General", "'46059' looks like a date"),
        (0.5, "# ?/?", "made this a fraction"),
        ("#REF!", "General", "shows the error #REF!"),
        *((text, "@", "looks like a date") for text in ("06-Feb", "06. Feb", "Feb-13", "2/6/2026", "2026-02-06")),
    ],
)
def test_a_range_that_became_something_else(workbook, told, value, style, cause):
    def change(book):
        book.active["G2"].number_format = style

    # This game prints any range as it is typed, so nothing else would notice.
    rows = [["name", "game", "hull size", "tons", "engine", "gun", "range"], ["Wasp", "sky galleons", 4, 385, 4, "Pom"]]
    rows[1].append(value)
    (problem,) = told(workbook(rows, change))
    assert problem.startswith("fleet.xlsx, sheet 'Sheet1', row 2, column G: error: guns.range:")
    assert cause in problem


def test_a_vast_merged_area_is_not_filled_in(workbook, same):
    merged = b'</sheetData><mergeCells><mergeCell ref="A3:XFD1048576"/></mergeCells>'
    same(edited(workbook([HEADINGS, ["Heron", 120, 3, 3]]), (b"</sheetData>", merged)), ship())


def test_a_zip_bomb(workbook, told):
    path = edited(workbook([HEADINGS]), (b"<sheetData>", b" " * limits.UNPACKED_BYTES + b"<sheetData>"))
    assert "unpacked, this workbook is over the limit of 30 MB" in told(path)[0]
