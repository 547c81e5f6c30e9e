"""Writing a project's locale/LANG.po, or bringing it up to date."""

from pathlib import Path

from babel.messages import Message
from msgspec.structs import replace

from cardgen.core.language import ENGLISH
from cardgen.core.problems import OptionError, Problem, shown
from cardgen.core.record import Record
from cardgen.language.catalog import Catalog, catalog_of
from cardgen.language.codes import base_of, english_name, known_code, lineage, new_code
from cardgen.language.messages import CARD_TEXT
from cardgen.language.po_catalog import PoCatalog, forms_of, is_begun
from cardgen.language.po_files import read_po_file
from cardgen.project.boundary import project_folder
from cardgen.project.loading import load_deck
from cardgen.project.own_games import game_named
from cardgen.project.own_language import (
    CATALOGS_FOLDER,
    LanguageChoice,
    catalog_file,
    chosen_language,
    known_languages,
)
from cardgen.project.settings import Project, Projects, Ruleset
from cardgen.read.spelling import quote
from cardgen.write.disk.target import Target
from cardgen.write.translations.phrase import Phrase
from cardgen.write.translations.project_phrases import bundled_definitions, card_phrases, listed_phrases, own_phrases
from cardgen.write.translations.updating import brought_up_to_date, empty_catalog, keep_the_rest, po_text

_LONGEST_NAME = 40
_IN_ENGLISH = Ruleset(language=ENGLISH)  # the settings may already name the language that is being started
_HOW_TO = """{language}, for cardgen.

Write your translation of each msgid between the quotes of the msgstr below it, or open this file in a program such \
as Poedit. Leave the msgid as it is. Where a msgstr is empty, the words after "Prints as:" are printed, or else \
the English.

Keep each %(name)s as it is, since a figure or a name goes there. **Bold** and *italic* work as on cards. Write a \
percent sign as %%, and a straight quote as \\".

Run `cardgen translate {code}` again to add new phrases. It keeps your translations, and comments like this one."""


class CatalogReport(Record):
    """How far a catalog has come."""

    path: Path
    code: str
    phrases: int
    remaining: int  # that nothing translates
    of_cards: int  # among those, cards' own names and text
    fuzzy: int
    problems: list[Problem]  # of definitions whose text could not be listed


def write_catalog(typed: str, game: str | None, folder: Path) -> CatalogReport:
    """Raises OptionError and CardgenError."""
    if not any(map(str.isalpha, typed)) or len(typed) > _LONGEST_NAME or set(typed) & set("/\\"):
        raise OptionError(f"{quote(typed)} is not a language. Give a code or a name, such as es, pt-BR or Spanish.")
    home, typed = project_folder(folder.resolve()), typed.removesuffix(".po")
    code = known_code(typed, known_languages(home)) or new_code(typed)
    project = Projects(_IN_ENGLISH).of(home)
    phrases, problems = _phrases(project, home, game and game_named(game, [project.games]))
    path = catalog_file(code, home)
    target = Target(Path(shown(path or home / CATALOGS_FOLDER / f"{code}.po")))
    target.check_links()
    old = read_po_file(path) if path else empty_catalog(code, _HOW_TO.format(language=english_name(code), code=code))
    new = brought_up_to_date(old, phrases)
    listed, not_inherited = len(new), _note_inherited(new, _inherited(code, home))
    lacking = [own for own in not_inherited if (own.fuzzy or not is_begun(own)) and base_of(code) != ENGLISH]
    keep_the_rest(old, new)
    (target.amend if path else target.create)(po_text(new))
    of_cards, fuzzy = sum(own.context == CARD_TEXT for own in lacking), sum(own.fuzzy for own in new.entries)
    return CatalogReport(target.path, code, listed, len(lacking), of_cards, fuzzy, problems)


def _inherited(code: str, home: Path) -> Catalog:
    """All that the language would print without its own file: the bundled words, and those of fr for fr_CA."""
    known, own_file = known_languages(home), catalog_file(code, home)
    nearest = next((own for own in (*reversed(lineage(code)[:-1]), code) if own in known), ENGLISH)
    language = chosen_language(LanguageChoice(nearest), home)
    return catalog_of(replace(language, own=tuple(own for own in language.own if own.path != own_file)))


def _note_inherited(catalog: PoCatalog, inherited: Catalog) -> list[Message]:
    """Returns the entries that inherit nothing. A msgstr is left empty, or it would hide any later mend."""
    others = []
    for entry in catalog.entries:
        if usual := inherited.translation(entry.context or "", forms_of(entry.id)):
            entry.auto_comments.append(f"Prints as: {' / '.join(usual.forms)}")
        else:
            others.append(entry)
    return others


def _phrases(project: Project, home: Path, game: str | None) -> tuple[list[Phrase], list[Problem]]:
    """The project's own come first, and the bundled cards' text last."""
    games = [game] if game else project.games.names
    deck = load_deck(rules=_IN_ENGLISH, project=project, folder=home, game=game, may_be_empty=True)
    phrases = [
        *own_phrases(project, games, project.printing.get("templates")),
        *card_phrases(deck.definitions, home),
        # The titles of rule cards are cards' text too, but come from a game and not from a definition.
        *(own for own in listed_phrases(games) if own.context != CARD_TEXT or own.file.startswith("cardgen/")),
        *card_phrases((own for own in bundled_definitions() if own.game in games), home),
    ]
    return phrases, [replace(own, severity="warning") for own in deck.problems if own.severity == "error"]
