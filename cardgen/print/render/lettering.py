"""One line of text in one font, as PDF operators. HarfBuzz shapes it, as it does for WeasyPrint."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

import uharfbuzz

from cardgen.core.record import Record
from cardgen.print.render.fonts import font_bytes

_EM = 1000  # PDF's unit for glyphs


class Line(Record):
    ems: float  # its width
    operator: bytes
    glyphs: dict[int, str]  # the text of each


@lru_cache(maxsize=4096)
def set_line(text: str, font_name: str, small_caps: bool = False) -> Line | None:
    """None where it needs more than placing the font's own glyphs from left to right."""
    if not text or any(unicodedata.category(letter)[0] in "MC" for letter in text):
        return None
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text):
        return None
    font, buffer = _font(font_name), uharfbuzz.Buffer()
    buffer.add_codepoints([ord(letter) for letter in text])
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, {"smcp": small_caps})
    shaped = [(info.codepoint, info.cluster) for info in buffer.glyph_infos]
    places = buffer.glyph_positions
    if not all(glyph for glyph, _ in shaped) or any(place.x_offset or place.y_offset for place in places):
        return None
    shown, glyphs = [], {}
    ends = [start for _, start in shaped[1:]] + [len(text)]
    for (glyph, start), end, place in zip(shaped, ends, places, strict=True):
        glyphs[glyph] = text[start:end]
        kerning = font.get_glyph_h_advance(glyph) - place.x_advance
        shown.append(f"<{glyph:04x}>{kerning or ''}")
    operator = f"[{''.join(shown).replace('><', '')}] TJ".encode()
    return Line(sum(place.x_advance for place in places) / _EM, operator, glyphs)


@cache
def _font(name: str) -> Any:
    font = uharfbuzz.Font(uharfbuzz.Face(font_bytes(name)))
    font.scale = (_EM, _EM)
    return font
