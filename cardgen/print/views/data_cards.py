"""The view of any card whose kind is written as data."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from cardgen.core.language import ENGLISH
from cardgen.draw.arcs import arc_diagram
from cardgen.draw.canvas import Canvas
from cardgen.draw.crest import radiance
from cardgen.draw.fans import fan_diagram
from cardgen.draw.track import points_per_box, track
from cardgen.draw.wind_rose import wind_panel
from cardgen.language.messages import gettext, spoken
from cardgen.print.views import pictures
from cardgen.print.views.figure_band import Figure
from cardgen.print.views.measure import lines_of
from cardgen.print.views.regions import Region, Regions
from cardgen.print.views.running_text import FrontText, front_text, spare_height, with_unit
from cardgen.print.views.titles import Title, title
from cardgen.print.views.view import ShipView, Tag
from cardgen.print.views.words import joined
from cardgen.rules.card import Card
from cardgen.rules.kind import DataModel
from cardgen.rules.looks import Mount
from cardgen.rules.outline import Body, Entry, Track

# For each kind of diagram, the region that is the card's panel, and the one within it that the diagram fills.
_REGIONS = {
    "plan": ("panel", "plan"),
    "arcs": ("arcs_panel", "arcs"),
    "fans": ("arcs_panel", "arcs"),
    "armor": ("arcs_panel", "arcs"),
    "wind": ("arcs_panel", "arcs"),
    "track": ("track_panel", "panel"),
    "nothing": ("text_panel", ""),
}
_MOST_BOXES, _BOXES_IN_A_ROW, _ROW_HEIGHT, _LINE = 100, 25, 7.6, 8.1
_MOST_ROWS, _LONGEST_ROW = 6, 30  # of a track whose game gives its rows
_LETTERS_IN_A_LINE, _LINES_ON_HALF_A_PAGE = 150, 17
_TRACK_COLUMNS = ((9, 3, 20), (5, 2, 25))  # from how many tracks on, the columns, and the boxes in a row
_LEAST_ART = 0.36  # of the room between the bands, where text takes the rest
_NOTES_HEADING, _LEAST_NOTES = 20, 45  # points
_LONGEST_TAG = 12  # characters


class DataView(ShipView[dict[str, Any]]):
    """`model` holds every field, stat and line of working by name, and `outline` the same in words."""

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        model: DataModel = card.model
        self.model, self.outline, self.weapons = model.values, model.outline, model.outline.weapons
        self.is_vessel = card.is_vessel
        self.wind_headings = self.outline.compass
        self.diagram = self.outline.diagram
        if self.diagram.track:
            self.diagram = replace(self.diagram, track=_for_a_card(self.diagram.track))
        self.panel_region, self.diagram_region = _REGIONS[self.diagram.kind]
        if self.diagram.is_small and self.diagram.kind == "plan":
            self.panel_region = "low_panel"

    @property
    def badge_text(self) -> str:
        return self.outline.badge

    @property
    def corner(self) -> str:
        return self.outline.corner

    @property
    def subtitle_line(self) -> str:
        return joined(" · ", self.subtitle, self.outline.details)

    @property
    def scenery(self) -> str:
        return self.outline.scenery

    @property
    def counters(self) -> dict[str, int]:
        return super().counters if self.outline.counters is None else self.outline.counters

    @property
    def figures(self) -> list[Figure]:
        return list(map(_figure, self.outline.figures))

    @property
    def named_figures(self) -> Sequence[Entry]:
        return self.outline.figures if self._card.rulebook.is_own or not self.is_vessel else ()

    @property
    def track_columns(self) -> tuple[int, int]:
        """How many tracks stand side by side on a sheet, and how many boxes each has in a row."""
        tracks = self.outline.tracks
        most = max((own.boxes for own in tracks), default=0)
        longest_row = max((length for own in tracks for length in own.rows), default=0)
        for least_tracks, columns, across in _TRACK_COLUMNS:
            if len(tracks) >= least_tracks and most <= 5 * across and longest_row <= across:
                return columns, across
        return 1, 40 if most <= 80 else 50

    @property
    def has_short_sheet(self) -> bool:
        """Whether its plain sheet is likely to fit half a page, going by the lines under its pictures."""
        outline, (columns, across) = self.outline, self.track_columns
        body, rows = outline.sheet, [row for listing in outline.sheet.listings for row in listing.rows]
        tracks = sum(2 + min(4, len(own.rows) or math.ceil(own.boxes / across)) for own in outline.tracks) / columns
        texts = [
            *(own.text for own in body.paragraphs),
            *(own.text for own in self.abilities),
            *(row.remark for row in rows if row.remark),
        ]
        lists = 2 * len(body.listings) + sum(1 + len(row.parts) for row in rows)
        words = sum(1 + len(text or "") // _LETTERS_IN_A_LINE for text in texts)
        logs = 2 + len(outline.logs) if outline.logs else 0
        return tracks + lists + words + logs + len(body.entries) // 8 <= _LINES_ON_HALF_A_PAGE

    @property
    def tags(self) -> list[Tag]:
        cost = self.outline.cost
        text = with_unit(cost.value, cost.unit or cost.label) if cost else ""
        longest = _LONGEST_TAG if spoken().code == ENGLISH else _LONGEST_TAG * 3 // 2
        return [Tag(text, is_strong=True)] if 0 < len(text) <= longest else []

    @property
    def mounts(self) -> Sequence[Mount]:
        return [mount for weapon in self.weapons for mount in weapon.mounts]

    @property
    def track_key(self) -> str:
        assert self.diagram.track
        step = _step(self.diagram.track)
        # Translators: How many points each box of a track stands for.
        return joined(" · ", step > 1 and gettext("a box is %(points)s", points=step), self.diagram.track.remark)

    def panel_growth(self, regions: Regions) -> float:
        if own := self.diagram.track:
            width = regions.panel.width
            lines = lines_of(f"{own.label.upper()} {self.track_key}", 6.8, width, bold=True)
            rows = len(own.rows) or math.ceil(own.boxes / _step(own) / _BOXES_IN_A_ROW)
            return _LINE * (lines - 1) + _ROW_HEIGHT * rows
        text = self.front_text(regions)
        return text.height if text else 0

    def front_text(self, regions: Regions) -> FrontText | None:
        if self.is_vessel or self.diagram_region:
            return None
        room = round(regions.foot.top - regions.head.bottom) * (1 - _LEAST_ART)
        return front_text(self._all_text, self.abilities, self._footnotes, regions.panel.width, room)

    def room_for_notes(self, region: Region) -> float:
        """The height of the lines that a vessel's back has room for, or 0 if they would be too few."""
        spare = spare_height(self._all_text, self.abilities, self._footnotes, region) - _NOTES_HEADING
        return spare if self.is_vessel and spare >= _LEAST_NOTES else 0

    @property
    def _all_text(self) -> Body:
        own, added = self.outline.card, self.additions
        return Body(own.entries + added.entries, own.paragraphs + added.paragraphs, own.listings + added.listings)

    @property
    def _footnotes(self) -> list[str]:
        return [*self.reasons, self.small_print]

    def beyond(self, body: Body, front: FrontText | None) -> Body:
        """What the front leaves for the back."""
        shown = front.body.paragraphs if front else ()
        return replace(body, paragraphs=tuple(own for own in body.paragraphs if own not in shown))

    def reverse(self, face: Region, middle: Region) -> pictures.Scene:
        """A back that gives nothing away, so that cards of one kind can be shuffled and drawn."""
        subject = Canvas(face.width, face.height)
        subject.place(pictures.side_view(self.look), middle.left, middle.top, middle.width, middle.height)
        return pictures.Scene(radiance(face.width, face.height, self.color, has_clouds=False), subject)

    def reverse_title(self, region: Region) -> Title:
        inside = Region(region.left + 6, region.top + 0.5, region.width - 12, region.height)
        return replace(title(self.outline.label, inside, 13), is_centred=True)

    def panel(self, region: Region, text_size: float = 6.5) -> Any:
        diagram, width, height = self.diagram, region.width, region.height
        if diagram.kind == "arcs":
            return arc_diagram(pictures.top_view(self.look), self.color, diagram.quarters, width, height, text_size)
        if diagram.kind in ("fans", "armor"):
            mounts, top_view = self.mounts if diagram.kind == "fans" else (), pictures.top_view(self.look)
            return fan_diagram(top_view, self.color, diagram.quarters, mounts, width, height, text_size)
        if diagram.kind == "wind":
            return wind_panel(diagram.speeds, width, height, text_size)
        if own := diagram.track:
            across = max(_BOXES_IN_A_ROW, math.ceil(max(own.rows, default=0) / _step(own)))
            return track(own.boxes, width, across=across, step=_step(own), marks=own.marks, rows=own.rows)
        return super().panel(region, text_size) if diagram.kind == "plan" else Canvas(width, height)


def _for_a_card(own: Track) -> Track:
    """Too many rows would leave no picture, so their boxes run on, with a bar where each row ends."""
    if len(own.rows) <= _MOST_ROWS:
        return own
    return replace(own, rows=(), marks=tuple({*own.marks, *accumulate(own.rows[:-1])}))


def _step(own: Track) -> int:
    return points_per_box(max(own.rows), _LONGEST_ROW) if own.rows else points_per_box(own.boxes, _MOST_BOXES)


def _figure(entry: Entry) -> Figure:
    if entry.unit in ("%", "°") and entry.value[-1:].isdigit():
        return Figure(with_unit(entry.value, entry.unit), entry.label)
    return Figure(entry.value or gettext("yes"), entry.caption, entry.is_words)
