"""Cards in CSV files and workbooks. A row becomes the same tree as a YAML document, and is judged in the same way.

Most decks have no spreadsheet, so the readers are imported only when one is met.
"""

from pathlib import Path
from typing import Any

from cardgen.core.problems import Cell, Problem
from cardgen.read.yaml.nodes import Node
from cardgen.rules.game import Game
from cardgen.rules.registry import Games

_READ = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
SAVE_AS = "Open it, and use Save As to make an .xlsx, .ods or .csv file."
UNSUPPORTED = {
    ".xls": SAVE_AS,
    ".xlsb": SAVE_AS,
    ".fods": SAVE_AS,
    ".numbers": "In Numbers, choose File, Export To, Excel.",
    ".gsheet": "In Google Sheets, choose File, Download, Microsoft Excel.",
}


def is_spreadsheet(path: Path) -> bool:
    """By its name. That includes the formats for which `read_rows` only tells how to save them."""
    return path.suffix.lower() in (*_READ, *UNSUPPORTED)


def read_rows(path: Path, games: Games) -> tuple[list[Node], list[Problem]]:
    """A mapping for each card. Raises CardgenError if the file cannot be read at all.

    A row with `like` may give no more than its name and base until it has been through `as_variant`.
    """
    from cardgen.project.spreadsheets import reading

    return reading.read_rows(path, games)


def as_variant(node: Node, game: Game[Any], kind: str) -> Node:
    """A variant in full, now that its base is known. One from YAML is whole already."""
    if not isinstance(node.location, Cell):
        return node
    from cardgen.project.spreadsheets import cards

    return cards.in_full(node, game, kind)
