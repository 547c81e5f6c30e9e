"""Tables cut to the width of a card, such as those that the user enters under `extra_tables`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from cardgen.core.record import Record

_TEXT_SIZE = 7.7  # the largest that extra-table.html tries
_GAP = 4  # points between columns
_BAR = re.compile(r"(?<!\\)\|")
_RULING = re.compile(r"\|? ?:?-{3,}:? ?(\| ?:?-{3,}:? ?)*\|?")  # under a heading, in Markdown
_PROSE = 12  # letters: a column with a longer cell is set from the left


class Column(Record):
    cells: tuple[str, ...]  # its heading first
    percent: float = 0
    least: float = 0  # its width in points, where that is measured and need not be guessed

    @property
    def is_prose(self) -> bool:
        return max(map(len, self.cells[1:]), default=0) > _PROSE


class Grid(Record):
    columns: list[Column]

    @property
    def has_heads(self) -> bool:
        return any(column.cells[0] for column in self.columns)


def blocks(lines: Sequence[str], width: float) -> list[str | Grid]:
    """Two or more lines in a row that have bars between their cells are a table. Any other is a paragraph."""
    found: list[str | Grid] = []
    for has_cells, run in groupby(lines, lambda line: bool(_BAR.search(line))):
        own = list(run)
        rows = [_cells(line) for line in own if not _RULING.fullmatch(line)]
        if has_cells and len(rows) > 1:
            found += grids([Column(cells) for cells in zip_longest(*rows, fillvalue="")], width, _TEXT_SIZE)
        else:
            found += [" | ".join(_cells(line)) if line[0] == line[-1] == "|" != line else line for line in own]
    return found


def _cells(line: str) -> list[str]:
    cells = [cell.strip().replace("\\|", "|") for cell in _BAR.split(line)]
    return cells[1:-1] if len(cells) > 2 and not (cells[0] or cells[-1]) else cells


def grids(columns: list[Column], width: float, size: float) -> Iterator[Grid]:
    """Columns that do not fit go on in another table, which repeats the first. The tables share them evenly."""
    least = [_least(column, size) for column in columns]
    fewest = _filled(least, width)
    tighter = (_filled(least, width * percent / 100) for percent in range(50, 100, 5) if fewest[1:])
    for indexes in next((own for own in tighter if len(own) == len(fewest)), fewest):
        yield _spread([columns[index] for index in indexes], width, size)


def _filled(least: Sequence[float], width: float) -> list[list[int]]:
    """The columns of each table, by their places."""
    tables = [list(range(len(least)))[:2]]
    for index in range(2, len(least)):
        if sum(least[own] for own in (*tables[-1], index)) > width:
            tables.append([0])
        tables[-1].append(index)
    return tables


def _spread(columns: list[Column], width: float, size: float) -> Grid:
    """Room to spare goes to the columns whose cells would wrap, or else to all."""
    least = [_least(column, size) for column in columns]
    whole = [max(_points(cell, size) for cell in column.cells) for column in columns]
    wanted = [max(0, most - own) for most, own in zip(whole, least, strict=True)]
    share = min(1, max(0, width - sum(least)) / (sum(wanted) or 1))
    widths = [own + share * more for own, more in zip(least, wanted, strict=True)]
    return Grid([Column(column.cells, 100 * own / sum(widths)) for column, own in zip(columns, widths, strict=True)])


def _least(column: Column, size: float) -> float:
    """So that no word is broken, and a sentence has a few words on each line."""
    words = [word for cell in column.cells for word in cell.split()]
    return column.least or max(_points(word, size) for word in [*words, "n" * _PROSE * column.is_prose])


def _points(text: str, size: float) -> float:
    return _GAP + size * sum(map(_ems, text))


def _ems(letter: str) -> float:
    """A generous guess."""
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0.8 if letter in "MWmw%@—" else 0.3 if letter in " .,:;'!()Iijl" else 0.6 if letter.isupper() else 0.52
