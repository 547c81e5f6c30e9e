"""A deck's own fonts, made into plain TrueType so that they are set and embedded just as the bundled ones are."""

import hashlib
import io
import logging
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.core.cache import Cache, key_for
from cardgen.core.files import read_limited
from cardgen.core.printing import DeckLook
from cardgen.core.problems import refusal
from cardgen.print.render import fingerprint
from cardgen.print.render.fonts import OWN_FONTS, OwnFont
from cardgen.project.own_look import MOST_FONT_BYTES

_REGULAR, _BOLD = 400, 700
# For each role: its family and style in CSS, the role whose variable font can stand in, and the bundled font.
_ROLES = {
    "title": ("Title", "font-weight: bold; font-style: normal", "", ""),
    "text": ("Text", "font-weight: normal; font-style: normal", "", "FiraSansCondensed-Regular"),
    "bold": ("Text", "font-weight: bold; font-style: normal", "text", "FiraSansCondensed-SemiBold"),
    "italic": ("Text", "font-weight: normal; font-style: italic", "", "FiraSansCondensed-Italic"),
    "bold_italic": ("Text", "font-weight: bold; font-style: italic", "italic", "FiraSansCondensed-SemiBoldItalic"),
}
_FAMILY = re.compile(r"""@font-face\s*\{[^}]*\}|(["']?)\bCard (Text|Title)\b\1""")
_FAMILY_NAMES = (1, 4, 6, 16, 21)  # ids in a font's table of names
_KEPT_TABLES = {
    *("GlyphOrder", "cmap", "head", "hhea", "hmtx", "maxp", "name", "OS/2", "post", "glyf", "loca"),
    *("cvt ", "fpgm", "prep", "GDEF", "GSUB", "GPOS", "kern"),
}


def adopt(look: DeckLook, cache: Cache) -> dict[str, str]:
    """The name of the font for each role that the deck fills. This process knows them from then on."""
    files, names = dict(look.fonts), {}
    for role, (_, style, lighter, _) in _ROLES.items():
        if path := files.get(role) or files.get(lighter):
            weight = _BOLD if "bold" in style else _REGULAR
            name, font, is_variable = _prepared(path, read_limited(path, MOST_FONT_BYTES), weight, cache.folder)
            if role in files or is_variable:
                names[role], OWN_FONTS[name] = name, font
    return names


def font_faces(names: Mapping[str, str]) -> str:
    """CSS that declares the families Own Title and Own Text."""
    families = {_ROLES[role][0] for role in names}
    return "".join(
        f"\n@font-face {{ font-family: Own {family}; {style}; src: url(/fonts/{names.get(role, bundled)}.ttf) }}"
        for role, (family, style, _, bundled) in _ROLES.items()
        if family in families
    )


def put_first(css: str, names: Mapping[str, str]) -> str:
    """Wherever a stylesheet asks for a bundled font, it gets the deck's, and the bundled one for letters that lacks."""
    families = {_ROLES[role][0] for role in names}
    return _FAMILY.sub(lambda found: f"Own {found[2]}, {found[0]}" if found[2] in families else found[0], css)


@lru_cache(maxsize=16)
def _prepared(path: Path, data: bytes, weight: int, cache_folder: Path | None) -> tuple[str, OwnFont, bool]:
    cache, key = Cache(cache_folder), key_for(fingerprint.toolchain(), hashlib.sha256(data).hexdigest(), weight)
    if (made := cache.get(key)) is None:
        try:
            cache.put(key, made := _plain_truetype(data, weight))
        except Exception as error:  # a damaged font can make fontTools raise anything
            raise refusal(path, "this font is damaged", "Download it again, or use another.") from error
    name, program, letters, is_variable = made
    return name, OwnFont(path.name, program, frozenset(letters)), is_variable


def _plain_truetype(data: bytes, weight: int) -> tuple[str, bytes, str, bool]:
    """A name that no other font has, the font, its letters, and whether it was cut from a range of weights."""
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    font, is_variable = TTFont(io.BytesIO(data), recalcTimestamp=False), False
    if "fvar" in font:
        from fontTools.varLib.instancer import instantiateVariableFont

        axes = {axis.axisTag: axis for axis in font["fvar"].axes}
        place = {tag: axis.defaultValue for tag, axis in axes.items()}
        if is_variable := "wght" in axes:
            place["wght"] = min(max(weight, axes["wght"].minValue), axes["wght"].maxValue)
        font = instantiateVariableFont(font, place, inplace=True)
    if "glyf" not in font:
        _redraw_as_truetype(font)
    _use_lining_figures(font)
    for table in set(font.keys()) - _KEPT_TABLES:
        del font[table]
    if (metrics := font["OS/2"]).version < 2:  # a PDF needs the height of capitals
        height = font["hhea"].ascent
        vars(metrics).update(version=2, sxHeight=height // 2, sCapHeight=height * 3 // 4, usMaxContext=0)
        vars(metrics).update(ulCodePageRange1=0, ulCodePageRange2=0, usDefaultChar=0, usBreakChar=32)
    font["glyf"].ensureDecompiled()  # so that a damaged glyph shows now, and not while a PDF is written
    font.flavor, font.recalcBBoxes = None, "loca" not in font.reader
    known_as = re.sub(r"[^A-Za-z0-9-]", "", font["name"].getDebugName(6) or "")[:40]
    name = f"{known_as or 'Font'}-{key_for(hashlib.sha256(data).hexdigest(), is_variable and weight)[:10]}"
    # Under a family name that the machine favours, its upright would be chosen even for italic words.
    for record in font["name"].names:
        if record.nameID in _FAMILY_NAMES:
            record.string = name
    font.save(file := io.BytesIO())
    return name, file.getvalue(), "".join(map(chr, font.getBestCmap())), is_variable


def _use_lining_figures(font: Any) -> None:
    """Where the font has them. Its old-style 0 and 1 would pass for the letters o and I."""
    table = font["GSUB"].table if "GSUB" in font else None
    features = table.FeatureList.FeatureRecord if table and table.FeatureList else []
    lining: dict[str, str] = {}
    for index in sorted(
        {index for own in features if own.FeatureTag == "lnum" for index in own.Feature.LookupListIndex}
    ):
        for part in table.LookupList.Lookup[index].SubTable if table else ():
            lining |= getattr(getattr(part, "ExtSubTable", part), "mapping", {})
    for letters in (own.cmap for own in font["cmap"].tables if own.isUnicode()):
        digits = {code: letters[code] for code in b"0123456789" if code in letters}
        letters.update({code: lining[glyph] for code, glyph in digits.items() if isinstance(lining.get(glyph), str)})


def _redraw_as_truetype(font: Any) -> None:
    """From PostScript's cubic curves, to within a thousandth of an em."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 1000, reverse_direction=True))
        glyphs[name] = pen.glyph()
    builder = FontBuilder(font=font)
    builder.isTTF, font.sfntVersion = True, "\0\1\0\0"
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], glyph.xMin) for name, glyph in glyphs.items()})
