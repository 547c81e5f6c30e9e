"""Embedding each bundled font once, with only the glyphs that the whole document uses."""

import hashlib
import io
import zlib
from collections.abc import Mapping
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, Pdf

from cardgen.core.cache import Cache, key_for
from cardgen.print.render import fingerprint
from cardgen.print.render.fonts import font_bytes

_SYMBOLIC = 4
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MOST_IN_A_CMAP_BLOCK = 100


def embed_font(pdf: Pdf, name: str, glyphs: Mapping[int, str], cache: Cache, *, whole: bool = False) -> Object:
    """`whole` suits a PDF that is only drawn and thrown away: one entry in the cache then serves every card."""
    ids = sorted(glyphs)
    kept = None if whole else ids
    key = key_for(fingerprint.toolchain(), name, kept)
    if (subset := cache.get(key)) is None:
        cache.put(key, subset := _subset(name, kept))
    tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(subset["program"]).digest()[:6])
    base_font = Name(f"/{tag}+{name}")
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=base_font,
        Flags=_SYMBOLIC,
        ItalicAngle=0,
        StemV=80,
        FontFile2=pdf.make_stream(subset["program"], Filter=Name.FlateDecode, Length1=subset["length"]),
        **subset["metrics"],
    )
    glyph_font = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=base_font,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        CIDToGIDMap=Name.Identity,
        W=Array([part for glyph in ids for part in (glyph, [subset["widths"][glyph]])]),
        FontDescriptor=pdf.make_indirect(descriptor),
    )
    font = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=base_font,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(glyph_font)],
        ToUnicode=pdf.make_stream(_to_unicode(glyphs)),
    )
    return pdf.make_indirect(font)


def _subset(name: str, ids: list[int] | None) -> dict[str, Any]:
    import uharfbuzz  # A rebuild from the cache does without these two.
    from fontTools.ttLib import TTFont

    data = font_bytes(name)
    font, face = TTFont(io.BytesIO(data)), uharfbuzz.Face(data)
    head, scale = font["head"], 1000 / font["head"].unitsPerEm
    advance = uharfbuzz.Font(face).get_glyph_h_advance
    widths = {glyph: round(advance(glyph) * scale) for glyph in (range(face.glyph_count) if ids is None else ids)}
    metrics = {
        "FontBBox": [round(edge * scale) for edge in (head.xMin, head.yMin, head.xMax, head.yMax)],
        "Ascent": round(font["hhea"].ascent * scale),
        "Descent": round(font["hhea"].descent * scale),
        "CapHeight": round(font["OS/2"].sCapHeight * scale),
    }
    if ids is not None:
        # Text is already shaped: its glyph ids must stay, and the shaping tables can go.
        wanted = uharfbuzz.SubsetInput()
        wanted.glyph_set.update(ids)
        wanted.flags = uharfbuzz.SubsetFlags.RETAIN_GIDS | uharfbuzz.SubsetFlags.NO_HINTING
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"meta"))
        data = uharfbuzz.subset(face, wanted).blob.data
    return {"program": zlib.compress(data), "length": len(data), "widths": widths, "metrics": metrics}


def _to_unicode(glyphs: Mapping[int, str]) -> bytes:
    pairs = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(glyphs.items()) if text]
    blocks = [pairs[start : start + _MOST_IN_A_CMAP_BLOCK] for start in range(0, len(pairs), _MOST_IN_A_CMAP_BLOCK)]
    return _CMAP.format("\n".join("\n".join([f"{len(b)} beginbfchar", *b, "endbfchar"]) for b in blocks)).encode()
