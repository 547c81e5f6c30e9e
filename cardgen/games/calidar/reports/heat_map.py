"""A deck's balance as a table: its wording, its sizes, and how its columns are shared among pages."""

import math

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.games.calidar.battle.odds.balance import Appraisal, Balance
from cardgen.games.calidar.reports import heat_cells as heat
from cardgen.games.calidar.reports.balance_text import ALL_FAIR, HEADINGS, work_done
from cardgen.print.views.battle_band import CAVEAT, Band
from cardgen.print.views.regions import Region
from cardgen.print.views.titles import ems
from cardgen.print.views.view import Figure

_NARROWEST_CELL, _WIDEST_CELL = 12, 80
_LOWEST_ROW, _TALLEST_ROW = 10, 34
_NARROWEST_NAME, _WIDEST_NAME = 84, 220
_AROUND_ROWS = 190  # points of a page that are kept for the band, the key and the verdicts
_TEXT_TO_TITLE = 0.8  # how wide a name is in the text's type
_LEADING = 1.15
_KEY_CELL = (36, 13)


class HeatRow(Record):
    number: int
    card: Appraisal
    mark: Canvas | None
    cells: Canvas


class HeatTable(Record):
    """Every row, and as many columns as a page can hold."""

    heading: str
    size: float  # of its text
    widths: list[float]  # of the number, name, points, worth, margin, mark and cells
    numbers: Canvas
    rows: list[HeatRow]


class Verdict(Record):
    heading: str
    mark: Canvas
    cards: list[tuple[int, Appraisal]]  # with their rows' numbers


class HeatMap(Record):
    balance: Balance
    line_art: bool

    @property
    def band(self) -> Band:
        cards = self.balance.cards
        figures = [Figure(str(len(cards)), "cards")]
        figures += [Figure(str(len(self._judged(verdict))), f"worth {verdict}") for verdict in ("more", "less")]
        figures.append(Figure(str(len(self._judged("close"))), "too close"))
        return Band("Balance", "Every card against every other, in simulated duels", figures)

    @property
    def method(self) -> str:
        return f"{work_done(self.balance)} {CAVEAT}"

    @property
    def all_fair(self) -> str:
        return ALL_FAIR

    @property
    def verdicts(self) -> list[Verdict]:
        return [
            Verdict(heading, heat.mark(7, verdict), cards)
            for verdict, heading in HEADINGS.items()
            if (cards := self._judged(verdict))
        ]

    @property
    def key(self) -> list[Canvas]:
        """A sample of each kind of cell, and what it stands for."""
        lows = [0, *(51 - step for step in reversed(heat.STEPS)), *(50 + step for step in heat.STEPS)]
        spans = list(zip(lows, [*(low - 1 for low in lows[1:]), 100], strict=True))
        samples: list[heat.Cell] = [(low + high) // 2 for low, high in spans]
        words = [*(f"{low}–{high}%" for low, high in spans), "all drawn", "itself"]
        return [
            heat.cells([*samples, "drawn", "itself"], *_KEY_CELL, 7, line_art=self.line_art),
            heat.captions(words, _KEY_CELL[0], 6.8, "caption"),
        ]

    def tables(self, page: Region) -> list[HeatTable]:
        cards = self.balance.cards
        count = len(cards)
        size = 10 if count <= 8 else 8.5 if count <= 16 else 7
        figure = size * max(3.1, 0.55 * max(len(f"{max(card.points, card.worth):,}") for card in cards))
        number, mark = 1.7 * size, 1.6 * size
        margin = size * (0.9 + 0.55 * max(len(f"{card.margin:,}") for card in cards))
        room = page.width - number - 2 * figure - margin - mark
        parts = math.ceil(count / ((room - _NARROWEST_NAME) // _NARROWEST_CELL))
        across = math.ceil(count / parts)
        wanted = min(_WIDEST_NAME, max(_NARROWEST_NAME, *(_width(card.name, size) for card in cards)))
        cell = min(_WIDEST_CELL, max(_NARROWEST_CELL, (room - wanted) / across))
        name = room - cell * across
        height = max(_LOWEST_ROW, min(_TALLEST_ROW, 1.3 * cell, (page.height - _AROUND_ROWS) / count))
        cell_size = min(size + 1, 0.5 * cell, 0.65 * height)

        def row(index: int, columns: range) -> HeatRow:
            card = cards[index]
            # A guess: if the name takes more lines, the table makes room for them.
            tall = max(height, math.ceil(_width(card.name, size) / name) * size * _LEADING + 1.5)
            values = [self._cell(index, column) for column in columns]
            sign = None if card.verdict == "fair" else heat.mark(size, card.verdict)
            return HeatRow(index + 1, card, sign, heat.cells(values, cell, tall, cell_size, line_art=self.line_art))

        return [
            HeatTable(
                f"Against cards {columns[0] + 1} to {columns[-1] + 1}" if parts > 1 else "",
                size,
                [number, name, figure, figure, margin, mark, cell * across],
                heat.captions([str(column + 1) for column in columns], cell, size),
                [row(index, columns) for index in range(count)],
            )
            for columns in (range(count)[start : start + across] for start in range(0, count, across))
        ]

    def _judged(self, verdict: str) -> list[tuple[int, Appraisal]]:
        return [(number, card) for number, card in enumerate(self.balance.cards, 1) if card.verdict == verdict]

    def _cell(self, row: int, column: int) -> heat.Cell:
        if row == column:
            return "itself"
        if (share := self.balance.shares[row][column]) is None:
            return "drawn"
        # 0 and 100 are kept for a clean sweep.
        return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def _width(name: str, size: float) -> float:
    return ems(name) * _TEXT_TO_TITLE * size
