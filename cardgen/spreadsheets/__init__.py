"""Cards in CSV files and workbooks. A row becomes the same tree as a YAML document, and is judged in the same way."""

from pathlib import Path

from cardgen.definitions import limits
from cardgen.definitions.discovery import too_many_definitions
from cardgen.definitions.nodes import Node
from cardgen.files import read_limited
from cardgen.problems import CardgenError, Problem, has_errors, refusal, shown
from cardgen.spreadsheets.cards import as_variant, read_card
from cardgen.spreadsheets.csv_file import read_csv
from cardgen.spreadsheets.grid import Sheet
from cardgen.spreadsheets.tables import NEEDS_HEADER, card_rows

__all__ = ["as_variant", "is_spreadsheet", "read_rows"]

_READ = (".csv", ".tsv", ".xlsx", ".xlsm")
_SAVE_AS = "Open it, and use Save As to make an .xlsx or .csv file."
_UNSUPPORTED = {
    ".xls": _SAVE_AS,
    ".xlsb": _SAVE_AS,
    ".ods": _SAVE_AS,
    ".fods": _SAVE_AS,
    ".numbers": "In Numbers, choose File, Export To, Excel.",
    ".gsheet": "In Google Sheets, choose File, Download, Microsoft Excel.",
}


def is_spreadsheet(path: Path) -> bool:
    """By its name. That includes the formats for which `read_rows` only tells how to save them."""
    return path.suffix.lower() in (*_READ, *_UNSUPPORTED)


def read_rows(path: Path) -> tuple[list[Node], list[Problem]]:
    """A mapping for each card. Raises CardgenError if the file cannot be read at all.

    A row with `like` may give no more than its name and base until it has been through `as_variant`.
    """
    sheets, problems = _sheets(path)
    rows = [found for sheet in sheets for found in card_rows(sheet, problems)]
    if len(rows) > limits.DEFINITIONS:
        raise too_many_definitions(path)
    if not rows and not has_errors(problems):
        raise CardgenError(*refusal(path, "no cards in this spreadsheet", NEEDS_HEADER).problems, *problems)
    cards = []
    for row, header in rows:
        try:
            card, found = read_card(row, header)
        except CardgenError as error:
            card, found = None, error.problems
        cards += [card] if card else []
        problems += found
    # What is wrong with a column is met once for each row.
    return cards, list(dict.fromkeys(problems))


def _sheets(path: Path) -> tuple[list[Sheet], list[Problem]]:
    if advice := _UNSUPPORTED.get(path.suffix.lower()):
        raise refusal(path, f"{path.suffix} files are not supported", advice)
    data = read_limited(path, limits.SPREADSHEET_BYTES, "Split it, or remove its pictures.")
    # The contents say more than the name, which is easily changed.
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal(path, "this workbook has a password, or is in the old .xls format", _SAVE_AS)
    if data.startswith(b"PK\x03\x04"):
        from cardgen.spreadsheets.workbook import read_workbook  # openpyxl is slow to import.

        return read_workbook(data, shown(path)), []
    sheet, problems = read_csv(data, shown(path))
    return [sheet], problems
