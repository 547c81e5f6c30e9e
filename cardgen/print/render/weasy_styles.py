"""Sharing what WeasyPrint works out for a style with every later document that has the same style.

A deck's cards have the same few styles and mostly the same words, and WeasyPrint would start afresh for each card.
"""

from copy import copy
from functools import cached_property
from typing import Any

from weasyprint.css import AnonymousStyle, ComputedStyle, StyleFor

from cardgen.core.cache import keep
from cardgen.core.record import Mutable
from cardgen.print.render.weasy_breaks import split_line

_compute, _inherit = ComputedStyle.__missing__, AnonymousStyle.__missing__
_set_computed_styles = StyleFor.set_computed_styles
# WeasyPrint gives every element these pseudo-elements, and uses them only for a note.
_OF_NOTES = frozenset({"footnote-call", "footnote-marker", "note-call", "note-marker", "note-callback"})


class SharedStyle(Mutable):
    """What is known of the styles that have the same declarations, and whose parents share a style too.

    Each document gets a copy of the values, since WeasyPrint alters styles as it lays them out.
    """

    values: dict[str, Any] = {}
    specified: dict[str, Any] = {}
    children: dict[object, "SharedStyle"] = {}  # by their declarations
    font_metrics: dict[object, Any] = {}  # WeasyPrint's own cache, which a root style holds
    split_lines: dict[object, Any] = {}
    drawn_texts: dict[object, Any] = {}

    def child(self, declarations: object) -> "SharedStyle":
        return self.children.get(declarations) or keep(self.children, declarations, SharedStyle())


def shared_by(style: Any) -> SharedStyle | None:
    """None for a pseudo-element's style and for a copy, whose fonts and spacing WeasyPrint may alter."""
    shared: SharedStyle | None = style.__dict__.get("shared")
    return shared


def set_computed_styles(
    styles: Any,
    document: SharedStyle,
    element: Any,
    parent: Any,
    root: Any = None,
    pseudo_type: Any = None,
    base_url: Any = None,
    target_collector: Any = None,
) -> None:
    if pseudo_type in _OF_NOTES and not _is_a_note(styles.get_computed_styles()[element, None]):
        return
    cascaded = styles.get_cascaded_styles().get((element, pseudo_type), {})
    # Merely asking each style for its anchor would take much of the time.
    has_anchor = "anchor" in cascaded
    _set_computed_styles(styles, element, parent, root, pseudo_type, base_url, target_collector if has_anchor else None)
    style = styles.get_computed_styles()[element, pseudo_type]
    if not has_anchor:
        style["anchor"] = None
    if pseudo_type or not (above := document if style.parent_style is None else shared_by(style.parent_style)):
        return
    try:
        shared = above.child(
            tuple((name, _frozen(value), *weight[:2], *weight[2]) for name, (value, weight) in cascaded.items())
        )
    except TypeError:  # a value that cannot be part of a key
        return
    style.shared, style.specified, style.cache = shared, shared.specified, document.font_metrics
    style.update(shared.values)


def _is_a_note(style: Any) -> bool:
    return bool(style["float"] == "footnote" or style["position"][0] == "note()")


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else frozenset(value) if isinstance(value, set) else value


def computed_value(style: Any, name: str) -> Any:
    value = _compute(style, name)
    if shared := style.__dict__.get("shared"):
        shared.values[name] = value
    return value


def anonymous_value(style: Any, name: str) -> Any:
    value = _inherit(style, name)
    if shared := style.__dict__.get("shared"):
        shared.values[name] = value
    return value


class Styled:
    """Holds the property that takes the place of WeasyPrint's, since a cached one needs a class to name it."""

    @cached_property
    def anonymous_style(self) -> Any:
        style = AnonymousStyle(self)
        if shared := shared_by(self):
            style.shared = shared.child(None)
            style.update(style.shared.values)
        return style


def first_line(
    text: str, style: Any, context: Any, width: float | None, spacing: float, is_line_start: bool = True
) -> tuple[Any, ...]:
    kept, key = shared.split_lines if (shared := shared_by(style)) else {}, (text, width, spacing, is_line_start)
    layout, *sizes = kept.get(key) or keep(kept, key, split_line(text, style, context, width, spacing, key[-1]))
    return copy(layout), *sizes  # drawing may alter the layout
