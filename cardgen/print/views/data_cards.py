"""The view of any card whose kind is written as data."""

from collections.abc import Sequence
from typing import Any, cast

from cardgen.draw.arcs import arc_diagram
from cardgen.draw.canvas import Canvas
from cardgen.draw.counters import CounterKind
from cardgen.print.views.regions import Region
from cardgen.print.views.view import Figure, ShipView
from cardgen.print.views.words import joined
from cardgen.rules.card import Card
from cardgen.rules.kind import DataModel
from cardgen.rules.looks import Mount, ShipLook


class DataView(ShipView[dict[str, Any]]):
    """`model` holds every field, stat and line of working by name, and `outline` the same in words."""

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        model: DataModel = card.model
        self.model, self.outline, self.weapons = model.values, model.outline, model.outline.weapons
        self.wind_headings = self.outline.compass
        diagram = self.outline.diagram
        self.panel_region = "arcs_panel" if diagram.kind == "arcs" else "low_panel" if diagram.is_small else "panel"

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
    def counters(self) -> dict[CounterKind, int]:
        own = self.outline.counters
        return super().counters if own is None else cast(dict[CounterKind, int], own)

    @property
    def figures(self) -> list[Figure]:
        return [Figure(own.value, joined(" ", own.label, own.unit), own.is_words) for own in self.outline.figures]

    @property
    def mounts(self) -> Sequence[Mount]:
        return [mount for weapon in self.weapons for mount in weapon.mounts]

    def panel(self, region: Region, text_size: float = 6.5) -> Any:
        diagram = self.outline.diagram
        if diagram.kind == "arcs" and isinstance(self.look, ShipLook):
            return arc_diagram(self.look, diagram.quarters, region.width, region.height, text_size)
        return super().panel(region, text_size) if diagram.kind == "plan" else Canvas(region.width, region.height)
