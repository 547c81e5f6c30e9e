"""Cards in CSV files and workbooks. A row becomes the same tree as a YAML document, and is judged in the same way."""

import csv
import io
from pathlib import Path

from cardgen.definitions.nodes import Node
from cardgen.definitions.text import read_text
from cardgen.problems import Cell, Problem, shown

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods", ".fods", ".numbers", ".gsheet")


def is_spreadsheet(path: Path) -> bool:
    """By its name. That includes the formats for which `read_rows` only tells how to save them."""
    return path.suffix.lower() in _SUFFIXES


def read_rows(path: Path) -> tuple[list[Node], list[Problem]]:
    """A mapping for each card. Raises CardgenError if the file cannot be read at all."""
    nodes = []
    for number, row in enumerate(csv.DictReader(io.StringIO(read_text(path))), 2):
        place = Cell(shown(path)).at(row=number)
        texts = [text for pair in row.items() if all(pair) for text in pair]
        nodes.append(Node("mapping", place, children=[Node("scalar", place, text, quoted=True) for text in texts]))
    return nodes, []
