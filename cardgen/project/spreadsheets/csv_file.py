"""A CSV file, with any separator and in any encoding, as a sheet."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cardgen.core.problems import CardgenError, Cell, refusal
from cardgen.project.spreadsheets.grid import CellValue, Row, Sheet, SizeCheck
from cardgen.project.spreadsheets.headings import has_name_heading, known_headings
from cardgen.project.spreadsheets.values import from_error, is_error
from cardgen.read import limits
from cardgen.read.text import decode
from cardgen.rules.registry import Games

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 100  # how far down the header is looked for, to learn the separator


def read_csv(data: bytes, file: str, games: Games) -> Sheet:
    text, sheet, size_check = decode(data), Sheet(Cell(file)), SizeCheck()
    stated = re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text, re.IGNORECASE)
    text, first_line = (text[stated.end() :], 2) if stated else (text, 1)
    separator = stated[1] if stated else max(_SEPARATORS, key=lambda own: _headings_with(own, text, games))
    for row in csv_rows(text, separator, sheet.place, first_line):
        size_check.count(row)
        sheet.rows.append(row)
    return sheet


def _headings_with(separator: str, text: str, games: Games) -> int:
    """How many known headings the best row has, if the text is split at this separator."""
    most = 0
    with suppress(CardgenError):
        for row in islice(csv_rows(text[:200_000], separator, Cell(""), 1), _TITLE_ROWS):
            most = max(most, len(known_headings(row, games))) if has_name_heading(row, games) else most
            if most > 2:
                break
    return most


def csv_rows(text: str, separator: str, sheet: Cell, first_line: int) -> Iterator[Row]:
    # Strictness keeps a stray quote from swallowing the rows below it. It also forbids spaces after a quote.
    mark = re.escape(separator)
    cell = rf'(?:^|(?<={mark})) *+("(?:[^"]++|"")*+") *(?={mark}|$)'
    text = re.sub(cell, r"\1", text, flags=re.MULTILINE) if '" ' in text else text
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number, line = 1, first_line
    try:
        for cells in reader:
            if any(cells) and (
                filled := {at: _value(text, separator) for at, text in enumerate(cells, 1) if text.strip()}
            ):
                yield Row(sheet.at(line=line, row=number), filled, len(cells))
            number, line = number + 1, first_line + reader.line_num
    except csv.Error:
        raise refusal(
            sheet.at(line=line, row=number),
            f"a quote in this row is not closed, or a cell is over the limit of {limits.CELL_CHARACTERS:,} characters",
            'Put quotes around the whole cell, and write each quote inside it twice: "3"" gun".',
        ) from None


def _value(text: str, separator: str) -> CellValue:
    text = text.strip()
    if is_error(text):
        return from_error(text)
    # Some programs keep text from becoming a date by writing it as a formula.
    if found := re.fullmatch(r'="([^"]*)"', text):
        return CellValue(found[1])
    if re.match(r"=[\w(]", text):
        advice = "Open the file in a spreadsheet program and save it again. If it is text, put ' in front."
        return CellValue(text, fault=("this formula has not been worked out", advice))
    # Where cells are parted by semicolons, a point is as likely to group thousands.
    if separator == ";" and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        cause = f"'{text}' is ambiguous: it could mean {text.replace('.', '')} or {float(text):g}"
        return CellValue(text, fault=(cause, "Write it without a thousands separator, or with a fourth decimal."))
    return CellValue(text)
