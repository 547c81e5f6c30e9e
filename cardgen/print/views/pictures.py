"""Pictures that every game's views make in the same way."""

import math
import zlib
from collections.abc import Sequence
from functools import lru_cache

from cardgen.core.record import Record
from cardgen.draw import creature, ship
from cardgen.draw.canvas import Canvas
from cardgen.draw.crest import crest, medal, radiance
from cardgen.draw.scenery import backdrop
from cardgen.draw.track import points_per_box, track
from cardgen.language.formats import number
from cardgen.language.messages import gettext
from cardgen.print.views.regions import Region
from cardgen.print.views.words import joined
from cardgen.read.art.picture import Art
from cardgen.rules.looks import Box, CreatureLook, EmblemLook, Frame, Look

_SKIES = ("day", "dawn", "day", "dusk")
_CLOUDSCAPES = 4
_AIR = (3, 1.5)  # points left clear beside a subject, and above and below it
_LONGEST_ROW = 60  # boxes
SHEET_TEXT = 6.8  # the size of figures beside a track

_backdrop = lru_cache(maxsize=64)(backdrop)


class Scene(Record):
    """The user's art, or else the drawn subject, against a backdrop that many cards share."""

    backdrop: Canvas
    subject: Canvas


class Track(Record):
    picture: Canvas
    step: int  # points to a box
    total: int = 0
    struck: int = 0  # points that were lost before the battle
    is_even: bool = True  # only its last box can hold less than a step

    @property
    def start(self) -> str:
        """The exact figures, which the boxes cannot give where each stands for several points."""
        if not self.struck:
            return ""
        part = self.struck % self.step if self.struck < self.total and self.is_even else 0
        lost, left = number(self.struck), number(self.total - self.struck)
        # Translators: Beside a row of boxes, of which some were crossed out in earlier battles. Both are numbers.
        start = gettext("Starts with %(lost)s lost and %(left)s left.", lost=lost, left=left)
        # Translators: Each box stands for several points, and this one has lost only some of them.
        return joined(" ", start, part and gettext("The half-crossed box has %(lost)s lost.", lost=part))


def scene(name: str, look: Look, scenery: str, art: Art | None, region: Region, bleed: float) -> Scene:
    """`bleed` is cut off each side. The name picks the sky, where the game does not."""
    width, height, seed = region.width, region.height, zlib.crc32(name.encode())
    if isinstance(look, EmblemLook) and not scenery:
        sky = radiance(width, height, look.color)
    else:
        sky = _backdrop(width, height, scenery or _SKIES[seed // _CLOUDSCAPES % len(_SKIES)], seed % _CLOUDSCAPES)
    inside, subject = Box(bleed, 0, width - 2 * bleed, height), Canvas(width, height)
    if art:
        subject.inset(art, Frame(Box(0, 0, width, height), inside, inside), backdrop=sky)
        return Scene(Canvas(width, height), subject)
    subject.place(side_view(look), bleed + _AIR[0], _AIR[1], inside.width - 2 * _AIR[0], height - 2 * _AIR[1])
    return Scene(sky, subject)


def likeness(look: Look, art: Art | None, width: float, height: float | None = None) -> Canvas:
    """A small picture on bare paper. With no `height`, it is as tall as the drawing."""
    drawing = side_view(look)
    canvas = Canvas(width, height or drawing.height * width / drawing.width)
    box = Box(0, 0, canvas.width, canvas.height)
    if art:
        canvas.inset(art, Frame(box, box, box, is_filled=False, is_trimmed=True))
    else:
        canvas.place(drawing, box.left, box.top, box.width, box.height)
    return canvas


@lru_cache(maxsize=64)  # a card is filled in twice, and its look may be that of others
def side_view(look: Look) -> Canvas:
    if isinstance(look, EmblemLook):
        return crest(look)
    return creature.side_view(look) if isinstance(look, CreatureLook) else ship.side_view(look)


def top_view(look: Look) -> Canvas:
    if isinstance(look, EmblemLook):
        return medal(look)
    return creature.top_view(look) if isinstance(look, CreatureLook) else ship.top_view(look)


def scaled(canvas: Canvas, width: float) -> Canvas:
    resized = Canvas(width, canvas.height * width / canvas.width)
    resized.place(canvas, 0, 0, resized.width, resized.height)
    return resized


def long_track(
    total: int,
    width: float,
    rows: int,
    marks: Sequence[int] = (),
    across: int = 50,
    lengths: Sequence[int] = (),
    struck: int = 0,
    notes: Sequence[str] = (),
) -> Track:
    """For a sheet: points to lose, with a bar at each mark. A game may give the `lengths` of its rows, in points."""
    step = points_per_box(max(lengths), _LONGEST_ROW) if lengths else points_per_box(total, across * rows)
    across = max(across, math.ceil(max(lengths, default=0) / step))
    drawn = track(
        total,
        width,
        across=across,
        step=step,
        marks=marks,
        text_size=SHEET_TEXT,
        rows=lengths,
        struck=struck,
        notes=notes,
    )
    return Track(drawn, step, total, struck, not lengths)
