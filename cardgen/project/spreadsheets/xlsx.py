"""An .xlsx workbook as sheets.

openpyxl's public readers make an object for every cell of a merged or formatted area, which can be millions in a
tiny file, or else tell nothing of merged cells. So this uses the parser beneath them, which gives only what is there.
"""

import io
import re
import warnings
import zipfile
from datetime import date
from typing import IO, Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

from cardgen.project.spreadsheets import values
from cardgen.project.spreadsheets.grid import CellValue, Row, Sheet, SizeCheck
from cardgen.read.text import tidied

_STRICT_NAMESPACE = re.compile(rb'(?<=")http://purl\.oclc\.org/ooxml/(\w+)/')
_LITERALS = re.compile(r'"([^"]*)"|\\(.)')  # in a number's format


class _Archive(zipfile.ZipFile):
    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        """Strict Open XML has namespaces of its own, and openpyxl knows only the usual ones."""
        with super().open(name) as part:
            return io.BytesIO(_STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part.read()))


class _Reader(ExcelReader):  # type: ignore[misc]
    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data), read_only=True, keep_links=False)
        self.archive = _Archive(io.BytesIO(data))

    def read_strings(self) -> None:
        """openpyxl's own undoes one kind of escape, after which the others cannot be told from text."""
        if part := self.package.find(SHARED_STRINGS):
            for _, element in iterparse(self.archive.open(part.PartName[1:])):
                if element.tag == f"{{{SHEET_MAIN_NS}}}si":
                    self.shared_strings.append(Text.from_tree(element).content)
                    element.clear()

    @property
    def is_stale(self) -> bool:
        """Whether a program wrote it without working out its formulas."""
        return bool(re.search(rb'fullCalcOnLoad="(1|true)"', self.archive.read(self.parser.workbook_part_name)))


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Any) -> Any:
        return super().parse_cell(element) | {"is_formula": element.find(FORMULA_TAG) is not None}


def read_xlsx(data: bytes, file: str) -> list[Sheet]:
    # openpyxl warns of styles and extensions that it would not write back.
    with warnings.catch_warnings(action="ignore"):
        reader, size_check = _Reader(data), SizeCheck()
        reader.read()
        return [
            _filled(Sheet.named(file, unescape(source.title), order), source, size_check, reader.is_stale)
            for order, source in enumerate(reader.wb.worksheets)
            if not source.title.startswith("#")
        ]


def _filled(sheet: Sheet, source: Any, size_check: SizeCheck, is_stale: bool) -> Sheet:
    book = source.parent
    with source._get_source() as xml:
        parser = _Parser(xml, source._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)
        for number, cells in parser.parse():
            found = {cell["column"]: _value(cell, source, is_stale) for cell in cells}
            if filled := {column: value for column, value in found.items() if value.text}:
                sheet.rows.append(Row(sheet.place.at(row=number), filled))
                size_check.count(sheet.rows[-1])
    for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
        sheet.merge_down(area.min_col, area.min_row, area.max_row, size_check)
    return sheet


def _value(cell: dict[str, Any], source: Any, is_stale: bool) -> CellValue:
    value, kind = cell["value"], cell["data_type"]
    # Programs that cannot work a formula out save nothing for it, or 0.
    if cell["is_formula"] and ((value is None and kind != "str") or (is_stale and value == 0)):
        return values.UNSAVED
    if value is None:
        return CellValue("")
    if kind == "e":
        return values.from_error(value)
    if isinstance(value, date):
        return values.from_date(value)
    if kind == "d":
        return values.from_time(str(value))
    if isinstance(value, bool):
        return CellValue(str(value).lower())
    if isinstance(value, str):
        return CellValue(tidied(unescape(value)).strip())
    style = ReadOnlyCell(source, 0, 0, value, style_id=cell["style_id"] or 0).number_format.partition(";")[0]
    unit = "".join(map("".join, _LITERALS.findall(style)))
    return values.from_number(value, unit, as_percentage="%" in _LITERALS.sub("", style), as_fraction="?/" in style)
