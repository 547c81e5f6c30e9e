"""Jinja's i18n extension, wired to the language that is being spoken."""

from collections.abc import Callable
from typing import Any

import jinja2
from markupsafe import Markup

from cardgen.language.messages import rich_gettext, rich_ngettext, rich_npgettext, rich_pgettext
from cardgen.language.placeholders import from_template


def add_translations(jinja: jinja2.Environment) -> None:
    """Jinja's own functions would take a translation for HTML, so these stand in their place."""
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.newstyle_gettext = True  # type: ignore[attr-defined]
    jinja.globals |= {
        "_": _for_templates(rich_gettext),
        "gettext": _for_templates(rich_gettext),
        "ngettext": _for_templates(rich_ngettext),
        "pgettext": _for_templates(rich_pgettext),
        "npgettext": _for_templates(rich_npgettext),
    }


def _for_templates(function: Callable[..., Markup]) -> Callable[..., Markup]:
    def call(*arguments: Any, **values: object) -> Markup:
        plain = tuple(from_template(own) if isinstance(own, str) else own for own in arguments)
        html = function(*plain, **values)
        # A revision code tells &nbsp; from the character, so it stays as the template wrote it.
        return html if plain == arguments else html.replace("\N{NBSP}", Markup("&nbsp;"))

    return call
