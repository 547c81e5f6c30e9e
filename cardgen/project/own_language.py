"""`language`, `units` and `words` in cardgen.yaml, and a project's own catalogs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.language import UNITS, Language
from cardgen.core.problems import Location, OptionError, refusal
from cardgen.language.catalog import bundled_languages, own_catalog
from cardgen.project.boundary import link_out, links_out
from cardgen.read import spelling

CATALOGS_FOLDER = "locale"
_PHRASE = {"type": "string", "maxlength": 300}
LANGUAGE_FIELDS = {
    "language": {"type": "string", "maxlength": 40, "meta": {"help": "The language to print in, such as fr or de."}},
    "units": {"type": "string", "allowed": list(UNITS), "meta": {"help": "The units to print in."}},
    "words": {
        "type": "dict",
        "maxlength": 500,
        "keysrules": _PHRASE,
        "valuesrules": _PHRASE,
        "meta": {"help": "Printed phrases, each with what you call it."},
    },
}


def with_settings(language: Language, settings: Mapping[str, Any], place: Location, folder: Path) -> Language:
    """`place` is that of the `language` setting. Raises CardgenError."""
    words = dict(language.words) | settings.get("words", {})
    language = replace(language, units=settings.get("units", language.units), words=tuple(words.items()))
    if "language" not in settings:
        return language
    if not (code := spelling.match(settings["language"], known_languages(folder))):
        raise refusal(place, *_unknown(settings["language"], folder))
    return replace(language, code=code)


def for_one_run(language: Language, typed: str | None, units: str | None, folder: Path | None) -> Language:
    """With --language and --units, and with the project's own catalogs. Raises OptionError and CardgenError."""
    if not (code := spelling.match(typed, known_languages(folder)) if typed else language.code):
        raise OptionError(". ".join(_unknown(typed or "", folder)))
    if units not in (None, *UNITS):
        raise OptionError(f"units cannot be {units!r}: choose from {', '.join(UNITS)}")
    files = _own_files(folder)
    own = [files[name] for name in dict.fromkeys((code.partition("_")[0], code)) if name in files]
    for path in own:
        for link in filter(links_out, (path.parent, path)):
            raise link_out(link)
    return replace(language, code=code, units=units or language.units, own=tuple(map(own_catalog, own)))


def known_languages(folder: Path | None) -> list[str]:
    return list(dict.fromkeys([*bundled_languages(), *_own_files(folder)]))


def _own_files(folder: Path | None) -> dict[str, Path]:
    return {path.stem: path for path in sorted((folder / CATALOGS_FOLDER).glob("*.po"))} if folder else {}


def _unknown(typed: str, folder: Path | None) -> tuple[str, str]:
    known = ", ".join(known_languages(folder))
    return f"there is no language {spelling.quote(typed)}", f"Choose from: {known}. cardgen translate starts another."
