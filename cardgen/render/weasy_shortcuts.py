"""Two short cuts through WeasyPrint, worth a fifth of a card's time. A test holds that they change no output."""

from typing import Any

from weasyprint import layout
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

compute_in_full = ComputedStyle.__missing__
make_all_margin_boxes = layout.make_margin_boxes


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
    return compute_in_full(style, name)


def _make_margin_boxes(context: Any, page: Any, state: Any) -> Any:
    """WeasyPrint styles sixteen margin boxes for each page, even where no rule mentions one."""
    rules = (rule for sheet, _, _ in context.style_for._sheets for rule in sheet.page_rules)
    mentioned = any(margin_box for _, selectors, _ in rules for _, margin_box, _ in selectors)
    return make_all_margin_boxes(context, page, state) if mentioned else ()


def take_short_cuts() -> None:
    ComputedStyle.__missing__ = _compute
    layout.make_margin_boxes = _make_margin_boxes
