"""A creature or a ship a row, in CSV, a Markdown table or a workbook."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from cardgen.core.problems import CardgenError, Cell
from cardgen.games.calidar.convert.common.model import CannotConvert, PendingBlock, StatBlock
from cardgen.games.calidar.convert.common.values import joined
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.fields import CORE, from_fields, is_used
from cardgen.games.calidar.convert.readers.tables.numbered_columns import merge_numbered_columns
from cardgen.project.spreadsheets.csv_file import csv_rows
from cardgen.project.spreadsheets.grid import CellValue, Row
from cardgen.project.spreadsheets.workbook import read_workbook
from cardgen.read.spelling import quote

# How many rows may stand above the header.
_TITLE_ROWS = 50
_MOST_MISQUOTED = 20
_SUMMARY_ROW = re.compile(r"(?:(?:grand |sub)?totals?|sum|average|mean):?", re.I)


def find_separator(text: str) -> str | None:
    """The separator that makes a header of one of the first lines."""
    for separator in ",;\t|":
        with suppress(CardgenError):
            if any(map(_header_of, islice(_rows(text[:200_000], separator, ""), _TITLE_ROWS))):
                return separator
    return None


def read_csv(text: str, separator: str, file: str) -> Iterator[PendingBlock]:
    return _records(_rows(text, separator, file))


def read_sheets(data: bytes, file: str) -> Iterator[PendingBlock]:
    found = {sheet.place.sheet: list(_records(sheet.rows)) for sheet in read_workbook(data, file) if sheet.rows}
    passed_over = ", ".join(title for title, records in found.items() if not records)
    for title, records in found.items():
        for row in records:
            yield PendingBlock(
                row.name, partial(_noting_sheets, row, passed_over), place=f"sheet {title}, row {row.line}"
            )


def _noting_sheets(row: PendingBlock, passed_over: str) -> StatBlock:
    block = row.read()
    block.asides.append(("Sheets with no header row of monster columns", passed_over))
    return block


def _rows(text: str, separator: str, file: str) -> Iterator[Row]:
    """A row with an open quote is given as one faulty cell, so that the rows below it are still read."""
    first = 1
    for left in reversed(range(_MOST_MISQUOTED)):
        try:
            yield from csv_rows(text, separator, Cell(file), first)
            return
        except CardgenError as error:
            problem = error.problems[0]
            if not left:
                raise
            line = problem.location.line
            yield Row(Cell(file).at(line=line), {1: CellValue("", fault=(problem.message, problem.hint))})
            text, first = "".join(text.split("\n", line + 1 - first)[line + 1 - first :]), line + 1


def _header_of(row: Row) -> dict[int, str]:
    """Empty if the row is no header."""
    labels = {column: cell.text.strip("*") for column, cell in row.cells.items()}
    found = {field_of(label) for label in labels.values() if len(label) < 40 and not re.search(r"\d\b", label)}
    return labels if "name" in found and found.intersection((*CORE, "keel")) else {}


def _records(rows: Iterable[Row]) -> Iterator[PendingBlock]:
    header: dict[int, str] = {}
    for row in rows:
        if labels := _header_of(row):
            header, width = labels, row.width
            # Beside a column called Name, one called Creature or Monster holds something else.
            names = (column for column, label in header.items() if field_of(label) == "name")
            name_at = min(names, key=lambda column: "name" not in header[column].lower())
        elif header and any(cell.fault or cell.text.strip("-: ") for cell in row.cells.values()):
            name = row.cells.get(name_at, CellValue("")).text
            if not _SUMMARY_ROW.fullmatch(name or next(iter(row.cells.values())).text):
                yield PendingBlock(name, partial(_block, header, width, name_at, row), row.place.line or row.place.row)


def _block(header: dict[int, str], width: int, name_at: int, row: Row) -> StatBlock:
    for column, cell in row.cells.items():
        if cell.fault and not cell.text:
            raise CannotConvert(*cell.fault)
        if cell.fault and is_used(label := header.get(column, "")):
            raise CannotConvert(f"under {quote(label)}, {cell.fault[0]}", cell.fault[1])
    if len(row.cells) == 1:
        raise CannotConvert("this row has no figures", "Fill them in, or delete the row if it is a heading or a note.")
    is_short = any(field_of(label) in CORE for column, label in header.items() if column > row.width)
    if width and (is_short or max(row.cells) > width):
        raise CannotConvert(
            f"this row has {row.width} cells, but the header has {width}",
            "Give it a cell for each column, with quotes around any that holds the separator.",
        )
    texts = {column: joined(" ", cell.text, cell.unit) for column, cell in row.cells.items()}
    name, *others = sorted(header | texts, key=lambda column: (column != name_at, column))
    pairs = [(header.get(column, ""), texts.get(column, "")) for column in others]
    return from_fields([(header[name], texts.get(name, "")), *merge_numbered_columns(pairs)])
