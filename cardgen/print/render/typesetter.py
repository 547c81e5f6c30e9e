"""HTML to layers, with every word in place: text shrinks or runs on, and is never dropped."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from cardgen.core.cache import Cache, keep, key_for
from cardgen.core.printing import SMALLEST_TEXT
from cardgen.print.render import weasy
from cardgen.print.render.faces import SCHEME, Face, Layer
from cardgen.print.render.filled import FilledTemplate, Passage
from cardgen.print.render.pictures import label_pen, picture_layer
from cardgen.print.render.stencil import Pen, Stencil, misfits, with_specimens
from cardgen.print.render.stylesheets import Setting, Stylesheets
from cardgen.print.render.template_files import TemplateFiles

_PART = re.compile(rf'(?<=src="{SCHEME})\d+')
_SHRINK = 0.92
_GROWTH = 1.3  # text is taller by this power of its size: lines are both higher and more, but pictures stay
_LONGEST_WORD = 15  # letters that a table keeps on one line
_MOST_STENCILS, _MOST_BULKY_STENCILS = 2000, 40
_TALLEST_PASSAGE = 1000  # points

Parts = Mapping[str, Layer]


class DoesNotFit(Exception):
    """Some text, in `args[0]` where it is known, overflows even at the smallest size. Missing fonts follow it."""


class Typesetter:
    """Templates steer it with four attributes.

    `data-fit` on a box of fixed size shrinks its text until it fits. `data-sizes="7 6.5 6"` on the body gives the sizes
    to try for running text; the largest that needs the fewest cards or pages wins. `data-larger="9 8"` gives sizes for
    text that leaves room on one page even at the first of those. `data-line` marks an element that holds one line: see
    stencil.py.
    """

    def __init__(self, engine: weasy.Engine, files: TemplateFiles, cache: Cache, surroundings: str) -> None:
        self._cache = cache
        self._surroundings = surroundings
        self._engine = engine
        self._stylesheets = Stylesheets(engine, files)
        self._stencils: dict[str, list[Stencil]] = {}
        # Those that may hold an image or a system font. The key cannot see either, so they stay out of the cache.
        self._bulky_stencils: dict[str, tuple[weasy.Outside, list[Stencil]]] = {}
        self._label_pens: dict[tuple[object, ...], Pen | None] = {}

    def flow(
        self, filled: FilledTemplate, width: float, height: float, margin: str = "", cost: Callable[[int], int] = int
    ) -> list[Layer]:
        """Running text. `cost` turns a number of pages into what the user pays, such as cards."""
        layout = self._best(filled, width, height, margin, cost)
        return [layout.layer(number) for number in range(len(layout))]

    def pages(self, filled: FilledTemplate, width: float, height: float) -> list[Face]:
        """Running text on pages of its own."""
        layout = self._best(filled, width, height, "", int)
        span = layout.span if len(layout) == 1 else None
        return [Face((layout.layer(number),), span=span) for number in range(len(layout))]

    def _best(
        self, filled: FilledTemplate, width: float, height: float, margin: str, cost: Callable[[int], int]
    ) -> weasy.Layout:
        markup, linked = self._stylesheets.take_links(filled.html)
        markup, numbers = _renumbered(markup)
        html, best, best_size = self._engine.parse(markup), None, ""
        sizes = _body(html).get("data-sizes", "").split() or [""]

        def laid_out(size: str) -> weasy.Layout:
            setting = Setting(linked, width, height, margin, size)
            return self._fitted(html, setting, self._parts(numbers, filled, setting))

        for size in sizes:
            try:
                layout = laid_out(size)
            except DoesNotFit:  # a passage, which may fit in smaller type
                if best or size != sizes[-1]:
                    continue
                raise
            if best is None or (layout.loses_text, cost(len(layout))) < (best.loses_text, cost(len(best))):
                best, best_size = layout, size
            if cost(len(best)) == cost(1) and not best.loses_text:
                break
        assert best
        if best.loses_text and layout.too_wide:  # even in the smallest type, so broken words are better than none
            for table in layout.too_wide:
                _let_words_break(table)
            best, best_size = laid_out(sizes[-1]), sizes[-1]
        _require_all_text(best)
        if best_size and best_size == sizes[0] and len(best) == 1:
            for size in _likely(_body(html).get("data-larger", "").split(), float(best_size), best.fullness):
                with suppress(DoesNotFit):
                    if len(layout := laid_out(size)) == 1 and not (layout.loses_text or layout.cramped):
                        best = layout
                        break
        return best

    def frames(self, filled: FilledTemplate, width: float, height: float) -> list[Layer]:
        """Pages that many cards have alike, but for their pictures and their marked lines."""
        markup, linked = self._stylesheets.take_links(filled.html)
        return self._from_stencils(markup, filled, Setting(linked, width, height))

    def _parts(self, numbers: Mapping[str, int], filled: FilledTemplate, setting: Setting) -> Parts:
        typeset, pen_for = partial(self._passage, filled, setting), partial(self._pen, setting)
        parts = {name: filled.parts[number] for name, number in numbers.items()}
        return {
            name: typeset(part) if isinstance(part, Passage) else picture_layer(part, filled.line_art, pen_for, typeset)
            for name, part in parts.items()
        }

    def _passage(self, filled: FilledTemplate, around: Setting, passage: Passage) -> Layer:
        return self._from_stencils(_document(passage), filled, _apart(passage, around))[0]

    def _pen(self, around: Setting, style: str) -> Pen | None:
        if (key := (around.linked, style)) not in self._label_pens:
            self._label_pens[key] = label_pen(style, partial(self._label_stencil, replace(around, text_size="")))
        return self._label_pens[key]

    def _label_stencil(self, around: Setting, label: Passage) -> Stencil | None:
        with suppress(DoesNotFit):
            return self._cut(with_specimens(_document(label))[0], _apart(label, around), {})[0]
        return None

    def _from_stencils(self, markup: str, filled: FilledTemplate, setting: Setting) -> list[Layer]:
        markup, numbers = _renumbered(markup)
        parts, kept = self._parts(numbers, filled, setting), set[int]()
        while True:
            blanked, texts = with_specimens(markup, kept)
            try:
                stencils = self._cut(blanked, setting, parts)
            except DoesNotFit:
                if not texts:
                    raise
                stencils = []  # The message must quote the real words.
            if not (unwritten := misfits(stencils, texts)):
                return [stencil.filled(texts, parts) for stencil in stencils]
            kept |= unwritten

    def _cut(self, markup: str, setting: Setting, parts: Parts) -> list[Stencil]:
        """A stencil for each page. It rests on the sizes of the parts, and not on what they show."""
        sizes = [(part.width, part.height, part.has_text) for part in parts.values()]
        stylesheets = [sheet.digest for sheet in self._stylesheets.of(setting)]
        key = key_for(self._surroundings, markup, stylesheets, setting.text_size, setting.is_passage, sizes)
        if key in self._stencils:
            return self._stencils[key]
        if key in self._bulky_stencils and self._engine.uses_again(self._bulky_stencils[key][0]):
            return self._bulky_stencils[key][1]
        stencils: list[Stencil] | None = self._cache.get(key)
        if stencils is None:
            outlines = {name: part.outline() for name, part in parts.items()}
            layout = self._fitted(self._engine.parse(markup), setting, outlines)
            _require_all_text(layout, one_page=setting.is_passage)
            layers = [layout.layer(number, trimmed=setting.is_passage) for number in range(len(layout))]
            stencils = [Stencil.cut(layer, layout.marked_lines(number)) for number, layer in enumerate(layers)]
            if layout.outside.files or any(layer.resources for layer in layers):
                keep(self._bulky_stencils, key, (layout.outside, stencils), _MOST_BULKY_STENCILS)
                return stencils
            self._cache.put(key, stencils)
        return keep(self._stencils, key, stencils, _MOST_STENCILS)

    def _fitted(self, html: weasy.Html, setting: Setting, parts: Parts) -> weasy.Layout:
        if setting.text_size:
            _set_font_size(_body(html), setting.text_size)
        tried: dict[Element, float] = {}
        while True:
            layout = self._engine.lay_out(html, self._stylesheets.of(setting), parts)
            # A stylesheet may forbid the change, so each element must really be getting smaller.
            shrinkable = {
                element: size
                for element, size in layout.overflowing.items()
                if SMALLEST_TEXT + 0.01 < size < tried.get(element, float("inf"))
            }
            cramped = [table for table in layout.cramped if not table.get("data-cramped")]
            if not (shrinkable or cramped):
                return layout
            for table in cramped:
                _loosen(table)
            tried |= shrinkable
            for element, size in shrinkable.items():
                _set_font_size(element, f"{max(SMALLEST_TEXT, size * _SHRINK):.2f}")


def _likely(sizes: Sequence[str], size: float, fullness: float) -> list[str]:
    """The larger sizes that are worth a layout, which is slow: the largest that should fit, and one in reserve."""
    return [own for own in sizes if float(own) > size and fullness * (float(own) / size) ** _GROWTH <= 1][:2]


def _loosen(table: Element) -> None:
    table.set("data-cramped", "yes")
    for cell in (*table.iter("td"), *table.iter("th")):
        if any(len(word) > _LONGEST_WORD for text in cell.itertext() for word in text.split()):
            cell.set("data-breakable", "yes")


def _let_words_break(table: Element) -> None:
    """Figures stay whole."""
    for cell in (*table.iter("td"), *table.iter("th")):
        if not any(map(str.isdigit, "".join(cell.itertext()))):
            cell.set("data-breakable", "yes")


def _renumbered(markup: str) -> tuple[str, dict[str, int]]:
    """Numbers its parts from 0, so that like HTML reads alike on any card. Also gives the old number of each."""
    numbers: dict[str, int] = {}

    def rename(found: re.Match[str]) -> str:
        numbers[name := f"P{len(numbers)}"] = int(found[0])
        return name

    return _PART.sub(rename, markup), numbers


def _document(passage: Passage) -> str:
    """It lies over the page, so the page's own background must not be painted again and hide what is under it."""
    return f'<!doctype html><html style="background:none"><body style="background:none">{passage.html}'


def _apart(passage: Passage, around: Setting) -> Setting:
    return Setting(around.linked, passage.width, _TALLEST_PASSAGE, "0", around.text_size, is_passage=True)


def _body(html: weasy.Html) -> Element:
    body = html.root.find("body")
    return html.root if body is None else body


def _require_all_text(layout: weasy.Layout, *, one_page: bool = False) -> None:
    if layout.loses_text or (one_page and len(layout) > 1):
        raise DoesNotFit(
            " ".join(" ".join(element.itertext()) for element in layout.overflowing), *layout.missing_fonts
        )


def _set_font_size(element: Element, points: str) -> None:
    element.set("style", f"{element.get('style', '')};font-size:{points}pt")
