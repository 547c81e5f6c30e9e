"""All the translations that are in force for one language."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from cardgen.core.cache import keep
from cardgen.core.files import digest_of
from cardgen.core.language import ENGLISH, Language, OwnCatalog
from cardgen.core.problems import refusal
from cardgen.language.codes import base_of
from cardgen.language.placeholders import PLACEHOLDER
from cardgen.language.renaming import Renaming
from cardgen.language.translation import MessageKey, Translation, key_of

BUNDLED_CATALOGS = Path(__file__).parent / "catalogs"
TEMPLATE = BUNDLED_CATALOGS / "messages.pot"
NBSP = "\N{NBSP}"
# Several languages set these apart with a space, at which no line may break.
_SPACE_BY_A_MARK = re.compile(r"(?<=«) | (?=[:;!?»]|%%)")


class Catalog:
    def __init__(self, language: Language) -> None:
        self._layers = [_bundled(base := base_of(language.code)), *map(own_translations, language.own)]
        translations = (own for layer in self._layers for own in layer.values())
        self.renaming = Renaming(language.words, translations, base == ENGLISH)
        self._found: dict[tuple[str, tuple[str, ...], int | None], str] = {}

    def message(self, context: str, english: tuple[str, ...], count: int | None = None) -> str:
        """With its placeholders still in it. One that has no translation is given in English."""
        if (found := self._found.get(key := (context, english, count))) is None:
            found = keep(self._found, key, self.renaming.of(self._form(context, english, count)), 10_000)
        return found

    def _form(self, context: str, english: tuple[str, ...], count: int | None) -> str:
        own = self.translation(context, english)
        usual = english[count not in (None, 1)]
        return _with_hard_spaces(own.form_for(count), usual) if own else usual

    def translation(self, context: str, english: Sequence[str]) -> Translation | None:
        found = (layer.get(key_of(context, english[0])) for layer in reversed(self._layers))
        return next((own for own in found if own and own.serves(english)), None)


catalog_of = lru_cache(maxsize=8)(Catalog)


def _with_hard_spaces(translation: str, english: str) -> str:
    """A figure that the English ties to the word after it stays tied, so that translators need type no hard space."""
    for figure in PLACEHOLDER.finditer(english):
        if english.startswith(NBSP, figure.end()):
            translation = translation.replace(f"{figure[0]} ", figure[0] + NBSP)
    return _SPACE_BY_A_MARK.sub(NBSP, translation)


@cache
def bundled_languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in BUNDLED_CATALOGS.glob("*.po"))]


def own_catalog(path: Path) -> OwnCatalog:
    """Raises CardgenError if the file is faulty."""
    own_translations(own := OwnCatalog(path, digest_of([path])))
    return own


@cache
def _bundled(code: str) -> dict[MessageKey, Translation]:
    return _read(BUNDLED_CATALOGS / f"{code}.po") if code in bundled_languages()[1:] else {}


@lru_cache(maxsize=8)
def own_translations(own: OwnCatalog) -> dict[MessageKey, Translation]:
    translations = _read(own.path)
    if digest_of([own.path]) != own.digest:  # or its new words would be cached as its old ones
        raise refusal(own.path, "this file was saved while it was in use", "Run the command again.")
    return translations


def _read(path: Path) -> dict[MessageKey, Translation]:
    from cardgen.language.po_files import read_translations  # Babel is slow to import, and English does without it.

    return read_translations(path)
