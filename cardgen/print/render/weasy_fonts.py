"""Which fonts WeasyPrint really used."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.fonts import FontConfiguration, get_font_description, get_hb_object_data, get_pango_font_hb_face

from cardgen.print.render.fonts import OWN_FONTS, font_bytes, font_names

_GENERIC = {"serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "math", "emoji", "inherit"}
_BUNDLED = {"Card Text", "Card Title"}
_PLAIN_DESCRIPTORS = {"font_family", "src", "font_weight", "font_style", "font_stretch"}


class Fonts(FontConfiguration):  # type: ignore[misc]
    """Notes what stylesheets' `@font-face` rules do to fonts."""

    def __init__(self) -> None:
        super().__init__()
        self.rules: set[str] = set()
        # True once a rule gives a font features, or only some letters, which no computed style shows.
        self.has_altered_fonts = False

    def add_font_face(self, rule_descriptors: Mapping[str, Any], url_fetcher: Any) -> None:
        self.rules.add(repr(rule_descriptors))
        self.has_altered_fonts |= not _PLAIN_DESCRIPTORS.issuperset(rule_descriptors)
        super().add_font_face(rule_descriptors, url_fetcher)


class FontChoices:
    """Asks Pango which font it really chose, since it takes another without a word."""

    def __init__(self, configuration: Fonts) -> None:
        self._configuration = configuration
        self._chosen: dict[tuple[object, ...], tuple[str, str | None]] = {}

    def first_choice(self, style: Any) -> str | None:
        """The name of the bundled font, or of the deck's own, that sets every letter which it has."""
        return None if self._configuration.has_altered_fonts else self._choice(style)[1]

    def substitutes(self, text_box: Any) -> Iterator[tuple[str, str]]:
        """As Layer.substitutes has them."""
        style = text_box.style
        family = style["font_family"][0]
        if family in _BUNDLED or family.lower() in _GENERIC or family.startswith("ui-") or not text_box.text.strip():
            return
        chosen_family, name = self._choice(style)
        if own := OWN_FONTS.get(name or ""):
            lacking = set(unicodedata.normalize("NFC", text_box.text)) - own.letters
            yield from ((own.file_name, letter) for letter in lacking if unicodedata.category(letter)[0] not in "CZ")
        elif chosen_family.replace(" ", "").casefold() != family.replace(" ", "").casefold():
            yield family, ""

    def _choice(self, style: Any) -> tuple[str, str | None]:
        key = (*style["font_family"], style["font_weight"], style["font_style"], style["font_stretch"])
        if key not in self._chosen:
            self._chosen[key] = self._choose(style)
        return self._chosen[key]

    def _choose(self, style: Any) -> tuple[str, str | None]:
        """The font's family, and its name among cardgen's fonts if it is one of them."""
        font_map = self._configuration.font_map
        context = ffi.gc(pango.pango_font_map_create_context(font_map), gobject.g_object_unref)
        font = ffi.gc(
            pango.pango_font_map_load_font(font_map, context, get_font_description(style)), gobject.g_object_unref
        )
        description = ffi.gc(pango.pango_font_describe_with_absolute_size(font), pango.pango_font_description_free)
        program = get_hb_object_data(get_pango_font_hb_face(font))
        name = next((name for name in font_names() if font_bytes(name) == program), None)
        return ffi.string(pango.pango_font_description_get_family(description)).decode(), name
