"""Tables to the bytes of a CSV file or a workbook."""

import csv
import io
import re
import zipfile
from collections.abc import Mapping
from typing import Any

from cardgen.project.spreadsheets.card_table import CardTable, Content
from cardgen.project.spreadsheets.guarding import CLEARED, guarded, unguarded
from cardgen.read.schema.rule import Rule

_NARROWEST, _WIDEST = 6, 60  # in characters
_LINE, _TALLEST = 15, 4  # a line's height in points, and the most that a row shows
_TEXT = "@"


def csv_bytes(table: CardTable) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(".".join, table.columns))
    for row in table.rows:
        writer.writerow(_csv_cell(row.get(field, "")) for field in table.columns)
    # Excel recognises UTF-8 only by its byte order mark.
    return out.getvalue().encode("utf-8-sig")


def _csv_cell(content: Content) -> Content:
    # Decimals are guarded too: in some languages 1.022 is 1022, and 1.5 is a day in May.
    return content if isinstance(content, int) or content == CLEARED else guarded(unguarded(str(content)))


def xlsx_bytes(tables: Mapping[str, CardTable]) -> bytes:
    import openpyxl  # Slow to import, and only workbooks need it.

    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, table in tables.items():
        _fill(book.create_sheet(title), table)
    return _packed(book)


def _packed(book: Any) -> bytes:
    """The workbook's bytes, made in memory. openpyxl would use temporary files, and fail obscurely on a full disk."""
    from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
    from openpyxl.worksheet._writer import WorksheetWriter
    from openpyxl.writer.excel import ExcelWriter

    class InMemory(ExcelWriter):  # type: ignore[misc]
        def write_worksheet(self, sheet: Any) -> None:
            writer = WorksheetWriter(sheet, io.BytesIO())
            writer.write()
            sheet._drawing, sheet._rels = SpreadsheetDrawing(), writer._rels
            archive.writestr(sheet.path[1:], writer.read())
            self.manifest.append(sheet)

    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        InMemory(book, archive).save()
    return out.getvalue()


def _fill(sheet: Any, table: CardTable) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill

    wrapped, centred = Alignment(vertical="top", wrap_text=True), Alignment(vertical="top", horizontal="center")
    lines = dict.fromkeys(range(2, len(table.rows) + 2), 1)
    for column, (field, rule) in enumerate(table.columns.items(), 1):
        heading = sheet.cell(1, column, ".".join(field))
        heading.font = Font("Calibri", size=11, bold=True, color="FFFFFF")
        heading.fill = PatternFill("solid", fgColor="1F4468")
        filled = {number: row[field] for number, row in enumerate(table.rows, 2) if field in row}
        # The heading leaves room for the filter's button.
        longest = max(len(line) for content in filled.values() for line in str(content).split("\n"))
        width = min(_WIDEST, max(_NARROWEST, len(heading.value) + 5, longest + 2))
        is_text = rule.types == ["string"] or "list" in rule.types or rule.form == "fraction"
        whole = sheet.column_dimensions[heading.column_letter]
        # The whole column is formatted as text, so that 2-6 in a row added later does not become a date.
        whole.width, whole.number_format = width, _TEXT if is_text else "General"
        for number, content in filled.items():
            cell = sheet.cell(number, column)
            _set(cell, content)
            cell.alignment = wrapped if is_text or longest > width - 2 else centred
            lines[number] = max(lines[number], sum(len(line) // width + 1 for line in str(content).split("\n")))
        _offer_choices(sheet, heading.column_letter, rule)
    # The other rows are left to grow with their text.
    for number in (number for number, count in lines.items() if count > _TALLEST):
        sheet.row_dimensions[number].height = _LINE * _TALLEST
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions


def _set(cell: Any, content: Content) -> None:
    if isinstance(content, str):
        # Excel would take _x0041_ for the letter A.
        cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", content)
        cell.data_type, cell.number_format, cell.quotePrefix = "s", _TEXT, content.startswith(("=", "+", "-", "@"))
    else:
        cell.value = content


def _offer_choices(sheet: Any, letter: str, rule: Rule) -> None:
    """A list to pick from. It refuses nothing, since house rules and synonyms add to it."""
    from openpyxl.worksheet.datavalidation import DataValidation

    listed = ["yes", "no"] if rule.types == ["boolean"] else list(map(str, rule.choices))
    # The list is one text, in which a choice can have neither a comma nor a quote.
    if listed[1:] and len(choices := ",".join(listed)) < 250 and not re.search('[,"]', "".join(listed)):
        offer = DataValidation(type="list", formula1=f'"{choices}"', allow_blank=True, showErrorMessage=False)
        offer.add(f"{letter}2:{letter}{sheet.max_row + 1000}")
        sheet.add_data_validation(offer)
