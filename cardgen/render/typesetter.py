"""HTML to layers, with every word in place: text shrinks or runs on, and is never dropped."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cardgen.cache import Cache, key_for
from cardgen.printing import SMALLEST_TEXT
from cardgen.problems import Location, refusal, shown
from cardgen.render import weasy
from cardgen.render.faces import Layer, Picture
from cardgen.render.parts import SCHEME, Collage, Filled, Passage
from cardgen.render.templates import Templates

_PART = re.compile(rf"{SCHEME}\w+")
_SHRINK = 0.92
_MOST_PASSAGES = 2000
_TALLEST_PASSAGE = 1000  # points

Linked = dict[str, Any]  # parsed stylesheets by name, in order


class DoesNotFit(Exception):
    """Some text, in `args[0]` where it is known, overflows even at the smallest size."""


class Typesetter:
    """Templates steer it with two attributes.

    `data-fit` on a box of fixed size shrinks its text until it fits. `data-sizes="7 6.5 6"` on the body gives the
    sizes to try for running text; the largest that needs the fewest cards or pages wins.
    """

    def __init__(self, engine: weasy.Engine, templates: Templates, cache: Cache, surroundings: str) -> None:
        self._cache = cache
        self._surroundings = surroundings
        self._engine = engine
        self._templates = templates
        self._stylesheets: dict[str, Any] = {}
        self._passages: dict[str, Layer] = {}

    def pages(
        self, filled: Filled, width: float, height: float, cost: Callable[[int], int] = lambda pages: pages
    ) -> list[Layer]:
        """`cost` turns a number of pages into what the user pays, such as cards."""
        html = self._engine.parse(filled.html)
        linked = self._take_stylesheets(html.etree_element)
        body = html.etree_element.find("body")
        best = None
        for size in body.get("data-sizes", "").split() or [""]:
            if size:
                _set_font_size(body, size)
            parts = self._parts(filled.html, filled, linked, size)
            layout = self._fitted(html, [self._page_rule(width, height), *linked.values()], parts)
            if best is None or (layout.loses_text, cost(len(layout))) < (best.loses_text, cost(len(best))):
                best = layout
            if cost(len(best)) == cost(1) and not best.loses_text:
                break
        assert best
        _require_all_text(best)
        return [best.layer(number) for number in range(len(best))]

    def _parts(self, html: str, filled: Filled, linked: Linked, size: str) -> dict[str, Picture | Layer]:
        return {url: self._part(url, filled, linked, size) for url in _PART.findall(html) if url in filled.parts}

    def _part(self, url: str, filled: Filled, linked: Linked, size: str) -> Picture | Layer:
        part = filled.parts[url]
        if isinstance(part, Collage):
            return part.layer([self._part(piece, filled, linked, size) for piece, *_ in part.pieces])
        if isinstance(part, Picture):
            return part
        key = key_for(self._surroundings, url, size, list(linked))
        if len(self._passages) > _MOST_PASSAGES:
            self._passages.clear()
        layer: Layer | None = self._passages.get(key) or self._cache.get(key)
        if layer is None:
            layer = self._set_passage(part, filled, linked, size)
            # It may rest on a system font or a file, and the engine must see each use of those.
            if not layer.is_plain:
                return layer
            self._cache.put(key, layer)
        self._passages[key] = layer
        return layer

    def _set_passage(self, passage: Passage, filled: Filled, linked: Linked, size: str) -> Layer:
        html = self._engine.parse(f"<!doctype html><body>{passage.html}")
        if size:
            _set_font_size(html.etree_element.find("body"), size)
        page = self._page_rule(passage.width, _TALLEST_PASSAGE, "margin: 0")
        layout = self._fitted(html, [*linked.values(), page], self._parts(passage.html, filled, linked, size))
        _require_all_text(layout, one_page=True)
        return layout.layer(0, trimmed=True)

    def _fitted(self, html: Any, stylesheets: list[Any], parts: Mapping[str, Picture | Layer]) -> weasy.Layout:
        tried: dict[Any, float] = {}
        while True:
            layout = weasy.Layout(self._engine, html, stylesheets, parts)
            # A stylesheet may forbid the change, so each element must really be getting smaller.
            shrinkable = {
                element: size
                for element, size in layout.overflowing.items()
                if SMALLEST_TEXT + 0.01 < size < tried.get(element, float("inf"))
            }
            if not shrinkable:
                return layout
            tried |= shrinkable
            for element, size in shrinkable.items():
                _set_font_size(element, f"{max(SMALLEST_TEXT, size * _SHRINK):.2f}")

    def _page_rule(self, width: float, height: float, more: str = "") -> Any:
        css = f"@page {{ size: {width}pt {height}pt; {more} }}"
        if css not in self._stylesheets:
            self._stylesheets[css] = self._engine.stylesheet(css)
        return self._stylesheets[css]

    def _take_stylesheets(self, root: Any) -> Linked:
        """Linked stylesheets are parsed once, not for each card."""
        head = root.find("head")
        stylesheets = {}
        for link in head.findall("link[@rel='stylesheet']"):
            name = link.get("href", "")
            if name not in self._stylesheets and (found := self._templates.source(name)):
                self._stylesheets[name] = self._parse_stylesheet(name, *found)
            if name in self._stylesheets:
                stylesheets[name] = self._stylesheets[name]
                head.remove(link)
        return stylesheets

    def _parse_stylesheet(self, name: str, css: str, path: Path) -> Any:
        try:
            return self._engine.stylesheet(css, name)
        except weasy.Failure as failure:
            at = re.search(r" at (\d+):(\d+)", str(failure))
            where = Location(shown(path), *map(int, at.groups())) if at else Location(shown(path))
            raise refusal(where, f"stylesheet error: {failure}", "Mend that rule, or remove it.") from None


def _require_all_text(layout: weasy.Layout, *, one_page: bool = False) -> None:
    if layout.loses_text or (one_page and len(layout) > 1):
        raise DoesNotFit(" ".join(" ".join(element.itertext()) for element in layout.overflowing))


def _set_font_size(element: Any, points: str) -> None:
    element.set("style", f"{element.get('style', '')};font-size:{points}pt")
