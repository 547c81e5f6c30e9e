"""What CSV files and workbooks have alike: sheets of rows of cells."""

from bisect import bisect_left, bisect_right

from cardgen.core.problems import Cell, refusal
from cardgen.core.record import Mutable, Record
from cardgen.read import limits

AS_TEXT = "Format the column as Text, then type it again."


class CellValue(Record):
    text: str
    unit: str = ""  # what a number's format shows after it
    # Why the text cannot be trusted, and the fix. That matters only in a column which is read.
    fault: tuple[str, str] | None = None


class Row(Mutable):
    place: Cell
    cells: dict[int, CellValue]  # by column, counting from 1; none is empty
    width: int = 0  # in a CSV file, how many cells were written, empty or not


class Sheet(Mutable):
    place: Cell
    rows: list[Row] = []

    @classmethod
    def named(cls, file: str, title: str, order: int) -> "Sheet":
        """An empty sheet of a workbook."""
        place = Cell(file, sheet=title, order=order)
        return cls(place)

    def merge_down(self, column: int, first_row: int, last_row: int, size_check: "SizeCheck") -> None:
        """A cell merged downwards speaks for each of its rows. One merged across belongs to its first column."""
        start = bisect_left(self.rows, first_row, key=lambda row: row.place.row)
        rows = self.rows[start : bisect_right(self.rows, last_row, key=lambda row: row.place.row)]
        size_check.count_cells(self.place, len(rows))
        if rows and rows[0].place.row == first_row and column in rows[0].cells:
            for row in rows[1:]:
                row.cells = dict(sorted((row.cells | {column: rows[0].cells[column]}).items()))


class SizeCheck:
    """Refuses a file as soon as it passes a limit."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def count(self, row: Row) -> None:
        self._rows += 1
        self.count_cells(row.place, len(row.cells))
        if self._rows > limits.SPREADSHEET_ROWS:
            raise refusal(row.place, f"over the limit of {limits.SPREADSHEET_ROWS:,} rows", "Split it into parts.")
        for column, value in row.cells.items():
            if column > limits.SPREADSHEET_COLUMNS:
                message = f"over the limit of {limits.SPREADSHEET_COLUMNS} columns"
                raise refusal(row.place.at(column=column), message, "Delete the columns that you do not need.")
            if len(value.text) > limits.CELL_CHARACTERS:
                message = f"over the limit of {limits.CELL_CHARACTERS:,} characters in a cell"
                raise refusal(row.place.at(column=column), message, "Shorten it.")

    def count_cells(self, place: Cell, cells: int) -> None:
        self._cells += cells
        if self._cells > limits.SPREADSHEET_CELLS:
            raise refusal(place, f"over the limit of {limits.SPREADSHEET_CELLS:,} cells", "Split it into parts.")
