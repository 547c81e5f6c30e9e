"""Drawing each piece of text once for all the cards that have it in the same style."""

from typing import Any

import pydyf
from weasyprint.draw.text import draw_text
from weasyprint.pdf.stream import Stream

from cardgen.core.cache import keep
from cardgen.core.record import Record
from cardgen.print.render.fonts import font_bytes, font_names
from cardgen.print.render.weasy_styles import shared_by


class PdfFonts(dict[Any, Any]):
    """Gives the bundled fonts and the deck's their own names, and keeps WeasyPrint from embedding them."""

    def __setitem__(self, key: Any, font: Any) -> None:
        for name in font_names():
            if font.file_content == font_bytes(name):
                font.hash, font.file_content, font.clean = name, b"", lambda *_: None
        super().__setitem__(key, font)


def new_stream(fonts: PdfFonts, width: float = 0, height: float = 0) -> Any:
    resources = {name: pydyf.Dictionary() for name in ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")}
    return Stream(fonts, (0, 0, width, height), resources, {}, None, {}, None, compress=False)


class _DrawnText(Record):
    font: str
    size: float
    operator: bytes
    glyphs: dict[int, str]


class TextPainter:
    def __init__(self) -> None:
        self._fonts = PdfFonts()

    def paint(
        self, glyphs: dict[str, dict[int, str]], stream: Any, box: Any, x: float, overflow: str, ellipsis: Any
    ) -> None:
        """In place of `draw_text`. It adds to `glyphs` those that the stream's own fonts are not told of."""
        style, shared, key = box.style, shared_by(box.style), (box.text, box.pango_layout.text)
        is_bare = (overflow, ellipsis, style["text_decoration_line"]) == ("clip", "none", "none")
        drawn = None
        if shared and is_bare and not box.pango_layout.justification_spacing:
            drawn = (
                shared.drawn_texts[key] if key in shared.drawn_texts else keep(shared.drawn_texts, key, self._draw(box))
            )
        if not drawn:
            draw_text(stream, box, x, overflow, ellipsis)
            return
        stream.set_color(style["color"])
        stream.begin_text()
        stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
        stream.set_font_size(drawn.font, drawn.size)
        stream.stream.append(drawn.operator)
        stream.end_text()
        glyphs[drawn.font] = drawn.glyphs | glyphs.get(drawn.font, {})

    def _draw(self, box: Any) -> _DrawnText | None:
        """None unless it takes one operator, in one of cardgen's fonts that has all of its letters."""
        for font in self._fonts.values():
            for noted in (font.to_unicode, font.widths, font.missing):
                noted.clear()
        draw_text(stream := new_stream(self._fonts), box, 0, "clip", "none")
        used = [font for font in self._fonts.values() if font.to_unicode]
        if len(used) != 1 or used[0].hash not in font_names() or used[0].missing:
            return None
        if [operator[-2:] for operator in stream.stream[-5:]] != [b"BT", b"Tm", b"Tf", b"TJ", b"ET"]:
            return None
        font_name, size = stream._old_font
        return _DrawnText(font_name, size, stream.stream[-2], dict(used[0].to_unicode))
