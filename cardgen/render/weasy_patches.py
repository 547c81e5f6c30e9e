"""What cardgen changes around WeasyPrint. Each change lasts only for one call into it, so other users see none."""

import logging
import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint.css import PHYSICAL_FUNCTIONS, ComputedStyle
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.fonts import get_font_description, get_hb_object_data, get_pango_font_hb_face

from cardgen.render.fonts import OWN_FONTS, OwnFont

_GENERIC = {"serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "math", "emoji", "inherit"}
_BUNDLED = {"Card Text", "Card Title"}
_SPECIAL = {"page", "position", "float", "display", *(name for name in INITIAL_VALUES if "text_decoration" in name)}
_INHERITED = frozenset(INHERITED) - _SPECIAL
_INITIAL = {
    name: value for name, value in INITIAL_VALUES.items() if name not in {*INHERITED, *INITIAL_NOT_COMPUTED, *_SPECIAL}
}
# Properties such as margin-block-start set a physical one under another name.
_LOGICAL = frozenset(
    logical(block="ttb", inline=direction) for logical in PHYSICAL_FUNCTIONS.values() for direction in ("ltr", "rtl")
)

_compute_in_full = ComputedStyle.__missing__


@contextmanager
def quick_styles() -> Iterator[None]:
    """Worth a tenth of a layout's time. A test holds that it changes no output."""
    before, ComputedStyle.__missing__ = ComputedStyle.__missing__, _compute
    try:
        yield
    finally:
        ComputedStyle.__missing__ = before


@contextmanager
def steady_subsets() -> Iterator[None]:
    """fontTools would stamp the subset of a system font with the time, and chatter on standard error."""
    logger, silence, is_dated = logging.getLogger("fontTools"), logging.NullHandler(), "SOURCE_DATE_EPOCH" in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    logger.addHandler(silence)
    try:
        yield
    finally:
        logger.removeHandler(silence)
        if not is_dated:
            del os.environ["SOURCE_DATE_EPOCH"]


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


def _compute(style: Any, name: str) -> Any:
    """Nearly every property of a box is simply the initial value or the parent's."""
    declared = style.cascaded
    if name not in declared:
        if name in _INITIAL and (name not in PHYSICAL_FUNCTIONS or _LOGICAL.isdisjoint(declared)):
            style[name] = value = _INITIAL[name]
            return value
        if name in _INHERITED and style.parent_style is not None:
            style[name] = value = style.parent_style[name]
            return value
    return _compute_in_full(style, name)
