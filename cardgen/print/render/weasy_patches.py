"""What cardgen changes around WeasyPrint. Each change lasts only for one call into it, so other users see none."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partialmethod
from typing import Any

from weasyprint import css, draw, layout
from weasyprint.layout import inline
from weasyprint.layout.page import make_margin_boxes

from cardgen.print.render import weasy_styles

_MARGIN_BOXES = (
    *(
        f"@{edge}-{place}"
        for edge in ("top", "bottom")
        for place in ("left-corner", "left", "center", "right", "right-corner")
    ),
    *(f"@{edge}-{place}" for edge in ("left", "right") for place in ("top", "middle", "bottom")),
)


def quick_layout(document: weasy_styles.SharedStyle) -> AbstractContextManager[None]:
    """It saves nearly half of a layout's time. Tests hold that it changes no output."""
    return _replaced(
        (css.StyleFor, "set_computed_styles", partialmethod(weasy_styles.set_computed_styles, document)),
        (css.ComputedStyle, "__missing__", weasy_styles.computed_value),
        (css.AnonymousStyle, "__missing__", weasy_styles.anonymous_value),
        (css.Style, "anonymous_style", weasy_styles.Styled.anonymous_style),
        (inline, "split_first_line", weasy_styles.first_line),
        (layout, "make_margin_boxes", _margin_boxes),
    )


def quick_text(paint: Callable[..., None]) -> AbstractContextManager[None]:
    return _replaced((draw, "draw_text", paint))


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


@contextmanager
def _replaced(*changes: tuple[object, str, object]) -> Iterator[None]:
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
    for change in changes:
        setattr(*change)
    try:
        yield
    finally:
        for original in originals:
            setattr(*original)


def _margin_boxes(context: Any, page: Any, state: Any) -> Any:
    """WeasyPrint would lay out all sixteen, though no stylesheet gives any of them content."""
    styles = context.style_for.get_computed_styles()
    has_content = any("content" in styles[page.page_type, name].cascaded for name in _MARGIN_BOXES)
    return make_margin_boxes(context, page, state) if has_content else ()
