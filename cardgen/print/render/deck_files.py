"""The templates as one deck sees them: with its own fonts in their stylesheets."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from cardgen.print.render.own_fonts import font_faces, put_first
from cardgen.print.render.template_files import OwnTemplates, Source, TemplateFiles

_BASE, _EXCEPTIONS = "common/base.css", "common/own-fonts.css"
_FAMILIES = re.compile(
    r"@font-face\s*\{[^}]*\}|(?<![\w-])(font-family\s*:(?!\s*(?:inherit|initial|unset|revert)\b)[^;}!]+)"
)


class DeckFiles(TemplateFiles):
    def __init__(self, own: OwnTemplates, fonts: Mapping[str, str]) -> None:
        super().__init__(own.deck, own.game)
        self._fonts = fonts

    def source(self, name: str) -> Source | None:
        source = super().source(name)
        if not (source and name.endswith(".css")):
            return source
        # If a font is missing, the bundled one stands in: the machine's own choice is often too wide to fit.
        text = _FAMILIES.sub(lambda found: f"{found[1]}, Card Text " if found[1] else found[0], source.text)
        text = put_first(text, self._fonts)
        if self._fonts and name == _BASE and (exceptions := super().source(_EXCEPTIONS)):
            text += f"{font_faces(self._fonts)}\n{exceptions.text}"
        return replace(source, text=text)
