"""The templates as one deck sees them: with its own fonts in their stylesheets."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.render.own_fonts import font_faces, put_first
from cardgen.render.template_files import Source, TemplateFiles

_BASE, _EXCEPTIONS = "common/base.css", "common/own-fonts.css"
<<<<<<< ours
=======
_FAMILIES = re.compile(r"@font-face\s*\{[^}]*\}|(?<![\w-])(font-family\s*:(?!\s*(?:inherit|initial|unset|revert)\b)[^;}!]+)")
>>>>>>> theirs


class DeckFiles(TemplateFiles):
    def __init__(self, own_templates: Path | None, fonts: Mapping[str, str]) -> None:
        super().__init__(own_templates)
        self._fonts = fonts

    def source(self, name: str) -> Source | None:
        source = super().source(name)
        if not (source and self._fonts and name.endswith(".css")):
            return source
        text = put_first(source.text, self._fonts)
        if name == _BASE and (exceptions := super().source(_EXCEPTIONS)):
            text += f"{font_faces(self._fonts)}\n{exceptions.text}"
        return source._replace(text=text)
