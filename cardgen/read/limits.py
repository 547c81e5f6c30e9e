"""Bounds on input, well above real use. Each number's own range is in its game's schema."""

from pathlib import Path

from cardgen.core.files import MEGABYTE
from cardgen.core.problems import CardgenError, refusal

FILE_BYTES = 2 * MEGABYTE
ART_BYTES = 20 * MEGABYTE
ART_PIXELS = 50_000_000
NESTING = 20
VALUES_IN_A_DEFINITION = 20_000  # with aliases expanded
DEFINITIONS = 5_000
PRINTED_CARDS = 10_000  # with copies

SPREADSHEET_BYTES = 10 * MEGABYTE
UNPACKED_BYTES = 30 * MEGABYTE  # a workbook is a zip archive
SPREADSHEET_ROWS = 10_000  # that hold anything, over all sheets
SPREADSHEET_COLUMNS = 256
SPREADSHEET_CELLS = 500_000  # that hold anything
CELL_CHARACTERS = 32_767  # as in Excel


def too_many_definitions(where: Path) -> CardgenError:
    return refusal(where, f"over the limit of {DEFINITIONS:,} definitions", "Split them into several decks.")
