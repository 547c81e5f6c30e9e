"""A deck's logo, at the left of each card's name."""

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas, rectangle
from cardgen.draw.colors import INK, PAPER, contrast
from cardgen.print.views.regions import Region
from cardgen.read.art.picture import Art
from cardgen.rules.looks import Box, Frame

_SHOWS = 2  # the contrast ratio below which it needs a plate
_RIM = 0.09  # of a plate's height


class Logo(Record):
    art: Art
    aspect: float  # width over height, without its clear edges
    color: str | None  # the mean of what it paints; None if it has a ground of its own

    def within(self, most: Region) -> Region:
        """The left of that region, as wide as the logo needs."""
        return Region(most.left, most.top, min(most.width, most.height * self.aspect), most.height)

    def picture(self, region: Region, ground: str) -> Canvas:
        """On a plate, if it would be lost on that colour."""
        canvas, width, height = Canvas(region.width, region.height), region.width, region.width / self.aspect
        box = Box(0, (region.height - height) / 2, width, height)
        if self.color and contrast(self.color, ground) < _SHOWS:
            rim, is_dark = region.height * _RIM, contrast(self.color, INK) > contrast(self.color, PAPER)
            top = max(0, box.top - rim)
            plate, fill = (
                rectangle(rim, top + rim, width - 2 * rim, region.height - 2 * (top + rim)),
                INK if is_dark else PAPER,
            )
            canvas.path(plate, fill, fill, 2 * rim, shading=not is_dark, solid=True)  # the stroke rounds its corners
            box = Box(rim, top + rim, width - 2 * rim, region.height - 2 * (top + rim))
        canvas.inset(self.art, Frame(box, box, box, is_filled=False, is_trimmed=True))
        return canvas
