"""The contents of an .ods workbook as sheets.

Libraries that read the format give a failed formula as an empty cell, and tell nothing of units or merged cells.
"""

import re
from collections.abc import Iterator
from datetime import date
from typing import IO
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from cardgen.project.spreadsheets import values
from cardgen.project.spreadsheets.grid import CellValue, Row, Sheet, SizeCheck
from cardgen.project.spreadsheets.guarding import TICKED, UNTICKED
from cardgen.read import limits
from cardgen.read.text import tidied

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_LIBREOFFICE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_FIGURE = re.compile(r"[-−+(]?[\d.,' ]*\d(?:E[-+]?\d+)?\)?")


def read_ods(content: IO[bytes], file: str) -> list[Sheet]:
    sheets: list[Sheet] = []
    size_check, number = SizeCheck(), 1
    merged: list[tuple[int, int, int]] = []  # each area's column, first row and last row
    for event, element in iterparse(content, events=("start", "end")):
        if (event, element.tag) == ("start", f"{_TABLE}table"):
            sheets.append(Sheet.named(file, element.get(f"{_TABLE}name", ""), len(sheets)))
            number, merged = 1, []
        elif (event, element.tag) == ("end", f"{_TABLE}table"):
            for area in merged:
                sheets[-1].merge_down(*area, size_check)
        elif (event, element.tag) == ("end", f"{_TABLE}table-row"):
            sheet, cells, repeats = sheets[-1], {}, _count(element, "number-rows-repeated")
            for column, cell, value in _filled_cells(element) if _is_read(sheet) else ():
                cells[column] = value
                if (height := _count(cell, "number-rows-spanned")) > 1:
                    merged.append((column, number, number + height - 1))
            for row in range(number, number + repeats) if cells else ():
                sheet.rows.append(Row(sheet.place.at(row=row), cells))
                size_check.count(sheet.rows[-1])
            number += repeats
            element.clear()
    return list(filter(_is_read, sheets))


def _is_read(sheet: Sheet) -> bool:
    return not sheet.place.sheet.startswith("#")


def _count(element: Element, attribute: str) -> int:
    return int(element.get(f"{_TABLE}{attribute}", 1))


def _filled_cells(row: Element) -> Iterator[tuple[int, Element, CellValue]]:
    """It stops at the first that is past the limit of columns, however often a cell is repeated."""
    start = 1
    for cell in row:
        repeats = _count(cell, "number-columns-repeated")
        # The other kind of cell is one that a merged cell covers.
        if cell.tag == f"{_TABLE}table-cell" and (value := _value(cell)).text:
            for column in range(start, start + repeats):
                yield column, cell, value
                if column > limits.SPREADSHEET_COLUMNS:
                    return
        start += repeats


def _value(cell: Element) -> CellValue:
    kind, paragraphs = cell.get(f"{_OFFICE}value-type"), cell.findall(f"{_TEXT}p")
    shown = tidied("\n".join(map(_text, paragraphs))).strip()
    is_formula = f"{_TABLE}formula" in cell.attrib
    if "error" in (kind, cell.get(f"{_LIBREOFFICE}value-type")) or (is_formula and values.is_error(shown)):
        return values.from_error(shown or "#N/A")
    if is_formula and not kind and not paragraphs:
        return values.UNSAVED
    if kind == "date":
        return values.from_date(date.fromisoformat(cell.attrib[f"{_OFFICE}date-value"][:10]))
    if kind == "time":
        return values.from_time(shown or cell.attrib[f"{_OFFICE}time-value"])
    if kind == "boolean":
        return CellValue(cell.attrib[f"{_OFFICE}boolean-value"])
    if kind not in ("float", "percentage", "currency"):
        return CellValue(shown or cell.get(f"{_OFFICE}string-value", ""))
    number = float(cell.attrib[f"{_OFFICE}value"])
    # LibreOffice may keep a ticked box as the number 1.
    if shown.lower() in TICKED + UNTICKED:
        return CellValue("true" if number else "false")
    unit, is_fraction = _FIGURE.sub("", shown).strip("- "), bool(re.search(r"\d/\d", shown))
    unit = "" if is_fraction else unit
    return values.from_number(number, unit, as_percentage=kind == "percentage", as_fraction=is_fraction)


def _text(element: Element) -> str:
    """A run of spaces becomes one."""
    parts = ((_SPACES.get(part.tag) or _text(part)) + (part.tail or "") for part in element)
    return (element.text or "") + "".join(parts)
