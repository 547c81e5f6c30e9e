"""Which fonts WeasyPrint really used."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.fonts import get_font_description, get_hb_object_data, get_pango_font_hb_face

from cardgen.print.render.fonts import OWN_FONTS, OwnFont

_GENERIC = {"serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "math", "emoji", "inherit"}
_BUNDLED = {"Card Text", "Card Title"}


class FontChoices:
    """Asks Pango which font it really chose, since it takes another without a word."""

    def __init__(self, configuration: Any) -> None:
        self._configuration = configuration
        self._chosen: dict[tuple[str, int, str], tuple[str, OwnFont | None]] = {}

    def substitutes(self, text_box: Any) -> Iterator[tuple[str, str]]:
        """As Layer.substitutes has them."""
        style = text_box.style
        family = style["font_family"][0]
        if family in _BUNDLED or family.lower() in _GENERIC or family.startswith("ui-") or not text_box.text.strip():
            return
        if (key := (family, style["font_weight"], style["font_style"])) not in self._chosen:
            self._chosen[key] = self._choose(style)
        chosen_family, own = self._chosen[key]
        if own:
            lacking = set(unicodedata.normalize("NFC", text_box.text)) - own.letters
            yield from ((own.file_name, letter) for letter in lacking if unicodedata.category(letter)[0] not in "CZ")
        elif chosen_family.replace(" ", "").casefold() != family.replace(" ", "").casefold():
            yield family, ""

    def _choose(self, style: Any) -> tuple[str, OwnFont | None]:
        font_map = self._configuration.font_map
        context = ffi.gc(pango.pango_font_map_create_context(font_map), gobject.g_object_unref)
        font = ffi.gc(
            pango.pango_font_map_load_font(font_map, context, get_font_description(style)), gobject.g_object_unref
        )
        description = ffi.gc(pango.pango_font_describe_with_absolute_size(font), pango.pango_font_description_free)
        program = get_hb_object_data(get_pango_font_hb_face(font))
        own = next((own for own in OWN_FONTS.values() if own.program == program), None)
        return ffi.string(pango.pango_font_description_get_family(description)).decode(), own
