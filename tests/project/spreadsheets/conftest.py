import openpyxl
import pytest

import cardgen
from cardgen.project.loading import load_deck


@pytest.fixture
def workbook(write):
    """Save sheets of rows. `change` gets the workbook first."""

    def workbook(sheets, change=None, name="fleet.xlsx"):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items() if isinstance(sheets, dict) else [("Sheet1", sheets)]:
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        if change:
            change(book)
        book.save(path := write(name, b""))
        return path

    return workbook


@pytest.fixture
def same(write):
    """Require that a spreadsheet gives the cards that this YAML does, and has no problems."""

    def same(path, *documents):
        assert cardgen.check(path) == []
        expected = cardgen.load(write("expected.yaml", "---\n".join(documents)))
        assert [card.digest for card in cardgen.load(path)] == [card.digest for card in expected]

    return same


@pytest.fixture
def told():
    """Each problem of a file, as it is printed."""
    return lambda path: [str(problem) for problem in load_deck([path]).problems]
