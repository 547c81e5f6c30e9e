"""The band that heads a report of simulated battles."""

from cardgen.core.record import Record
from cardgen.language.messages import deferred
from cardgen.print.views.figure_band import Cell, Figure
from cardgen.print.views.regions import Region
from cardgen.print.views.titles import Title, ems, title

CAVEAT = deferred("Simulated with cardgen’s stand-in rules and tactics, and not playtested.")
_INSET = 10
_DIGIT, _LETTER = 9, 3.6  # the room that one needs in a figure, and in its caption
_MOST_OF_THE_BAND = 0.65
_LARGEST, _TWO_LINES = 21, 14  # sizes of the title


class Band(Record):
    name: str
    subtitle: str
    figures: list[Figure]
    has_emblem: bool = False

    def laid_out(self, band: Region, last_figure: Region) -> tuple[Title, list[Cell]]:
        """Its title, and a cell for each figure."""
        last = last_figure.within(band)
        # A cost may be far longer than the usual few digits.
        needed = (max(_DIGIT * len(own.value), _LETTER * len(own.caption)) for own in self.figures)
        width = min(max([last.width, *needed]) * len(self.figures), _MOST_OF_THE_BAND * band.width)
        cells = Region(last.right - width, last.top, width, last.height)
        left = band.height if self.has_emblem else _INSET
        name = Region(left, 3, cells.left - left - _INSET, band.height - 6)
        # A size at which one line is sure to fit, or else two.
        largest = max(_TWO_LINES, min(_LARGEST, name.width / (1.12 * ems(self.name))))
        return title(self.name, name, largest, self.subtitle, 9), list(map(Cell, cells.columns(len(self.figures))))
