"""From a file to a tree for each of its cards."""

from pathlib import Path

from cardgen.core.files import read_limited
from cardgen.core.problems import CardgenError, Problem, has_errors, refusal, shown
from cardgen.project.spreadsheets import SAVE_AS, UNSUPPORTED
from cardgen.project.spreadsheets.cards import read_card
from cardgen.project.spreadsheets.csv_file import read_csv
from cardgen.project.spreadsheets.grid import Sheet
from cardgen.project.spreadsheets.tables import NEEDS_HEADER, card_rows
from cardgen.project.spreadsheets.workbook import read_workbook
from cardgen.read import limits
from cardgen.read.yaml.nodes import Node
from cardgen.rules.registry import Games


def read_rows(path: Path, games: Games) -> tuple[list[Node], list[Problem]]:
    problems: list[Problem] = []
    rows = [found for sheet in _sheets(path, games) for found in card_rows(sheet, games, problems)]
    if len(rows) > limits.DEFINITIONS:
        raise limits.too_many_definitions(path)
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


def _sheets(path: Path, games: Games) -> list[Sheet]:
    if advice := UNSUPPORTED.get(path.suffix.lower()):
        raise refusal(path, f"{path.suffix} files are not supported", advice)
    data = read_limited(path, limits.SPREADSHEET_BYTES, "Split it, or remove its pictures.")
    # The contents say more than the name, which is easily changed.
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal(path, "this workbook has a password, or is in the old .xls format", SAVE_AS)
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(data, shown(path))
    return [read_csv(data, shown(path), games)]
