"""A deck's balance as a table: its wording, its sizes, and how its columns are shared among pages."""

import math

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.text_width import width_of
from cardgen.games.calidar.battle.odds.balance import Appraisal, Balance
from cardgen.games.calidar.reports import heat_cells as heat
from cardgen.games.calidar.reports.balance_text import HEADINGS, all_fair, work_done
from cardgen.language.formats import number
from cardgen.language.messages import gettext, npgettext, pgettext
from cardgen.print.views.battle_band import CAVEAT, Band
from cardgen.print.views.regions import Region
from cardgen.print.views.titles import ems
from cardgen.print.views.view import Figure
from cardgen.rules.printed_names import printed_name

_NARROWEST_CELL, _WIDEST_CELL = 12, 80
_LOWEST_ROW, _TALLEST_ROW = 10, 34
_NARROWEST_NAME, _WIDEST_NAME = 84, 220
_AROUND_ROWS = 190  # points of a page that are kept for the band, the key and the verdicts
_TEXT_TO_TITLE = 0.8  # how wide a name is in the text's type
_LEADING = 1.15
_KEY_WIDTH, _KEY_HEIGHT, _KEY_TEXT = 36, 13, 6.8
_AIR = 2  # points beside a caption or a heading


class HeatRow(Record):
    number: int
    name: str
    card: Appraisal
    mark: Canvas | None
    cells: Canvas


class HeatTable(Record):
    """Every row, and as many columns as a page can hold."""

    heading: str
    titles: tuple[str, str]  # of the two columns of figures
    size: float  # of its text
    widths: list[float]  # of the number, name, points, worth, margin, mark and cells
    numbers: Canvas
    rows: list[HeatRow]


class Verdict(Record):
    heading: str
    mark: Canvas
    cards: list[tuple[int, str, Appraisal]]  # with their rows' numbers and their printed names


class HeatMap(Record):
    balance: Balance
    line_art: bool

    @property
    def band(self) -> Band:
        count = len(self.balance.cards)
        more, less, close = (str(len(self._judged(verdict))) for verdict in ("more", "less", "close"))
        figures = [
            Figure(str(count), npgettext("caption", "card", "cards", count)),
            # Translators: A caption under the number of cards that are worth more than their points.
            Figure(more, gettext("worth more")),
            Figure(less, gettext("worth less")),
            # Translators: A caption under the number of cards for which the battles give no clear verdict.
            Figure(close, gettext("too close")),
        ]
        # Translators: The title of a report on whether each card is worth its points.
        return Band(gettext("Balance"), gettext("Every card against every other, in simulated duels"), figures)

    @property
    def method(self) -> str:
        return f"{work_done(self.balance)} {gettext(CAVEAT)}"

    @property
    def all_fair(self) -> str:
        return all_fair()

    @property
    def verdicts(self) -> list[Verdict]:
        return [
            Verdict(gettext(heading), heat.mark(7, verdict), cards)
            for verdict, heading in HEADINGS.items()
            if (cards := self._judged(verdict))
        ]

    @property
    def key(self) -> list[Canvas]:
        """A sample of each kind of cell, and what it stands for."""
        lows = [0, *(51 - step for step in reversed(heat.STEPS)), *(50 + step for step in heat.STEPS)]
        spans = list(zip(lows, [*(low - 1 for low in lows[1:]), 100], strict=True))
        samples: list[heat.Cell] = [(low + high) // 2 for low, high in spans]
        words = [
            *(gettext("%(least)s–%(most)s%%", least=low, most=high) for low, high in spans),
            # Translators: A caption of about 10 letters: every battle between two cards was a draw.
            gettext("all drawn"),
            # Translators: A caption of about 10 letters, for the cell where a card would meet itself.
            gettext("itself"),
        ]
        width = max(_KEY_WIDTH, *(width_of(word, _KEY_TEXT) + _AIR for word in words))
        return [
            heat.cells([*samples, "drawn", "itself"], width, _KEY_HEIGHT, 7, line_art=self.line_art),
            heat.captions(words, width, _KEY_TEXT, "caption"),
        ]

    def tables(self, page: Region) -> list[HeatTable]:
        cards = self.balance.cards
        count, names = len(cards), [printed_name(card.name) for card in cards]
        size = 10 if count <= 8 else 8.5 if count <= 16 else 7
        # Translators: The head of a narrow column: what a card costs.
        points = pgettext("column of a heat map", "Points")
        # Translators: The head of a narrow column: what a card should cost, to judge by its results.
        worth = pgettext("column of a heat map", "Worth")
        digits = max(len(number(max(card.points, card.worth))) for card in cards)
        figure = max(
            size * max(3.1, 0.55 * digits), *(width_of(own, size, bold=True) + _AIR for own in (points, worth))
        )
        place, mark = 1.7 * size, 1.6 * size
        margin = size * (0.9 + 0.55 * max(len(number(card.margin)) for card in cards))
        room = page.width - place - 2 * figure - margin - mark
        parts = math.ceil(count / ((room - _NARROWEST_NAME) // _NARROWEST_CELL))
        across = math.ceil(count / parts)
        wanted = min(_WIDEST_NAME, max(_NARROWEST_NAME, *(_width(own, size) for own in names)))
        cell = min(_WIDEST_CELL, max(_NARROWEST_CELL, (room - wanted) / across))
        name = room - cell * across
        height = max(_LOWEST_ROW, min(_TALLEST_ROW, 1.3 * cell, (page.height - _AROUND_ROWS) / count))
        cell_size = min(size + 1, 0.5 * cell, 0.65 * height)

        def row(index: int, columns: range) -> HeatRow:
            card = cards[index]
            # A guess: if the name takes more lines, the table makes room for them.
            tall = max(height, math.ceil(_width(names[index], size) / name) * size * _LEADING + 1.5)
            values = [self._cell(index, column) for column in columns]
            sign = None if card.verdict == "fair" else heat.mark(size, card.verdict)
            cells = heat.cells(values, cell, tall, cell_size, line_art=self.line_art)
            return HeatRow(index + 1, names[index], card, sign, cells)

        return [
            HeatTable(
                _heading(columns) if parts > 1 else "",
                (points, worth),
                size,
                [place, name, figure, figure, margin, mark, cell * across],
                heat.captions([str(column + 1) for column in columns], cell, size),
                [row(index, columns) for index in range(count)],
            )
            for columns in (range(count)[start : start + across] for start in range(0, count, across))
        ]

    def _judged(self, verdict: str) -> list[tuple[int, str, Appraisal]]:
        rows = enumerate(self.balance.cards, 1)
        return [(row, printed_name(card.name), card) for row, card in rows if card.verdict == verdict]

    def _cell(self, row: int, column: int) -> heat.Cell:
        if row == column:
            return "itself"
        if (share := self.balance.shares[row][column]) is None:
            return "drawn"
        # 0 and 100 are kept for a clean sweep.
        return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def _heading(columns: range) -> str:
    return gettext("Against cards %(first)s to %(last)s", first=columns[0] + 1, last=columns[-1] + 1)


def _width(name: str, size: float) -> float:
    return ems(name) * _TEXT_TO_TITLE * size
