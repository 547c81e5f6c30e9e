"""The named regions of a card or a sheet, worked out from templates/common/regions.yaml."""

from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.cache import keep
from cardgen.core.problems import CardgenError, Location, has_errors, refusal, shown
from cardgen.core.record import Record
from cardgen.read.schema.reader import Key, Reader
from cardgen.read.schema.rule import Rule, load_bundled
from cardgen.read.schema.scalars import Unreadable, number
from cardgen.read.spelling import quote, suggest
from cardgen.read.text import read_text
from cardgen.read.yaml.nodes import parse

REGIONS_FILE = "common/regions.yaml"
_AXES = (("left", "right", "width"), ("top", "bottom", "height"))
_EDGES = {name: {"type": "string"} for name in ("in", "left", "right", "top", "bottom")}
_HEIGHTS = ("height", "tall", "short")
_SIZES = {name: {"type": "number", "min": 1, "max": 1000} for name in ("width", "widest", *_HEIGHTS)}
_GROUP = {"type": "dict", "valuesrules": {"type": "dict", "schema": _EDGES | _SIZES}}
_SCHEMA = {"type": "dict", "schema": {"card": _GROUP, "sheet": _GROUP, "small_sheet": _GROUP}}
_TALL_FACE, _SHORT_FACE, _NARROW_FACE = 298, 240, 194  # points, with bleed

Spec = Mapping[str, str | float]


class NoRoom(Exception):
    """The bundled region named in `args[0]` was squeezed out: the card is too small for what it must show."""


class Region(Record):
    """In points, from the top left of the face."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def corner(self) -> str:
        """CSS that puts something there."""
        return f"position:absolute;left:{self.left:.3f}pt;top:{self.top:.3f}pt"

    def __str__(self) -> str:
        """CSS that fills it."""
        return f"{self.corner};width:{self.width:.3f}pt;height:{self.height:.3f}pt"

    def columns(self, count: int) -> list["Region"]:
        width = self.width / (count or 1)
        return [Region(self.left + width * index, self.top, width, self.height) for index in range(count)]

    def within(self, other: "Region") -> "Region":
        """From the top left of another region instead."""
        return Region(self.left - other.left, self.top - other.top, self.width, self.height)

    def margins_in(self, other: "Region") -> str:
        gaps = (self.top - other.top, other.right - self.right, other.bottom - self.bottom, self.left - other.left)
        return " ".join(f"{gap:.3f}pt" for gap in gaps)


class Regions:
    """Each region is an attribute, worked out when it is first asked for."""

    def __init__(self, face: Region, specs: Mapping[str, Spec], places: Mapping[str, Location]) -> None:
        self.face = face
        self.is_tall = face.height >= _TALL_FACE
        self.is_short = face.height < _SHORT_FACE
        self.is_narrow = face.width < _NARROW_FACE
        self._specs = specs
        self._places = places

    def __getattr__(self, name: str) -> Region:
        if name not in self._specs:
            raise AttributeError(f"there is no region '{name}'")
        spec, place = self._specs[name], self._places.get(name, Location(REGIONS_FILE))
        if self.is_tall and "tall" in spec:
            spec = {**spec, "height": spec["tall"]}
        elif self.is_short and "short" in spec:
            spec = {**spec, "height": spec["short"]}
        try:
            (left, right), (top, bottom) = (self._span(name, spec, *axis) for axis in _AXES)
        except Unreadable as error:
            raise refusal(place, f"{name}: {error.message}", error.hint) from None
        if right <= left or bottom <= top:
            if not self._places:
                raise NoRoom(name)
            raise refusal(place, f"the region {quote(name)} has no room", "Move its edges, or shrink its neighbours.")
        spare = max(0, right - left - float(spec.get("widest", right - left)))
        left, right = left + spare / 2, right - spare / 2
        setattr(self, name, region := Region(left, top, right - left, bottom - top))
        return region

    def _span(self, name: str, spec: Spec, first: str, last: str, size: str) -> tuple[float, float]:
        """Where a region starts and ends, across or down."""
        parent = self._above(name, str(spec.get("in", "face")))
        start, end = getattr(parent, first), getattr(parent, last)
        if edge := str(spec.get(first, "")):
            start = getattr(self._above(name, edge), last) if edge[0].isalpha() else start + number(edge)
        if edge := str(spec.get(last, "")):
            end = getattr(self._above(name, edge), first) if edge[0].isalpha() else end - number(edge)
        if size not in spec:
            return start, end
        # It keeps to the edge that is given, or else to the middle.
        spare = end - start - float(spec[size])
        start += 0 if first in spec else spare if last in spec else spare / 2
        return start, start + float(spec[size])

    def _above(self, name: str, wanted: str) -> Region:
        above = ["face", *takewhile(lambda other: other != name, self._specs)]
        if wanted not in above:
            raise Unreadable(f"no region above it is named {quote(wanted)}", suggest(wanted, above))
        region: Region = getattr(self, wanted)
        return region


class SheetRegions(Regions):
    small: Regions | None  # those of a small vessel's sheet, unless it would hide a user's changes


class RegionPlan:
    def __init__(self, file: Path | None) -> None:
        """The regions in a user's `file` replace the bundled ones of the same names."""
        self._groups: dict[str, dict[str, Spec]] = load_bundled(bundled.TEMPLATES / REGIONS_FILE)
        self._places: Mapping[Key, Location] = {}
        self._cards: dict[object, Regions] = {}
        if file and file != bundled.TEMPLATES / REGIONS_FILE:
            reader = Reader()
            for node in parse(read_text(file), shown(file)):
                for group, regions in reader.read(node, Rule(_SCHEMA)).items():
                    self._groups[group] |= regions
            if has_errors(reader.problems):
                raise CardgenError(*reader.problems)
            self._places = reader.places

    def card(self, width: float, height: float, panel: str, grown: Mapping[str, float]) -> Regions:
        """`panel` names the region to use as that, and `grown` adds to the heights of some."""
        key = (width, height, panel, *((name, growth) for name, growth in grown.items() if growth))
        return self._cards.get(key) or keep(self._cards, key, self._card(width, height, panel, grown))

    def _card(self, width: float, height: float, panel: str, grown: Mapping[str, float]) -> Regions:
        specs = self._groups["card"] | {"panel": self._groups["card"][panel]}
        for name, growth in grown.items():
            taller = {key: float(value) + growth for key, value in specs[name].items() if key in _HEIGHTS}
            specs[name] = {**specs[name], **taller}
        return Regions(Region(0, 0, width, height), specs, self._places_in("card"))

    def sheet(self, width: float, height: float) -> Regions:
        # Whole points, so that columns add up exactly.
        face, usual, places = Region(0, 0, int(width), height), self._groups["sheet"], self._places_in("sheet")
        regions = SheetRegions(face, usual, places)
        small, small_places = self._groups["small_sheet"], self._places_in("small_sheet")
        hides_changes = not small_places and places.keys() & small.keys()
        regions.small = None if hides_changes else Regions(face, usual | small, places | small_places)
        return regions

    def _places_in(self, group: str) -> dict[str, Location]:
        return {name: self._places[group, name] for name in self._groups[group] if (group, name) in self._places}
