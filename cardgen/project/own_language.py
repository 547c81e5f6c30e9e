"""`language`, `units` and `words` in cardgen.yaml, and a project's own catalogs."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.core.language import ENGLISH, UNITS, Language
from cardgen.core.problems import CardgenError, Location, OptionError, refusal
from cardgen.core.record import Record
from cardgen.language.catalog import bundled_languages, own_catalog
from cardgen.language.codes import as_code, code_of_file, known_code, lineage
from cardgen.project.boundary import link_out, links_out, loose_deck
from cardgen.project.own_words import WORDS_FIELD, Word, read_words
from cardgen.read.schema.reader import Reader
from cardgen.read.spelling import quote

CATALOGS_FOLDER = "locale"
_SUFFIXES = (".po", ".po.txt")  # Notepad adds .txt, and Windows then hides it
LANGUAGE_FIELDS = {
    "language": {
        "type": "string",
        "maxlength": 40,
        "meta": {"help": "The language to print in: en, fr, de, or one that cardgen translate has started."},
    },
    "units": {"type": "string", "allowed": list(UNITS), "meta": {"help": "The units to print in."}},
    "words": WORDS_FIELD,
}


class LanguageChoice(Record):
    """What an option, a settings file or an earlier PDF asks for. None leaves the choice to the next of those."""

    language: str | None = None  # as it was typed
    units: str | None = None
    place: Location | None = None  # of the language. An option has none
    words: tuple[Word, ...] = ()

    def over(self, other: "LanguageChoice") -> "LanguageChoice":
        named = self if self.language else other
        return LanguageChoice(named.language, self.units or other.units, named.place, other.words + self.words)


def choice_in(settings: Mapping[str, Any], reader: Reader) -> LanguageChoice:
    """Any problems go to the reader of these settings."""
    words = read_words(settings["words"], reader) if "words" in settings else ()
    place = reader.places.get(("settings", "language"))
    return LanguageChoice(settings.get("language"), settings.get("units"), place, words)


def chosen_language(choice: LanguageChoice, home: Path | None) -> Language:
    """With the catalogs of the project in this folder. Raises OptionError and CardgenError."""
    if choice.units not in (None, *UNITS):
        raise OptionError(f"units cannot be {choice.units!r}: choose from {', '.join(UNITS)}")
    typed, known = choice.language or ENGLISH, known_languages(home)
    if (code := known_code(typed, known)) != ENGLISH and home and links_out(home / CATALOGS_FOLDER):
        raise link_out(home / CATALOGS_FOLDER)
    if not code:
        message = f"there is no language {quote(typed)}"
        advice = f"Choose from: {', '.join(known)}. To add it, run cardgen translate {as_code(typed)}."
        raise refusal(choice.place, message, advice) if choice.place else OptionError(f"{message}. {advice}")
    files = filter(None, (catalog_file(own, home) for own in lineage(code)))
    words = {word.phrase: word.name for word in choice.words}
    return Language(code, choice.units or UNITS[0], tuple(words.items()), tuple(map(own_catalog, files)))


def known_languages(home: Path | None) -> list[str]:
    return list(dict.fromkeys([*bundled_languages(), *map(code_of_file, catalog_files(home))]))


def catalog_files(home: Path | None) -> list[Path]:
    """A link is listed like a file, so that it is refused if it leads out."""
    with suppress(OSError, CardgenError):
        if home and (folder := home / CATALOGS_FOLDER).is_dir() and not links_out(folder):
            named = (path for path in sorted(folder.glob("[!.]*")) if path.name.lower().endswith(_SUFFIXES))
            return [path for path in named if path.is_symlink() or path.is_file()]
    return []


def catalog_file(code: str, home: Path | None) -> Path | None:
    """Raises CardgenError."""
    files = [path for path in catalog_files(home) if code_of_file(path) == code]
    if files[1:]:
        raise refusal(files[0], f"{files[1].name} is for the same language", "Keep one of them.")
    for link in filter(links_out, files):
        raise link_out(link)
    return files[0] if files else None


def loose_catalogs_home(folder: Path) -> Path | None:
    """For definitions that have no project: the folder by them that has catalogs, or else the working one."""
    homes = [loose_deck(folder)]
    with suppress(OSError):  # the working folder may have been deleted
        homes.append(loose_deck(Path.cwd()))
    return next(filter(catalog_files, homes), None)
