"""Workbooks as Excel and LibreOffice save them. Those in the folder libreoffice were saved by that program."""

import io
import zipfile
from pathlib import Path

import pytest

import cardgen
from tests.support import ship

both = pytest.mark.parametrize("suffix", ["xlsx", "ods"])
ABILITIES = [{"name": "Swift", "text": "Quick."}, {"name": "Stout", "text": "Hard."}]
SOUND = ship(name="Héron II", realm="alorea", marines=True, abilities=ABILITIES), ship(name="Tern", realm="alorea")


@pytest.fixture
def saved(write):
    """A copy of a sample. Each change is made in the names of its parts and in their contents."""

    def saved(name, *changes):
        made = set()
        with zipfile.ZipFile(Path(__file__).parent / "libreoffice" / name) as old:
            with zipfile.ZipFile(copy := io.BytesIO(), "w") as new:
                for part in old.namelist():
                    content = old.read(part)
                    for before, after in changes:
                        made |= {before} if before.encode() in content else set()
                        part, content = part.replace(before, after), content.replace(before.encode(), after.encode())
                    new.writestr(part, content)
            assert len(made) == len(changes)
        return write(name, copy.getvalue())

    return saved


@both
def test_units_formulas_ticks_comments_and_merged_and_hidden_cells(saved, same, suffix):
    same(path := saved(f"sound.{suffix}"), *SOUND)
    assert [card.copies for card in cardgen.load(path)] == [2, 1]


@both
def test_what_the_program_made_of_a_cell_is_named(saved, told, suffix):
    causes = ["the error #N/A", "the error #DIV/0!", "a date, 6 February 2026", "a time", "a fraction"]
    for row, (cause, problem) in enumerate(zip(causes, told(saved(f"faulty.{suffix}")), strict=True), 2):
        assert problem.startswith(f"faulty.{suffix}, sheet 'Ships', row {row}, column D: error: subtitle:")
        assert cause in problem


def test_strict_open_xml(saved, same):
    usual, strict = "http://schemas.openxmlformats.org/{}/2006/{}", "http://purl.oclc.org/ooxml/{}/{}"
    names = [("spreadsheetml", "main"), ("officeDocument", "relationships")]
    changes = [(usual.format(*name), strict.format(*name)) for name in names]
    same(saved("sound.xlsx", *changes, ("<workbook ", '<workbook conformance="strict" ')), *SOUND)


def test_a_main_part_of_another_name(saved, same):
    same(saved("sound.xlsx", ("workbook.xml", "workbook2.xml")), *SOUND)


@pytest.mark.parametrize(("kept", "name"), [("Sea_x0020_Tern", "Sea Tern"), ("A_x005F_x0042_", "A_x0042_")])
def test_escapes(saved, kept, name):
    assert cardgen.load(saved("sound.xlsx", (">Tern<", f">{kept}<")))[1].name == name


def test_a_formula_without_a_value_in_an_ods_file(saved, told):
    worked_out = ' office:value-type="float" office:value="120" calcext:value-type="float"><text:p>120.00</text:p>'
    (problem,) = told(saved("sound.ods", (worked_out, ">")))
    assert "row 5, column B: error: length: this formula has no saved value" in problem


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (('table:visibility="collapse"', 'table:number-rows-repeated="999999999"'), "the limit of 10,000 rows"),
        (('office:value="36.5"', 'office:value="1" table:number-columns-repeated="999999999"'), "of 256 columns"),
        (("</manifest:manifest>", "<manifest:encryption-data/></manifest:manifest>"), "this workbook has a password"),
        (("opendocument.spreadsheet", "opendocument.text"), "this is an archive or a document, not a workbook"),
        (("</table:table>", ""), "this workbook is damaged"),
    ],
)
def test_an_ods_file_that_cannot_be_read(saved, told, change, said):
    (problem,) = told(saved("sound.ods", change))
    assert said in problem
