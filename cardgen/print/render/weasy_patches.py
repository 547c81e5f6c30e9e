"""What cardgen changes around WeasyPrint. Each change lasts only for one call into it, so other users see none."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint.css import PHYSICAL_FUNCTIONS, ComputedStyle
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES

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
