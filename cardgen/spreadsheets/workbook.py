"""An .xlsx workbook as sheets.

openpyxl's public readers make an object for every cell of a merged or formatted area, which can be millions in a
tiny file, or else tell nothing of merged cells. So this uses the parser beneath them, which gives only what is there.
"""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from datetime import date
from decimal import Decimal
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from cardgen.definitions import limits
from cardgen.definitions.text import tidied
from cardgen.files import MEGABYTE
from cardgen.problems import CardgenError, Cell, refusal
from cardgen.spreadsheets.grid import AS_TEXT, Row, Sheet, Tally, Value

_SAVE_AGAIN = "Open it in a spreadsheet program and save it again as .xlsx."


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Any) -> Any:
        return super().parse_cell(element) | {"is_formula": element.find(FORMULA_TAG) is not None}


def read_workbook(data: bytes, file: str) -> list[Sheet]:
    """Sheets whose names start with # are left unread."""
    try:
        # openpyxl warns of styles and extensions that it would not write back.
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            is_stale = _is_stale(archive, file)
            book, tally = openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False), Tally()
            sheets = []
            for order, source in enumerate(book.worksheets):
                place = Cell(file)
                place.sheet, place.order = source.title, order
                if not source.title.startswith("#"):
                    sheets.append(_sheet(source, place, tally, is_stale))
            return sheets
    except CardgenError:
        raise
    # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each with errors of its own.
    except Exception:
        raise refusal(file, "this workbook is damaged", _SAVE_AGAIN) from None


def _is_stale(archive: zipfile.ZipFile, file: str) -> bool:
    """Whether a program wrote it without working out its formulas. Refuses what is no workbook, or too large."""
    if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
        message = f"unpacked, this workbook is over the limit of {limits.UNPACKED_BYTES // MEGABYTE} MB"
        raise refusal(file, message, "Copy the cards to a new workbook, or save their sheet as CSV.")
    if "xl/workbook.xml" not in archive.namelist():
        raise refusal(file, "this is not an .xlsx workbook", _SAVE_AGAIN)
    return bool(re.search(rb'fullCalcOnLoad="(1|true)"', archive.read("xl/workbook.xml")))


def _sheet(source: Any, place: Cell, tally: Tally, is_stale: bool) -> Sheet:
    book, sheet = source.parent, Sheet(place)
    with source._get_source() as xml:
        parser = _Parser(xml, source._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)
        for number, cells in parser.parse():
            values = {cell["column"]: _value(cell, source, is_stale) for cell in cells}
            if filled := {column: value for column, value in values.items() if value.text}:
                sheet.rows.append(Row(place.at(row=number), filled))
                tally.count(sheet.rows[-1])
    # A cell merged downwards speaks for each of its rows. One merged across belongs to its first column.
    numbers = [row.place.row for row in sheet.rows]
    for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
        rows = sheet.rows[bisect_left(numbers, area.min_row) : bisect_right(numbers, area.max_row)]
        tally.count_cells(place, len(rows))
        if rows and rows[0].place.row == area.min_row and area.min_col in rows[0].cells:
            for row in rows[1:]:
                row.cells = dict(sorted((row.cells | {area.min_col: rows[0].cells[area.min_col]}).items()))
    return sheet


def _value(cell: dict[str, Any], source: Any, is_stale: bool) -> Value:
    value, kind = cell["value"], cell["data_type"]
    # Programs that cannot work a formula out save nothing for it, or 0.
    if cell["is_formula"] and ((value is None and kind != "str") or (is_stale and value == 0)):
        return Value("=", fault=("this formula has no saved value", _SAVE_AGAIN))
    if value is None:
        return Value("")
    if kind == "e":
        return Value(value, fault=(f"this cell shows the error {value}", "Mend its formula, or type the value."))
    if isinstance(value, date):
        typed = "-".join(map(str, sorted((value.month, value.day))))
        cause = f"the spreadsheet has made this a date, {value.day} {value:%B %Y}"
        return Value(str(value), fault=(cause, f"It does that to text such as {typed}. {AS_TEXT}"))
    if kind == "d":
        return Value(str(value), fault=(f"the spreadsheet has made this a time, {value}", AS_TEXT))
    if isinstance(value, bool):
        return Value(str(value).lower())
    if isinstance(value, str):
        return Value(tidied(re.sub("_x000D_\n?", "\n", value).replace("_x005F_", "_")).strip())
    return _number(value, ReadOnlyCell(source, 0, 0, value, style_id=cell["style_id"] or 0).number_format)


def _number(value: float, style: str) -> Value:
    # A spreadsheet shows 15 digits, so that 0.1 * 3 is 0.3 and not a hair more.
    number = Decimal(f"{value:.15g}")
    style = style.partition(";")[0]
    literals = r'"([^"]*)"|\\(.)'
    if "%" in re.sub(literals, "", style):
        return Value(f"{(number * 100).normalize():f}%")
    if "?/" in style and number % 1:
        return Value(f"{number:f}", fault=("the spreadsheet has made this a fraction", AS_TEXT))
    return Value(f"{number:f}", "".join(map("".join, re.findall(literals, style))).strip())
