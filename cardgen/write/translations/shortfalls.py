"""What a language lacks, and which of the user's `words:` rename nothing."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from cardgen.core.language import ENGLISH
from cardgen.core.problems import Location, Problem, counted, shown
from cardgen.language.catalog import bundled_languages, catalog_of
from cardgen.language.codes import base_of, code_of_file, english_name
from cardgen.language.messages import CARD_TEXT
from cardgen.language.placeholders import PLACEHOLDER
from cardgen.language.renaming import bare
from cardgen.language.translation import key_of
from cardgen.project.own_language import CATALOGS_FOLDER
from cardgen.project.settings import Project
from cardgen.read.spelling import nearest, quote
from cardgen.rules.definition import Definition
from cardgen.write.translations.phrase import Phrase
from cardgen.write.translations.project_phrases import (
    card_phrases,
    listed_phrases,
    own_phrases,
    project_card_phrases,
    readable,
)


def lacking_phrases(project: Project, games: Collection[str], templates: Path | None) -> list[Problem]:
    """At most one warning. Cards' own text is not counted, since it may be written in any language."""
    language, catalog = project.language, catalog_of(project.language)
    listed = () if base_of(language.code) in bundled_languages() else listed_phrases(games)  # those lack none
    lacking = {
        key_of(own.context, own.english[0])
        for own in (*listed, *readable(own_phrases(project, games, templates)))
        if own.context != CARD_TEXT and not catalog.translation(own.context, own.english)
    }
    if not lacking:
        return []
    usual = (project.folder or Path()) / CATALOGS_FOLDER / f"{language.code}.po"
    file = language.own[-1].path if language.own else usual
    code = code_of_file(file)
    message = f"{english_name(language.code)} lacks {counted(len(lacking), 'phrase')} that these games can print"
    advice = f"English stands in for what it lacks. Run cardgen translate {code}, and fill in each empty msgstr."
    return [Problem(Location(shown(file)), message, advice, "warning")]


def idle_words(project: Project, definitions: Iterable[Definition], templates: Path | None) -> list[Problem]:
    """A warning for each that renames nothing in any of the project's games or cards."""
    catalog, games = catalog_of(project.language), project.games.names
    idle, printed = {word.phrase: word for word in project.language_choice.words}, set[str]()

    def phrases() -> Iterator[Phrase]:
        home = project.folder or Path.cwd()
        yield from (*listed_phrases(games), *readable(own_phrases(project, games, templates)))
        yield from card_phrases(definitions, home)
        # The command may have been given only some of the project's cards.
        yield from project_card_phrases(project)

    for phrase in phrases():
        translation = catalog.translation(phrase.context, phrase.english)
        for form in set(translation.forms if translation else phrase.english) - printed:
            printed.add(form)
            for used in catalog.renaming.phrases_in(form):
                idle.pop(used, None)
        if not idle:
            return []
    known = _words_in(printed) + [bare(own.english[-1]) for own in listed_phrases(games)]
    return [
        Problem(word.place, f"{quote(phrase)} in words renames nothing", _advice(phrase, known, project), "warning")
        for phrase, word in idle.items()
    ]


def _words_in(messages: Iterable[str]) -> list[str]:
    """Each whole phrase, and each word."""
    phrases = sorted(set(map(bare, messages)))
    return [*phrases, *sorted(set(re.findall(r"[^\W\d]{3,}", PLACEHOLDER.sub(" ", " ".join(phrases)))))]


def _advice(phrase: str, known: list[str], project: Project) -> str:
    if (close := nearest(phrase, [own for own in known if "%" not in own])) and close.lower() != phrase.lower():
        return f"Did you mean '{close}'?"
    language = "" if (code := project.language.code) == ENGLISH else f" in {english_name(code)}"
    return f"Give whole words as they print{language}, without the figures beside them."
