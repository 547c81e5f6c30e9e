"""A creature a row: CSV with any common separator, Markdown tables, and XLSX."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from cardgen.convert import limits
from cardgen.convert.model import Record, StatBlock, Unreadable
from cardgen.convert.readers.fields import CORE, field_of, from_fields
from cardgen.convert.readers.numbered import gathered
from cardgen.convert.values import words
from cardgen.files import MEGABYTE

_SEPARATORS = ",;\t|"
# How many rows may stand above the header.
_TITLE_ROWS = 50
_SUMMARY_ROW = re.compile(r"(?:(?:grand |sub)?totals?|sum|average|mean):?", re.I)
_UNSAVED = "=(a formula with no saved value)"
_MISQUOTED: list[str] = []

Row = tuple[int, list[str]]


def find_separator(text: str) -> str | None:
    """The separator that makes a header of one of the first lines."""
    start = text[:200_000]
    for separator in _SEPARATORS:
        if any(_is_header(cells) for _, cells in islice(_csv_rows(start, separator), _TITLE_ROWS)):
            return separator
    return None


def _is_header(cells: list[str]) -> bool:
    found = {field_of(cell) for cell in cells[: limits.COLUMNS] if len(cell) < 40 and not re.search(r"\d\b", cell)}
    return "name" in found and bool(found.intersection((*CORE, "keel")))


def read_csv(text: str, separator: str) -> Iterator[Record]:
    return _records(_csv_rows(text, separator))


def _csv_rows(text: str, separator: str) -> Iterator[Row]:
    # Strictness keeps a stray quote from swallowing the rows below it. It also forbids spaces after a quote.
    lines = re.sub(rf'(?<=[^\s"{separator}]") +(?=[{separator}\n])', "", text).split("\n")
    start = at = 0
    while at < len(lines):
        rest = (f"{lines[number]}\n" for number in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield at + 1, [cell.strip() for cell in cells]
                at = start + reader.line_num
        except csv.Error:
            yield at + 1, _MISQUOTED
            start = at = at + 1


def _records(rows: Iterable[Row]) -> Iterator[Record]:
    header: list[str] = []
    for number, cells in rows:
        if _is_header(cells):
            if any(cells[limits.COLUMNS :]):
                raise Unreadable(f"over the limit of {limits.COLUMNS} columns", "Delete those not needed.", number)
            header = [cell.strip("*") for cell in cells]
            name_at = min(
                (at for at, cell in enumerate(header) if field_of(cell) == "name"), key=partial(_rank, header)
            )
        elif header and (cells is _MISQUOTED or any(cell.strip("-: ") for cell in cells)):
            name = cells[name_at] if name_at < len(cells) else ""
            if not _SUMMARY_ROW.fullmatch(name or next(filter(None, cells), "")):
                yield Record(name, partial(_block, header, name_at, cells), number)


def _rank(header: list[str], at: int) -> bool:
    """Beside a column called Name, one called Creature or Monster holds something else."""
    return "name" not in header[at].lower()


def _block(header: list[str], name_at: int, cells: list[str]) -> StatBlock:
    if cells is _MISQUOTED:
        cause = "a quoted cell in this row is not closed, or a cell is far too long"
        raise Unreadable(cause, "Check the row's quotes, or save it from a spreadsheet again.")
    if sum(map(bool, cells)) == 1:
        raise Unreadable("this row has no figures", "Fill them in, or delete the row if it is a heading or a note.")
    if any(cells[len(header) :]) or any(field_of(label) in CORE for label in header[len(cells) :]):
        raise Unreadable(
            f"this row has {len(cells)} cells, but the header has {len(header)}",
            "Give it a cell for each column, with quotes around any that holds the separator.",
        )
    pairs = list(zip(header, cells, strict=False))
    return from_fields([pairs.pop(name_at), *gathered(pairs)])


def read_workbook(data: bytes) -> Iterator[Record]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if not any(name.startswith("xl/") for name in archive.namelist()):
                cause = "this is an archive or a document, not an .xlsx workbook"
                raise Unreadable(cause, "Unpack it, or save it as .xlsx, .csv or plain text.")
            if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
                cause = f"unpacked, this workbook is over the limit of {limits.WORKBOOK_BYTES // MEGABYTE} MB"
                raise Unreadable(cause, "Split it, or save its sheets as CSV.")
        with warnings.catch_warnings():
            # openpyxl warns of styles and extensions that it would not write back.
            warnings.simplefilter("ignore")
            sheets = _sheets(data)
    except Unreadable:
        raise
    # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each with errors of its own.
    except Exception as error:
        raise Unreadable("this workbook is damaged", "Open it in a spreadsheet program and save it again.") from error
    found = {title: list(_records(rows)) for title, rows in sheets.items()}
    passed_over = [title for title, records in found.items() if sheets[title] and not records]
    for title, records in found.items():
        for row in records:
            yield Record(row.name, partial(_noting_sheets, row, passed_over), place=f"sheet {title}, row {row.line}")


def _noting_sheets(row: Record, passed_over: list[str]) -> StatBlock:
    block = row.read()
    block.asides.append(("Sheets with no header row of monster columns", ", ".join(passed_over)))
    return block


def _sheets(data: bytes) -> dict[str, list[Row]]:
    import openpyxl  # Slow to import, and only workbooks need it.

    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False)
    )
    sheets = {}
    for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True):
        # The stated size may be wrong, or span a million empty rows.
        sheet.reset_dimensions()
        twin.reset_dimensions()
        pairs = enumerate(islice(zip(sheet.iter_rows(), twin.iter_rows(), strict=True), limits.LINES), 1)
        rows = ((number, list(map(_cell_text, cells[: limits.COLUMNS + 1], twins))) for number, (cells, twins) in pairs)
        filled = [row for row in rows if any(row[1])]
        width = max((len(cells) for _, cells in filled), default=0)
        sheets[sheet.title] = [(number, cells + [""] * (width - len(cells))) for number, cells in filled]
    return sheets


def _cell_text(cell: Any, as_formula: Any) -> str:
    if cell.value is None and as_formula.data_type == "f" and cell.data_type == "n":
        return _UNSAVED
    # A spreadsheet turns hit dice such as 1-1 or 1/2 into dates, whose year must not pass for a figure.
    return f"the date {cell.value}" if cell.data_type == "d" else words(cell.value)
