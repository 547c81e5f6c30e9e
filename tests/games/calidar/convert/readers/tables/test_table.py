import datetime
import io
import zipfile

import openpyxl
import pytest

from cardgen.read import limits

FIGURES = ("5e", 72, 14, 60)
HEADER = ["Name", "AC", "Hit Dice", "Fly"]


def workbook(*rows):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Fliers")
    for row in rows:
        sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Name,AC,Hit Dice,Fly\nGale Kite,14,6d10+12,60\n",
        "My fliers;;;\r\n\r\nfly speed (ft);HIT_DICE;Armour Class;Monster\r\n60,0;6d10+12;14;Gale Kite\r\n;;;\r\n",
        "sep=\t\nCreature\tAC\tHP\tSpeed\nGale Kite\t14\t45 (6d10+12)\t10 ft., fly 60 ft.\n",
        ",name,ac,hp,#,d,adjustment,walk,fly\n0,Gale Kite,14,45,6,10,12,10,60\n",
        '"Name" , "AC" , "HD" , "Fly (m)"\n"Gale Kite" , "14" , "6d10+12" , "18"\n',
        "```csv\nName,AC,Hit Dice,Fly\nGale Kite,1.40E+01,6d10+12,60\nTotal,14,,60\n```\n",
        "| Name | AC | Hit Dice | Fly |\n|---|---|---|---|\n| Gale Kite | 14 | 6d10+12 | 60 |\n",
    ],
)
def test_columns_in_any_order_with_any_separator(convert, text):
    run = convert(text)
    assert (run.monster["name"], run.figures) == ("Gale Kite", FIGURES)


def test_a_cell_of_actions(convert):
    peck = "Peck. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) acid damage."
    run = convert(f'Name,AC,HP,Fly,Actions\nKite,14,45,60,"Multiattack. It makes two peck attacks.\n{peck}"\n')
    assert run.rows == [("Peck", 2, "1d8+3 acid")]


@pytest.mark.parametrize("fly", ["", "0", "-", "no"])
def test_an_empty_fly_cell_is_a_walker(convert, fly):
    run = convert(f"Name,AC,HP,Fly\nHog,12,9,{fly}\n")
    assert (run.code, run.texts) == (0, {})


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Kite, Great,14,45,60", "5 cells"),
        ("Kite,14,45,yes", "flying speed"),
        ("Kite,14,45", "3 cells"),
        ('"Kite,14,45,60', "not closed"),
    ],
)
def test_a_bad_row_is_reported_with_its_line(convert, row, cause):
    run = convert(f"Name,AC,HP,Fly\n\n{row}\nOwl,11,4,60\n")
    assert run.err.startswith("source:3: error:")
    assert cause in run.err
    assert list(run.monsters) == ["Owl"]


def test_a_workbook_with_a_title_and_a_sheet_of_notes(convert):
    assert convert(workbook(["My fliers"], [], HEADER, ["Gale Kite", 14.0, "6d10+12", 60])).figures == FIGURES


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["Kite", 14, datetime.date(2020, 1, 2), 60], "made this a date"),
        (["Kite", 14, "6d10", "=30*2"], "no saved value"),
    ],
)
def test_a_cell_that_a_spreadsheet_spoiled_is_named(convert, row, cause):
    run = convert(workbook(HEADER, row))
    assert "Kite (sheet Fliers, row 2)" in run.err
    assert cause in run.err


def test_a_workbook_that_unpacks_past_the_limit_is_refused(convert, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 1001)
    assert "over the limit" in convert(data.getvalue()).err
