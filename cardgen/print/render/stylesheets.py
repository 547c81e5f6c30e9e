"""Stylesheets, parsed once rather than for each card."""

import re

from cardgen.core.language import ENGLISH
from cardgen.core.problems import Location, refusal, shown
from cardgen.core.record import Record
from cardgen.language.messages import spoken
from cardgen.print.render import weasy
from cardgen.print.render.template_files import TemplateFiles

_LINK = re.compile(r"""<link\b(?=[^>]*\brel=["']?stylesheet)[^>]*\bhref=["']?([^"'\s>]+)[^>]*>""")
# Text is hyphenated where it has a language. English words are short enough to stay whole, and so must names be.
_HYPHENATION = ':is(p, li, td, th):not([data-line]) { -weasy-lang: "%s" }'


class Setting(Record):
    """All that a layout rests on beside its HTML."""

    linked: tuple[str, ...]  # the names of its stylesheets, in order
    width: float
    height: float
    margin: str = ""  # of the page, where the stylesheets' own will not do
    text_size: str = ""  # in points
    is_passage: bool = False  # one page, only as tall as its content


class Stylesheets:
    def __init__(self, engine: weasy.Engine, files: TemplateFiles) -> None:
        self._engine = engine
        self._files = files
        self._named: dict[str, weasy.Stylesheet | None] = {}
        self._page_rules: dict[str, weasy.Stylesheet] = {}

    def take_links(self, html: str) -> tuple[str, tuple[str, ...]]:
        """The HTML without its links to stylesheets among the templates, and their names."""
        names = tuple(dict.fromkeys(name for name in _LINK.findall(html) if self._find(name)))
        return _LINK.sub(lambda link: "" if link[1] in names else link[0], html), names

    def of(self, setting: Setting) -> list[weasy.Stylesheet]:
        margin = f"margin: {setting.margin}" if setting.margin else ""
        css = f"@page {{ size: {setting.width}pt {setting.height}pt; {margin} }}"
        if (language := spoken()).code != ENGLISH:
            css += _HYPHENATION % language.tag
        if css not in self._page_rules:
            self._page_rules[css] = self._engine.stylesheet(css)
        return [*filter(None, map(self._find, setting.linked)), self._page_rules[css]]

    def _find(self, name: str) -> weasy.Stylesheet | None:
        if name not in self._named:
            self._named[name] = self._parse(name)
        return self._named[name]

    def _parse(self, name: str) -> weasy.Stylesheet | None:
        if not (source := self._files.source(name)):
            return None
        try:
            return self._engine.stylesheet(source.text, name)
        except weasy.Failure as failure:
            at = re.search(r" at (\d+):(\d+)", str(failure))
            where = Location(shown(source.path), *map(int, at.groups() if at else ()))
            raise refusal(where, f"stylesheet error: {failure}", "Mend that rule, or remove it.") from None
