"""The one seam to WeasyPrint: HTML in, layers and overflow out.

It reaches past the public interface, so WeasyPrint's version is bounded. That interface cannot say whether text was
dropped, and it subsets and embeds the fonts of every document, which takes several times longer than drawing a card.
"""

import logging
import mimetypes
import re
import shutil
import tempfile
import weakref
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import weasyprint
from weasyprint.css.counters import CounterStyle
from weasyprint.document import Document, DocumentMetadata, Page
from weasyprint.formatting_structure import boxes
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.layout import layout_document
from weasyprint.urls import URLFetcher, URLFetcherResponse

from cardgen.core.cache import key_for
from cardgen.core.record import Mutable, Record
from cardgen.print.render.faces import SCHEME, Layer, deflated
from cardgen.print.render.fonts import OWN_FONTS, font_names
from cardgen.print.render.stencil import PlainLine
from cardgen.print.render.template_files import BASE_URL
from cardgen.print.render.weasy_boxes import (
    POINTS_IN_A_PIXEL,
    SLACK,
    PartImage,
    breaks_a_word,
    edges_down,
    letters_in,
    walk,
    within,
)
from cardgen.print.render.weasy_dots import drop_lone_dots
from cardgen.print.render.weasy_fonts import FontChoices, Fonts
from cardgen.print.render.weasy_lines import marked_lines
from cardgen.print.render.weasy_patches import quick_layout, quick_text, steady_subsets
from cardgen.print.render.weasy_styles import SharedStyle
from cardgen.print.render.weasy_text import PdfFonts, TextPainter, new_stream

_ART_DPI = 600
_LONG_DECIMALS = re.compile(rb"(?<=\.\d{4})\d+")
_OPAQUE = re.compile(rb"/[aA]1(?:\.0)? gs\n")


class Stylesheet(Record):
    parsed: Any
    digest: str  # of its text and of the files that it loaded


class Outside(Mutable):
    """What a layout took from outside its HTML and stylesheets."""

    files: dict[str, bytes] = {}  # by URL
    has_system_font: bool = False


class Failure(Exception):
    """WeasyPrint could not do something, and would only have logged it."""


class MissingCharacter(Exception):
    """No font on this machine has the character in `args[0]`."""


class Html:
    """A parsed document. Changes to `root` show in its next layout."""

    def __init__(self, parsed: Any) -> None:
        self._parsed = parsed
        self.root: Element = parsed.etree_element


class Engine:
    """Fonts and parsed stylesheets, kept from one document to the next."""

    def __init__(self, locate: Callable[[str], Path | None]) -> None:
        self._fonts = Fonts()
        # WeasyPrint copies fonts here, and would remove them only if it happened to be garbage-collected.
        self._fonts._folder = Path(tempfile.mkdtemp(prefix="cardgen-"))
        weakref.finalize(self._fonts, shutil.rmtree, self._fonts._folder, ignore_errors=True)
        self._fetcher = _Fetcher(locate)
        self._choices = FontChoices(self._fonts)
        self._styles, self._text_painter = SharedStyle(), TextPainter()
        self.used_system_font = False

    def stylesheet(self, css: str, name: str = "") -> Stylesheet:
        with self._listening(logging.WARNING):
            sheet = weasyprint.CSS(
                string=css, base_url=BASE_URL + name, url_fetcher=self._fetcher, font_config=self._fonts
            )
        return Stylesheet(sheet, key_for(css, [zlib.crc32(content) for content in self._fetcher.loaded.values()]))

    def parse(self, html: str) -> Html:
        return Html(weasyprint.HTML(string=html, base_url=BASE_URL, url_fetcher=self._fetcher))

    def lay_out(self, html: Html, stylesheets: Sequence[Stylesheet], parts: Mapping[str, Layer]) -> "Layout":
        """An `img` shows one of `parts` by its name, after `part:`."""
        return Layout(self, html._parsed, stylesheets, parts)

    def uses_again(self, outside: Outside) -> bool:
        """Whether an earlier layout still holds. What it took from outside counts as used again."""
        self.used_system_font |= outside.has_system_font
        paths = map(self._fetcher.locate, outside.files)
        return [path and path.read_bytes() for path in paths] == list(outside.files.values())

    @contextmanager
    def _listening(self, level: int = logging.ERROR) -> Iterator[None]:
        """Turn what WeasyPrint logs, and files that were refused, into a Failure."""
        listener = _Listener(level)
        self._fetcher.refused, self._fetcher.loaded = [], {}
        weasyprint.LOGGER.addHandler(listener)
        try:
            yield
        finally:
            weasyprint.LOGGER.removeHandler(listener)
        for url in self._fetcher.refused:
            shown = url.removeprefix(BASE_URL).removeprefix("file://")
            raise Failure(f"cannot load '{shown[:200]}': it is not in the deck's folder or among the templates")
        for message in listener.messages:
            raise Failure(message)


class Layout:
    """A document laid out into pages."""

    def __init__(
        self, engine: Engine, html: Any, stylesheets: Sequence[Stylesheet], parts: Mapping[str, Layer]
    ) -> None:
        self._engine = engine
        self._drawn: dict[str, Layer] = {}
        images = {SCHEME + name: PartImage(name, part, self._drawn) for name, part in parts.items()}
        sheets = [sheet.parsed for sheet in stylesheets]
        options = weasyprint.DEFAULT_OPTIONS | {"stylesheets": sheets, "cache": images, "dpi": _ART_DPI}
        counters = CounterStyle()
        # Beside its declarations, a style rests on the fonts and on the page's size, which at-rules set.
        at_rules = [style.text for style in html.etree_element.iter("style") if "@" in (style.text or "")]
        digests = [sheet.digest for sheet in stylesheets]
        self._styles = engine._styles.child((len(engine._fonts.rules), *digests, *at_rules))
        with engine._listening(), quick_layout(self._styles):
            context = Document._build_layout_context(html, engine._fonts, counters, {}, options)
            root = build_formatting_structure(
                html.etree_element,
                context.style_for,
                context.get_image_from_uri,
                html.base_url,
                context.target_collector,
                counters,
                context.footnotes,
            )
            unplaced: Counter[Element | None] = Counter()
            for box, holder in walk(root):
                unplaced[holder and holder.element] += letters_in(box)
            self._boxes = list(layout_document(html, root, context))
            self._pages = [Page(box) for box in self._boxes]
        self.outside = Outside(dict(engine._fetcher.loaded))

        # Elements marked `data-fit` whose text spills out or was dropped, with their font size in points.
        self.overflowing: dict[Element, float] = {}
        # Tables in which a word or a number was broken across lines.
        self.cramped: set[Element] = set()
        self.too_wide: set[Element] = set()  # tables that pass the page's edge although their columns gave way
        for page in self._boxes:
            self._survey(page, unplaced)
        self.loses_text = any(letters > 0 for letters in unplaced.values()) or bool(self.overflowing)
        if "·" in "".join(html.etree_element.itertext()):
            drop_lone_dots(self._boxes, context)

    @property
    def fullness(self) -> float:
        """The share of its last page that the text takes."""
        return float(self._boxes[-1].children[0].margin_height() / self._boxes[-1].height)

    @property
    def span(self) -> tuple[float, float] | None:
        """How far down its first page the contents start and end, in points."""
        edges = [edge * POINTS_IN_A_PIXEL for box in self._boxes[0].children for edge in edges_down(box)]
        return (min(edges), max(edges)) if edges else None

    @property
    def missing_fonts(self) -> list[str]:
        return sorted({font for page in range(len(self)) for font, letter in self._substitutes(page) if not letter})

    def __len__(self) -> int:
        return len(self._pages)

    def marked_lines(self, number: int) -> dict[int, PlainLine | None]:
        return marked_lines(self._boxes[number], self._engine._choices)

    def _survey(self, page: Any, unplaced: Counter[Element | None]) -> None:
        holders = {}
        for box, holder in walk(page):
            if holder:
                holders[holder.element] = holder
            if isinstance(box, boxes.TableBox):
                if (
                    box.element.get("data-cramped")
                    and box.position_x + box.width > page.content_box_x() + page.width + SLACK
                ):
                    unplaced[None] += 1
                    self.too_wide.add(box.element)
                cells = (cell for group in box.children for row in group.children for cell in row.children)
                if any(cell.colspan == 1 and breaks_a_word(cell) for cell in cells):
                    self.cramped.add(box.element)
            if (letters := letters_in(box)) and within(box, holder or page):
                unplaced[holder and holder.element] -= letters
        for element, holder in holders.items():
            if unplaced[element] > 0:
                self.overflowing[element] = holder.style["font_size"] * POINTS_IN_A_PIXEL

    def layer(self, number: int, *, trimmed: bool = False) -> Layer:
        """A `trimmed` layer is only as tall as its content."""
        page, fonts = self._pages[number], PdfFonts()
        if trimmed:
            page.height = max(1, self._boxes[number].children[0].margin_height())
        stream = new_stream(fonts, page.width, page.height)
        width, height = page.width * POINTS_IN_A_PIXEL, page.height * POINTS_IN_A_PIXEL
        stream.transform(d=-1, f=height)
        self._drawn.clear()
        glyphs: dict[str, dict[int, str]] = {}
        paint_text = partial(self._engine._text_painter.paint, glyphs)
        with self._engine._listening(), quick_layout(self._styles), quick_text(paint_text):
            page.paint(stream, POINTS_IN_A_PIXEL)
        for font in fonts.values():
            for codepoint in font.missing:
                raise MissingCharacter(chr(codepoint))
        for font in fonts.values():
            if font.hash in font_names():
                glyphs.setdefault(font.hash, {}).update(font.to_unicode)
        system_font = any(font.hash not in glyphs for font in fonts.values())
        self._engine.used_system_font |= system_font
        self.outside.has_system_font |= system_font
        self.outside.files |= self._engine._fetcher.loaded

        content, resources = _OPAQUE.sub(b"", _operators(stream)), b""
        if system_font or re.search(rb" (?:gs|sh|cs|CS)\n", content) or stream._resources["XObject"]:
            content, resources = self._with_resources(page, fonts)
        else:
            content = _LONG_DECIMALS.sub(b"", content)
        return Layer(width, height, deflated(content), glyphs, dict(self._drawn), resources, self._substitutes(number))

    def _substitutes(self, number: int) -> tuple[tuple[str, str], ...]:
        texts = (box for box, _ in walk(self._boxes[number]) if isinstance(box, boxes.TextBox))
        return tuple(sorted({found for box in texts for found in self._engine._choices.substitutes(box)}))

    def _with_resources(self, page: Any, fonts: PdfFonts) -> tuple[bytes, bytes]:
        """A page's operators, and a PDF that holds the resources which they name."""
        document = Document([page], DocumentMetadata(), self._engine._fetcher, self._engine._fonts, {}, None)
        document.fonts, taken = fonts, []

        def take_operators(_: object, pdf: Any) -> None:
            (written,) = (own for own in pdf.objects if isinstance(own, dict) and own.get("Type") == "/Page")
            stream = pdf.objects[int(written["Contents"].split()[0])]
            taken.append(_operators(stream))
            stream.stream.clear()

        with self._engine._listening(), steady_subsets():
            resources = bytes(document.write_pdf(finisher=take_operators))
        return taken[0], resources


def _operators(stream: Any) -> bytes:
    return b"\n".join(item if isinstance(item, bytes) else str(item).encode() for item in stream.stream)


class _Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, locate: Callable[[str], Path | None]) -> None:
        super().__init__(allowed_protocols=["data"])
        self.locate = locate
        # Inside an SVG, WeasyPrint swallows the exception.
        self.refused: list[str] = []
        self.loaded: dict[str, bytes] = {}

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        if own := OWN_FONTS.get(url.removeprefix("file:///fonts/").removesuffix(".ttf")):
            return URLFetcherResponse(url, own.program, {"Content-Type": "font/ttf"})
        if not (path := self.locate(url)):
            self.refused.append(url)
            raise FileNotFoundError(url)
        self.loaded[url] = content = path.read_bytes()
        # Python's own table: on Windows, other programs change what the registry calls a stylesheet or an SVG.
        kind = mimetypes.MimeTypes().guess_type(path)[0] or "application/octet-stream"
        # Given a file: URL, WeasyPrint would open an image again by that made-up name.
        named = f"image:{path.name}" if kind in ("image/png", "image/jpeg") else url
        return URLFetcherResponse(named, content, {"Content-Type": kind})


class _Listener(logging.Handler):
    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())
